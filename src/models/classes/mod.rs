//! One class, on its date.

use sea_orm::sea_query::LockType;

use super::prelude::*;

pub type Class = Model;

#[sea_orm::model]
#[derive(Clone, Debug, PartialEq, DeriveEntityModel)]
#[sea_orm(table_name = "classes")]
pub struct Model {
    #[sea_orm(primary_key)]
    pub id: i64,
    pub title: String,
    pub starts_at: DateTime<Utc>,
    pub minutes: i32,
    pub place: String,
    pub coach_id: Option<Uuid>,
    pub capacity: Option<i32>,
    /// The program session that it trains.
    pub session_id: Option<i64>,
    pub cancelled_at: Option<DateTime<Utc>>,
    pub cancellation_reason: Option<String>,
    pub created_at: DateTime<Utc>,
}

impl ActiveModelBehavior for ActiveModel {}

pub async fn find(db: &impl ConnectionTrait, id: i64) -> Result<Class> {
    Entity::find_by_id(id).one(db).await?.ok_or_else(not_found)
}

/// Makes other transactions about this class wait for this one, on PostgreSQL as on SQLite.
pub async fn lock(tx: &Transaction, id: i64) -> Result<Class> {
    let class = Entity::find_by_id(id).lock(LockType::NoKeyUpdate);
    class.one(tx).await?.ok_or_else(not_found)
}

fn not_found() -> Error {
    Error::not_found("No encontramos esa clase.")
}

impl Class {
    pub fn ends_at(&self) -> DateTime<Utc> {
        self.starts_at + TimeDelta::minutes(self.minutes.into())
    }

    pub fn path(&self) -> String {
        format!("/classes/{}", self.id)
    }
}
