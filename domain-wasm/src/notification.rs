//! What a member can be told.

use serde::{Deserialize, Serialize};

#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[cfg_attr(feature = "json-schema", derive(schemars::JsonSchema))]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
#[serde(rename_all = "snake_case")]
#[non_exhaustive]
pub enum NotificationKind {
    TrainingDay,
    ClassSoon,
    ClassChanged,
    ClassCancelled,
    FreedPlace,
    Message,
    Comment,
    FriendRequest,
    Applause,
    /// A coach logged a result for the member, or confirmed a step or a record of theirs.
    CoachEntry,
    Announcement,
    PainFlag,
    Report,
}
