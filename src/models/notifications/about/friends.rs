//! Friend requests and blocks. A request that ends leaves its notification, read, so that asking
//! again tells nobody again.

use valka_domain::notification::NotificationKind;

use crate::models::{
    notifications::{Column, Entity, Notice, keyed, mark_read},
    prelude::*,
};

pub async fn requested(tx: &Transaction, requester: &Member, other_id: Uuid) -> Result<()> {
    let text = format!(
        "{} te envió una solicitud de amistad.",
        requester.display_name
    );
    let (title, path) = ("Solicitud de amistad".into(), "/profile#friends".into());
    let notice = Notice {
        key: Some(request_key(requester.id)),
        author_id: Some(requester.id),
        ..Notice::new(NotificationKind::FriendRequest, title, text, path)
    };
    notice.send(tx, &[other_id]).await
}

pub async fn accepted(tx: &Transaction, friend: &Member, requester_id: Uuid) -> Result<()> {
    mark_read(tx, keyed(friend.id, &request_key(requester_id))).await?;
    let text = format!("{} aceptó tu solicitud de amistad.", friend.display_name);
    let (title, path) = (
        "Solicitud aceptada".into(),
        format!("/profile/{}", friend.id),
    );
    let notice = Notice {
        key: Some(format!("friendship:{}", friend.id)),
        author_id: Some(friend.id),
        ..Notice::new(NotificationKind::FriendRequest, title, text, path)
    };
    notice.send(tx, &[requester_id]).await
}

pub async fn ended(tx: &Transaction, one_id: Uuid, other_id: Uuid) -> Result<()> {
    mark_read(tx, keyed(one_id, &request_key(other_id))).await?;
    mark_read(tx, keyed(other_id, &request_key(one_id))).await
}

/// What the other did as staff stays: a block hides no class and no announcement.
pub async fn blocked(tx: &Transaction, member_id: Uuid, blocked_id: Uuid) -> Result<()> {
    use NotificationKind::{Applause, FriendRequest, Message};
    Entity::delete_many()
        .filter(Column::MemberId.eq(member_id))
        .filter(Column::AuthorId.eq(blocked_id))
        .filter(Column::Kind.is_in([Message, FriendRequest, Applause].map(Coded)))
        .exec(tx)
        .await?;
    Ok(())
}

fn request_key(requester_id: Uuid) -> String {
    format!("friend-request:{requester_id}")
}
