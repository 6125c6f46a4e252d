//! A member's place on a ladder, and the suggestion after a session.

use serde_json::json;
use valka_domain::{
    ladder::{Advice, Evidence, Ladder, Performance, StepState, Suggestion},
    record::Unit,
    workout::LoggedSet,
};

use super::{hold, ladder_form::check, reps};

fn ladder() -> Ladder {
    let steps = json!([
        {"name": "Colgado", "sets": 2, "target": 30, "measure": "seconds"},
        {"name": "Remo", "sets": 3, "target": 10},
        {"name": "Asistidas", "sets": 3, "target": 8, "allows_assistance": true, "exercises": ["Pull Up"]},
        {"name": "Dominadas", "sets": 3, "target": 8, "exercises": ["Pull Up"]},
    ]);
    check(json!({"name": "Dominada", "steps": steps})).unwrap()
}

fn sets(exercise: &str, counts: &[u32]) -> Vec<LoggedSet> {
    counts
        .iter()
        .map(|&count| reps(exercise, count, None))
        .collect()
}

fn evidence(workouts: &[Vec<LoggedSet>]) -> Evidence {
    let mut evidence = Evidence::default();
    for (sets, workout) in workouts.iter().zip(1..) {
        sets.iter().for_each(|set| evidence.add_set(workout, set));
    }
    evidence
}

fn passed(workouts: &[Vec<LoggedSet>]) -> usize {
    ladder().place(&evidence(workouts)).passed
}

fn suggest(sets: &[LoggedSet], rpe: f64, mentions_pain: bool) -> Option<Suggestion> {
    let performance = Performance {
        sets,
        rpe,
        mentions_pain,
    };
    ladder().suggest(performance, &evidence(&[sets.to_vec()]))
}

#[test]
fn a_step_is_passed_by_its_sets_within_one_workout() {
    assert_eq!(passed(&[]), 0);
    assert_eq!(passed(&[vec![hold("colgado", 30); 2]]), 1);
    assert_eq!(passed(&[sets("REMO", &[10, 11, 10])]), 2);
    assert_eq!(passed(&[sets("Remo", &[10, 10, 9])]), 1);
    assert_eq!(passed(&[sets("Remo", &[10, 10]), sets("Remo", &[10])]), 1);
    assert_eq!(passed(&[sets("Colgado", &[30, 30])]), 0);
}

#[test]
fn half_the_target_puts_a_member_on_a_step_without_logging_those_below() {
    assert_eq!(passed(&[sets("Dominadas", &[3])]), 0);
    let place = ladder().place(&evidence(&[sets("Dominadas", &[8, 4])]));
    let states: Vec<_> = place.steps.iter().map(|step| step.state).collect();
    assert_eq!(states[2..], [StepState::Passed, StepState::Current]);
    assert_eq!(
        (place.steps[3].best, place.steps[3].full_sets),
        (Some(8), 1)
    );
}

#[test]
fn assisted_sets_count_only_where_the_step_allows_them() {
    assert_eq!(passed(&[vec![reps("Pull Up", 8, Some(-20.0)); 3]]), 3);
    assert_eq!(passed(&[vec![reps("Pull Up", 8, Some(5.0)); 3]]), 4);
}

#[test]
fn a_record_counts_as_one_set_and_passes_a_step_at_twice_its_target() {
    for (value, unit, expected) in [
        (15.0, Unit::Reps, 3),
        (16.0, Unit::Reps, 4),
        (40.0, Unit::Kg, 0),
    ] {
        let mut evidence = Evidence::default();
        (0..3).for_each(|_| evidence.add_record("dominadas", value, unit));
        assert_eq!(ladder().place(&evidence).passed, expected, "{value} {unit}");
    }
}

#[test]
fn the_suggestion_follows_the_sets_and_the_rpe() {
    for (exercise, counts, rpe, expected) in [
        ("Remo", [10, 10, 10], 8.0, (Advice::More, 2)),
        ("Remo", [10, 10, 10], 8.5, (Advice::Same, 1)),
        ("Remo", [8, 7, 6], 6.0, (Advice::More, 1)),
        ("Remo", [8, 7, 6], 6.5, (Advice::Same, 1)),
        ("Remo", [5, 4, 3], 10.0, (Advice::Same, 1)),
        ("Remo", [4, 4, 3], 8.5, (Advice::Same, 1)),
        ("Remo", [4, 4, 3], 9.0, (Advice::Easier, 0)),
        ("Dominadas", [8, 8, 8], 7.0, (Advice::More, 3)),
    ] {
        let found = suggest(&sets(exercise, &counts), rpe, false).unwrap();
        assert_eq!((found.advice, found.step), expected, "{counts:?} at {rpe}");
    }
}

#[test]
fn the_suggestion_says_why() {
    assert_eq!(
        suggest(&sets("Remo", &[10, 10, 10]), 7.5, false)
            .unwrap()
            .reason,
        "En Remo hiciste 3 series de 10 repeticiones, con RPE 7,5. \
         Cumpliste el criterio con margen: probá el escalón siguiente."
    );
}

#[test]
fn pain_means_an_easier_step_however_well_it_went() {
    let found = suggest(&sets("Remo", &[10, 10, 10]), 5.0, true).unwrap();
    assert_eq!((found.advice, found.step), (Advice::Easier, 0));
}

#[test]
fn other_exercises_and_warm_ups_far_below_the_members_place_get_no_suggestion() {
    assert_eq!(suggest(&sets("Sentadilla", &[20]), 7.0, false), None);

    let warm_up = vec![hold("Colgado", 30); 2];
    let history = evidence(&[warm_up.clone(), sets("Dominadas", &[6])]);
    let performance = Performance {
        sets: &warm_up,
        rpe: 7.0,
        mentions_pain: false,
    };
    assert_eq!(ladder().suggest(performance, &history), None);
}

#[test]
fn sets_that_add_up_to_the_target_in_one_workout_put_a_member_on_the_step() {
    assert_eq!(passed(&[sets("Remo", &[4, 3, 3])]), 1);
    assert_eq!(passed(&[sets("Remo", &[3, 3, 3])]), 0);
    assert_eq!(passed(&[sets("Remo", &[4, 3]), sets("Remo", &[3])]), 0);
}

#[test]
fn advice_names_the_members_own_step_or_says_why_it_is_an_easier_one() {
    let ladder = ladder();
    let sessions = ["Remo", "Asistidas", "Dominadas"]
        .into_iter()
        .flat_map(|name| [1, 3, 5, 8, 10, 20].map(|count| sets(name, &[count; 3])));
    let sessions: Vec<_> = sessions.collect();
    let mut held_back = 0;
    for (earlier, latest) in sessions
        .iter()
        .flat_map(|one| sessions.iter().map(move |other| (one, other)))
    {
        let history = evidence(&[earlier.clone(), latest.clone()]);
        let own = ladder.place(&history).passed.min(3);
        for (rpe, mentions_pain) in [(5.0, false), (8.0, false), (9.5, false), (5.0, true)] {
            let performance = Performance {
                sets: latest,
                rpe,
                mentions_pain,
            };
            let Some(found) = ladder.suggest(performance, &history) else {
                continue;
            };
            if found.step != own {
                held_back += 1;
                assert!(
                    found.step < own && (mentions_pain || rpe > 8.0),
                    "{found:?}"
                );
                let place = format!("En Habilidades seguís en {}.", ladder.steps[own].name);
                assert!(found.reason.ends_with(&place), "{found:?}");
            }
        }
    }
    assert!(held_back > 0);
}
