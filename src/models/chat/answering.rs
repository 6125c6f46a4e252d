//! Gathers what the assistant is told, asks it, and stores what comes back.

use serde::{Deserialize, Serialize};
use valka_domain::{exercise::TrainingRow, objective::ObjectiveStatus, redact};

use super::{
    LibraryCache, SettledTurns, conversations, timetable,
    turns::{self, ActiveModel, Column, Entity, Turn, TurnStatus},
};
use crate::{
    assistant::{Asker, Assistant, Exchange, Failure, PlannedSession, Question, Training},
    models::{club, members, prelude::*},
    queue::outbox::{Job, Lane},
};

const HISTORY_TURNS: u64 = 20;

#[derive(Serialize, Deserialize)]
pub struct AnswerTurn {
    pub turn_id: i64,
}

impl Job for AnswerTurn {
    const NAME: &'static str = "answer_chat_turn";
    const LANE: Lane = Lane::Chat;
}

impl AnswerTurn {
    /// Holds no transaction while the assistant thinks. A failure is the turn's, not the job's:
    /// whoever asked decides whether to try again.
    pub async fn run(&self, ctx: &AppContext) -> Result<()> {
        let pending = turns::with_status(TurnStatus::Pending).filter(Column::Id.eq(self.turn_id));
        let Some((turn, conversation)) = pending
            .find_both_related(conversations::Entity)
            .one(&ctx.db)
            .await?
        else {
            return Ok(());
        };
        let asker = match conversation.member_id {
            Some(id) => Some(asker(ctx, members::find(&ctx.db, id).await?).await?),
            None => None,
        };
        let club = club::current(ctx).await?;
        let question = Question {
            conversation_id: conversation.id,
            history: turn.history(&ctx.db).await?,
            library: ctx.shared::<LibraryCache>().current(&ctx.db).await?,
            club: club.facts(),
            timetable: timetable::coming(&ctx.db, club.zone(), turn.asked_at).await?,
            asker,
            message: turn.message,
            asked_at: turn.asked_at,
            user_agent: turn.user_agent.unwrap_or_default(),
        };
        let outcome = ctx.shared::<Box<dyn Assistant>>().reply(&question).await;
        if let Err(failure) = &outcome {
            tracing::warn!(turn = self.turn_id, ?failure, "the assistant gave no reply");
        }
        self.settle(ctx, outcome).await
    }

    async fn settle(&self, ctx: &AppContext, outcome: Result<String, Failure>) -> Result<()> {
        let status = if outcome.is_ok() {
            TurnStatus::Answered
        } else {
            TurnStatus::Failed
        };
        let settled = ActiveModel {
            status: Set(Coded(status)),
            failure: Set(outcome.as_ref().err().copied().map(Document)),
            reply: Set(outcome.ok()),
            user_agent: Set(None),
            ..Default::default()
        };
        let tx = ctx.begin().await?;
        Entity::update_many()
            .set(settled)
            .filter(Column::Id.eq(self.turn_id))
            .filter(Column::Status.eq(Coded(TurnStatus::Pending)))
            .exec(&tx)
            .await?;
        tx.commit().await?;
        ctx.shared::<SettledTurns>().announce(self.turn_id);
        Ok(())
    }
}

impl Turn {
    async fn history(&self, db: &impl ConnectionTrait) -> Result<Vec<Exchange>> {
        let latest = turns::with_status(TurnStatus::Answered)
            .filter(Column::ConversationId.eq(self.conversation_id))
            .filter(Column::Number.lt(self.number))
            .order_by_desc(Column::Number)
            .limit(HISTORY_TURNS)
            .all(db)
            .await?;
        let exchange = |turn: Turn| Exchange {
            message: turn.message,
            reply: turn.reply.unwrap_or_default(),
        };
        Ok(latest.into_iter().rev().map(exchange).collect())
    }
}

async fn asker(ctx: &AppContext, member: Member) -> Result<Asker> {
    let objectives = member.objectives(&ctx.db).await?;
    let intake = member.intake(&ctx.db).await?;
    let goals = objectives
        .iter()
        .filter(|objective| *objective.status == ObjectiveStatus::InProgress);
    let overview = member.overview(ctx, ctx.cache_versions().await?).await?;
    let next_session = overview
        .next_session
        .as_ref()
        .map(|session| PlannedSession {
            title: session.title.clone(),
            exercises: session
                .exercises
                .iter()
                .filter_map(TrainingRow::as_exercise)
                .cloned()
                .collect(),
        });
    let training = overview.standing.as_ref().map(|standing| Training {
        program_name: standing.program.name.clone(),
        program_path: standing.program.path(),
        level: *standing.program.level,
        completed: standing.completed(),
        total: standing.total(),
        today: overview.today_state(),
        next_session,
    });
    Ok(Asker {
        id: overview.member.id,
        name: overview.member.display_name,
        goals: goals.map(|objective| redact(&objective.title)).collect(),
        intake,
        training,
    })
}
