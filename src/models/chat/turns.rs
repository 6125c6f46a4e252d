//! One redacted message and, once the assistant has settled it, its reply or its failure.

use serde::{Deserialize, Serialize};

use super::conversations::{self, Conversation};
use crate::{assistant::Failure, models::prelude::*};

pub type Turn = Model;

#[sea_orm::model]
#[derive(Clone, Debug, PartialEq, DeriveEntityModel)]
#[sea_orm(table_name = "chat_turns")]
pub struct Model {
    #[sea_orm(primary_key)]
    pub id: i64,
    pub conversation_id: Uuid,
    /// Chosen by the page, so that sending a message again does not ask twice.
    pub number: i32,
    pub message: String,
    pub status: Coded<TurnStatus>,
    pub reply: Option<String>,
    pub failure: Option<Document<Failure>>,
    /// The webhook's body carries it, so it is kept while the turn is pending and no longer.
    pub user_agent: Option<String>,
    pub asked_at: DateTime<Utc>,
    /// When an admin published or dismissed it.
    pub reviewed_at: Option<DateTime<Utc>>,
    #[sea_orm(belongs_to, from = "conversation_id", to = "id")]
    pub conversation: BelongsTo<super::conversations::Entity>,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum TurnStatus {
    Pending,
    Answered,
    Failed,
}

impl ActiveModelBehavior for ActiveModel {}

pub(super) fn with_status(status: TurnStatus) -> Select<Entity> {
    Entity::find().filter(Column::Status.eq(Coded(status)))
}

impl Conversation {
    pub async fn find_turn(&self, db: &impl ConnectionTrait, number: i32) -> Result<Turn> {
        self.turn(db, number)
            .await?
            .ok_or_else(conversations::not_found)
    }

    pub(super) async fn turn(
        &self,
        db: &impl ConnectionTrait,
        number: i32,
    ) -> Result<Option<Turn>> {
        let turn = Entity::find()
            .filter(Column::ConversationId.eq(self.id))
            .filter(Column::Number.eq(number));
        Ok(turn.one(db).await?)
    }
}
