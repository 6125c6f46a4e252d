//! Jobs that are still to be done. One is written with the change that causes it, and deleted when done.

mod maintenance;
mod taking;

pub use maintenance::{Backlog, Selection, backlogs, failing, retry_failed};
use serde::{Deserialize, Serialize};
pub use taking::{LEASE, finish, overdue, renew, take, take_due};

use crate::db::{prelude::*, transaction::AddedJob};

pub type OutboxJob = Model;

// Not `#[sea_orm::model]`: its second `PartialEq` breaks the tests that released generators wrote.
#[derive(Clone, Debug, PartialEq, DeriveEntityModel)]
#[sea_orm(table_name = "outbox_jobs")]
pub struct Model {
    #[sea_orm(primary_key)]
    pub id: i64,
    pub name: String,
    pub lane: Coded<Lane>,
    pub arguments: Document<Json>,
    pub member_id: Option<Uuid>,
    pub tries: i32,
    /// When it may next be taken. Unset once it has been given up on.
    pub due_at: Option<DateTime<Utc>>,
    pub last_error: Option<String>,
    /// When its wait began: for a job that is scheduled for later, at that instant.
    pub created_at: DateTime<Utc>,
}

#[derive(Copy, Clone, Debug, EnumIter, DeriveRelation)]
pub enum Relation {}

impl ActiveModelBehavior for ActiveModel {}

/// Each lane has its own workers, so that a slow assistant, mail server or push service delays
/// nothing else.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Lane {
    Default,
    Mail,
    Chat,
    Push,
    /// Apart from `Mail`, so that a password reset does not wait behind an announcement.
    NotificationMail,
}

impl Lane {
    pub const ALL: [Self; 5] = [
        Self::Default,
        Self::Mail,
        Self::Chat,
        Self::Push,
        Self::NotificationMail,
    ];

    pub fn name(self) -> &'static str {
        match self {
            Self::Default => "default",
            Self::Mail => "mail",
            Self::Chat => "chat",
            Self::Push => "push",
            Self::NotificationMail => "notification_mail",
        }
    }
}

/// The arguments of a worker. They are stored, so they hold ids and never a secret.
pub trait Job: Serialize + Sync {
    const NAME: &'static str;
    const LANE: Lane = Lane::Default;

    /// The job goes with this member's account.
    fn member_id(&self) -> Option<Uuid> {
        None
    }
}

impl Transaction {
    /// The job runs once this commits, and never if it does not. It may run more than once.
    pub async fn enqueue<J: Job>(&self, job: &J) -> Result<()> {
        self.enqueue_at(job, self.now).await
    }

    /// As [`Self::enqueue`], but not before `due_at`.
    pub async fn enqueue_at<J: Job>(&self, job: &J, due_at: DateTime<Utc>) -> Result<()> {
        let arguments = serde_json::to_value(job).map_err(Error::internal)?;
        add(self, J::NAME, J::LANE, arguments, job.member_id(), due_at).await?;
        Ok(())
    }
}

pub async fn add(
    tx: &Transaction,
    name: &str,
    lane: Lane,
    arguments: Json,
    member_id: Option<Uuid>,
    due_at: DateTime<Utc>,
) -> Result<i64> {
    let due_at = due_at.max(tx.now);
    let job = ActiveModel {
        id: NotSet,
        name: Set(name.to_owned()),
        lane: Set(Coded(lane)),
        arguments: Set(Document(arguments)),
        member_id: Set(member_id),
        tries: Set(0),
        due_at: Set(Some(due_at)),
        last_error: Set(None),
        created_at: Set(due_at),
    };
    let id = Entity::insert(job).exec(tx).await?.last_insert_id;
    // Polling finds a later one.
    if due_at == tx.now {
        tx.note_job(AddedJob {
            id,
            lane: lane.name(),
        });
    }
    Ok(id)
}
