//! Training that was logged set by set: a completed session, a free workout, or an imported one.

mod changed_sets;
mod correction;
mod details;
mod found_records;
mod free;
mod log;
mod removal;
mod review;
pub mod scores;
mod store;
pub mod swaps;
mod work_sets;

use std::collections::HashMap;

pub use details::Details;
pub use log::{LogPage, LoggedWorkout};
pub(super) use removal::delete_some;
pub use store::NewWorkout;
use valka_domain::workout::TrainedSet;
pub use work_sets::WorkSets;

use super::{logged_sets::StoredSet, prelude::*};

/// Well under what either database can bind in one statement.
const ROWS_PER_STATEMENT: usize = 500;

pub type Workout = Model;

#[sea_orm::model]
#[derive(Clone, Debug, PartialEq, DeriveEntityModel)]
#[sea_orm(table_name = "workouts")]
pub struct Model {
    #[sea_orm(primary_key)]
    pub id: i64,
    pub member_id: Uuid,
    pub completion_id: Option<i64>,
    pub import_id: Option<i64>,
    /// Tells an imported workout from the member's others, so that importing twice adds nothing.
    pub fingerprint: Option<String>,
    pub title: String,
    pub notes: Option<String>,
    pub performed_at: DateTime<Utc>,
    pub performed_on: NaiveDate,
    pub duration_seconds: Option<i32>,
    /// The id that the phone gave it, so that sending it twice adds nothing.
    pub client_id: Option<Uuid>,
    /// Of a free workout. A completion holds its own, with its notes.
    pub rpe: Option<f64>,
    /// Rises when its sets change, so that one tab cannot undo another's correction.
    pub revision: i32,
    /// The revision that its file gave it: a higher one means that the member has corrected it.
    /// Unset in the first release's imports, which lack kinds of set and distances.
    pub imported_revision: Option<i32>,
}

impl ActiveModelBehavior for ActiveModel {}

impl Member {
    async fn find_workout(&self, db: &impl ConnectionTrait, id: i64) -> Result<Workout> {
        let own = Entity::find_by_id(id).filter(Column::MemberId.eq(self.id));
        own.one(db).await?.ok_or_else(not_found)
    }
}

fn not_found() -> Error {
    Error::not_found("No encontramos ese entrenamiento.")
}

/// Keeps the order of `sets` within each workout.
fn group_by_workout(sets: Vec<StoredSet>) -> HashMap<i64, Vec<TrainedSet>> {
    let mut groups: HashMap<i64, Vec<TrainedSet>> = HashMap::new();
    for set in sets {
        groups.entry(set.workout_id).or_default().push(set.into());
    }
    groups
}
