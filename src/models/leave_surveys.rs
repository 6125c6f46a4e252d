//! What a member answered on leaving a program.

use valka_domain::survey::{LeaveAnswers, LeaveReason, TrainingGoal};

use super::{
    attempts::Attempt,
    notifications::about::training::{self, Source},
    prelude::*,
};

#[sea_orm::model]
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
    #[sea_orm(belongs_to, from = "member_id", to = "id")]
    pub member: BelongsTo<super::members::Entity>,
    #[sea_orm(belongs_to, from = "attempt_id", to = "id")]
    pub attempt: BelongsTo<super::attempts::Entity>,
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
    training::noted(tx, attempt.member_id, Source::Survey(attempt.id)).await
}
