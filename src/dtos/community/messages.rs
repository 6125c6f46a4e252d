//! Private messages.

use chrono::{DateTime, Utc};
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};
use ts_rs::TS;
use uuid::Uuid;
use valka_domain::{message::MessageForm, profile::FriendshipState};

use crate::{
    dtos::accounts::MemberSummary,
    models::messages::{self, InboxEntry, Message},
};

#[derive(Deserialize, JsonSchema, TS)]
#[ts(optional_fields)]
pub struct NewMessage {
    #[serde(flatten)]
    pub form: MessageForm,
    /// Any UUID. Sending the message again under the same one does not store it twice.
    pub client_id: Option<Uuid>,
}

#[derive(Serialize, JsonSchema, TS)]
pub struct PrivateMessage {
    pub id: i64,
    pub sender_id: Uuid,
    pub body: String,
    pub sent_at: DateTime<Utc>,
    pub is_read: bool,
    /// Admins may read it.
    pub is_overseen: bool,
}

impl From<Message> for PrivateMessage {
    fn from(message: Message) -> Self {
        Self {
            id: message.id,
            sender_id: message.sender_id,
            body: message.body,
            sent_at: message.sent_at,
            is_read: message.is_read,
            is_overseen: message.is_overseen,
        }
    }
}

#[derive(Serialize, JsonSchema, TS)]
pub struct ConversationSummary {
    pub member: MemberSummary,
    pub last_message: PrivateMessage,
    pub unread: i64,
}

impl From<InboxEntry> for ConversationSummary {
    fn from(entry: InboxEntry) -> Self {
        Self {
            member: (&entry.other).into(),
            last_message: entry.last_message.into(),
            unread: entry.unread,
        }
    }
}

#[derive(Serialize, JsonSchema, TS)]
pub struct PrivateConversation {
    pub member: MemberSummary,
    pub friendship: FriendshipState,
    pub can_message: bool,
    /// Admins may read what the two write now: one is staff and one is a minor.
    pub is_overseen: bool,
    /// Oldest first.
    pub messages: Vec<PrivateMessage>,
    pub has_earlier: bool,
}

impl From<messages::Conversation> for PrivateConversation {
    fn from(conversation: messages::Conversation) -> Self {
        Self {
            member: (&conversation.other).into(),
            friendship: conversation.friendship,
            can_message: conversation.can_message,
            is_overseen: conversation.is_overseen,
            messages: conversation.messages.into_iter().map(Into::into).collect(),
            has_earlier: conversation.has_earlier,
        }
    }
}

#[derive(Deserialize, JsonSchema, TS)]
pub struct Reading {
    pub last_message_id: i64,
}

#[derive(Serialize, JsonSchema, TS)]
pub struct UnreadMessages {
    pub count: u64,
    /// Those still to answer. They travel here so that the navigation asks only once.
    pub friend_requests: u64,
    /// The unread ones, for the bell.
    pub notifications: u64,
}

#[derive(Serialize, TS)]
pub struct MessagesScreen {
    pub inbox: Vec<ConversationSummary>,
    pub open: Option<PrivateConversation>,
}
