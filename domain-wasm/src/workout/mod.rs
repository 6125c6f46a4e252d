//! A workout set by set: what to do, what was done, and the records in it.

mod correction;
mod effort;
mod form;
mod free;
mod load;
mod plan;
mod records;
mod sets;
mod target;
mod tokens;

pub use correction::{Correction, CorrectionForm, check_minutes};
pub use effort::SetMeasure;
pub use form::SetForm;
pub use free::{FreeWorkout, FreeWorkoutForm};
pub(crate) use load::KILOGRAMS_PER_POUND;
pub use plan::{PlannedExercise, PlannedSet, WarmUp, WorkoutPlan, exercise_keys, plan_workout};
pub use records::{FoundRecord, PersonalBest, RecordBook};
pub use sets::{LoggedSet, MAX_SETS, check_duration, check_set, check_sets};
