//! Saves one admin's form without undoing what another saved while it was open.

use super::prelude::*;

/// A form as it was opened and as it is being saved.
pub struct Edit<Fields> {
    /// Without it, `saved` replaces everything.
    pub opened: Option<Fields>,
    pub saved: Fields,
    /// Whether `saved` wins where both admins changed one field.
    pub overwrite: bool,
}

/// Decides field by field.
pub struct Merge {
    pub overwrite: bool,
    /// Ends "Otra persona guardó cambios en…".
    pub subject: &'static str,
}

impl Merge {
    /// What this admin left alone stays as it is stored.
    pub fn field<T: PartialEq>(&self, opened: T, saved: T, stored: T) -> Result<T> {
        if saved == opened {
            Ok(stored)
        } else if self.overwrite || stored == opened || stored == saved {
            Ok(saved)
        } else {
            Err(Error::Conflict(format!(
                "Otra persona guardó cambios en {} mientras editabas.",
                self.subject
            )))
        }
    }
}
