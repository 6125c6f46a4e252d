use proptest::prelude::*;
use serde_json::{Value, json};
use valka_domain::{
    lesson::{CategoryDetails, CategoryForm, LessonContent, LessonForm, LessonSearch},
    validation::Checked,
};

use crate::support::seeded;

fn lesson(form: Value) -> Checked<LessonContent> {
    serde_json::from_value::<LessonForm>(form).unwrap().check()
}

fn category(form: Value) -> Checked<CategoryDetails> {
    serde_json::from_value::<CategoryForm>(form)
        .unwrap()
        .check()
}

fn bullets(typed: Value) -> Vec<String> {
    let form = json!({"title": "Fondos", "bullets": typed});
    lesson(form).unwrap().bullets
}

#[test]
fn a_lesson_needs_only_a_title_and_blank_fields_become_null() {
    let form = json!({"title": " Fondos ", "video_url": " ", "task": "\n", "applicable_task": ""});
    assert_eq!(
        json!(lesson(form).unwrap()),
        json!({"title": "Fondos", "video_url": null, "bullets": [], "errors": [], "task": null, "applicable_task": null})
    );
}

#[test]
fn every_wrong_field_of_a_lesson_gets_its_message() {
    let form = json!({"video_url": "un video", "bullets": vec!["a"; 13], "errors": ["a", "b".repeat(501)]});
    assert_eq!(
        json!(lesson(form).unwrap_err()),
        json!({
            "title": "El título es obligatorio",
            "video_url": "No se pudo interpretar la URL del video.",
            "bullets": "La lista tiene 13 elementos y el máximo es 12.",
            "errors": "Elemento 2: El texto tiene 501 caracteres y el máximo es 500.",
        })
    );
}

#[test]
fn one_line_is_split_at_commas_but_not_in_numbers_or_brackets() {
    assert_eq!(
        bullets(json!(
            " Codos atrás,, sumá 1,5 kg , agarre (prono, supino),3, 4,"
        )),
        [
            "Codos atrás",
            "sumá 1,5 kg",
            "agarre (prono, supino)",
            "3",
            "4"
        ]
    );
    assert_eq!(bullets(json!("sin cerrar (a, b")), ["sin cerrar (a", "b"]);
}

#[test]
fn several_lines_are_one_item_each() {
    assert_eq!(
        bullets(json!("• Subí, pausá y bajá\r\n\r\n- Respirá\n-5 kg")),
        ["Subí, pausá y bajá", "Respirá", "-5 kg"]
    );
}

#[test]
fn a_stored_item_keeps_its_commas() {
    assert_eq!(bullets(json!(["Subí, pausá", " "])), ["Subí, pausá"]);
}

#[test]
fn read_time_is_200_words_a_minute_rounded_up() {
    for (task_words, minutes) in [(0, 1), (197, 1), (198, 2), (598, 4)] {
        let task = "uno ".repeat(task_words);
        let form = json!({"title": "Fondos", "bullets": "a", "errors": "b", "task": task});
        assert_eq!(lesson(form).unwrap().read_time_min(), minutes);
    }
}

#[test]
fn search_needs_every_word_and_ignores_case_accents_and_plurals() {
    let form = json!({"title": "Flexión", "errors": "Muñecas frías"});
    let lesson = lesson(form).unwrap();
    for query in [
        "",
        "FLEXION",
        "¿munecas, flexio\u{301}n?",
        "basicos",
        "flexiones",
    ] {
        assert!(
            LessonSearch::new(query).finds(&lesson, "Básicos"),
            "{query}"
        );
    }
    for query in ["flexion bandera", "xion"] {
        assert!(
            !LessonSearch::new(query).finds(&lesson, "Básicos"),
            "{query}"
        );
    }
}

#[test]
fn a_category_needs_a_name_and_a_whole_order() {
    let order = |typed| category(json!({"name": "Core", "order": typed})).map(|c| c.order);
    assert_eq!(order(json!(" 3 ")), Ok(Some(3)));
    assert_eq!(order(json!(0)), Ok(Some(0)));
    assert_eq!(order(json!("")), Ok(None));
    for wrong in [json!("1,5"), json!(-1), json!("uno"), json!(10_000)] {
        assert!(order(wrong).unwrap_err().get("order").is_some());
    }
    let unnamed = category(json!({"name": " "})).unwrap_err();
    assert_eq!(unnamed.get("name"), Some("El nombre es obligatorio"));
}

proptest! {
    #![proptest_config(seeded())]

    #[test]
    fn saving_a_lesson_again_changes_nothing(typed in "([a-cñ15 ,()\n•-]|\\PC){0,20}") {
        let form = json!({"title": "Fondos", "bullets": typed, "task": typed});
        let saved = lesson(form).unwrap();
        prop_assert_eq!(lesson(json!(saved)), Ok(saved));
    }
}
