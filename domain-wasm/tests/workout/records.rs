use valka_domain::{
    record::Unit,
    workout::{FoundRecord, LoggedSet, RecordBook},
};

use super::{hold, loaded, reps};

fn marks(book: &mut RecordBook, sets: &[LoggedSet]) -> Vec<(Unit, f64)> {
    let found = book.add_workout(sets).into_iter();
    found.map(|record| (record.unit, record.value)).collect()
}

#[test]
fn a_workout_gives_its_best_set_once_with_the_mark_that_it_beat() {
    let mut book = RecordBook::default();
    book.note("Dominadas", Unit::Reps, 8.0);
    let sets = [9, 11, 11, 7].map(|count| reps("Dominadas", count));
    let expected = FoundRecord {
        exercise: "Dominadas".to_owned(),
        unit: Unit::Reps,
        value: 11.0,
        previous: Some(8.0),
        set_index: 1,
    };
    assert_eq!(book.add_workout(&sets), [expected]);
}

#[test]
fn a_first_mark_is_a_record_with_nothing_before_it() {
    let found = RecordBook::default().add_workout(&[hold("L-sit", 10), hold("L-sit", 12)]);
    let found: Vec<_> = found
        .iter()
        .map(|r| (r.unit, r.value, r.previous))
        .collect();
    assert_eq!(found, [(Unit::Seg, 12.0, None)]);
}

#[test]
fn equalling_a_best_is_no_record_however_the_name_is_typed() {
    let mut book = RecordBook::default();
    book.add_workout(&[reps("Flexión diamante", 15)]);
    book.note("Flexión diamante", Unit::Reps, 3.0);
    assert_eq!(marks(&mut book, &[reps("FLEXION  DIAMANTE", 15)]), []);
}

#[test]
fn load_and_repetitions_are_separate_records() {
    let mut book = RecordBook::default();
    assert_eq!(
        marks(&mut book, &[loaded("Fondos", 8, 10.0)]),
        [(Unit::Reps, 8.0), (Unit::Kg, 10.0)]
    );
    assert_eq!(
        marks(&mut book, &[loaded("Fondos", 3, 12.5)]),
        [(Unit::Kg, 12.5)]
    );
}

#[test]
fn an_assisted_set_or_a_load_that_never_moved_sets_no_record() {
    let sets = [loaded("Dominadas", 20, -15.0), loaded("Fondos", 0, 60.0)];
    assert_eq!(marks(&mut RecordBook::default(), &sets), []);
}
