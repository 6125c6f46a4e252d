//! A member's notifications, and their choices about them.

use chrono::{DateTime, Utc};
use loco_rs::app::AppContext;
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};
use ts_rs::TS;
use valka_domain::notification::{KEPT_DAYS, NotificationKind, Preferences, PreferencesForm};

use crate::{
    context::ContextExt,
    error::Result,
    models::{
        members::Member,
        notifications::{ListPage, Notification},
    },
};

typescript![
    NotificationList,
    SeenNotifications,
    NotificationSettings,
    PreferencesForm,
];

#[derive(Deserialize, JsonSchema)]
pub struct NotificationQuery {
    /// The id of the last one on the previous page.
    pub before: Option<i64>,
}

#[derive(Serialize, JsonSchema, TS)]
pub struct NotificationList {
    /// Newest first.
    pub notifications: Vec<ListedNotification>,
    pub has_earlier: bool,
    /// Older ones are deleted.
    pub kept_days: i64,
}

impl From<ListPage> for NotificationList {
    fn from(page: ListPage) -> Self {
        Self {
            notifications: page.notifications.into_iter().map(Into::into).collect(),
            has_earlier: page.has_earlier,
            kept_days: KEPT_DAYS,
        }
    }
}

#[derive(Serialize, JsonSchema, TS)]
pub struct ListedNotification {
    pub id: i64,
    pub kind: NotificationKind,
    pub title: String,
    pub text: String,
    /// The page that it is about.
    pub path: String,
    pub created_at: DateTime<Utc>,
    pub is_read: bool,
}

impl From<Notification> for ListedNotification {
    fn from(notification: Notification) -> Self {
        Self {
            id: notification.id,
            kind: *notification.kind,
            title: notification.title,
            text: notification.text,
            path: notification.path,
            created_at: notification.created_at,
            is_read: notification.read_at.is_some(),
        }
    }
}

#[derive(Deserialize, JsonSchema, TS)]
pub struct SeenNotifications {
    /// It and all before it are read.
    pub last_notification_id: i64,
}

#[derive(Serialize, JsonSchema, TS)]
pub struct NotificationSettings {
    pub preferences: Preferences,
    /// Those that this member can get.
    pub kinds: Vec<OfferedKind>,
    /// Whether the server can send mail.
    pub can_mail: bool,
    /// Training reminders went unanswered, and wait for a workout or to be turned on again.
    pub reminders_have_stopped: bool,
    /// The zone of the hours.
    pub time_zone: String,
}

#[derive(Serialize, JsonSchema, TS)]
pub struct OfferedKind {
    pub kind: NotificationKind,
    pub label: String,
    pub is_for_staff: bool,
}

impl OfferedKind {
    fn all_for(member: &Member) -> Vec<Self> {
        let kinds = NotificationKind::ALL.iter();
        let offered = kinds.filter(|kind| kind.is_for(member.acting_role()));
        let describe = |&kind: &NotificationKind| Self {
            kind,
            label: kind.label().to_owned(),
            is_for_staff: kind.ability().is_some(),
        };
        offered.map(describe).collect()
    }
}

impl NotificationSettings {
    pub async fn read(ctx: &AppContext, member: &Member) -> Result<Self> {
        Ok(Self {
            preferences: member.notification_preferences(&ctx.db).await?,
            kinds: OfferedKind::all_for(member),
            can_mail: ctx.settings().mail_enabled(),
            reminders_have_stopped: member.reminders_have_stopped(&ctx.db, ctx.now()).await?,
            time_zone: member.zone().name().to_owned(),
        })
    }
}
