//! The dashboard's cards of records, students and classes, which refresh on their own.

use serde::Serialize;
use ts_rs::TS;

use super::records::PersonalRecord;
use crate::dtos::{
    announcements::UnreadAnnouncements, classes::ComingClasses, community::friendships::Students,
    dashboard::Dashboard,
};

/// The dashboard page's first data.
#[derive(Serialize)]
pub struct DashboardPage {
    #[serde(flatten)]
    pub dashboard: Dashboard,
    pub cards: DashboardCards,
}

#[derive(Serialize, TS)]
pub struct DashboardCards {
    pub records: Vec<PersonalRecord>,
    pub students: Students,
    /// Left out when there is none, as in a copy that an earlier release saved.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[ts(optional)]
    pub next_classes: Option<ComingClasses>,
    #[serde(skip_serializing_if = "Option::is_none")]
    #[ts(optional)]
    pub unread_announcements: Option<UnreadAnnouncements>,
}
