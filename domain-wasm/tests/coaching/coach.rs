//! Adherence, who needs a word, and where people drop out. 2 March 2026 is a Monday.

use chrono::NaiveDate;
use valka_domain::{
    coaching::{
        AttemptEnd, Concern, Done, Ongoing, Outcome, WeekAdherence, adherence_percent, concerns,
        drop_outs, recent_mondays,
    },
    progress::{Commitment, EnrollmentStatus, ProgramLength},
    schedule::{Schedule, TrainingDays},
};

fn march(day: u32) -> NaiveDate {
    NaiveDate::from_ymd_opt(2026, 3, day).unwrap()
}

fn monday_wednesday_friday() -> Schedule {
    Schedule::new(TrainingDays::preset(3))
}

fn since_the_second(schedule: &Schedule) -> Commitment<'_> {
    Commitment {
        schedule,
        first_day: march(2),
        last_day: None,
    }
}

fn done(day: u32, rpe: f64, notes: Option<&str>) -> Done {
    Done {
        on: march(day),
        rpe,
        notes: notes.map(str::to_owned),
    }
}

fn week(schedule: &Schedule, monday: u32, trained: &[u32], today: u32) -> (u32, u32) {
    let trained = trained.iter().copied().map(march).collect();
    let week = WeekAdherence::of(
        march(monday),
        &[since_the_second(schedule)],
        &trained,
        march(today),
    );
    (week.done, week.due)
}

#[test]
fn a_week_counts_the_days_trained_against_those_that_came_due() {
    let schedule = monday_wednesday_friday();
    assert_eq!(week(&schedule, 9, &[9, 12], 20), (2, 3));
    assert_eq!(week(&schedule, 9, &[9], 11), (1, 1), "today is still open");
    assert_eq!(week(&schedule, 9, &[9, 11], 11), (2, 2));
    assert_eq!(
        week(&schedule, 2, &[], 20),
        (0, 2),
        "the first day cannot be missed"
    );
    assert_eq!(recent_mondays(march(15), 2), [march(2), march(9)]);
}

#[test]
fn changing_days_does_not_rewrite_past_weeks() {
    let mut schedule = monday_wednesday_friday();
    schedule.change(TrainingDays::preset(5), march(16));
    assert_eq!(week(&schedule, 9, &[], 30), (0, 3));
    assert_eq!(week(&schedule, 16, &[], 30), (0, 5));
}

#[test]
fn extra_days_in_one_week_do_not_make_up_for_another() {
    let weeks = [
        WeekAdherence { due: 3, done: 6 },
        WeekAdherence { due: 3, done: 1 },
    ];
    assert_eq!(adherence_percent(&weeks), Some(67));
    assert_eq!(
        adherence_percent(&[WeekAdherence { due: 0, done: 1 }]),
        None
    );
}

#[test]
fn two_training_days_gone_by_since_the_last_session_need_a_word() {
    let schedule = monday_wednesday_friday();
    let on = |today, last_trained: Option<u32>| {
        let ongoing = Ongoing {
            commitment: since_the_second(&schedule),
            last_trained: last_trained.map(march),
        };
        concerns(&[], Some(&ongoing), march(today))
    };
    let missed = [Concern::MissedDays { count: 2 }];
    assert_eq!(on(6, None), []);
    assert_eq!(on(7, None), missed);
    assert_eq!(on(9, Some(5)), []);
    assert_eq!(on(10, Some(5)), missed);
    assert_eq!(concerns(&[], None, march(30)), []);
}

#[test]
fn three_sessions_running_at_rpe_nine_need_a_word() {
    let after =
        |rpes: [f64; 4], today| concerns(&rpes.map(|rpe| done(9, rpe, None)), None, march(today));
    assert_eq!(
        after([9.0, 10.0, 9.0, 5.0], 23),
        [Concern::HardSessions { count: 3 }]
    );
    assert_eq!(after([9.0, 10.0, 9.0, 5.0], 24), []);
    assert_eq!(after([9.0, 8.5, 9.0, 9.0], 9), []);
    assert_eq!(after([8.5, 9.0, 9.0, 9.0], 9), []);
}

#[test]
fn pain_in_the_notes_needs_a_word_for_two_weeks() {
    let notes = "Me duele el hombro";
    let sessions = [
        done(4, 7.0, Some("Hoy sin dolor")),
        done(2, 7.0, Some(notes)),
    ];
    let pain = Concern::Pain {
        on: march(2),
        notes: notes.to_owned(),
    };
    assert_eq!(concerns(&sessions, None, march(16)), [pain]);
    assert_eq!(concerns(&sessions, None, march(17)), []);
}

#[test]
fn an_attempt_drops_out_in_the_week_of_its_next_session() {
    let attempts = [
        (EnrollmentStatus::Cancelled, 0, 0),
        (EnrollmentStatus::Cancelled, 0, 2),
        (EnrollmentStatus::Cancelled, 0, 3),
        (EnrollmentStatus::Active, 21, 5),
        (EnrollmentStatus::Active, 20, 4),
        (EnrollmentStatus::Completed, 90, 2),
    ];
    let attempts = attempts.map(|(status, idle_days, completed_sessions)| AttemptEnd {
        outcome: Outcome::of(status, idle_days),
        completed_sessions,
    });
    let weeks = drop_outs(
        ProgramLength {
            weeks: 3,
            sessions_per_week: 3,
        },
        &attempts,
    );
    let counts: Vec<_> = weeks
        .iter()
        .map(|week| (week.reached, week.left, week.stalled))
        .collect();
    assert_eq!(counts, [(6, 2, 0), (4, 1, 1), (1, 0, 0)]);
}
