//! A program written against a release's routes still works.

use loco_rs::app::Hooks;
use valka::app::App;

use super::{Release, api_changes::breaking_changes, without_names};
use crate::support::{TestApp, Value, json};

#[tokio::test]
async fn the_api_takes_and_gives_all_that_it_did() {
    let app = TestApp::new().await;
    let today = app.visitor().get("/api/openapi.json").await.ok();
    for release in Release::all() {
        release.assert_unbroken(&breaking_changes(&release.json("openapi.json"), &today));
    }
}

/// Pages, feeds and probes too, which the document leaves out.
#[tokio::test]
async fn every_released_route_is_served() {
    let app = TestApp::new().await;
    let routes = App::routes(&app.ctx).collect();
    let served = routes.iter().flat_map(|route| {
        let methods = route.actions.iter();
        methods.map(|method| format!("{method} {}", without_names(&route.uri)))
    });
    let served = served.collect();
    for release in Release::all() {
        release.assert_keeps("routes.txt", &served);
    }
}

/// The changes that are found once the first release's document has `value` at `place`. Null removes.
fn found_after(place: &str, value: Value) -> Vec<String> {
    let released = include_str!("../releases/f6c7b81/openapi.json");
    let released: Value = serde_json::from_str(released).unwrap();
    let place = place
        .replace(
            "COMPLETION",
            "/paths/~1api~1enrollments~1{id}~1attempts~1{attempt}~1completions~1{session_id}/put",
        )
        .replace("BODY", "requestBody/content/application~1json/schema")
        .replace("MEMBERS", "/paths/~1api~1admin~1members/get")
        .replace("SCHEMAS", "/components/schemas");
    let (parent, name) = place.rsplit_once('/').unwrap();
    let mut today = released.clone();
    let parent = today.pointer_mut(parent).unwrap().as_object_mut().unwrap();
    match value {
        Value::Null => parent.remove(&name.replace("~1", "/")),
        value => parent.insert(name.replace("~1", "/"), value),
    };
    assert!(today != released, "{place} is unchanged");
    breaking_changes(&released, &today)
}

#[test]
fn each_kind_of_breaking_change_is_found() {
    let text = json!({ "type": "string" });
    #[rustfmt::skip]
    let changes = [
        ("/paths/~1api~1dashboard", json!(null), "GET /api/dashboard is gone"),
        ("/paths/~1api~1me/patch", json!(null), "PATCH /api/me is gone"),
        ("/paths/~1api~1programs/get/security", json!([{ "login": [] }]), "admits fewer callers"),
        ("COMPLETION/security", json!([{ "login": ["admin"] }]), "admits fewer callers"),
        ("MEMBERS/parameters/1/name", json!("search"), "parameters.q is gone"),
        ("MEMBERS/parameters/1/required", json!(true), "parameters.q is now required"),
        ("MEMBERS/requestBody", json!({ "required": true }), "body is now required"),
        ("COMPLETION/parameters/0/schema", text.clone(), "parameters.1 is no longer \"integer\""),
        ("COMPLETION/BODY/properties/notes", json!(null), "body.notes is gone"),
        ("COMPLETION/BODY/properties/notes", text.clone(), "body.notes is no longer \"null\""),
        ("COMPLETION/BODY/required", json!(["rpe", "new"]), "body.new is now required"),
        ("COMPLETION/BODY/properties/sets/items/required", json!(["reps"]), "sets[].reps is now required"),
        ("COMPLETION/BODY/properties/duration_seconds/maximum", json!(60), "takes less than it did"),
        ("COMPLETION/BODY/properties/completed_at/format", json!("date"), "is no longer \"string\""),
        ("COMPLETION/responses/200", json!(null), "200 as application/json is gone"),
        ("/paths/~1api~1auth~1login/post/responses/200/headers", json!(null), "Set-Cookie is gone"),
        ("SCHEMAS/Me/properties/points", json!(null), "GET /api/me 200.points is gone"),
        ("SCHEMAS/Me/properties/points", text, "200.points is no longer \"integer\""),
        ("SCHEMAS/Me/properties/points/type", json!(["integer", "null"]), "may now be \"null\""),
        ("SCHEMAS/Me/required", json!([]), "200.points may now be missing"),
        ("SCHEMAS/Role/enum", json!(["user"]), "200.role is no longer \"admin\""),
        ("SCHEMAS/Concern/oneOf/0/properties/notes", json!(null), ".notes is gone"),
        ("SCHEMAS/Exercise/properties/name", json!(null), ".name is gone"),
        ("SCHEMAS/Problem/properties/fields", json!(null), "4XX.fields is gone"),
    ];
    for (place, value, expected) in changes {
        let found = found_after(place, value);
        let is_found = found.iter().any(|fault| fault.ends_with(expected));
        assert!(is_found, "{place}: {expected} is not in {found:#?}");
    }
}

#[test]
fn what_only_adds_is_no_breaking_change() {
    let text = json!({ "type": "string" });
    for (place, value) in [
        ("/paths/~1api~1new", json!({ "get": {} })),
        ("COMPLETION/parameters/0/name", json!("enrollment_id")),
        ("COMPLETION/BODY/properties/new", text.clone()),
        ("COMPLETION/BODY/required", json!([])),
        ("COMPLETION/responses/404", json!(null)),
        ("SCHEMAS/Me/properties/new", text.clone()),
        ("SCHEMAS/Me/properties/photo_url", text),
        ("SCHEMAS/Role/enum", json!(["user", "coach", "admin"])),
    ] {
        assert_eq!(found_after(place, value), [""; 0], "{place}");
    }
}
