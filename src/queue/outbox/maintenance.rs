//! What a maintainer does to jobs: count, list, retry and discard.

use sea_orm::{Condition, ExprTrait, FromQueryResult};

use super::{ActiveModel, Column, Entity, Lane, OutboxJob};
use crate::db::prelude::*;

/// By default, every job.
#[derive(Default)]
pub struct Selection {
    pub name: Option<String>,
    pub created_before: Option<DateTime<Utc>>,
    pub except_waiting: bool,
    pub except_failed: bool,
}

impl Selection {
    pub async fn all(self, db: &impl ConnectionTrait) -> Result<Vec<OutboxJob>> {
        Ok(Entity::find()
            .filter(self.condition())
            .order_by_asc(Column::Id)
            .all(db)
            .await?)
    }

    pub async fn delete(self, tx: &Transaction) -> Result<()> {
        Entity::delete_many()
            .filter(self.condition())
            .exec(tx)
            .await?;
        Ok(())
    }

    fn condition(self) -> Condition {
        Condition::all()
            .add_option(self.name.map(|name| Column::Name.eq(name)))
            .add_option(self.created_before.map(|time| Column::CreatedAt.lt(time)))
            .add_option(self.except_waiting.then(|| Column::DueAt.is_null()))
            .add_option(self.except_failed.then(|| Column::DueAt.is_not_null()))
    }
}

/// What one lane has left to do.
#[derive(FromQueryResult)]
pub struct Backlog {
    pub lane: Coded<Lane>,
    /// Those running and those between two tries count too.
    pub waiting: i64,
    pub given_up: i64,
    /// When the oldest waiting job was written.
    pub waiting_since: Option<DateTime<Utc>>,
}

/// One for each lane that has jobs. Those that are scheduled for later are not waiting yet.
pub async fn backlogs(db: &impl ConnectionTrait, now: DateTime<Utc>) -> Result<Vec<Backlog>> {
    let waiting_since = Expr::cust("MIN(CASE WHEN due_at IS NOT NULL THEN created_at END)");
    Ok(Entity::find()
        .filter(Column::CreatedAt.lte(now))
        .select_only()
        .column(Column::Lane)
        .column_as(Column::DueAt.count(), "waiting")
        .column_as(Column::Id.count().sub(Column::DueAt.count()), "given_up")
        .column_as(waiting_since, "waiting_since")
        .group_by(Column::Lane)
        .into_model()
        .all(db)
        .await?)
}

/// The `most` oldest jobs whose last try failed, given up on or not, and how many there are.
pub async fn failing(db: &impl ConnectionTrait, most: u64) -> Result<(Vec<OutboxJob>, u64)> {
    let failing = Entity::find().filter(Column::Tries.gt(0).or(Column::DueAt.is_null()));
    let total = failing.clone().count(db).await?;
    Ok((
        failing.order_by_asc(Column::Id).limit(most).all(db).await?,
        total,
    ))
}

/// Makes jobs that were given up on due again: one, or all. Gives their number.
pub async fn retry_failed(tx: &Transaction, id: Option<i64>) -> Result<u64> {
    let changes = ActiveModel {
        tries: Set(0),
        due_at: Set(Some(tx.now)),
        ..Default::default()
    };
    let retried = Entity::update_many()
        .set(changes)
        .filter(Column::DueAt.is_null())
        .apply_if(id, |jobs, id| jobs.filter(Column::Id.eq(id)))
        .exec(tx)
        .await?;
    Ok(retried.rows_affected)
}
