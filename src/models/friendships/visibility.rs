//! Who exists for whom. Strangers cannot find a minor, and only staff find a suspended member.

use sea_orm::Condition;
use valka_domain::{
    ability::Ability,
    body::last_adult_birth_date,
    profile::FriendshipState::{Blocked, Friends, Own, RequestReceived, RequestSent},
};

use super::Relationships;
use crate::models::{
    members::{self, Column},
    prelude::*,
};

impl Member {
    /// Not everyone may find them.
    pub fn is_sheltered(&self, now: DateTime<Utc>) -> bool {
        self.suspended_at.is_some()
            || (self.is_minor(now) && !self.role.can(Ability::MessageAnyone))
    }
}

/// Of members: neither suspended nor waiting for a consent.
pub fn may_have_friends(today: NaiveDate) -> Condition {
    let adult_or_consented = Condition::any()
        .add(Column::BirthDate.is_null())
        .add(Column::BirthDate.lte(last_adult_birth_date(today)))
        .add(Column::GuardianConsentedAt.is_not_null());
    Condition::all()
        .add(Column::SuspendedAt.is_null())
        .add(adult_or_consented)
}

/// Of friendships.
pub(super) fn both_may_have_friends(today: NaiveDate) -> Condition {
    let may = |side: super::Column| {
        let member = members::Entity::find()
            .filter(sea_orm::ExprTrait::eq(
                Column::Id.into_expr(),
                side.into_expr(),
            ))
            .filter(may_have_friends(today));
        Expr::exists(member.select_only().column(Column::Id).into_query())
    };
    Condition::all()
        .add(may(super::Column::FirstId))
        .add(may(super::Column::SecondId))
}

impl Relationships {
    /// By their id. Lists ask [`Self::listed`], which is narrower.
    pub fn can_find(&self, other: &Member) -> bool {
        let is_known = matches!(
            self.state(other.id),
            Own | Friends | RequestSent | RequestReceived | Blocked
        );
        let is_peer = self.is_minor_with_consent
            && other.suspended_at.is_none()
            && !other.lacks_consent(self.now);
        self.role.can(Ability::SeeAthletes) || !other.is_sheltered(self.now) || is_known || is_peer
    }

    /// Answers as for an id that nobody has.
    pub fn must_find(&self, other: &Member) -> Result<()> {
        self.can_find(other)
            .then_some(())
            .ok_or_else(|| Error::not_found("No encontramos a esa persona."))
    }

    /// The members whom lists and searches show. `None` for everyone.
    pub fn listed(&self) -> Option<Condition> {
        self.unlisted().map(Condition::not)
    }

    /// The opposite of [`Self::listed`], in a form that two indexes answer.
    pub fn unlisted(&self) -> Option<Condition> {
        let staff = Ability::MessageAnyone.roles().map(Coded);
        // A range, because SQLite uses no index for `IS NOT NULL`. The test for null beside each
        // comparison keeps the negation true for those who have no date.
        let suspended = Condition::all()
            .add(Column::SuspendedAt.is_not_null())
            .add(Column::SuspendedAt.gt(DateTime::<Utc>::UNIX_EPOCH));
        let sheltered = Condition::any()
            .add(suspended)
            .add(self.minors().add(Column::Role.is_not_in(staff)));
        let known = self.ids(&[Own, Friends, RequestSent, RequestReceived]);
        let unlisted = Condition::all()
            .add(sheltered)
            .add(Column::Id.is_not_in(known));
        (!self.role.can(Ability::SeeAthletes)).then_some(unlisted)
    }

    pub(super) fn minors(&self) -> Condition {
        Condition::all()
            .add(Column::BirthDate.is_not_null())
            .add(Column::BirthDate.gt(last_adult_birth_date(self.today)))
    }
}
