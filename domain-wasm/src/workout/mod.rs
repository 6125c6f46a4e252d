//! A workout set by set: what to do, what was done, and the records in it.

mod effort;
mod form;
mod load;
mod plan;
mod records;
mod sets;
mod target;
mod tokens;

pub use effort::SetMeasure;
pub use form::SetForm;
pub(crate) use load::KILOGRAMS_PER_POUND;
pub use plan::{PlannedExercise, PlannedSet, WarmUp, WorkoutPlan, exercise_keys, plan_workout};
pub use records::{FoundRecord, PersonalBest, RecordBook};
pub use sets::{LoggedSet, MAX_SETS, check_duration, check_set, check_sets};
