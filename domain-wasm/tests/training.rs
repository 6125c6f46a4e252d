//! Accounts, schedules, progress and text.

use std::collections::BTreeSet;

use chrono::NaiveDate;
use proptest::prelude::*;
use serde_json::json;
use valka_domain::{
    account::{Email, Password, display_name, is_local_path},
    completion::Rpe,
    progress::{Commitment, ProgramLength, percent, streak},
    schedule::{Schedule, TrainingDays},
    text::{fold, parse_decimal, slug, truncate_at_word},
};

use crate::support::seeded;

/// 2 March 2026 is a Monday.
fn march(day: u32) -> NaiveDate {
    NaiveDate::from_ymd_opt(2026, 3, day).unwrap()
}

fn days(codes: &[&str]) -> TrainingDays {
    TrainingDays::parse(codes).unwrap()
}

#[test]
fn an_address_must_be_one_that_mail_can_reach() {
    assert_eq!(
        Email::parse(" O'Neil+club@Correo.Example ")
            .unwrap()
            .as_str(),
        "o'neil+club@correo.example"
    );
    for typed in [
        "ana",
        "ana@",
        "@a.uy",
        "ana@a",
        "a na@a.uy",
        "a@b@a.uy",
        "ana.@a.uy",
        "ana@a..uy",
        "a@a.uy\nBcc: b@a.uy",
    ] {
        assert!(Email::parse(typed).is_err(), "{typed}");
    }
}

#[test]
fn lengths_count_characters_rather_than_bytes() {
    assert!(Password::parse("ñññññ", 6).is_err() && Password::parse("ññññññ", 6).is_ok());
    assert!(display_name(&"ñ".repeat(80)).is_ok() && display_name(&"ñ".repeat(81)).is_err());
}

#[test]
fn a_name_of_invisible_characters_is_no_name() {
    assert_eq!(
        display_name("\u{200b}\u{a0}").unwrap_err(),
        "El nombre es obligatorio"
    );
}

#[test]
fn only_a_path_on_this_site_is_local() {
    assert!(is_local_path("/programs/1?dialog=enroll"));
    for path in [
        "",
        "programs",
        "//a.example",
        "/\\a.example",
        "/\t/a.example",
        "https://a.example",
    ] {
        assert!(!is_local_path(path), "{path}");
    }
}

#[test]
fn presets_follow_the_sessions_per_week() {
    let presets = [0, 2, 3, 4, 5, 7].map(TrainingDays::preset);
    let (two, five) = (
        json!(["Mon", "Thu"]),
        json!(["Mon", "Tue", "Wed", "Thu", "Fri"]),
    );
    assert_eq!(
        json!(presets),
        json!([
            two,
            two,
            ["Mon", "Wed", "Fri"],
            ["Mon", "Tue", "Thu", "Fri"],
            five,
            five
        ])
    );
}

#[test]
fn a_schedule_remembers_the_days_that_held_before_each_change() {
    let mut schedule = Schedule::new(days(&["Mon"]));
    schedule.change(days(&["Tue"]), march(9));
    schedule.change(days(&["Wed"]), march(9));
    schedule.change(days(&["Thu"]), march(16));

    let held = [8, 9, 15, 16].map(|day| schedule.days_on(march(day)));
    assert_eq!(json!(held), json!([["Mon"], ["Wed"], ["Wed"], ["Thu"]]));
}

#[test]
fn percent_is_rounded_and_zero_without_a_total() {
    let shares = [(0, 0), (3, 0), (1, 3), (2, 3), (1, 8), (13, 12)];
    assert_eq!(
        shares.map(|(completed, total)| percent(completed, total)),
        [0, 0, 33, 67, 13, 100]
    );
}

#[test]
fn the_current_week_is_capped_at_the_programs_last() {
    let length = ProgramLength {
        weeks: 4,
        sessions_per_week: 3,
    };
    assert_eq!(
        [0, 2, 3, 11, 12].map(|completed| length.current_week(completed)),
        [1, 1, 2, 4, 4]
    );
    assert_eq!(
        ProgramLength {
            sessions_per_week: 0,
            ..length
        }
        .current_week(5),
        1
    );
}

#[test]
fn a_streak_survives_a_switch_of_program_but_not_a_long_pause() {
    let schedule = Schedule::new(days(&["Mon", "Wed"]));
    let attempt = |first, last: Option<u32>| Commitment {
        schedule: &schedule,
        first_day: march(first),
        last_day: last.map(march),
    };
    let trained = BTreeSet::from([2, 4, 18].map(march));

    // Enrolling on Monday the 16th does not oblige anyone to train that same night.
    assert_eq!(
        streak(
            &[attempt(2, Some(8)), attempt(16, None)],
            &trained,
            march(19)
        ),
        3
    );
    assert_eq!(
        streak(
            &[attempt(2, Some(7)), attempt(16, None)],
            &trained,
            march(19)
        ),
        1
    );
    assert_eq!(streak(&[], &trained, march(19)), 0);
}

#[test]
fn rpe_has_exactly_nineteen_values() {
    let accepted = (-20..=120).filter(|tenths| Rpe::parse(Some(f64::from(*tenths) / 10.0)).is_ok());
    assert_eq!(
        accepted.collect::<Vec<_>>(),
        (10..=100).step_by(5).collect::<Vec<_>>()
    );
    assert!(Rpe::parse(Some(f64::NAN)).is_err());
}

#[test]
fn a_decimal_comma_is_a_decimal_point() {
    assert_eq!(
        ["72,5", " 72.5 ", "-3"].map(parse_decimal),
        [Some(72.5), Some(72.5), Some(-3.0)]
    );
    for typed in ["", "NaN", "inf", "1e999", "1.234,5", "7 kg"] {
        assert_eq!(parse_decimal(typed), None, "{typed}");
    }
}

#[test]
fn folding_drops_case_accents_and_spacing() {
    assert_eq!(fold("  JOSÉ  Nu\u{301}ñez "), "jose nunez");
    assert_eq!(slug("7 Fuerza básica (3 días)"), "7-fuerza-basica-3-dias");
}

#[test]
fn text_is_cut_at_a_word() {
    assert_eq!(
        truncate_at_word("Fuerza, control y movilidad", 12),
        "Fuerza…"
    );
    assert_eq!(truncate_at_word("Fuerza", 6), "Fuerza");
}

proptest! {
    #![proptest_config(seeded())]

    #[test]
    fn cut_text_never_passes_its_limit(text in "[a-zñ ,]{0,40}", max in 1_usize..30) {
        prop_assert!(truncate_at_word(&text, max).chars().count() <= max);
    }

    #[test]
    fn folding_twice_is_folding_once(text in "\\PC{0,20}") {
        prop_assert_eq!(fold(&fold(&text)), fold(&text));
    }
}
