//! Records, objectives, usernames, photos and messages.

use chrono::NaiveDate;
use proptest::prelude::*;
use serde_json::{Value, json};
use valka_domain::{
    message::MessageForm,
    objective::{self, Objective, ObjectiveForm, ObjectiveStatus},
    profile::{MAX_AVATAR_BYTES, check_avatar, username},
    record::{self, Mark, Record, RecordForm, Unit, exercise_key, exercise_name},
    validation::Checked,
};

use crate::support::seeded;

fn march(day: u32) -> NaiveDate {
    NaiveDate::from_ymd_opt(2026, 3, day).unwrap()
}

fn record_with(field: &str, value: Value) -> Checked<Record> {
    let mut form = json!({"type": "dominadas", "value": 10});
    form[field] = value;
    let form: RecordForm = serde_json::from_value(form).unwrap();
    form.check(march(10))
}

fn objective(form: Value) -> Checked<Objective> {
    let form: ObjectiveForm = serde_json::from_value(form).unwrap();
    form.check()
}

#[test]
fn a_record_takes_any_name_that_a_session_may_give_an_exercise() {
    let is_accepted = |length| record_with("type", json!("ñ".repeat(length))).is_ok();
    assert!(is_accepted(200) && !is_accepted(201));
}

#[test]
fn case_spacing_and_accents_do_not_make_another_exercise() {
    for typed in ["dominadas", " Dominadas ", "DOMINADAS"] {
        assert_eq!(exercise_key(typed), "dominadas");
        assert_eq!(exercise_name(typed), "Dominadas");
    }
    assert_eq!(exercise_key("Flexión  Diamante"), "flexion diamante");
    assert_eq!(exercise_name(" ÁNGEL  invertido"), "Ángel Invertido");
}

#[test]
fn a_record_defaults_to_kilograms_and_today() {
    let record = record_with("unit", Value::Null).unwrap();
    assert_eq!((record.unit, record.date), (Unit::Kg, march(10)));
}

#[test]
fn a_decimal_comma_and_a_point_are_the_same_value() {
    for typed in [json!("72,5"), json!(" 72.5 "), json!(72.5)] {
        assert_eq!(record_with("value", typed).unwrap().value, 72.5);
    }
}

#[test]
fn a_value_must_be_a_number_above_zero() {
    let refused = json!([0, -3, "0", "-0,5", "NaN", "inf", "1e999", "", "diez", null]);
    for typed in refused.as_array().unwrap() {
        let errors = record_with("value", typed.clone()).unwrap_err();
        let expected = "Valor inválido. Debe ser un número > 0.";
        assert_eq!(errors.get("value"), Some(expected), "{typed}");
    }
    assert!(record_with("value", json!(1e300)).is_err());
    assert!(record_with("value", json!(1e-300)).is_err());
}

#[test]
fn an_unknown_unit_is_answered_with_the_list() {
    let errors = record_with("unit", json!("lb")).unwrap_err();
    let expected = "Unidad no permitida. Usa: kg, reps, seg, m, cm";
    assert_eq!(errors.get("unit"), Some(expected));
}

#[test]
fn a_record_date_exists_and_is_not_in_the_future() {
    assert!(record_with("date", json!("2026-03-11")).is_ok());
    for typed in ["2026-03-12", "2026-02-29", "01/03/2026", "0026-03-01"] {
        let errors = record_with("date", json!(typed)).unwrap_err();
        assert!(errors.get("date").is_some(), "{typed}");
    }
}

#[test]
fn records_are_compared_only_within_one_exercise_and_unit() {
    let entered = vec![
        ("dominadas", 12.0, Unit::Reps, 2),
        ("DOMINADAS", 20.0, Unit::Kg, 3),
        (" Dominadas ", 12.0, Unit::Reps, 5),
        ("dominadas", 8.0, Unit::Reps, 1),
    ];
    let series = record::series(entered.clone(), |&(exercise, value, unit, day)| Mark {
        exercise,
        value,
        unit,
        date: march(day),
    });
    assert_eq!(series.len(), 2);
    assert_eq!(series[0].best, entered[0]);
    assert_eq!(series[0].history, [entered[2], entered[0], entered[3]]);
    assert_eq!(series[1].history, [entered[1]]);
}

#[test]
fn an_objective_title_is_limited_in_characters_not_bytes() {
    assert!(objective(json!({"title": "ñ".repeat(80)})).is_ok());
    assert!(objective(json!({"title": "💪".repeat(80)})).is_ok());
    assert!(objective(json!({"title": "a".repeat(81)})).is_err());
    let errors = objective(json!({"title": "  "})).unwrap_err();
    let expected = "Título requerido. Dale un nombre a tu objetivo.";
    assert_eq!(errors.get("title"), Some(expected));
}

#[test]
fn blank_objective_fields_take_their_defaults() {
    let checked = objective(json!({"title": " Muscle up ", "description": " ", "due_date": ""}));
    let expected = Objective {
        title: "Muscle up".into(),
        description: None,
        status: ObjectiveStatus::InProgress,
        due_date: None,
    };
    assert_eq!(checked, Ok(expected));
    assert!(objective(json!({"title": "x", "status": "done"})).is_err());
}

#[test]
fn objectives_sort_by_status_then_due_date_then_age() {
    use ObjectiveStatus::{Completed, InProgress, Paused};
    let expected = [
        (InProgress, Some(march(1)), 9),
        (InProgress, Some(march(2)), 1),
        (InProgress, None, 2),
        (InProgress, None, 3),
        (Paused, Some(march(1)), 0),
        (Completed, Some(march(1)), 0),
    ];
    let mut sorted = expected;
    sorted.reverse();
    sorted.sort_by_key(|&(status, due, created)| objective::sort_key(status, due, created));
    assert_eq!(sorted, expected);
}

#[test]
fn a_username_is_optional_plain_and_lower_case() {
    assert_eq!(username(" "), Ok(None));
    assert_eq!(username(" @Ana.P_9 "), Ok(Some("ana.p_9".into())));
    for typed in ["@", "ab", "josé", "ana paz", "ana@club.uy", &"a".repeat(31)] {
        assert!(username(typed).is_err(), "{typed}");
    }
}

#[test]
fn a_photo_is_a_png_or_jpeg_of_at_most_five_megabytes() {
    let jpeg = b"\xff\xd8\xff\xe0";
    assert_eq!(check_avatar(MAX_AVATAR_BYTES, jpeg), Ok(()));
    let too_large = check_avatar(MAX_AVATAR_BYTES + 1, jpeg);
    assert_eq!(too_large.unwrap_err(), "La imagen excede 5MB.");
    for content in [&b"GIF89a"[..], b"<svg", b""] {
        let refused = check_avatar(100, content).unwrap_err();
        assert_eq!(refused, "Formato no soportado. Usa PNG o JPG.");
    }
}

#[test]
fn a_message_keeps_its_lines_and_has_a_limit() {
    let check = |body: &str| MessageForm { body: body.into() }.check();
    assert_eq!(check(" hola\r\nchau ").unwrap(), "hola\nchau");
    assert!(check(&"é".repeat(2000)).is_ok());
    for body in [" \n", "\u{200b}", "a\0b", &"a".repeat(2001)] {
        assert!(check(body).is_err());
    }
}

proptest! {
    #![proptest_config(seeded())]

    #[test]
    fn the_shown_name_is_the_same_exercise(typed in "[a-zA-ZáÁñÑßıŉ \\-]{0,12}") {
        prop_assert_eq!(exercise_key(&exercise_name(&typed)), exercise_key(&typed));
    }

    #[test]
    fn no_typed_text_panics(text in ".{0,20}", date in "[0-9+\\-]{0,14}") {
        for field in ["type", "value", "unit", "date"] {
            let _ = record_with(field, json!(text));
        }
        let checked = record_with("date", json!(date));
        prop_assert!(checked.map_or(true, |record| record.date <= march(11)));
    }
}
