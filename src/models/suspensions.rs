//! An admin closes an account for a while. It loses only its places in coming classes. Its logins
//! stay, so that what waits on the member's phone is sent as soon as it is restored.

use chrono_tz::Tz;
use valka_domain::standing::AccountState;

use super::{audit::StaffAction, bookings, classes, members, prelude::*};

impl Member {
    pub fn account_state(&self) -> AccountState {
        if self.suspended_at.is_some() {
            AccountState::Suspended
        } else if self.activated_at.is_none() {
            AccountState::Unconfirmed
        } else if self.awaits_approval {
            AccountState::AwaitingApproval
        } else {
            AccountState::Active
        }
    }

    /// The refusal gives the reason, so ask only once a password or a link has shown who they are.
    pub fn check_not_suspended(&self) -> Result<()> {
        if self.suspended_at.is_none() {
            return Ok(());
        }
        let reason = self.suspension_reason.as_deref().unwrap_or_default();
        Err(Error::Forbidden(format!(
            "Tu cuenta está suspendida. Motivo: «{reason}». Tus datos siguen guardados. \
             Hablá con el club para reactivarla."
        )))
    }

    /// A repeat keeps the date, and replaces the reason. `zone` is the club's.
    pub async fn suspend(
        &self,
        tx: &Transaction,
        id: Uuid,
        reason: String,
        zone: Tz,
    ) -> Result<()> {
        let member = self.lock_to_shut_out(tx, id).await?;
        if member.suspension_reason.as_ref() == Some(&reason) {
            return Ok(());
        }
        let since = member.suspended_at.unwrap_or(tx.now);
        save(tx, id, Some((since, reason))).await?;
        bookings::leave_all(tx, id, zone).await?;
        classes::coach_left(tx, id).await?;
        // The reason may speak of health or of another member, so the trail goes without it.
        let detail = member.suspended_at.map_or("", |_| "Cambió el motivo");
        self.audit(tx, StaffAction::MemberSuspended, Some(id), detail)
            .await
    }

    pub async fn restore(&self, tx: &Transaction, id: Uuid) -> Result<()> {
        if self.lock_to_manage(tx, id).await?.suspended_at.is_none() {
            return Ok(());
        }
        save(tx, id, None).await?;
        self.audit(tx, StaffAction::MemberRestored, Some(id), "")
            .await
    }
}

async fn save(
    tx: &Transaction,
    id: Uuid,
    suspension: Option<(DateTime<Utc>, String)>,
) -> Result<()> {
    let (since, reason) = suspension.unzip();
    let changes = members::ActiveModel {
        id: Set(id),
        suspended_at: Set(since),
        suspension_reason: Set(reason),
        ..Default::default()
    };
    changes.update(tx).await?;
    Ok(())
}
