//! Deletes an account. Every table that names a member cascades from theirs.

use chrono_tz::Tz;

use crate::models::{audit::StaffAction, bookings, members, prelude::*};

impl Member {
    /// `zone` is the club's, for telling whoever gets their place in a class.
    pub async fn erase(&self, tx: &Transaction, zone: Tz) -> Result<()> {
        bookings::leave_all(tx, self.id, zone).await?;
        if members::is_last_admin(tx, self.id).await? {
            return Err(Error::conflict(
                "Sos la única cuenta admin. Nombrá a otra persona antes de eliminar la tuya.",
            ));
        }
        self.empty_adapted_prescriptions(tx).await?;
        members::Entity::delete_by_id(self.id).exec(tx).await?;
        Ok(())
    }

    /// An admin deletes another's account, as wholly as its owner could.
    pub async fn remove_member(&self, tx: &Transaction, id: Uuid, zone: Tz) -> Result<()> {
        let member = self.lock_to_shut_out(tx, id).await?;
        member.erase(tx, zone).await?;
        let detail = format!("Tenía el rol {}", member.role.label());
        self.audit(tx, StaffAction::MemberRemoved, None, &detail)
            .await
    }
}
