//! One run through a program. The database allows a member one active attempt.

mod check;
mod finish;
mod history;
mod standing;

pub use check::CheckAttempt;
pub use history::History;
pub use standing::Standing;
use valka_domain::{
    progress::{Commitment, EnrollmentStatus},
    schedule::Schedule,
};

use super::{
    prelude::*,
    programs::{self, WeekWithSessions},
};

pub type Attempt = Model;

#[sea_orm::model]
#[derive(Clone, Debug, PartialEq, DeriveEntityModel)]
#[sea_orm(table_name = "attempts")]
pub struct Model {
    #[sea_orm(primary_key)]
    pub id: i64,
    pub enrollment_id: i64,
    pub number: i32,
    pub member_id: Uuid,
    pub program_id: i64,
    /// As it was called then.
    pub program_name: String,
    pub status: Coded<EnrollmentStatus>,
    pub schedule: Document<Schedule>,
    /// The program's number of sessions when the attempt ended.
    pub final_total: Option<i32>,
    /// The program's description when the attempt ended, for the achievement.
    pub final_description: Option<String>,
    pub started_at: DateTime<Utc>,
    pub ended_at: Option<DateTime<Utc>>,
    /// The member's own version of the program, while they follow one.
    pub adaptation_id: Option<i64>,
    #[sea_orm(belongs_to, from = "member_id", to = "id")]
    pub member: BelongsTo<super::members::Entity>,
    #[sea_orm(belongs_to, from = "program_id", to = "id")]
    pub program: BelongsTo<super::programs::Entity>,
}

impl ActiveModelBehavior for ActiveModel {}

pub fn active() -> Select<Entity> {
    // Written into the statement: a bound value would hide the partial index from the planner.
    let active = Expr::Constant(Coded(EnrollmentStatus::Active).into());
    Entity::find().filter(sea_orm::ExprTrait::eq(Column::Status.into_expr(), active))
}

/// For a query of members. Unlike a join, it lets the database walk them in their index's order.
pub fn exists_for_member(attempts: Select<Entity>) -> Expr {
    let own = of_each_member(attempts).select_only().column(Column::Id);
    Expr::exists(own.into_query())
}

/// For a subquery in a query of members.
pub fn of_each_member(attempts: Select<Entity>) -> Select<Entity> {
    let member = super::members::Column::Id.into_expr();
    attempts.filter(sea_orm::ExprTrait::eq(Column::MemberId.into_expr(), member))
}

impl Attempt {
    pub fn is_active(&self) -> bool {
        *self.status == EnrollmentStatus::Active
    }

    pub fn is_completed(&self) -> bool {
        *self.status == EnrollmentStatus::Completed
    }

    /// The program whose sessions it goes through: the member's own version, or the original.
    pub fn followed_program_id(&self) -> i64 {
        self.adaptation_id.unwrap_or(self.program_id)
    }

    /// What its member trains, with each session under the id by which it is completed.
    pub async fn weeks_with_sessions(
        &self,
        db: &impl ConnectionTrait,
    ) -> Result<Vec<WeekWithSessions>> {
        let followed = programs::find(db, self.followed_program_id()).await?;
        followed.weeks_to_train(db).await
    }

    /// The days that it covers in its member's time zone.
    pub fn commitment(&self, member: &Member) -> Commitment<'_> {
        Commitment {
            schedule: &self.schedule,
            first_day: member.date_at(self.started_at),
            last_day: self.ended_at.map(|end| member.date_at(end)),
        }
    }
}

impl Member {
    /// Oldest first.
    pub async fn attempts(&self, db: &impl ConnectionTrait) -> Result<Vec<Attempt>> {
        let own = Entity::find().filter(Column::MemberId.eq(self.id));
        Ok(own.order_by_asc(Column::Id).all(db).await?)
    }

    pub async fn active_attempt(&self, db: &impl ConnectionTrait) -> Result<Option<Attempt>> {
        Ok(active()
            .filter(Column::MemberId.eq(self.id))
            .one(db)
            .await?)
    }

    pub async fn find_active_attempt(
        &self,
        db: &impl ConnectionTrait,
        enrollment_id: i64,
    ) -> Result<Attempt> {
        let active = self.active_attempt(db).await?;
        active
            .filter(|attempt| attempt.enrollment_id == enrollment_id)
            .ok_or_else(|| Error::not_found("No se encontró inscripción activa"))
    }

    pub async fn find_attempt(
        &self,
        db: &impl ConnectionTrait,
        enrollment_id: i64,
        number: i32,
    ) -> Result<Attempt> {
        Entity::find()
            .filter(Column::MemberId.eq(self.id))
            .filter(Column::EnrollmentId.eq(enrollment_id))
            .filter(Column::Number.eq(number))
            .one(db)
            .await?
            .ok_or_else(|| Error::not_found("No se encontró la inscripción."))
    }
}
