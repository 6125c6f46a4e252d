//! Announcements, as members read them and as staff send them.

use chrono::{DateTime, Utc};
use schemars::JsonSchema;
use serde::Serialize;
use ts_rs::TS;
use valka_domain::announcement::{AnnouncementForm, Audience, AudienceForm, excerpt};

use super::accounts::MemberSummary;
use crate::{
    models::announcements,
    queries::announcements::{Page, Signed},
};

typescript![
    Announcement,
    AnnouncementForm,
    AnnouncementsScreen,
    AudienceSize,
    UnreadAnnouncements,
];

#[derive(Serialize, JsonSchema, TS)]
pub struct Announcement {
    pub id: i64,
    /// Null once their account is deleted.
    pub author: Option<MemberSummary>,
    pub audience_label: String,
    pub text: String,
    pub created_at: DateTime<Utc>,
    /// Only staff can open a withdrawn one.
    pub is_withdrawn: bool,
}

impl From<Signed> for Announcement {
    fn from((announcement, author): Signed) -> Self {
        Self {
            id: announcement.id,
            author: author.as_ref().map(Into::into),
            audience_label: announcement.audience_label,
            text: announcement.text,
            created_at: announcement.created_at,
            is_withdrawn: announcement.withdrawn_at.is_some(),
        }
    }
}

#[derive(Serialize, JsonSchema, TS)]
pub struct SentAnnouncement {
    #[serde(flatten)]
    pub announcement: Announcement,
    /// How many have been told so far.
    pub recipients_count: i64,
    pub is_sending: bool,
}

impl From<Signed> for SentAnnouncement {
    fn from(signed: Signed) -> Self {
        Self {
            recipients_count: signed.0.recipients_count,
            is_sending: signed.0.sent_at.is_none() && signed.0.withdrawn_at.is_none(),
            announcement: signed.into(),
        }
    }
}

#[derive(Serialize, JsonSchema, TS)]
pub struct SentAnnouncements {
    /// Newest first.
    pub announcements: Vec<SentAnnouncement>,
    /// The `before` of the next page.
    pub next: Option<i64>,
}

impl From<Page> for SentAnnouncements {
    fn from(page: Page) -> Self {
        Self {
            announcements: page.announcements.into_iter().map(Into::into).collect(),
            next: page.next,
        }
    }
}

#[derive(Serialize, JsonSchema, TS)]
pub struct AudienceSize {
    /// How many would be told now. The caller is not among them.
    pub count: u64,
}

#[derive(Serialize, TS)]
pub struct AudienceChoice {
    pub to: AudienceForm,
    pub label: String,
}

impl From<(Audience, String)> for AudienceChoice {
    fn from((audience, label): (Audience, String)) -> Self {
        Self {
            to: audience.into(),
            label,
        }
    }
}

#[derive(Serialize, TS)]
pub struct AnnouncementsScreen {
    pub audiences: Vec<AudienceChoice>,
    /// The audience that the composer opens with.
    pub chosen: AudienceForm,
    pub max_length: usize,
    pub sent: SentAnnouncements,
}

#[derive(Serialize, JsonSchema, TS)]
pub struct UnreadAnnouncement {
    pub id: i64,
    pub audience_label: String,
    pub excerpt: String,
}

#[derive(Serialize, JsonSchema, TS)]
pub struct UnreadAnnouncements {
    /// Of the last week, newest first.
    pub announcements: Vec<UnreadAnnouncement>,
}

impl From<Vec<announcements::Announcement>> for UnreadAnnouncements {
    fn from(unread: Vec<announcements::Announcement>) -> Self {
        let each = unread.into_iter().map(|one| UnreadAnnouncement {
            id: one.id,
            excerpt: excerpt(&one.text),
            audience_label: one.audience_label,
        });
        Self {
            announcements: each.collect(),
        }
    }
}
