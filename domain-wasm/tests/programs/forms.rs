use serde_json::{Value, json};
use valka_domain::program::{
    ProgramFields, ProgramForm, SessionForm, check_week_label, copy_name, count_warning,
};
use valka_domain::validation::Checked;

fn program_with(field: &str, value: Value) -> Checked<ProgramFields> {
    let mut form = json!({"name": "Fuerza", "level": "beginner", "weeks": 4});
    form[field] = value;
    serde_json::from_value::<ProgramForm>(form).unwrap().check()
}

#[test]
fn a_bad_program_field_gets_its_own_message() {
    for (field, value, expected) in [
        ("name", json!("  "), "El nombre es obligatorio"),
        ("name", json!("a\0b"), "carácter de control"),
        ("level", json!("experto"), "Elegí un nivel"),
        ("weeks", json!(105), "entre 0 y 104"),
        ("weeks", json!("2,5"), "entre 0 y 104"),
        ("sessions_per_week", json!(-1), "entre 0 y 21"),
        ("cover_url", json!("javascript:alert(1)"), "https://"),
        ("cover_url", json!("//example.com/a.png"), "https://"),
    ] {
        let errors = program_with(field, value).unwrap_err();
        assert!(errors.get(field).unwrap().contains(expected), "{errors:?}");
    }
}

#[test]
fn a_blank_count_is_zero() {
    let fields = program_with("weeks", json!(" ")).unwrap();
    assert_eq!((fields.weeks, fields.sessions_per_week), (0, 0));
}

#[test]
fn a_session_reports_every_bad_field_at_once() {
    let form = json!({"title": "", "video_url": "javascript:x", "exercises_json": "[{"});
    let errors = serde_json::from_value::<SessionForm>(form)
        .unwrap()
        .check()
        .unwrap_err();
    assert_eq!(
        errors.get("title"),
        Some("Ingresá un título para la sesión.")
    );
    assert_eq!(
        errors.get("video_url"),
        Some("No se pudo interpretar la URL del video.")
    );
    assert!(
        errors
            .get("exercises_json")
            .unwrap()
            .contains("línea 1, columna 2")
    );
}

#[test]
fn the_copy_of_the_longest_name_is_still_valid() {
    assert_eq!(copy_name("Semana 1"), "Semana 1 (Copia)");
    assert!(check_week_label(&copy_name(&"ñ".repeat(120))).is_ok());
}

#[test]
fn admins_are_warned_when_declared_and_written_counts_differ() {
    assert_eq!(count_warning(2, 3, &[3, 3]), None);
    assert!(
        count_warning(4, 3, &[3, 3])
            .unwrap()
            .contains("Vuelve pronto")
    );
    assert!(
        count_warning(2, 2, &[3, 3])
            .unwrap()
            .contains("antes de hacer todas")
    );
    assert!(
        count_warning(0, 3, &[3])
            .unwrap()
            .contains("nunca se da por terminado")
    );
}
