use serde_json::{from_value, json};
use valka_domain::workout::{LoggedSet, check_duration, check_set, check_sets};

use super::{hold, loaded, reps};

#[test]
fn a_load_may_be_a_number_or_typed_with_a_comma_or_a_point() {
    for load in [json!(7.5), json!("7,5"), json!(" 7.5 ")] {
        let set = json!({ "exercise": "Fondos", "reps": 8, "load_kg": load });
        assert_eq!(
            from_value::<LoggedSet>(set).unwrap(),
            loaded("Fondos", 8, 7.5)
        );
    }
}

#[test]
fn an_absent_null_or_blank_load_is_no_load() {
    for set in [
        json!({ "exercise": "Fondos", "reps": 8 }),
        json!({ "exercise": "Fondos", "reps": 8, "seconds": null, "load_kg": null }),
        json!({ "exercise": "Fondos", "reps": 8, "load_kg": " " }),
    ] {
        assert_eq!(from_value::<LoggedSet>(set).unwrap(), reps("Fondos", 8));
    }
}

#[test]
fn a_load_that_is_not_a_number_is_refused() {
    let set = json!({ "exercise": "Fondos", "load_kg": "mucho" });
    let error = from_value::<LoggedSet>(set).unwrap_err();
    assert!(error.to_string().contains("tiene que ser un número"));
}

#[test]
fn zeros_are_dropped_and_names_and_loads_are_tidied() {
    let plank = LoggedSet {
        seconds: Some(45),
        ..loaded(" Plancha\u{a0} frontal ", 0, 0.0)
    };
    assert_eq!(
        check_sets(vec![plank, loaded("Fondos", 5, 11.339_809)]),
        Ok(vec![
            hold("Plancha frontal", 45),
            loaded("Fondos", 5, 11.34)
        ])
    );
}

#[test]
fn each_limit_admits_its_edge_and_refuses_the_next_value() {
    for (edge, past) in [
        (reps("Soga", 9_999), reps("Soga", 10_000)),
        (hold("Trote", 86_400), hold("Trote", 86_401)),
        (loaded("Prensa", 1, 1000.0), loaded("Prensa", 1, 1000.5)),
        (loaded("Fondos", 1, -300.0), loaded("Fondos", 1, -300.5)),
        (reps(&"a".repeat(200), 1), reps(&"a".repeat(201), 1)),
    ] {
        assert_eq!(check_set(edge.clone()), Ok(edge));
        assert!(check_set(past).is_err());
    }
    assert!(check_set(loaded("Fondos", 1, f64::NAN)).is_err());
    assert!(check_set(reps("Fon\0dos", 1)).is_err());
    assert_eq!(check_duration(Some(86_400)), Ok(Some(86_400)));
    assert!(check_duration(Some(86_401)).is_err());
}

#[test]
fn a_workout_holds_at_most_500_sets() {
    assert!(check_sets(vec![reps("Fondos", 5); 500]).is_ok());
    assert_eq!(
        check_sets(vec![reps("Fondos", 5); 501]).unwrap_err(),
        "El entrenamiento tiene 501 series y el máximo es 500."
    );
}

#[test]
fn the_message_names_the_set_that_is_wrong() {
    assert_eq!(
        check_sets(vec![reps("Fondos", 5), reps("  ", 5)]).unwrap_err(),
        "Serie 2: Falta el nombre del ejercicio."
    );
}
