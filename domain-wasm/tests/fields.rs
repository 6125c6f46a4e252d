use proptest::prelude::*;
use valka_domain::{
    fields::*,
    text::{TypedNumber, parse_decimal},
};

fn typed(text: &str) -> TypedNumber {
    TypedNumber::Text(text.to_owned())
}

#[test]
fn a_blank_field_is_nothing_and_is_refused_when_required() {
    assert_eq!(optional_integer(Some(&typed(" ")), 0..=9), Ok(None));
    assert_eq!(optional_decimal(None, 0.0..=9.0), Ok(None));
    assert_eq!(optional_instant(Some("")), Ok(None));
    assert_eq!(
        required(optional_uuid(Some(" "))),
        Err("Completá este campo.".to_owned())
    );
}

#[test]
fn an_integer_is_whole_and_within_its_limits() {
    assert_eq!(optional_integer(Some(&typed("-5")), -5..=5), Ok(Some(-5)));
    for text in ["6", "2,5", "dos", "99999999999999999999"] {
        let refusal = optional_integer(Some(&typed(text)), -5..=5).unwrap_err();
        assert_eq!(refusal, "Escribí un número entero entre -5 y 5.");
    }
}

#[test]
fn a_decimal_takes_a_comma_and_keeps_to_its_limits() {
    assert_eq!(
        optional_decimal(Some(&typed("72,5")), 0.5..=99.0),
        Ok(Some(72.5))
    );
    let refusal = optional_decimal(Some(&TypedNumber::Number(99.1)), 0.5..=99.0).unwrap_err();
    assert_eq!(refusal, "Escribí un número entre 0,5 y 99.");
}

#[test]
fn an_instant_needs_its_offset_and_is_kept_in_utc() {
    let instant = required(optional_instant(Some("2026-03-01T22:30:00-03:00"))).unwrap();
    assert_eq!(instant.to_rfc3339(), "2026-03-02T01:30:00+00:00");
    for text in ["2026-03-01T22:30", "0202-03-01T22:30:00Z", "mañana"] {
        assert!(optional_instant(Some(text)).is_err(), "{text}");
    }
}

#[test]
fn a_uuid_is_read_in_either_case_and_never_in_part() {
    let id = required(optional_uuid(Some(
        " 00000000-0000-0000-0000-0000000000FF ",
    )));
    assert_eq!(id.unwrap().as_u128(), 255);
    assert!(optional_uuid(Some("00000000-0000")).is_err());
}

#[test]
fn a_decimal_has_digits_and_at_most_one_sign_and_one_separator() {
    for text in [
        "",
        ".",
        "-",
        "+-1",
        "1.2,3",
        "1e3",
        "1 000",
        "inf",
        "٣",
        &"9".repeat(400),
    ] {
        assert_eq!(parse_decimal(text), None, "{text}");
    }
    assert_eq!(parse_decimal(&format!("0,{}1", "0".repeat(400))), Some(0.0));
}

proptest! {
    #[test]
    fn a_decimal_of_15_digits_is_read_as_rust_reads_it(text in r"[-+]?[0-9]{0,7}\.?[0-9]{0,8}") {
        prop_assert_eq!(parse_decimal(&text), text.parse().ok());
    }

    #[test]
    fn a_longer_decimal_is_off_only_in_its_last_digits(text in r"[1-9][0-9]{0,9}\.[0-9]{9,40}") {
        let (read, exact) = (parse_decimal(&text).unwrap(), text.parse::<f64>().unwrap());
        prop_assert!((read / exact - 1.0).abs() < 1e-14);
    }
}
