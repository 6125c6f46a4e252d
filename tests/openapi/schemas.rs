use std::collections::BTreeSet;

use super::{Document, keys};
use crate::support::{TestApp, Value, json};

const CORRECTION: &str = "PUT /api/workouts/{id}/sets";

fn types(schema: &Value) -> BTreeSet<&str> {
    let choices = schema["anyOf"].as_array().into_iter().flatten();
    let listed = schema["type"].as_array().into_iter().flatten();
    let own = listed.chain([&schema["type"]]).filter_map(Value::as_str);
    choices.flat_map(types).chain(own).collect()
}

fn parameter<'a>(operation: &'a Value, name: &str) -> &'a Value {
    let mut parameters = operation["parameters"].as_array().unwrap().iter();
    parameters.find(|found| found["name"] == name).unwrap()
}

#[tokio::test]
async fn a_load_may_be_left_out_or_typed_and_is_always_given_back_as_a_number() {
    let document = Document::new().await;

    let taken = document.field(document.body(CORRECTION), "sets");
    let given = document.field(document.answer(CORRECTION), "sets");

    assert_eq!(taken["required"], json!(["exercise"]));
    assert_eq!(
        types(&taken["properties"]["load_kg"]),
        ["null", "number", "string"].into()
    );
    assert_eq!(
        given["required"],
        json!(["exercise", "reps", "seconds", "load_kg"])
    );
    assert_eq!(
        types(&given["properties"]["load_kg"]),
        ["null", "number"].into()
    );
}

#[tokio::test]
async fn each_parameter_has_its_own_type_and_a_query_has_no_null() {
    let document = Document::new().await;
    let turn = document.operation("GET /api/chats/{id}/turns/{number}");
    let limit = parameter(document.operation("GET /api/records"), "limit");
    let level = parameter(
        document.operation("POST /api/admin/program-imports"),
        "level",
    );

    assert_eq!(parameter(turn, "id")["schema"]["format"], "uuid");
    assert_eq!(
        parameter(turn, "number")["schema"]["maximum"],
        2_147_483_647
    );
    assert_eq!(
        (&limit["in"], &limit["required"]),
        (&json!("query"), &json!(false))
    );
    assert_eq!(limit["schema"]["type"], "integer");
    assert_eq!(
        level["schema"]["enum"],
        json!(["beginner", "intermediate", "advanced"])
    );
}

/// serde cannot tell: a form reads a missing field as blank, and its check refuses that.
#[tokio::test]
async fn a_field_that_an_empty_body_is_refused_for_is_listed_as_required() {
    let app = TestApp::new().await;
    let carla = app.admin("Carla").await;
    let document = Document::of(&app).await;
    let mut refused = 0;

    for route in document.operations().into_keys() {
        let body = document.body(&route);
        if body.is_null() {
            continue;
        }
        let (method, pattern) = route.split_once(' ').unwrap();
        let path = (pattern.split('/'))
            .map(|part| if part.starts_with('{') { "1" } else { part })
            .collect::<Vec<_>>();
        let reply = carla.send(method, &path.join("/"), json!({})).await.json();
        for field in keys(&reply["fields"]) {
            let required = body["required"].as_array();
            assert!(
                required.is_some_and(|names| names.contains(&json!(field))),
                "{route}: {field}"
            );
            assert_eq!(
                body["properties"][field].get("default"),
                None,
                "{route}: {field}"
            );
            refused += 1;
        }
    }
    assert!(refused > 0);
}
