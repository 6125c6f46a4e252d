//! What a worker does to jobs: take, hold, and finish or postpone.

use sea_orm::sea_query::{LockBehavior, LockType};

use super::{ActiveModel, Column, Entity, Lane, OutboxJob};
use crate::{
    context::ContextExt,
    db::{prelude::*, transaction::AddedJob},
};

/// How long a taken job is left alone. Its runner renews this, so it ends only after a crash.
pub const LEASE: TimeDelta = TimeDelta::seconds(4);
/// With the back-off below, about nine hours of trying.
const MAX_TRIES: i32 = 20;
const LONGEST_BACK_OFF_SECONDS: i64 = 3600;
/// Longer than a job takes to reach an idle worker.
const OVERDUE_AFTER: TimeDelta = TimeDelta::milliseconds(500);
/// How far a worker's clock may be behind that of the process that wrote the job.
const CLOCK_SKEW: TimeDelta = TimeDelta::seconds(1);

/// Leases up to `most` of a lane's due jobs, oldest first.
pub async fn take_due(ctx: &AppContext, lane: Lane, most: u64) -> Result<Vec<OutboxJob>> {
    if due_by(ctx.now(), lane).one(&ctx.db).await?.is_none() {
        return Ok(Vec::new());
    }
    let tx = ctx.begin().await?;
    let jobs = due_by(tx.now, lane)
        .limit(most)
        .lock_with_behavior(LockType::Update, LockBehavior::SkipLocked)
        .all(&tx)
        .await?;
    let taken = Column::Id.is_in(jobs.iter().map(|job| job.id));
    leasing(&tx).filter(taken).exec(&tx).await?;
    tx.commit().await?;
    Ok(jobs)
}

/// Leases one job, unless it is done, taken or not due.
pub async fn take(ctx: &AppContext, id: i64) -> Result<Option<OutboxJob>> {
    let tx = ctx.begin().await?;
    let mut taken = leasing(&tx)
        .filter(Column::Id.eq(id))
        .filter(Column::DueAt.lte(tx.now + CLOCK_SKEW))
        .exec_with_returning(&tx)
        .await?;
    tx.commit().await?;
    Ok(taken.pop())
}

/// The oldest jobs that someone should have taken by now.
pub async fn overdue(ctx: &AppContext, lane: Lane, most: u64) -> Result<Vec<AddedJob>> {
    let jobs = due_by(ctx.now() - OVERDUE_AFTER, lane).limit(most);
    let ids = jobs.select_only().column(Column::Id).into_tuple::<i64>();
    let ids = ids.all(&ctx.db).await?;
    Ok(ids
        .into_iter()
        .map(|id| AddedJob {
            id,
            lane: lane.name(),
        })
        .collect())
}

/// Takes each job's id and tries. One that has failed since then keeps its back-off, and one whose
/// end is being stored is not waited for.
pub async fn renew(tx: &Transaction, held: Vec<(i64, i32)>) -> Result<()> {
    let id_and_tries = Expr::tuple([Expr::col(Column::Id), Expr::col(Column::Tries)]);
    let running = Entity::find()
        .filter(Column::Id.is_in(held.iter().map(|(id, _)| *id)))
        .filter(sea_orm::ExprTrait::in_tuples(id_and_tries, held))
        .select_only()
        .column(Column::Id)
        .lock_with_behavior(LockType::Update, LockBehavior::SkipLocked);
    let running = Column::Id.in_subquery(running.into_query());
    leasing(tx).filter(running).exec(tx).await?;
    Ok(())
}

pub async fn finish(tx: &Transaction, ids: Vec<i64>) -> Result<()> {
    let done = Entity::delete_many().filter(Column::Id.is_in(ids));
    done.exec(tx).await?;
    Ok(())
}

impl OutboxJob {
    /// Waits twice as long after each failure.
    pub async fn postpone(&self, tx: &Transaction, cause: &str) -> Result<()> {
        let tries = self.tries + 1;
        let wait = TimeDelta::seconds(
            2_i64
                .saturating_pow(tries.unsigned_abs())
                .min(LONGEST_BACK_OFF_SECONDS),
        );
        let changes = ActiveModel {
            tries: Set(tries),
            due_at: Set((tries < MAX_TRIES).then(|| tx.now + wait)),
            last_error: Set(Some(cause.to_owned())),
            ..Default::default()
        };
        Entity::update_many()
            .set(changes)
            .filter(Column::Id.eq(self.id))
            .exec(tx)
            .await?;
        Ok(())
    }
}

fn due_by(time: DateTime<Utc>, lane: Lane) -> Select<Entity> {
    Entity::find()
        .filter(Column::Lane.eq(Coded(lane)))
        .filter(Column::DueAt.lte(time))
        .order_by_asc(Column::DueAt)
        .order_by_asc(Column::Id)
}

fn leasing(tx: &Transaction) -> sea_orm::UpdateMany<Entity> {
    Entity::update_many().col_expr(Column::DueAt, Expr::value(tx.now + LEASE))
}
