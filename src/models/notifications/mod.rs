//! Something that a member is told. It is always listed in the app, and may also be pushed or mailed.

use valka_domain::notification::NotificationKind;

use super::prelude::*;

/// Well under what either database can bind in one statement.
const ROWS_PER_STATEMENT: usize = 200;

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
    pub created_at: DateTime<Utc>,
    pub stale_at: Option<DateTime<Utc>>,
    pub read_at: Option<DateTime<Utc>>,
}

impl ActiveModelBehavior for ActiveModel {}

/// What to tell one or more members.
#[derive(Clone, Debug)]
pub struct Notice {
    pub kind: NotificationKind,
    pub title: String,
    pub text: String,
    /// The page that it opens.
    pub path: String,
    /// A member gets one notification for each key, however often it is sent.
    pub key: Option<String>,
    /// The member whose name or words it holds. It is deleted with their account.
    pub author_id: Option<Uuid>,
    /// From then on it is not worth a push or a mail.
    pub stale_at: Option<DateTime<Utc>>,
}

impl Notice {
    pub fn new(kind: NotificationKind, title: String, text: String, path: String) -> Self {
        Self {
            kind,
            title,
            text,
            path,
            key: None,
            author_id: None,
            stale_at: None,
        }
    }

    pub async fn send(&self, tx: &Transaction, member_ids: &[Uuid]) -> Result<()> {
        for some in member_ids.chunks(ROWS_PER_STATEMENT) {
            let once = OnConflict::columns([Column::MemberId, Column::Key])
                .do_nothing()
                .to_owned();
            let rows = Entity::insert_many(some.iter().map(|id| self.row(*id, tx.now)));
            rows.on_conflict(once).exec_without_returning(tx).await?;
        }
        Ok(())
    }

    fn row(&self, member_id: Uuid, now: DateTime<Utc>) -> ActiveModel {
        ActiveModel {
            member_id: Set(member_id),
            kind: Set(Coded(self.kind)),
            title: Set(self.title.clone()),
            text: Set(self.text.clone()),
            path: Set(self.path.clone()),
            key: Set(self.key.clone()),
            author_id: Set(self.author_id),
            created_at: Set(now),
            stale_at: Set(self.stale_at),
            ..Default::default()
        }
    }
}
