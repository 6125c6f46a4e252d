//! Points sets and records at the exercise that their name now matches.

use std::collections::BTreeSet;

use sea_orm::sea_query::{ExprTrait, Query};
use serde::{Deserialize, Serialize};

use super::{Column, Entity, ROWS_PER_STATEMENT};
use crate::{
    models::{
        history_slices::{FinishHistory, ROWS_PER_SLICE, Work},
        logged_sets, members,
        prelude::*,
        records,
    },
    queue::{outbox::Job, slices},
};

/// The tables whose rows have a `member_id`, an `exercise`, its key and its id.
const TABLES: [&str; 3] = ["logged_sets", "records", "confirmed_records"];

/// Goes through those who have trained some exercises, one member to a job, so that a change to a
/// popular exercise holds nobody up. A long history is done in slices, before the next member.
#[derive(Serialize, Deserialize)]
pub struct RelinkHistories {
    exercise_ids: Vec<i64>,
    /// The member that the job before this one relinked.
    after: Option<Uuid>,
}

impl Job for RelinkHistories {
    const NAME: &'static str = "relink_histories";
}

impl RelinkHistories {
    /// Adds no job when nobody has trained them. Call it with the names [locked](super::names::lock).
    pub(in crate::models) async fn enqueue(tx: &Transaction, exercise_ids: Vec<i64>) -> Result<()> {
        for batch in exercise_ids.chunks(ROWS_PER_STATEMENT) {
            if next_member(tx, Some(batch), None).await?.is_none() {
                continue;
            }
            let (exercise_ids, after) = (batch.to_vec(), None);
            tx.enqueue(&Self {
                exercise_ids,
                after,
            })
            .await?;
        }
        Ok(())
    }

    pub async fn run(self, ctx: &AppContext) -> Result<()> {
        if let Some(earlier) = self.after.map(FinishHistory::of)
            && slices::run(ctx, &self, || earlier.slice(ctx)).await?
        {
            return Ok(());
        }
        let ids = Some(self.exercise_ids.as_slice());
        let Some(member_id) = next_member(&ctx.db, ids, self.after).await? else {
            return Ok(());
        };
        let tx = ctx.begin().await?;
        relink_member(&tx, member_id, ids).await?;
        let after = Some(member_id);
        tx.enqueue(&Self { after, ..self }).await?;
        tx.commit().await
    }

    /// Links what an earlier release stored, a member at a time. If it is cut short, the next start
    /// goes on.
    pub async fn link_released(ctx: &AppContext) -> Result<()> {
        let mut after = None;
        while let Some(member_id) = next_member(&ctx.db, None, after).await? {
            let tx = ctx.begin().await?;
            relink_member(&tx, member_id, None).await?;
            tx.commit().await?;
            after = Some(member_id);
        }
        Ok(())
    }
}

async fn relink_member(tx: &Transaction, id: Uuid, exercise_ids: Option<&[i64]>) -> Result<()> {
    match (members::lock(tx, id).await, exercise_ids) {
        (Err(Error::NotFound(_)), _) => Ok(()),
        (member, Some(ids)) => member?.begin_relinking(tx, ids).await,
        (member, None) => member?.link(tx).await,
    }
}

/// `None` stands for the rows that have no exercise yet.
fn points_at(exercise_ids: Option<&[i64]>) -> Expr {
    match exercise_ids {
        Some(ids) => Expr::col("exercise_id").is_in(ids.to_vec()),
        None => Expr::col("exercise_id").is_null(),
    }
}

async fn next_member(
    db: &impl ConnectionTrait,
    exercise_ids: Option<&[i64]>,
    after: Option<Uuid>,
) -> Result<Option<Uuid>> {
    let mut firsts = Vec::new();
    for table in TABLES {
        let first = Query::select()
            .column("member_id")
            .from(table)
            .and_where(points_at(exercise_ids))
            .and_where_option(after.map(|id| Expr::col("member_id").gt(id)))
            .order_by("member_id", sea_orm::Order::Asc)
            .limit(1)
            .take();
        if let Some(row) = db.query_one(&first).await? {
            firsts.push(row.try_get_by_index::<Uuid>(0)?);
        }
    }
    Ok(firsts.into_iter().min())
}

impl Member {
    /// Matches the names of the rows that point at no exercise.
    async fn link(&self, tx: &Transaction) -> Result<()> {
        let (touched, _) = self.repoint(tx, None, false).await?;
        self.review_relinked(tx, &touched).await
    }

    /// Matches again the names of the rows that point at these exercises. Of a long history it
    /// leaves slices.
    pub(super) async fn begin_relinking(
        &self,
        tx: &Transaction,
        exercise_ids: &[i64],
    ) -> Result<()> {
        let is_long = self.has_many_sets(tx, exercise_ids, None).await?;
        let (touched, mut work) = self.repoint(tx, Some(exercise_ids), is_long).await?;
        if !is_long && !self.has_many_sets(tx, &touched, None).await? {
            return self.review_relinked(tx, &touched).await;
        }
        work.push(Work::Review {
            exercise_ids: touched,
            first_day: None,
        });
        self.begin_in_slices(tx, work).await
    }

    async fn review_relinked(&self, tx: &Transaction, exercise_ids: &[i64]) -> Result<()> {
        self.review_sets(tx, exercise_ids, None).await?;
        self.drop_unused_exercises(tx, exercise_ids).await
    }

    /// Gives the exercises to review and, if it `leaves_sets`, the work of moving those.
    async fn repoint(
        &self,
        tx: &Transaction,
        exercise_ids: Option<&[i64]>,
        leaves_sets: bool,
    ) -> Result<(Vec<i64>, Vec<Work>)> {
        let mut work = Vec::new();
        let own = || {
            Expr::col("member_id")
                .eq(self.id)
                .and(points_at(exercise_ids))
        };
        if exercise_ids.is_none() {
            logged_sets::copy_times_of_workouts(tx, own()).await?;
        }
        let mut touched: BTreeSet<i64> = exercise_ids.into_iter().flatten().copied().collect();
        for table in TABLES {
            let spellings = Query::select()
                .columns(["exercise_key", "exercise_id"])
                .expr(Expr::col("exercise").min())
                .from(table)
                .and_where(own())
                .group_by_columns(["exercise_key", "exercise_id"])
                .take();
            let mut linked: Vec<(String, Option<i64>, String)> = Vec::new();
            for row in tx.query_all(&spellings).await? {
                linked.push(row.try_get_many_by_index()?);
            }
            let names: Vec<_> = linked.iter().map(|(.., name)| name.as_str()).collect();
            let matches = self.match_or_add_exercises(tx, &names).await?;
            for (key, old_id, name) in &linked {
                let new_id = matches.id_of(name);
                touched.extend(new_id);
                if new_id == *old_id {
                    continue;
                }
                if leaves_sets && table == logged_sets::Entity.table_name() {
                    work.push(Work::MoveSets {
                        key: key.clone(),
                        name: name.clone(),
                        after_id: 0,
                    });
                } else {
                    let moved = Query::update()
                        .table(table)
                        .value("exercise_id", new_id)
                        .and_where(Expr::col("member_id").eq(self.id))
                        .and_where(Expr::col("exercise_key").eq(key))
                        .take();
                    tx.execute(&moved).await?;
                }
            }
        }
        Ok((Vec::from_iter(touched), work))
    }

    /// The name is matched each time, as it may have moved again. Gives the exercise to review, and
    /// the last set that it moved, if there was any.
    pub(in crate::models) async fn move_some_sets(
        &self,
        tx: &Transaction,
        key: &str,
        name: &str,
        after_id: i64,
    ) -> Result<(Vec<i64>, Option<i64>)> {
        let next = Query::select()
            .column("id")
            .from("logged_sets")
            .and_where(Expr::col("member_id").eq(self.id))
            .and_where(Expr::col("exercise_key").eq(key))
            .and_where(Expr::col("id").gt(after_id))
            .order_by("id", sea_orm::Order::Asc)
            .limit(ROWS_PER_SLICE)
            .take();
        let mut ids: Vec<i64> = Vec::new();
        for row in tx.query_all(&next).await? {
            ids.push(row.try_get_by_index(0)?);
        }
        let Some(&last_id) = ids.last() else {
            return Ok((Vec::new(), None));
        };
        let matches = self.match_or_add_exercises(tx, &[name]).await?;
        let moved = Query::update()
            .table("logged_sets")
            .value("exercise_id", matches.id_of(name))
            .and_where(Expr::col("id").is_in(ids))
            .take();
        tx.execute(&moved).await?;
        Ok((matches.ids(), Some(last_id)))
    }

    /// One of their own lasts only while a set, a record or a confirmation points at it.
    pub(in crate::models) async fn drop_unused_exercises(
        &self,
        tx: &Transaction,
        ids: &[i64],
    ) -> Result<()> {
        let rows_in = |table: &'static str| {
            Query::select()
                .column("id")
                .from(table)
                .and_where(Expr::col((table, "exercise_id")).equals((Entity, Column::Id)))
                .take()
        };
        let none_in = |table: &'static str| Expr::exists(rows_in(table)).not();
        let mut confirmed = rows_in("confirmed_records");
        confirmed.and_where(Expr::col("withdrawn_at").is_null());
        for batch in ids.chunks(ROWS_PER_STATEMENT) {
            Entity::delete_many()
                .filter(ColumnTrait::eq(&Column::MemberId, self.id))
                .filter(ColumnTrait::is_in(&Column::Id, batch.to_vec()))
                .filter(ColumnTrait::is_null(&Column::MergedIntoId))
                .filter(none_in(logged_sets::Entity.table_name()))
                .filter(none_in(records::Entity.table_name()))
                .filter(Expr::exists(confirmed.clone()).not())
                .exec(tx)
                .await?;
        }
        Ok(())
    }
}
