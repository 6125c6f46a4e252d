//! Steps and records that a coach saw.
//!
//! A withdrawn confirmation keeps its row, so that a roll that is sent again does not bring it back.

pub mod records;
pub mod steps;

use valka_domain::notification::NotificationKind;

use super::{
    audit::StaffAction,
    members,
    notifications::{self, Notice},
    prelude::*,
    rate_limits::RateLimit,
};

pub const CONFIRMATIONS: RateLimit = RateLimit::per_minutes("confirmations", 300, 10);

/// A confirmation, in words for its athlete and for the audit trail.
struct Confirmed {
    athlete_id: Uuid,
    action: StaffAction,
    /// Of the athlete's notification.
    key: String,
    title: &'static str,
    what: String,
    detail: String,
    path: &'static str,
}

/// Whether an earlier confirmation of the same thing leaves nothing to do: it stands, or it was
/// withdrawn after this sighting.
fn is_settled(withdrawn_at: Option<DateTime<Utc>>, seen_at: DateTime<Utc>) -> bool {
    withdrawn_at.is_none_or(|withdrawn_at| withdrawn_at >= seen_at)
}

impl Member {
    async fn lock_to_confirm(&self, tx: &Transaction, athlete_id: Uuid) -> Result<Member> {
        if athlete_id == self.id {
            return Err(Error::forbidden(
                "Tus marcas y tus escalones los tiene que confirmar otra persona del equipo.",
            ));
        }
        members::lock(tx, athlete_id).await
    }

    async fn tell_of(&self, tx: &Transaction, it: Confirmed) -> Result<()> {
        let (kind, title) = (NotificationKind::CoachEntry, it.title.to_owned());
        let text = format!("{} confirmó: {}.", self.display_name, it.what);
        let notice = Notice {
            key: Some(it.key),
            author_id: Some(self.id),
            ..Notice::new(kind, title, text, it.path.to_owned())
        };
        notice.send(tx, &[it.athlete_id]).await?;
        self.audit(tx, it.action, Some(it.athlete_id), &it.detail)
            .await
    }

    async fn take_back(&self, tx: &Transaction, it: Confirmed) -> Result<()> {
        notifications::withdraw(tx, &[it.athlete_id], &it.key).await?;
        let action = StaffAction::ConfirmationWithdrawn;
        self.audit(tx, action, Some(it.athlete_id), &it.detail)
            .await
    }
}
