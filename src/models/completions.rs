//! A session that a member has done, with a copy of what it prescribed then.

use chrono::SubsecRound;
use valka_domain::{
    completion::{Effort, OutsideAttempt, completion_time},
    workout::LoggedSet,
};

use super::{
    attempts::{self, Attempt, CheckAttempt},
    members,
    points::AwardPoints,
    prelude::*,
    prescriptions,
    programs::Program,
};

pub type Completion = Model;

#[derive(Clone, Debug, PartialEq, DeriveEntityModel)]
#[sea_orm(table_name = "completions")]
pub struct Model {
    #[sea_orm(primary_key)]
    pub id: i64,
    pub attempt_id: i64,
    pub member_id: Uuid,
    /// The session may have been deleted since.
    pub session_id: i64,
    pub session_title: String,
    pub prescription_id: i64,
    pub rpe: f64,
    pub notes: Option<String>,
    pub completed_at: DateTime<Utc>,
    /// The member's calendar day, where they were then.
    pub completed_on: NaiveDate,
}

#[derive(Copy, Clone, Debug, EnumIter, DeriveRelation)]
pub enum Relation {
    #[sea_orm(
        belongs_to = "super::members::Entity",
        from = "Column::MemberId",
        to = "super::members::Column::Id"
    )]
    Member,
    #[sea_orm(
        belongs_to = "super::attempts::Entity",
        from = "Column::AttemptId",
        to = "super::attempts::Column::Id"
    )]
    Attempt,
}

impl Related<super::members::Entity> for Entity {
    fn to() -> RelationDef {
        Relation::Member.def()
    }
}

impl Related<super::attempts::Entity> for Entity {
    fn to() -> RelationDef {
        Relation::Attempt.def()
    }
}

impl ActiveModelBehavior for ActiveModel {}

/// What a member sends to say that a session is done.
pub struct Report {
    pub enrollment_id: i64,
    pub attempt: i32,
    pub session_id: i64,
    pub effort: Effort,
    pub completed_at: Option<DateTime<Utc>>,
    pub duration_seconds: Option<u32>,
    pub sets: Vec<LoggedSet>,
}

impl Member {
    /// Reporting a session again gives the first completion, and changes nothing that it holds.
    pub async fn complete_session(&self, tx: &Transaction, report: Report) -> Result<Completion> {
        members::take_turn(tx, self.id).await?;
        let attempt = self
            .find_attempt(tx, report.enrollment_id, report.attempt)
            .await?;
        let completion = match self.add_completion(tx, &attempt, &report).await {
            Ok(new) => new,
            Err(failure @ Error::Internal(_)) => return Err(failure),
            // A repeat is rare, so it is looked for last. It stands whatever the refusal was.
            Err(refusal) => {
                let earlier = attempt.completion_of(tx, report.session_id).await?;
                earlier.ok_or(refusal)?
            }
        };
        self.attach_workout(tx, &completion, report.sets, report.duration_seconds)
            .await?;
        Ok(completion)
    }

    async fn add_completion(
        &self,
        tx: &Transaction,
        attempt: &Attempt,
        report: &Report,
    ) -> Result<Completion> {
        let session = prescriptions::keep(tx, attempt.program_id, report.session_id).await?;
        let completed_at = completion_time(
            report.completed_at,
            attempt.started_at,
            attempt.ended_at,
            tx.now,
        )
        .map_err(refusal)?
        .trunc_subsecs(6);
        let completion = ActiveModel {
            id: NotSet,
            attempt_id: Set(attempt.id),
            member_id: Set(self.id),
            session_id: Set(session.session_id),
            session_title: Set(session.title),
            prescription_id: Set(session.prescription_id),
            rpe: Set(report.effort.rpe.value()),
            notes: Set(report.effort.notes.clone()),
            completed_at: Set(completed_at),
            completed_on: Set(self.date_at(completed_at)),
        };
        let once = OnConflict::columns([Column::AttemptId, Column::SessionId])
            .do_nothing()
            .to_owned();
        let inserted = Entity::insert_many([completion]).on_conflict(once);
        let completion = (inserted.exec_with_returning(tx).await?.pop())
            .ok_or_else(|| Error::conflict("Ya completaste esa sesión."))?;
        tx.enqueue(&AwardPoints {
            member_id: self.id,
            completion_id: completion.id,
        })
        .await?;
        tx.enqueue(&CheckAttempt {
            member_id: self.id,
            attempt_id: attempt.id,
        })
        .await?;
        Ok(completion)
    }

    /// Newest first.
    pub async fn recent_completions(
        &self,
        db: &impl ConnectionTrait,
        most: u64,
    ) -> Result<Vec<Completion>> {
        let own = Entity::find().filter(Column::MemberId.eq(self.id));
        Ok(own
            .order_by_desc(Column::CompletedAt)
            .order_by_desc(Column::Id)
            .limit(most)
            .all(db)
            .await?)
    }

    pub async fn has_trained_in(
        &self,
        db: &impl ConnectionTrait,
        program: &Program,
    ) -> Result<bool> {
        let there = Entity::find()
            .inner_join(attempts::Entity)
            .filter(attempts::Column::MemberId.eq(self.id))
            .filter(attempts::Column::ProgramId.eq(program.id));
        Ok(there.one(db).await?.is_some())
    }
}

impl Attempt {
    async fn completion_of(&self, tx: &Transaction, session_id: i64) -> Result<Option<Completion>> {
        let own = Entity::find().filter(Column::AttemptId.eq(self.id));
        Ok(own.filter(Column::SessionId.eq(session_id)).one(tx).await?)
    }
}

fn refusal(outside: OutsideAttempt) -> Error {
    match outside {
        OutsideAttempt::AfterItEnded => {
            Error::conflict("Esa inscripción ya había terminado cuando hiciste la sesión.")
        }
        OutsideAttempt::BeforeItBegan => Error::invalid(
            "completed_at",
            "La fecha de la sesión es anterior a tu inscripción.",
        ),
    }
}
