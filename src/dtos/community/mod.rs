//! What members have to do with each other.

pub mod friendships;
pub mod messages;

typescript![
    friendships::Acquaintance,
    friendships::FriendRequest,
    friendships::Friendship,
    friendships::Students,
    messages::MessagesScreen,
    messages::NewMessage,
    messages::Reading,
    messages::UnreadMessages,
    valka_domain::message::MessageForm,
];
