//! What is left of a long change to a member's history: an import, its undo, a merge or a deletion.
//!
//! A change is decided in one transaction, which stores its work here. Each later transaction does
//! a slice of the member's oldest row, so anyone can go on with it, and none is done twice.

mod finishing;
mod sizing;

pub use finishing::{FinishHistory, finish};
use serde::{Deserialize, Serialize};
pub use sizing::ROWS_PER_SLICE;
pub(super) use sizing::{WORKOUTS_PER_SLICE, exceeds_a_slice, pack_workouts};

use super::{imports::Refresh, prelude::*, workouts::NewWorkout};

/// By then the request has finished nearly any change, unless it was cut short.
const JOB_DELAY: TimeDelta = TimeDelta::seconds(10);

#[sea_orm::model]
#[derive(Clone, Debug, PartialEq, DeriveEntityModel)]
#[sea_orm(table_name = "history_slices")]
pub struct Model {
    #[sea_orm(primary_key)]
    pub id: i64,
    pub member_id: Uuid,
    pub work: Document<Work>,
}

impl ActiveModelBehavior for ActiveModel {}

/// It is stored, so a later release must still read it.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Work {
    AddWorkouts(Vec<NewWorkout>),
    RefreshWorkouts(Vec<Refresh>),
    UndoImport(i64),
    /// Points the sets of one spelling at the exercise that it matches.
    MoveSets {
        key: String,
        name: String,
        after_id: i64,
    },
    /// Finds records and marks again. With no day, from the start.
    Review {
        exercise_ids: Vec<i64>,
        first_day: Option<NaiveDate>,
    },
    Erase,
}

impl Member {
    /// Stores the work, and a job that does whatever [`finish`] does not. The member must be locked.
    pub(super) async fn begin_in_slices(&self, tx: &Transaction, work: Vec<Work>) -> Result<()> {
        if work.is_empty() {
            return Ok(());
        }
        self.add_work(tx, work).await?;
        let job = FinishHistory::of(self.id);
        tx.enqueue_at(&job, tx.now + JOB_DELAY).await
    }

    pub(super) async fn has_slices_left(&self, db: &impl ConnectionTrait) -> Result<bool> {
        are_left(db, self.id).await
    }

    /// The slices that change sets share one review, which comes after them all.
    async fn review_later(
        &self,
        tx: &Transaction,
        mut exercise_ids: Vec<i64>,
        mut first_day: Option<NaiveDate>,
    ) -> Result<()> {
        if exercise_ids.is_empty() {
            return Ok(());
        }
        let last = of(self.id).order_by_desc(Column::Id).one(tx).await?;
        if let Some(last) = last
            && let Work::Review {
                exercise_ids: owed,
                first_day: owed_from,
            } = last.work.0
        {
            exercise_ids.extend(owed);
            // `None`, the start, is the least.
            first_day = first_day.min(owed_from);
            Entity::delete_by_id(last.id).exec(tx).await?;
        }
        exercise_ids.sort_unstable();
        exercise_ids.dedup();
        let review = Work::Review {
            exercise_ids,
            first_day,
        };
        self.add_work(tx, vec![review]).await
    }

    async fn add_work(&self, tx: &Transaction, work: Vec<Work>) -> Result<()> {
        let rows = work.into_iter().map(|work| ActiveModel {
            id: NotSet,
            member_id: Set(self.id),
            work: Set(Document(work)),
        });
        Entity::insert_many(rows).exec_without_returning(tx).await?;
        Ok(())
    }
}

fn of(member_id: Uuid) -> Select<Entity> {
    Entity::find().filter(Column::MemberId.eq(member_id))
}

async fn are_left(db: &impl ConnectionTrait, member_id: Uuid) -> Result<bool> {
    let ids = of(member_id).select_only().column(Column::Id);
    Ok(ids.into_tuple::<i64>().one(db).await?.is_some())
}
