//! What a member answered on leaving a program.

use valka_domain::survey::{LeaveAnswers, LeaveReason, TrainingGoal};

use super::{attempts::Attempt, prelude::*};

#[derive(Clone, Debug, PartialEq, DeriveEntityModel)]
#[sea_orm(table_name = "leave_surveys")]
pub struct Model {
    #[sea_orm(primary_key)]
    pub id: i64,
    pub attempt_id: i64,
    pub member_id: Uuid,
    pub program_id: i64,
    pub reason: Coded<LeaveReason>,
    pub goal: Coded<TrainingGoal>,
    pub recommend: bool,
    pub comments: Option<String>,
    pub created_at: DateTime<Utc>,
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

pub async fn record(tx: &Transaction, attempt: &Attempt, answers: LeaveAnswers) -> Result<()> {
    let survey = ActiveModel {
        id: NotSet,
        attempt_id: Set(attempt.id),
        member_id: Set(attempt.member_id),
        program_id: Set(attempt.program_id),
        reason: Set(Coded(answers.reason)),
        goal: Set(Coded(answers.goal)),
        recommend: Set(answers.recommend),
        comments: Set(answers.comments),
        created_at: Set(tx.now),
    };
    Entity::insert(survey).exec_without_returning(tx).await?;
    Ok(())
}
