//! Does a member's slices in order, for a request or in a job.

use serde::{Deserialize, Serialize};

use super::{Column, Entity, Work};
use crate::{
    models::{members, prelude::*},
    queue::{outbox::Job, slices},
};

/// For a request, which answers once the change is whole. It takes no rests: SQLite's writers are
/// served in the order that they asked, so those who waited go before the next slice.
pub async fn finish(ctx: &AppContext, member_id: Uuid) -> Result<()> {
    let job = FinishHistory::of(member_id);
    while job.slice(ctx).await? {}
    Ok(())
}

#[derive(Serialize, Deserialize)]
pub struct FinishHistory {
    member_id: Uuid,
}

impl Job for FinishHistory {
    const NAME: &'static str = "finish_history";

    fn member_id(&self) -> Option<Uuid> {
        Some(self.member_id)
    }
}

impl FinishHistory {
    pub fn of(member_id: Uuid) -> Self {
        Self { member_id }
    }

    pub async fn run(&self, ctx: &AppContext) -> Result<()> {
        slices::run(ctx, self, || self.slice(ctx)).await.map(drop)
    }

    /// One transaction. Says whether there is more to do.
    pub async fn slice(&self, ctx: &AppContext) -> Result<bool> {
        if !super::are_left(&ctx.db, self.member_id).await? {
            return Ok(false);
        }
        let tx = ctx.begin().await?;
        let Some(member) = members::lock_even_if_erased(&tx, self.member_id).await? else {
            return Ok(false);
        };
        let oldest = super::of(member.id).order_by_asc(Column::Id);
        let Some(row) = oldest.one(&tx).await? else {
            return Ok(false);
        };
        if let Some(rest) = member.do_slice_of(&tx, row.work.0).await? {
            Entity::update_many()
                .col_expr(Column::Work, Expr::val(Document(rest)))
                .filter(Column::Id.eq(row.id))
                .exec(&tx)
                .await?;
        } else {
            Entity::delete_by_id(row.id).exec(&tx).await?;
        }
        let has_more = super::are_left(&tx, member.id).await?;
        tx.commit().await?;
        Ok(has_more)
    }
}

impl Member {
    /// Gives what is left of the work.
    async fn do_slice_of(&self, tx: &Transaction, work: Work) -> Result<Option<Work>> {
        match work {
            Work::AddWorkouts(workouts) => {
                let (ids, first_day) = self.add_workouts(tx, workouts).await?;
                self.recount_imports(tx).await?;
                self.review_later(tx, ids, first_day).await?;
                Ok(None)
            }
            Work::RefreshWorkouts(workouts) => {
                let ids = self.refresh_workouts(tx, workouts).await?;
                self.review_later(tx, ids, None).await?;
                Ok(None)
            }
            Work::UndoImport(id) => {
                let (ids, has_more) = self.undo_some_of_import(tx, id).await?;
                self.review_later(tx, ids, None).await?;
                Ok(has_more.then_some(Work::UndoImport(id)))
            }
            Work::MoveSets {
                key,
                name,
                after_id,
            } => {
                let (ids, last_id) = self.move_some_sets(tx, &key, &name, after_id).await?;
                self.review_later(tx, ids, None).await?;
                Ok(last_id.map(|after_id| Work::MoveSets {
                    key,
                    name,
                    after_id,
                }))
            }
            Work::Review {
                exercise_ids,
                first_day,
            } => {
                let next_day = self.review_some_days(tx, &exercise_ids, first_day).await?;
                if next_day.is_none() {
                    self.drop_unused_exercises(tx, &exercise_ids).await?;
                }
                Ok(next_day.map(|day| Work::Review {
                    exercise_ids,
                    first_day: Some(day),
                }))
            }
            Work::Erase => Ok(self.erase_some(tx).await?.then_some(Work::Erase)),
        }
    }
}
