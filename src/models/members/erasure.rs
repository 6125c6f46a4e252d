//! Deletes an account. Every table that names a member cascades from theirs.

use crate::models::{members, prelude::*};

impl Member {
    pub async fn erase(&self, tx: &Transaction) -> Result<()> {
        if members::is_last_admin(tx, self.id).await? {
            return Err(Error::conflict(
                "Sos la única cuenta admin. Nombrá a otra persona antes de eliminar la tuya.",
            ));
        }
        members::Entity::delete_by_id(self.id).exec(tx).await?;
        Ok(())
    }
}
