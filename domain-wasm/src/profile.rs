//! The rules of a profile: username, photo, and who may see it or write to its owner.

use crate::validation::CheckedValue;

pub const MAX_AVATAR_BYTES: usize = 5 * 1024 * 1024;
pub const AVATAR_TOO_LARGE: &str = "La imagen excede 5MB.";

/// Lower case and without its `@`; `None` when blank.
pub fn username(typed: &str) -> CheckedValue<Option<String>> {
    let typed = typed.trim();
    if typed.is_empty() {
        return Ok(None);
    }
    let name = typed.strip_prefix('@').unwrap_or(typed);
    let is_allowed = |c: char| c.is_ascii_alphanumeric() || matches!(c, '.' | '_');
    if !name.chars().all(is_allowed) {
        return Err("Usá solo letras sin tilde, números, puntos y guiones bajos.".into());
    }
    if !(3..=30).contains(&name.len()) {
        return Err("El nombre de usuario debe tener entre 3 y 30 caracteres.".into());
    }
    Ok(Some(name.to_ascii_lowercase()))
}

/// Judges a photo by its size and first bytes, never by its file name.
pub fn check_avatar(size: usize, first_bytes: &[u8]) -> CheckedValue<()> {
    const PNG: &[u8] = b"\x89PNG\r\n\x1a\n";
    const JPEG: &[u8] = b"\xff\xd8\xff";
    if size > MAX_AVATAR_BYTES {
        Err(AVATAR_TOO_LARGE.into())
    } else if first_bytes.starts_with(PNG) || first_bytes.starts_with(JPEG) {
        Ok(())
    } else {
        Err("Formato no soportado. Usa PNG o JPG.".into())
    }
}

/// Where a member stands with another, from the first one's side.
#[derive(Debug, Clone, Copy, PartialEq, Eq, serde::Serialize, serde::Deserialize)]
#[cfg_attr(feature = "json-schema", derive(schemars::JsonSchema))]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
#[serde(rename_all = "snake_case")]
pub enum FriendshipState {
    Own,
    None,
    RequestSent,
    RequestReceived,
    Friends,
    Blocked,
    BlockedBy,
}

impl FriendshipState {
    pub fn is_blocked(self) -> bool {
        matches!(self, Self::Blocked | Self::BlockedBy)
    }

    /// Whether a member who is no admin sees more of the other than name and avatar.
    pub fn opens_profile(self, is_private: bool) -> bool {
        matches!(self, Self::Own | Self::Friends) || !(is_private || self.is_blocked())
    }

    /// Members may be 14 years old, so a stranger never writes to them. An admin is no stranger.
    pub fn allows_messages(self, either_is_admin: bool) -> bool {
        self == Self::Friends || (either_is_admin && self != Self::Own && !self.is_blocked())
    }
}
