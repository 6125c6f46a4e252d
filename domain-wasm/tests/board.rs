//! Which step a confirmation proves after its ladder is edited, and how equals are ranked.

use valka_domain::{
    board::{StepVersion, ranks},
    ladder::{Criterion, Ladder, Step, StepMeasure},
};

fn step(name: &str, sets: u32, target: u32) -> Step {
    let measure = StepMeasure::Reps;
    Step {
        name: name.to_owned(),
        criterion: Criterion {
            sets,
            target,
            measure,
        },
        allows_assistance: false,
        exercises: Vec::new(),
        lesson_id: None,
    }
}

fn proves(seen: &Step, steps: &[Step]) -> Option<usize> {
    StepVersion::from(seen).position_in(&Ladder {
        name: "Dominada".to_owned(),
        description: None,
        steps: steps.to_vec(),
    })
}

#[test]
fn a_confirmation_proves_the_hardest_step_of_its_name_that_asks_no_more() {
    let seen = step("Dominadas", 3, 8);
    let by_target = [3, 6, 12].map(|target| step("dominada", 3, target));
    let mut renamed = step("Estrictas", 3, 8);
    assert_eq!(proves(&seen, &[step("Remo", 3, 8), seen.clone()]), Some(1));
    assert_eq!(proves(&seen, &by_target), Some(1));
    assert_eq!(proves(&seen, std::slice::from_ref(&renamed)), None);
    renamed.exercises.push("Dominadas".to_owned());
    assert_eq!(proves(&seen, &[renamed]), Some(0));
}

#[test]
fn more_sets_another_measure_or_no_more_help_is_not_what_the_coach_saw() {
    let mut seen = step("Dominadas", 3, 8);
    let mut timed = seen.clone();
    timed.criterion.measure = StepMeasure::Seconds;
    assert_eq!(proves(&seen, &[step("Dominadas", 4, 5), timed]), None);
    seen.allows_assistance = true;
    assert_eq!(proves(&seen, &[step("Dominadas", 3, 8)]), None);
}

#[test]
fn equals_share_a_rank_and_the_next_one_is_skipped() {
    assert_eq!(ranks(&[20.0, 15.0, 15.0, 12.5, 12.5]), [1, 2, 2, 4, 4]);
}
