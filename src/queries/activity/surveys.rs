//! The leave surveys, one by one and summed up.

use std::cmp::Reverse;

use sea_orm::{FromQueryResult, TryGetable};
use valka_domain::survey::{LeaveReason, TrainingGoal};

use super::{ActivityFilter, Participant, with_participant};
use crate::{
    db::{
        cache::{self, Cached},
        listing::Listing,
    },
    models::{
        attempts,
        leave_surveys::{Column, Entity},
        prelude::*,
    },
};

#[derive(FromQueryResult)]
pub struct SurveyRow {
    pub id: i64,
    #[sea_orm(nested)]
    pub participant: Participant,
    pub reason: Coded<LeaveReason>,
    pub goal: Coded<TrainingGoal>,
    pub recommend: bool,
    pub comments: Option<String>,
    pub created_at: DateTime<Utc>,
}

/// Each answer that was given, with how many gave it; the most frequent first.
#[derive(Clone)]
pub struct SurveyTotals {
    pub reasons: Vec<(Coded<LeaveReason>, i64)>,
    pub goals: Vec<(Coded<TrainingGoal>, i64)>,
    pub recommend_count: i64,
}

impl Cached for SurveyTotals {
    type Key = ();
    const CAPACITY: u64 = 2;
}

impl ActivityFilter {
    /// Newest first.
    pub fn surveys(&self) -> Listing<Entity, SurveyRow> {
        use Column::{Comments, CreatedAt, Goal, Id, Reason, Recommend};
        let matching = self
            .matching_surveys()
            .order_by_desc(CreatedAt)
            .order_by_desc(Id);
        let detail = |rows: Select<Entity>| {
            with_participant(rows.inner_join(attempts::Entity))
                .columns([Id, Reason, Goal, Recommend, Comments, CreatedAt])
        };
        Listing::new(matching, detail, self.narrows())
    }

    pub async fn survey_totals(&self, ctx: &AppContext) -> Result<SurveyTotals> {
        if self.narrows() {
            return self.sum_surveys(&ctx.db).await;
        }
        let version = ctx.cache_versions().await?.content;
        cache::fetch(ctx, version, (), || self.sum_surveys(&ctx.db)).await
    }

    async fn sum_surveys(&self, db: &DatabaseConnection) -> Result<SurveyTotals> {
        let recommendations = self.tally::<bool>(db, Column::Recommend).await?;
        Ok(SurveyTotals {
            reasons: self.tally(db, Column::Reason).await?,
            goals: self.tally(db, Column::Goal).await?,
            recommend_count: recommendations
                .iter()
                .filter(|(yes, _)| *yes)
                .map(|(_, count)| count)
                .sum(),
        })
    }

    async fn tally<Answer: TryGetable>(
        &self,
        db: &DatabaseConnection,
        question: Column,
    ) -> Result<Vec<(Answer, i64)>> {
        let answers = self
            .matching_surveys()
            .select_only()
            .column(question)
            .column_as(Column::Id.count(), "count");
        let answers = answers.group_by(question).order_by_asc(question);
        let mut counts: Vec<(Answer, i64)> = answers.into_tuple().all(db).await?;
        counts.sort_by_key(|(_, count)| Reverse(*count));
        Ok(counts)
    }

    fn matching_surveys(&self) -> Select<Entity> {
        let in_program = |id| Column::ProgramId.eq(id);
        Entity::find().filter(self.condition(Column::MemberId, Column::CreatedAt, in_program))
    }
}
