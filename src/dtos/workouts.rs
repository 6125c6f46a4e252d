//! Workout mode's data, and workouts as they are stored.

use chrono::{DateTime, Utc};
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};
use ts_rs::TS;
use uuid::Uuid;
use valka_domain::{
    own_training::Swap,
    workout::{
        AmrapScore, FoundRecord, FreeWorkoutForm, PersonalBest, SessionPlan, TrainedSet, TypedSet,
    },
};

use super::{
    enrollments::Enrollment, exercises::ExerciseGuide, own_training::LastingSwap,
    programs::SessionDetail, rolls::CoachMark,
};
use crate::{
    models::attempts::Standing,
    models::workouts::{self, LogPage, LoggedWorkout},
    queries::workout_mode::WorkoutModeData,
};

typescript![
    Training,
    WorkoutPage,
    SetCorrection,
    SessionPlan,
    TypedSet,
    FreeWorkoutForm,
    FoundRecord
];

/// One page serves every session of the program, so that one saved copy is enough offline.
#[derive(Serialize, TS)]
pub struct Training {
    pub member_id: Uuid,
    /// It holds every change whose `stored_at` is earlier.
    pub read_at: DateTime<Utc>,
    /// Only an active one.
    pub enrollment: Option<Enrollment>,
    pub sessions: Vec<TrainingSession>,
    /// The next session first.
    pub remaining_session_ids: Vec<i64>,
    pub guides: Vec<ExerciseGuide>,
    /// The last sets of each of the program's exercises, by workout, newest first.
    pub history: Vec<Vec<TrainedSet>>,
    pub bests: Vec<PersonalBest>,
    pub swaps: Vec<LastingSwap>,
    /// The latest of each AMRAP.
    pub scores: Vec<AmrapScore>,
}

#[derive(Serialize, TS)]
pub struct TrainingSession {
    #[serde(flatten)]
    pub detail: SessionDetail,
    pub completed: bool,
}

impl From<WorkoutModeData> for Training {
    fn from(data: WorkoutModeData) -> Self {
        let standing = data.standing.as_ref();
        let sessions = data.sessions.into_iter().map(|session| TrainingSession {
            completed: standing.is_some_and(|standing| standing.has_completed(session.id)),
            detail: session.into(),
        });
        Self {
            member_id: data.member_id,
            read_at: data.read_at,
            enrollment: standing.map(Into::into),
            sessions: sessions.collect(),
            remaining_session_ids: standing.map_or_else(Vec::new, Standing::remaining_session_ids),
            guides: data.guides.into_iter().map(Into::into).collect(),
            history: data.history,
            bests: data.bests,
            swaps: data.swaps.into_iter().map(Into::into).collect(),
            scores: data.scores,
        }
    }
}

#[derive(Serialize, JsonSchema, TS)]
pub struct Workout {
    pub id: i64,
    pub completion_id: Option<i64>,
    pub is_imported: bool,
    /// Set when a coach logged it in a class.
    pub coach_mark: Option<CoachMark>,
    /// Where a free workout is read, corrected and deleted. Null for the others.
    pub path: Option<String>,
    /// Rises each time that its sets change.
    pub revision: i32,
    pub title: String,
    /// Of a completion's workout.
    pub week_label: Option<String>,
    /// Null for a completion's workout, like the notes: the completion has both.
    pub rpe: Option<f64>,
    pub notes: Option<String>,
    pub performed_at: DateTime<Utc>,
    pub duration_seconds: Option<i32>,
    pub sets: Vec<TrainedSet>,
    /// The records that were found in it.
    pub records: Vec<PersonalBest>,
    pub swaps: Vec<Swap>,
    pub scores: Vec<AmrapScore>,
}

pub fn free_path_of(workout: &workouts::Workout) -> Option<String> {
    let id = workout
        .client_id
        .filter(|_| workout.completion_id.is_none());
    id.map(|id| format!("/api/free-workouts/{id}"))
}

impl From<LoggedWorkout> for Workout {
    fn from(
        LoggedWorkout {
            workout,
            sets,
            records,
            details,
            week_label,
            coach_mark,
        }: LoggedWorkout,
    ) -> Self {
        let records = records.into_iter().map(|record| PersonalBest {
            exercise: record.exercise,
            unit: *record.unit,
            value: record.value,
        });
        Self {
            id: workout.id,
            completion_id: workout.completion_id,
            is_imported: workout.import_id.is_some(),
            coach_mark: coach_mark.map(Into::into),
            path: free_path_of(&workout),
            revision: workout.revision,
            rpe: workout.rpe,
            title: workout.title,
            notes: workout.notes,
            performed_at: workout.performed_at,
            duration_seconds: workout.duration_seconds,
            sets,
            records: records.collect(),
            week_label,
            swaps: details.swaps,
            scores: details.scores,
        }
    }
}

#[derive(Serialize, JsonSchema, TS)]
pub struct WorkoutPage {
    pub workouts: Vec<Workout>,
    /// Ask `?from=` this for the next page.
    pub next: Option<i64>,
}

impl From<LogPage> for WorkoutPage {
    fn from(page: LogPage) -> Self {
        Self {
            workouts: page.workouts.into_iter().map(Into::into).collect(),
            next: page.next,
        }
    }
}

#[derive(Deserialize, JsonSchema)]
pub struct WorkoutQuery {
    /// The id of the page's first workout.
    pub from: Option<i64>,
}

#[derive(Deserialize, JsonSchema, TS)]
#[ts(optional_fields)]
pub struct SetCorrection {
    pub sets: Vec<TrainedSet>,
    /// The workout's, as it was read. If the sets have changed since, the answer is 409.
    pub revision: Option<i32>,
    /// If either is given, both replace the workout's.
    pub swaps: Option<Vec<Swap>>,
    pub scores: Option<Vec<AmrapScore>>,
}
