use std::collections::BTreeSet;

use loco_rs::app::Hooks;
use valka::app::App;

use super::{Document, keys};
use crate::support::{TestApp, Value, json};

#[tokio::test]
async fn the_document_lists_the_api_routes_that_are_served_and_no_others() {
    let app = TestApp::new().await;
    let routes = App::routes(&app.ctx).collect();
    let served: BTreeSet<_> = (routes.iter())
        .filter(|route| route.uri.starts_with("/api/"))
        .flat_map(|route| (route.actions.iter()).map(|method| format!("{method} {}", route.uri)))
        .collect();

    let listed = Document::of(&app).await.operations().into_keys().collect();

    let unmatched: Vec<_> = served.symmetric_difference(&listed).collect();
    assert!(unmatched.is_empty(), "{unmatched:#?}");
    assert!(listed.contains("GET /api/openapi.json"));
}

#[tokio::test]
async fn every_operation_has_its_own_id_an_answer_and_the_parameters_of_its_path() {
    let document = Document::new().await;
    let mut ids = BTreeSet::new();
    for (route, operation) in document.operations() {
        assert!(ids.insert(operation["operationId"].as_str()), "{route}");
        assert!(
            operation["responses"]["200"]["content"].is_object(),
            "{route} must return `Json` or `Download`, since `Response` describes nothing"
        );
        let in_pattern: Vec<_> = route.split(['{', '}']).skip(1).step_by(2).collect();
        let described: Vec<_> = (operation["parameters"].as_array().into_iter().flatten())
            .filter(|parameter| parameter["in"] == "path")
            .map(|parameter| parameter["name"].as_str().unwrap())
            .collect();
        assert_eq!(described, in_pattern, "{route}");
    }
}

#[tokio::test]
async fn an_operation_is_named_after_its_route_and_filed_under_its_area() {
    let document = Document::new().await;

    let operation = document.operation("POST /api/admin/programs/{id}/weeks");

    assert_eq!(operation["operationId"], "post_admin_programs_by_id_weeks");
    assert_eq!(operation["tags"], json!(["admin/programs"]));
    assert_eq!(operation["summary"], "weeks: create");
}

fn references(value: &Value) -> Vec<&str> {
    match value {
        Value::Array(items) => items.iter().flat_map(references).collect(),
        Value::Object(entries) => (entries.values().flat_map(references))
            .chain(value["$ref"].as_str())
            .collect(),
        _ => Vec::new(),
    }
}

#[tokio::test]
async fn every_reference_resolves() {
    let document = Document::new().await;

    let references = references(&document.0);

    assert!(references.contains(&"#/components/schemas/Problem"));
    for reference in references {
        assert!(document.target(reference).is_some(), "{reference}");
    }
}

/// schemars would number the second, and which one that is depends on the order of the routes.
#[tokio::test]
async fn no_two_types_share_a_name() {
    let document = Document::new().await;
    let names = keys(&document.0["components"]["schemas"]);

    let clashes: Vec<_> = (names.iter())
        .filter(|name| names.contains(&format!("{name}2").as_str()))
        .collect();

    assert!(clashes.is_empty(), "{clashes:?}");
}

#[tokio::test]
async fn files_are_described_by_their_media_types() {
    let document = Document::new().await;
    let given = |route| keys(&document.operation(route)["responses"]["200"]["content"]);

    let avatar = &document.operation("PUT /api/me/avatar")["requestBody"]["content"];

    assert_eq!(keys(avatar), ["application/octet-stream"]);
    assert_eq!(
        given("GET /api/me/export"),
        ["application/json", "application/zip"]
    );
    assert_eq!(
        given("GET /api/admin/completions.csv"),
        ["text/csv; charset=utf-8"]
    );
}
