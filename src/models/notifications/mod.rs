//! Something that a member is told. It is always listed in the app, and may also be pushed or mailed.

pub mod about;
pub mod delivery;
mod expiry;
mod list;
mod notice;
pub mod preferences;
pub mod reminders;

pub use expiry::ForgetNotifications;
pub use list::ListPage;
pub use notice::{Notice, outdate, withdraw, withdraw_all};
use sea_orm::Condition;
pub use valka_domain::notification::LockScreen;
use valka_domain::{notification::NotificationKind, standing::AccountState};

use super::prelude::*;

pub type Notification = Model;

#[sea_orm::model]
#[derive(Clone, Debug, PartialEq, DeriveEntityModel)]
#[sea_orm(table_name = "notifications")]
pub struct Model {
    #[sea_orm(primary_key)]
    pub id: i64,
    pub member_id: Uuid,
    pub kind: Coded<NotificationKind>,
    pub title: String,
    pub text: String,
    pub path: String,
    pub key: Option<String>,
    pub author_id: Option<Uuid>,
    pub comment_id: Option<i64>,
    pub created_at: DateTime<Utc>,
    pub stale_at: Option<DateTime<Utc>>,
    pub happens_at: Option<DateTime<Utc>>,
    pub read_at: Option<DateTime<Utc>>,
}

impl ActiveModelBehavior for ActiveModel {}

impl Notification {
    pub fn lock_screen(&self) -> LockScreen {
        self.kind.lock_screen(&self.title, &self.text)
    }

    /// The address that marks it read and leads to its page.
    pub fn link(&self) -> String {
        format!("/notifications/{}", self.id)
    }

    /// Whether its member may still see it.
    pub fn is_for(&self, member: &Member) -> bool {
        member.account_state() == AccountState::Active && self.kind.is_for(member.acting_role())
    }
}

pub(super) fn keyed(member_id: Uuid, key: &str) -> Condition {
    Condition::all()
        .add(Column::Key.eq(key))
        .add(Column::MemberId.eq(member_id))
}

pub(super) async fn mark_read(tx: &Transaction, which: Condition) -> Result<()> {
    Entity::update_many()
        .col_expr(Column::ReadAt, Expr::val(tx.now))
        .filter(which)
        .filter(Column::ReadAt.is_null())
        .exec(tx)
        .await?;
    Ok(())
}
