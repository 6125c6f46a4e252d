//! Friends' activity. Other members receive these shapes, so none holds notes, RPE or sets.

use chrono::{DateTime, Utc};
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};
use ts_rs::TS;

use super::{accounts::MemberSummary, profiles::records::PersonalRecord};
use crate::{
    models::applause::FeatKind,
    queries::friends_activity::{Activity, Story},
};

typescript![FriendsActivityScreen];

/// A first workout sets a record in every exercise.
const RECORDS_SHOWN: usize = 4;

#[derive(Serialize, JsonSchema, TS)]
pub struct FriendsActivity {
    /// Newest first.
    pub feats: Vec<Feat>,
    /// The `before` of the next page.
    pub next: Option<String>,
    pub has_friends: bool,
}

impl From<Activity> for FriendsActivity {
    fn from(activity: Activity) -> Self {
        Self {
            feats: activity.stories.into_iter().map(Into::into).collect(),
            next: activity.next.map(|cursor| cursor.to_string()),
            has_friends: activity.has_friends,
        }
    }
}

#[derive(Serialize, JsonSchema, TS)]
pub struct Feat {
    /// `completion-12`, `workout-7`, `record-3` or `step-5`.
    pub key: String,
    pub member: MemberSummary,
    pub at: DateTime<Utc>,
    pub title: String,
    pub program_name: Option<String>,
    /// The first four.
    pub records: Vec<PersonalRecord>,
    pub records_count: usize,
    pub steps: Vec<FeatStep>,
    /// On the caller's own, the friends who did. On a friend's, the caller or nobody.
    pub applauded_by: Vec<MemberSummary>,
}

#[derive(Serialize, JsonSchema, TS)]
pub struct FeatStep {
    pub ladder_name: String,
    pub step_name: String,
}

impl From<Story> for Feat {
    fn from(story: Story) -> Self {
        let (title, program_name) = match (story.session, story.feat.kind) {
            (Some(session), _) => (session.title, Some(session.program_name)),
            (None, FeatKind::Record) => ("Nuevo PR".to_owned(), None),
            (None, FeatKind::Step) => ("Escalón confirmado".to_owned(), None),
            (None, _) => ("Entrenamiento libre".to_owned(), None),
        };
        let steps = story.steps.into_iter().map(|step| FeatStep {
            ladder_name: step.ladder_name,
            step_name: step.step_name,
        });
        let records_count = story.records.len();
        let records = story.records.into_iter().take(RECORDS_SHOWN);
        Self {
            key: story.feat.to_string(),
            member: (&story.member).into(),
            at: story.at,
            title,
            program_name,
            records: records.map(Into::into).collect(),
            records_count,
            steps: steps.collect(),
            applauded_by: story.applauded_by.iter().map(Into::into).collect(),
        }
    }
}

#[derive(Serialize, Deserialize, JsonSchema, TS)]
pub struct ActivitySharing {
    /// Whether the member's friends see their activity.
    pub is_shared: bool,
}

#[derive(Serialize, TS)]
pub struct FriendsActivityScreen {
    pub viewer: MemberSummary,
    pub activity: FriendsActivity,
    pub sharing: ActivitySharing,
    pub days_shown: u32,
    /// A minor without a guardian's consent has no friends yet.
    pub lacks_consent: bool,
}
