use valka_domain::workout::{LoggedSet, SetForm};

use super::{hold, loaded};

fn typed(reps: &str, seconds: &str, load_kg: &str) -> Result<LoggedSet, String> {
    let form = SetForm {
        exercise: "Fondos".to_owned(),
        reps: reps.to_owned(),
        seconds: seconds.to_owned(),
        load_kg: load_kg.to_owned(),
    };
    form.check()
}

#[test]
fn blank_fields_are_absent_and_a_comma_is_a_decimal_point() {
    assert_eq!(typed(" 8 ", "", "-7,5"), Ok(loaded("Fondos", 8, -7.5)));
    assert_eq!(typed("", "30", " "), Ok(hold("Fondos", 30)));
}

#[test]
fn the_message_names_the_field_that_is_wrong() {
    for (result, word) in [
        (typed("8,5", "", ""), "repeticiones"),
        (typed("-1", "", ""), "repeticiones"),
        (typed("99999999999", "", ""), "9999 repeticiones"),
        (typed("", "medio minuto", ""), "segundos"),
        (typed("8", "", "diez"), "carga"),
        (typed("0", "", "10"), "serie en 0"),
        (typed("", "0", ""), "serie en 0"),
    ] {
        assert!(result.unwrap_err().contains(word), "{word}");
    }
}
