//! One set of a workout.

use valka_domain::workout::LoggedSet;

use super::prelude::*;

pub type StoredSet = Model;

#[sea_orm::model]
#[derive(Clone, Debug, PartialEq, DeriveEntityModel)]
#[sea_orm(table_name = "logged_sets")]
pub struct Model {
    #[sea_orm(primary_key)]
    pub id: i64,
    pub workout_id: i64,
    pub member_id: Uuid,
    pub position: i32,
    pub exercise: String,
    pub exercise_key: String,
    pub reps: Option<i32>,
    pub seconds: Option<i32>,
    /// Negative when assisted.
    pub load_kg: Option<f64>,
    pub is_warm_up: bool,
    #[sea_orm(belongs_to, from = "workout_id", to = "id")]
    pub workout: BelongsTo<super::workouts::Entity>,
}

impl ActiveModelBehavior for ActiveModel {}

impl From<StoredSet> for LoggedSet {
    fn from(set: StoredSet) -> Self {
        Self {
            exercise: set.exercise,
            reps: set.reps.map(i32::unsigned_abs),
            seconds: set.seconds.map(i32::unsigned_abs),
            load_kg: set.load_kg,
        }
    }
}
