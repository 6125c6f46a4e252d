//! The dashboard's cards of records and students, which refresh on their own.

use serde::Serialize;
use ts_rs::TS;

use super::records::PersonalRecord;
use crate::dtos::{community::friendships::Students, dashboard::Dashboard};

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
}
