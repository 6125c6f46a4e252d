//! Private messages. A member has one notification for each sender, about their latest.

use valka_domain::notification::NotificationKind;

use super::quoted;
use crate::models::{
    messages::{self, Message},
    notifications::{Column, Entity, Notice, keyed, mark_read, withdraw},
    prelude::*,
};

/// Within it, more messages only reword the unread notification, and the phone stays silent.
const RUN: TimeDelta = TimeDelta::minutes(15);

pub async fn sent(tx: &Transaction, sender: &Member, message: &Message) -> Result<()> {
    let (name, key, words) = (&sender.display_name, key(sender.id), quoted(&message.body));
    let text = match unread(sender.id, message.recipient_id).count(tx).await? {
        0 | 1 => format!("{name} te escribió: {words}"),
        count => format!("{name} te escribió {count} mensajes. El último: {words}"),
    };
    let reworded = Entity::update_many()
        .col_expr(Column::Text, Expr::val(text.as_str()))
        .filter(keyed(message.recipient_id, &key))
        .filter(Column::ReadAt.is_null())
        .filter(Column::CreatedAt.gt(tx.now - RUN));
    if reworded.exec(tx).await?.rows_affected > 0 {
        return Ok(());
    }
    withdraw(tx, &[message.recipient_id], &key).await?;
    let title = format!("Mensaje de {name}");
    let path = format!("/messages?with={}", sender.id);
    let notice = Notice {
        key: Some(key),
        author_id: Some(sender.id),
        ..Notice::new(NotificationKind::Message, title, text, path)
    };
    notice.send(tx, &[message.recipient_id]).await
}

pub async fn read(tx: &Transaction, sender_id: Uuid, recipient_id: Uuid) -> Result<()> {
    if unread(sender_id, recipient_id).one(tx).await?.is_some() {
        return Ok(());
    }
    mark_read(tx, keyed(recipient_id, &key(sender_id))).await
}

pub async fn removed(tx: &Transaction, message: &Message) -> Result<()> {
    withdraw(tx, &[message.recipient_id], &key(message.sender_id)).await
}

fn unread(sender_id: Uuid, recipient_id: Uuid) -> Select<messages::Entity> {
    messages::Entity::find()
        .filter(messages::Column::RecipientId.eq(recipient_id))
        .filter(messages::Column::SenderId.eq(sender_id))
        .filter(messages::Column::IsRead.eq(false))
}

fn key(sender_id: Uuid) -> String {
    format!("message:{sender_id}")
}
