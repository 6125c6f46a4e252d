//! A friend request between two members and, once accepted, their friendship.

pub mod blocks;
mod relationships;
mod search;
mod visibility;

pub use relationships::Relationships;
use sea_orm::Condition;
use valka_domain::profile::FriendshipState;
pub use visibility::may_have_friends;

use super::{guardians, members, notifications::about, prelude::*, rate_limits::RateLimit};

#[sea_orm::model]
#[derive(Clone, Debug, PartialEq, DeriveEntityModel)]
#[sea_orm(table_name = "friendships")]
pub struct Model {
    #[sea_orm(primary_key)]
    pub id: i64,
    /// The lower of the two ids.
    pub first_id: Uuid,
    pub second_id: Uuid,
    pub requester_id: Uuid,
    pub requested_at: DateTime<Utc>,
    pub accepted_at: Option<DateTime<Utc>>,
}

impl ActiveModelBehavior for ActiveModel {}

pub const REQUESTS: RateLimit = RateLimit {
    name: "friend_requests",
    max: 60,
    window: TimeDelta::hours(1),
};

/// Pending requests included.
const MAX_FRIENDSHIPS: u64 = 1000;

pub fn involving(member_id: Uuid) -> Condition {
    Condition::any()
        .add(Column::FirstId.eq(member_id))
        .add(Column::SecondId.eq(member_id))
}

fn between(a: Uuid, b: Uuid) -> Condition {
    Condition::all()
        .add(Column::FirstId.eq(a.min(b)))
        .add(Column::SecondId.eq(a.max(b)))
}

impl Member {
    /// How many wait for their answer.
    pub async fn friend_requests(
        &self,
        db: &impl ConnectionTrait,
        now: DateTime<Utc>,
    ) -> Result<u64> {
        let waiting = self
            .friendships_in_force(now)
            .filter(Column::RequesterId.ne(self.id))
            .filter(Column::AcceptedAt.is_null());
        Ok(waiting.count(db).await?)
    }

    /// Asking someone who has already asked accepts their request.
    pub async fn request_friendship(
        &self,
        tx: &Transaction,
        other_id: Uuid,
    ) -> Result<FriendshipState> {
        let (other, state) = self.lock_to_befriend(tx, other_id).await?;
        match state {
            FriendshipState::None => self.add_request(tx, &other).await,
            FriendshipState::RequestReceived => self.accept_friendship(tx, other.id).await,
            FriendshipState::RequestSent | FriendshipState::Friends => Err(Error::conflict(
                "Ya existe una solicitud de amistad con este usuario.",
            )),
            FriendshipState::Own => Err(Error::invalid("member_id", "No podés agregarte a vos.")),
            FriendshipState::Blocked | FriendshipState::BlockedBy => Err(Error::forbidden(
                "No podés enviarle una solicitud a esta persona.",
            )),
        }
    }

    pub async fn accept_friendship(
        &self,
        tx: &Transaction,
        other_id: Uuid,
    ) -> Result<FriendshipState> {
        self.lock_to_befriend(tx, other_id).await?;
        let request = Entity::find()
            .filter(between(self.id, other_id))
            .one(tx)
            .await?;
        let request = request.ok_or_else(|| Error::not_found("Esa solicitud ya no existe."))?;
        if request.requester_id == self.id {
            return Err(Error::forbidden(
                "Solo quien recibió la solicitud puede aceptarla.",
            ));
        }
        let accepted_at = Set(request.accepted_at.or(Some(tx.now)));
        ActiveModel {
            id: Set(request.id),
            accepted_at,
            ..Default::default()
        }
        .update(tx)
        .await?;
        if request.accepted_at.is_none() {
            about::friends::accepted(tx, self, other_id).await?;
        }
        Ok(FriendshipState::Friends)
    }

    /// Refuses when the two have moved on since the caller looked, so that a stale button ends
    /// nothing else. With nothing left to end, a repeat is harmless.
    pub async fn expect_friendship(
        &self,
        tx: &Transaction,
        other_id: Uuid,
        expected: FriendshipState,
    ) -> Result<()> {
        let name = self.lock_with(tx, other_id).await?.display_name;
        let news = match self.relationships(tx, tx.now).await?.state(other_id) {
            state if state == expected => return Ok(()),
            FriendshipState::Friends => {
                format!("La solicitud ya fue aceptada: vos y {name} son amigos.")
            }
            FriendshipState::RequestReceived => format!("Ahora tenés una solicitud de {name}."),
            FriendshipState::RequestSent => format!("Ahora {name} tiene una solicitud tuya."),
            _ => return Ok(()),
        };
        Err(Error::Conflict(news))
    }

    /// Declines, cancels or unfriends, whichever applies.
    pub async fn end_friendship(&self, tx: &Transaction, other_id: Uuid) -> Result<()> {
        self.lock_with(tx, other_id).await?;
        Entity::delete_many()
            .filter(between(self.id, other_id))
            .exec(tx)
            .await?;
        about::friends::ended(tx, self.id, other_id).await
    }

    /// Gives the other member. The lower id is always locked first, so two who act at once
    /// take turns and cannot deadlock.
    pub(super) async fn lock_with(&self, tx: &Transaction, other_id: Uuid) -> Result<Member> {
        members::lock(tx, self.id.min(other_id)).await?;
        members::lock(tx, self.id.max(other_id)).await?;
        members::find_confirmed(tx, other_id).await
    }

    /// Gives the other member and where the two stand, if both may have friends.
    async fn lock_to_befriend(
        &self,
        tx: &Transaction,
        other_id: Uuid,
    ) -> Result<(Member, FriendshipState)> {
        let other = self.lock_with(tx, other_id).await?;
        // Read again under the lock, since a guardian may just have withdrawn.
        let member = members::find(tx, self.id).await?;
        if member.lacks_consent(tx.now) {
            return Err(guardians::needs_consent("tener amigos"));
        }
        let relationships = member.relationships(tx, tx.now).await?;
        relationships.must_find(&other)?;
        if other.lacks_consent(tx.now) || other.suspended_at.is_some() {
            return Err(Error::forbidden(
                "Esta persona no puede tener amigos por ahora.",
            ));
        }
        let state = relationships.state(other.id);
        Ok((other, state))
    }

    async fn add_request(&self, tx: &Transaction, other: &Member) -> Result<FriendshipState> {
        for id in [self.id, other.id] {
            if Entity::find().filter(involving(id)).count(tx).await? >= MAX_FRIENDSHIPS {
                return Err(Error::Conflict(format!(
                    "Uno de los dos llegó al máximo de {MAX_FRIENDSHIPS} amigos y solicitudes."
                )));
            }
        }
        let request = ActiveModel {
            id: NotSet,
            first_id: Set(self.id.min(other.id)),
            second_id: Set(self.id.max(other.id)),
            requester_id: Set(self.id),
            requested_at: Set(tx.now),
            accepted_at: Set(None),
        };
        // On an 18th birthday, two time zones may disagree on whether an old row counts yet.
        let once = OnConflict::columns([Column::FirstId, Column::SecondId])
            .do_nothing()
            .to_owned();
        let insert = Entity::insert(request).on_conflict(once);
        insert.exec_without_returning(tx).await?;
        about::friends::requested(tx, self, other.id).await?;
        Ok(FriendshipState::RequestSent)
    }
}
