//! The rules that merge the rolls of a class.

use chrono::{DateTime, TimeDelta, Utc};
use valka_domain::{
    exercise::TrainingRow,
    read_table,
    roll::{Outcome, RollClock, day_ladder},
    workout::TrainedSet,
};

fn minute(minutes: i64) -> DateTime<Utc> {
    "2026-03-02T22:00:00Z".parse::<DateTime<Utc>>().unwrap() + TimeDelta::minutes(minutes)
}

#[test]
fn a_tap_is_moved_by_as_much_as_the_phones_clock_is_wrong() {
    let time_of = |sent_at, tap| RollClock::new(minute(60), sent_at, minute(0), None).time_of(tap);

    assert_eq!(time_of(minute(59), minute(5)), minute(5), "only slow");
    assert_eq!(time_of(minute(240), minute(185)), minute(5));
    assert_eq!(time_of(minute(-120), minute(-175)), minute(5));
    assert_eq!(time_of(minute(60), minute(62)), minute(0), "impossible");
    let (first, last) = (DateTime::<Utc>::MIN_UTC, DateTime::<Utc>::MAX_UTC);
    assert_eq!(time_of(first, last), minute(0));
    assert_eq!(time_of(minute(60), first), minute(0));
}

#[test]
fn a_class_was_held_when_the_phone_knew_it_to_start_and_never_in_the_future() {
    let held_at = |start, known| RollClock::new(minute(60), minute(60), start, known).held_at();

    assert_eq!(held_at(minute(1440), Some(minute(0))), minute(0));
    assert_eq!(held_at(minute(1440), None), minute(60));
    assert_eq!(held_at(minute(0), Some(DateTime::UNIX_EPOCH)), minute(0));
}

#[test]
fn a_result_is_replaced_only_while_the_workout_still_holds_it() {
    let sets = |reps: &[u32]| {
        let set = |reps: &u32| TrainedSet {
            reps: Some(*reps),
            ..TrainedSet::default()
        };
        Outcome::new(reps.iter().map(set).collect(), Vec::new())
    };
    let replace = |old: &[u32], new: &[u32]| sets(&[9, 8, 7]).replacing(&sets(old), &sets(new));

    assert_eq!(replace(&[], &[6]), Some(sets(&[9, 8, 7, 6])));
    assert_eq!(replace(&[8], &[5, 5]), Some(sets(&[9, 5, 5, 7])));
    assert_eq!(replace(&[7, 9], &[]), Some(sets(&[8])));
    assert_eq!(replace(&[8, 8], &[5]), None);
}

#[test]
fn the_days_ladder_is_the_one_trained_most_outside_the_warm_up() {
    let section = |title: &str| {
        let title = title.to_owned();
        vec![TrainingRow::Section { title }]
    };
    let rows = [
        section("Calentamiento"),
        read_table("Sentadillas\t1\t10\nZancadas\t1\t10").rows,
        section("Fuerza"),
        read_table("Fondos\t3\t8\nRemo\t3\t8\nDominadas\t3\t5").rows,
    ]
    .concat();
    let of = |ladders: &[(i64, &[usize])]| day_ladder(&rows, ladders.iter().copied());

    assert_eq!(of(&[(1, &[1, 2]), (2, &[4]), (3, &[5, 6])]), Some(3));
    assert_eq!(of(&[(1, &[1, 2]), (3, &[6]), (2, &[4])]), Some(2));
    assert_eq!(of(&[(2, &[]), (1, &[1])]), Some(1));
    assert_eq!(of(&[(2, &[])]), None);
}
