//! A private message from one member to another.

mod inbox;
pub mod oversight;

pub use inbox::InboxEntry;
use sea_orm::Condition;
use valka_domain::{message::MessageForm, profile::FriendshipState};

use super::{guardians, members, notifications::about, prelude::*, rate_limits::RateLimit};

pub type Message = Model;

#[sea_orm::model]
#[derive(Clone, Debug, PartialEq, DeriveEntityModel)]
#[sea_orm(table_name = "messages")]
pub struct Model {
    #[sea_orm(primary_key)]
    pub id: i64,
    pub sender_id: Uuid,
    pub recipient_id: Uuid,
    pub body: String,
    pub sent_at: DateTime<Utc>,
    pub is_read: bool,
    /// Chosen by the sender's device, so that sending a message again stores nothing.
    pub client_id: Option<Uuid>,
    /// Admins may read it: it passed between staff and someone who was then known to be a minor.
    pub is_overseen: bool,
}

impl ActiveModelBehavior for ActiveModel {}

pub const PER_MINUTE: RateLimit = RateLimit {
    name: "messages_per_minute",
    max: 30,
    window: TimeDelta::minutes(1),
};
pub const PER_DAY: RateLimit = RateLimit {
    name: "messages_per_day",
    max: 1000,
    window: TimeDelta::days(1),
};

const PAGE_SIZE: usize = 50;

/// A stretch of a conversation.
pub struct Conversation {
    pub other: Member,
    pub friendship: FriendshipState,
    pub can_message: bool,
    /// Admins may read what the two write now.
    pub is_overseen: bool,
    /// Oldest first.
    pub messages: Vec<Message>,
    pub has_earlier: bool,
}

impl Member {
    /// A `client_id` that the member has used before gives the message that was stored then.
    pub async fn send_message(
        &self,
        tx: &Transaction,
        recipient_id: Uuid,
        form: &MessageForm,
        client_id: Option<Uuid>,
    ) -> Result<Message> {
        let recipient = self.lock_with(tx, recipient_id).await?;
        if let Some(earlier) = self.message_sent_as(tx, client_id).await? {
            let is_repeat = earlier.recipient_id == recipient.id && earlier.body == form.check()?;
            return is_repeat
                .then_some(earlier)
                .ok_or_else(|| Error::conflict("Ese identificador ya se usó para otro mensaje."));
        }

        self.find_known(tx, recipient.id, tx.now).await?;
        let relationships = self.relationships(tx, tx.now).await?;
        if relationships.state(recipient.id).is_blocked() {
            return Err(Error::forbidden("Esta conversación está bloqueada."));
        }
        if !relationships.can_message(&recipient) {
            if self.lacks_consent(tx.now) {
                return Err(guardians::needs_consent("escribirles a otros alumnos"));
            }
            return Err(Error::forbidden(
                "Solo podés escribirles a tus amigos y al equipo del club.",
            ));
        }
        let message = ActiveModel {
            id: NotSet,
            sender_id: Set(self.id),
            recipient_id: Set(recipient.id),
            body: Set(form.check()?),
            sent_at: Set(tx.now),
            is_read: Set(false),
            client_id: Set(client_id),
            is_overseen: Set(oversight::applies(self, &recipient, tx.now)),
        };
        let message = message.insert(tx).await?;
        about::messages::sent(tx, self, &message).await?;
        Ok(message)
    }

    async fn message_sent_as(
        &self,
        tx: &Transaction,
        client_id: Option<Uuid>,
    ) -> Result<Option<Message>> {
        let Some(client_id) = client_id else {
            return Ok(None);
        };
        let own = Entity::find().filter(Column::SenderId.eq(self.id));
        Ok(own.filter(Column::ClientId.eq(client_id)).one(tx).await?)
    }

    /// The latest messages between the two, or those that came before the message `before`.
    pub async fn conversation_with(
        &self,
        db: &impl ConnectionTrait,
        other_id: Uuid,
        before: Option<i64>,
        now: DateTime<Utc>,
    ) -> Result<Conversation> {
        let other = self.find_known(db, other_id, now).await?;
        let relationships = self.relationships(db, now).await?;
        let (messages, has_earlier) = stretch(db, between(self.id, other_id), before).await?;
        Ok(Conversation {
            friendship: relationships.state(other_id),
            can_message: relationships.can_message(&other),
            is_overseen: oversight::applies(self, &other, now),
            other,
            messages,
            has_earlier,
        })
    }

    /// Someone whom the member can find, or with whom they have a conversation from before.
    pub(super) async fn find_known(
        &self,
        db: &impl ConnectionTrait,
        other_id: Uuid,
        now: DateTime<Utc>,
    ) -> Result<Member> {
        let other = members::find_confirmed(db, other_id).await?;
        if other.is_sheltered(now) && between(self.id, other_id).one(db).await?.is_none() {
            self.relationships(db, now).await?.must_find(&other)?;
        }
        Ok(other)
    }

    /// Only up to `last_id`, so that a message which arrived meanwhile stays unread.
    pub async fn mark_read(&self, tx: &Transaction, sender_id: Uuid, last_id: i64) -> Result<()> {
        Entity::update_many()
            .col_expr(Column::IsRead, Expr::value(true))
            .filter(sent(sender_id, self.id))
            .filter(Column::IsRead.eq(false))
            .filter(Column::Id.lte(last_id))
            .exec(tx)
            .await?;
        about::messages::read(tx, sender_id, self.id).await
    }
}

/// The latest of `messages`, or those before one: oldest first, and whether there are earlier ones.
async fn stretch(
    db: &impl ConnectionTrait,
    messages: Select<Entity>,
    before: Option<i64>,
) -> Result<(Vec<Message>, bool)> {
    let mut messages = messages
        .apply_if(before, |messages, id| messages.filter(Column::Id.lt(id)))
        .order_by_desc(Column::Id)
        .limit(PAGE_SIZE as u64 + 1)
        .all(db)
        .await?;
    let has_earlier = messages.len() > PAGE_SIZE;
    messages.truncate(PAGE_SIZE);
    messages.reverse();
    Ok((messages, has_earlier))
}

fn between(a: Uuid, b: Uuid) -> Select<Entity> {
    Entity::find().filter(Condition::any().add(sent(a, b)).add(sent(b, a)))
}

fn sent(sender_id: Uuid, recipient_id: Uuid) -> Condition {
    Condition::all()
        .add(Column::SenderId.eq(sender_id))
        .add(Column::RecipientId.eq(recipient_id))
}
