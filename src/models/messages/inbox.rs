//! A member's conversations, and what is unread in them.

use std::{cmp::Reverse, collections::HashMap};

use super::{Column, Entity, Message};
use crate::models::{members, prelude::*};

const MAX_CONVERSATIONS: usize = 200;

pub struct InboxEntry {
    pub other: Member,
    pub last_message: Message,
    pub unread: i64,
}

impl Member {
    pub async fn unread_messages(&self, db: &impl ConnectionTrait) -> Result<u64> {
        Ok(self.unread().count(db).await?)
    }

    /// Latest first. When not all fit, those with unread messages are the ones kept.
    pub async fn inbox(&self, db: &impl ConnectionTrait) -> Result<Vec<InboxEntry>> {
        let unread = per_member(db, self.unread(), Column::SenderId, Column::Id.count()).await?;
        let mut latest: Vec<_> = self.last_message_ids(db).await?.into_iter().collect();
        latest
            .sort_by_key(|(other_id, last_id)| Reverse((unread.contains_key(other_id), *last_id)));
        latest.truncate(MAX_CONVERSATIONS);
        let (other_ids, last_ids): (Vec<_>, Vec<_>) = latest.into_iter().unzip();

        let others = members::Entity::find()
            .filter(members::Column::Id.is_in(other_ids))
            .all(db)
            .await?;
        let mut others: HashMap<_, _> = others.into_iter().map(|other| (other.id, other)).collect();
        let last_messages = Entity::find()
            .filter(Column::Id.is_in(last_ids))
            .order_by_desc(Column::Id)
            .all(db)
            .await?;
        let entries = last_messages.into_iter().filter_map(|message| {
            let other_id = if message.sender_id == self.id {
                message.recipient_id
            } else {
                message.sender_id
            };
            Some(InboxEntry {
                other: others.remove(&other_id)?,
                unread: unread.get(&other_id).copied().unwrap_or(0),
                last_message: message,
            })
        });
        Ok(entries.collect())
    }

    async fn last_message_ids(&self, db: &impl ConnectionTrait) -> Result<HashMap<Uuid, i64>> {
        let sent = Entity::find().filter(Column::SenderId.eq(self.id));
        let received = Entity::find().filter(Column::RecipientId.eq(self.id));
        let last_id = || ColumnTrait::max(&Column::Id);
        let mut last_ids = per_member(db, sent, Column::RecipientId, last_id()).await?;
        for (other_id, id) in per_member(db, received, Column::SenderId, last_id()).await? {
            let last = last_ids.entry(other_id).or_insert(id);
            *last = id.max(*last);
        }
        Ok(last_ids)
    }

    fn unread(&self) -> Select<Entity> {
        Entity::find()
            .filter(Column::RecipientId.eq(self.id))
            .filter(Column::IsRead.eq(false))
    }
}

async fn per_member(
    db: &impl ConnectionTrait,
    messages: Select<Entity>,
    member: Column,
    figure: Expr,
) -> Result<HashMap<Uuid, i64>> {
    let grouped = messages
        .select_only()
        .column(member)
        .column_as(figure, "figure")
        .group_by(member);
    Ok(grouped
        .into_tuple::<(Uuid, i64)>()
        .all(db)
        .await?
        .into_iter()
        .collect())
}
