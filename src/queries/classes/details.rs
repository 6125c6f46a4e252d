//! One class, with what it trains and who goes, as far as the viewer may know.

use valka_domain::{ability::Ability, booking::BookingStatus};

use super::SeenClass;
use crate::{
    models::{
        bookings, members,
        prelude::*,
        program_sessions::{self, ProgramSession},
    },
    queries::exercises::{Guide, guides},
};

/// Of those who go, and of those who wait. Any others are only counted.
const MAX_NAMES: u64 = 200;

pub struct ClassDetails {
    pub seen: SeenClass,
    pub session: Option<ProgramSession>,
    pub guides: Vec<Guide>,
    /// Those whom the viewer may see, in the order in which they asked.
    pub going: Vec<Member>,
    /// Only for staff.
    pub waiting: Option<Vec<Member>>,
}

impl Member {
    pub async fn class_details(
        &self,
        db: &impl ConnectionTrait,
        id: i64,
        now: DateTime<Utc>,
    ) -> Result<ClassDetails> {
        let seen = self.see_class(db, id, now).await?;
        let session = match seen.class.session_id {
            Some(id) => program_sessions::Entity::find_by_id(id).one(db).await?,
            None => None,
        };
        let mut going = first_members(db, id, BookingStatus::Booked).await?;
        let waiting = if self.can(Ability::RunClasses) {
            Some(first_members(db, id, BookingStatus::Waiting).await?)
        } else {
            // Where someone will be says more than their name, so it takes an open profile.
            let relationships = self.relationships(db, now).await?;
            let sees_others = !self.lacks_consent(now);
            going.retain(|one| one.id == self.id || (sees_others && relationships.can_see(one)));
            None
        };
        Ok(ClassDetails {
            guides: guides(db, None, session.iter().collect()).await?,
            seen,
            session,
            going,
            waiting,
        })
    }
}

async fn first_members(
    db: &impl ConnectionTrait,
    class_id: i64,
    status: BookingStatus,
) -> Result<Vec<Member>> {
    let ids = bookings::of_class(class_id)
        .filter(bookings::Column::Status.eq(Coded(status)))
        .limit(MAX_NAMES)
        .select_only()
        .column(bookings::Column::MemberId);
    let ids: Vec<Uuid> = ids.into_tuple().all(db).await?;
    let found = members::Entity::find().filter(members::Column::Id.is_in(ids.clone()));
    let mut found = found.all(db).await?;
    found.sort_by_cached_key(|member| ids.iter().position(|id| *id == member.id));
    Ok(found)
}
