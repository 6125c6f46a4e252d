//! Turns a session's rows into the sets to do, prefilled so that one tap logs each.

use serde::Serialize;

use super::{
    effort::{SetMeasure, read_effort},
    load::{name_with_aid, read_load_target},
    sets::{LOAD_KG, LoggedSet, MAX_REPS, MAX_SECONDS, MAX_SETS, round_load},
};
use crate::{
    exercise::{Exercise, ExerciseRow, MAX_EXERCISE_LENGTH},
    record::exercise_key,
    text::fold,
};

const MAX_SETS_PER_EXERCISE: usize = 100;

#[derive(Debug, Clone, PartialEq, Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub struct WorkoutPlan {
    pub exercises: Vec<PlannedExercise>,
}

#[derive(Debug, Clone, PartialEq, Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub struct PlannedExercise {
    /// The name under which its sets are logged.
    pub name: String,
    pub section: Option<String>,
    /// The prescription in the coach's words.
    pub reps_label: Option<String>,
    pub load_label: Option<String>,
    pub notes: Option<String>,
    pub rest_sec: Option<u32>,
    pub measure: SetMeasure,
    /// A warm-up sets no records.
    pub is_warm_up: bool,
    pub sets: Vec<PlannedSet>,
}

#[derive(Debug, Clone, PartialEq, Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub struct PlannedSet {
    pub prefill: LoggedSet,
    pub last_time: Option<LoggedSet>,
}

/// `history` holds the sets of earlier workouts, newest workout first.
pub fn plan_workout(rows: &[ExerciseRow], history: &[Vec<LoggedSet>]) -> WorkoutPlan {
    let warm_up = WarmUp::of(rows);
    let mut exercises: Vec<PlannedExercise> = Vec::new();
    // The key of every set planned so far: an exercise that comes up again goes on from there.
    let mut planned: Vec<String> = Vec::new();
    for (section, exercise) in prescriptions(rows) {
        let name = logged_name(exercise);
        let key = exercise_key(&name);
        let mut last_time = last_sets(history, &key);
        let earlier = planned.iter().filter(|&other| *other == key).count();
        last_time.drain(..earlier.min(last_time.len().saturating_sub(1)));

        let (measure, mut sets) = plan_sets(&name, exercise, &last_time);
        sets.truncate(MAX_SETS - planned.len());
        if sets.is_empty() {
            break;
        }
        planned.resize(planned.len() + sets.len(), key);
        exercises.push(PlannedExercise {
            section: section.map(str::to_owned),
            reps_label: exercise.reps_label(),
            load_label: exercise.load.clone(),
            notes: exercise.notes.clone(),
            rest_sec: exercise.rest_sec.filter(|&seconds| seconds > 0),
            measure,
            is_warm_up: warm_up.includes(&name),
            sets,
            name,
        });
    }
    WorkoutPlan { exercises }
}

/// The keys under which a session's sets are logged, for looking up its history.
pub fn exercise_keys(rows: &[ExerciseRow]) -> impl Iterator<Item = String> {
    prescriptions(rows).map(|(_, exercise)| exercise_key(&logged_name(exercise)))
}

/// Which of a session's sets are warm-ups.
#[derive(Debug, Default)]
pub struct WarmUp {
    /// The exercises that it prescribes only in its warm-up.
    only: Vec<String>,
    /// For each of the others, whether each prescribed set is one, in order.
    work: Vec<(String, Vec<bool>)>,
}

impl WarmUp {
    pub fn of(rows: &[ExerciseRow]) -> Self {
        let mut all: Vec<(String, Vec<bool>)> = Vec::new();
        for (section, exercise) in prescriptions(rows) {
            let title = fold(section.unwrap_or_default());
            let openings = ["calentamiento", "entrada en calor", "vuelta a la calma"];
            let is_warm_up = openings.iter().any(|opening| title.starts_with(opening));
            let marks = vec![is_warm_up; plan_sets("", exercise, &[]).1.len()];
            let key = exercise_key(&logged_name(exercise));
            match all.iter_mut().find(|(known, _)| *known == key) {
                Some((_, earlier)) => earlier.extend(marks),
                None => all.push((key, marks)),
            }
        }
        let (work, only): (_, Vec<_>) = all
            .into_iter()
            .partition(|(_, marks)| marks.contains(&false));
        let only = only.into_iter().map(|(key, _)| key).collect();
        Self { only, work }
    }

    pub fn named<'a>(exercises: impl IntoIterator<Item = &'a str>) -> Self {
        Self {
            only: exercises.into_iter().map(exercise_key).collect(),
            work: Vec::new(),
        }
    }

    /// Whether all its sets are warm-ups.
    pub fn includes(&self, exercise: &str) -> bool {
        self.only.contains(&exercise_key(exercise))
    }

    /// Whether each logged set was a warm-up. The sets of an exercise that is also in the work
    /// follow the session's order, and any that are missing are taken to be skipped warm-ups.
    pub fn marks(&self, sets: &[LoggedSet]) -> Vec<bool> {
        let keys: Vec<_> = sets.iter().map(|set| exercise_key(&set.exercise)).collect();
        let mut found: Vec<_> = keys.iter().map(|key| self.only.contains(key)).collect();
        for (key, prescribed) in &self.work {
            let logged: Vec<_> = (0..keys.len()).filter(|&at| keys[at] == *key).collect();
            let mut marks = prescribed.clone();
            while marks.len() > logged.len()
                && let Some(skipped) = marks.iter().position(|is_warm_up| *is_warm_up)
            {
                marks.remove(skipped);
            }
            for (at, is_warm_up) in logged.into_iter().zip(marks) {
                found[at] = is_warm_up;
            }
        }
        found
    }
}

fn prescriptions(rows: &[ExerciseRow]) -> impl Iterator<Item = (Option<&str>, &Exercise)> {
    let mut section = None;
    rows.iter().filter_map(move |row| {
        if let ExerciseRow::Section { title } = row {
            section = Some(title.as_str());
        }
        Some((section, row.as_exercise()?))
    })
}

/// Cut to fit, because the athlete cannot edit a name that the server would refuse.
fn logged_name(exercise: &Exercise) -> String {
    let name = name_with_aid(&exercise.name, exercise.load.as_deref().unwrap_or_default());
    name.chars().take(MAX_EXERCISE_LENGTH).collect()
}

fn last_sets<'a>(history: &'a [Vec<LoggedSet>], key: &str) -> Vec<&'a LoggedSet> {
    let of_exercise = |sets: &'a Vec<LoggedSet>| -> Vec<_> {
        let matches = |set: &&LoggedSet| exercise_key(&set.exercise) == key;
        sets.iter().filter(matches).collect()
    };
    let mut workouts = history.iter().map(of_exercise);
    workouts.find(|sets| !sets.is_empty()).unwrap_or_default()
}

fn plan_sets(
    name: &str,
    exercise: &Exercise,
    last_time: &[&LoggedSet],
) -> (SetMeasure, Vec<PlannedSet>) {
    let written_sets = exercise.sets.map(|sets| sets as usize);
    let effort = read_effort(exercise.reps.as_deref().unwrap_or_default(), written_sets);
    let load = read_load_target(exercise.load.as_deref().unwrap_or_default());
    let was_held = |set: &&LoggedSet| set.reps.is_none() && set.seconds.is_some();
    let measure = effort.measure.unwrap_or(match last_time.first() {
        Some(set) if was_held(set) => SetMeasure::Seconds,
        _ => SetMeasure::Reps,
    });

    let plan_set = |index: usize| {
        let last = last_time.get(index).or(last_time.last()).copied();
        let amount = |wanted, last: Option<u32>, max| {
            let value = effort.target.prefill(index, last.map(f64::from))?.round() as u32;
            (measure == wanted && (1..=max).contains(&value)).then_some(value)
        };
        let load_kg = load.prefill(index, last.and_then(|set| set.load_kg));
        PlannedSet {
            prefill: LoggedSet {
                exercise: name.to_owned(),
                reps: amount(SetMeasure::Reps, last.and_then(|set| set.reps), MAX_REPS),
                seconds: amount(
                    SetMeasure::Seconds,
                    last.and_then(|set| set.seconds),
                    MAX_SECONDS,
                ),
                load_kg: load_kg
                    .map(round_load)
                    .filter(|load| *load != 0.0 && LOAD_KG.contains(load)),
            },
            last_time: last.cloned(),
        }
    };
    let count = written_sets.or(effort.sets).unwrap_or(1);
    let sets = (0..count.clamp(1, MAX_SETS_PER_EXERCISE)).map(plan_set);
    (measure, sets.collect())
}
