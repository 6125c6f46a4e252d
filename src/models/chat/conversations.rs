//! One tab's talk with the assistant. A visitor's is reached only by its random id.

use crate::models::prelude::*;

pub type Conversation = Model;

#[sea_orm::model]
#[derive(Clone, Debug, PartialEq, DeriveEntityModel)]
#[sea_orm(table_name = "chat_conversations")]
pub struct Model {
    #[sea_orm(primary_key, auto_increment = false)]
    pub id: Uuid,
    pub member_id: Option<Uuid>,
    /// Its author asked that it not be published, so no admin sees it.
    pub is_private: bool,
    pub updated_at: DateTime<Utc>,
}

impl ActiveModelBehavior for ActiveModel {}

pub async fn find_own(
    db: &impl ConnectionTrait,
    id: Uuid,
    caller: Option<&Member>,
) -> Result<Conversation> {
    let conversation = Entity::find_by_id(id).one(db).await?;
    conversation.ok_or_else(not_found)?.owned_by(caller)
}

/// Starts the conversation or goes on with it. On PostgreSQL this also locks it.
pub(super) async fn touch(
    tx: &Transaction,
    id: Uuid,
    caller: Option<&Member>,
    is_private: bool,
) -> Result<Conversation> {
    let new = ActiveModel {
        id: Set(id),
        member_id: Set(caller.map(|member| member.id)),
        is_private: Set(is_private),
        updated_at: Set(tx.now),
    };
    // Once private, always private.
    let changed = [
        Some(Column::UpdatedAt),
        is_private.then_some(Column::IsPrivate),
    ];
    let go_on = OnConflict::column(Column::Id)
        .update_columns(changed.into_iter().flatten())
        .to_owned();
    Entity::insert(new)
        .on_conflict(go_on)
        .exec_without_returning(tx)
        .await?;
    find_own(tx, id, caller).await
}

impl Conversation {
    fn owned_by(self, caller: Option<&Member>) -> Result<Self> {
        let is_own = self
            .member_id
            .is_none_or(|owner| caller.is_some_and(|member| member.id == owner));
        is_own.then_some(self).ok_or_else(not_found)
    }
}

pub(super) fn not_found() -> Error {
    Error::not_found("No encontramos esa conversación. Empezá una nueva.")
}
