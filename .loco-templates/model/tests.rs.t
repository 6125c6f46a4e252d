[% set required = [field for field in fields if field.required and field.kind.name != "bool"] %]
[% set unique = [field for field in fields if field.unique] %]
[% set references = [field for field in fields if field.parent] %]
[% set parents = [field for field in references if field.required] %]
[% set sampled = [field for field in parents if not field.parent.has_sample] %]
//! The club's [[ plural.snake | replace(from="_", to=" ") ]].

use valka::{context::ContextExt, models::[[ plural.snake ]]};
use valka_domain::[[ singular.snake ]]::{[[ singular.pascal ]]Details, [[ singular.pascal ]]Form};

use crate::support::{TestApp, Value, json[% if own_kinds or sampled %], sample_values[% endif %]};

[% if is_served %]
const PATH: &str = "/api/admin/[[ plural.kebab ]]";

[% endif %]
/// A valid form, with other values each time.
async fn form([% if not parents %]_[% endif %]app: &TestApp) -> Value {
    json!({
        [% for field in fields %]
        [% if field.parent and not field.required %]
        "[[ field.name.snake ]]": null,
        [% elif field.parent and field.parent.table == "members" %]
        "[[ field.name.snake ]]": sample_values::member_id(app).await,
        [% elif field.parent and field.parent.has_sample %]
        "[[ field.name.snake ]]": crate::[[ field.parent.table ]]::sample(app).await,
        [% elif field.parent %]
        "[[ field.name.snake ]]": sample_values::starter_id(app, "[[ field.parent.table ]]").await,
        [% else %]
        "[[ field.name.snake ]]": sample_values::of("[[ field.kind.name ]]"),
        [% endif %]
        [% endfor %]
    })
}

fn details(form: &Value) -> [[ singular.pascal ]]Details {
    let form: [[ singular.pascal ]]Form = serde_json::from_value(form.clone()).unwrap();
    form.check().unwrap()
}

/// Stores a row, and gives its id.
pub async fn sample(app: &TestApp) -> i64 {
    let details = details(&form(app).await);
    let tx = app.ctx.begin().await.unwrap();
    let row = [[ plural.snake ]]::create(&tx, details).await.unwrap();
    tx.commit().await.unwrap();
    row.id
}

[% if is_served %]
#[track_caller]
fn assert_holds(row: &Value, form: &Value) {
    for (field, value) in form.as_object().unwrap() {
        assert_eq!(&row[field], value, "{field}");
    }
}

#[tokio::test]
async fn an_admin_adds_changes_and_deletes_one() {
    let app = TestApp::new().await;
    let admin = app.admin("Carla").await;
    let (first, second) = (form(&app).await, form(&app).await);

    let created = admin.post(PATH, first.clone()).await.ok();
    assert_holds(&created, &first);

    let path = format!("{PATH}/{}", created["id"]);
    admin.put(&path, second.clone()).await.ok();
    assert_holds(&admin.get(&path).await.ok(), &second);

    admin.send("DELETE", &path, json!({})).await.ok();
    admin.get(&path).await.refused(404);
    admin.put(&path, second).await.refused(404);
}

#[tokio::test]
async fn the_list_has_the_newest_first() {
    let app = TestApp::new().await;
    let admin = app.admin("Carla").await;
    let (older, newer) = (sample(&app).await, sample(&app).await);

    let list = admin.get(PATH).await.ok();

    assert_eq!(list["total"], 2);
    assert_eq!([&list["items"][0]["id"], &list["items"][1]["id"] ], [newer, older]);
}
[% if required %]

#[tokio::test]
async fn an_empty_form_is_refused_field_by_field() {
    let app = TestApp::new().await;

    let reply = app.admin("Carla").await.post(PATH, json!({})).await;

    reply.refused(422);
    [% for field in required %]
    assert_eq!(reply.json()["fields"]["[[ field.name.snake ]]"], "Completá este campo.");
    [% endfor %]
}
[% endif %]
[% for field in unique %]

#[tokio::test]
async fn no_two_share_their_[[ field.name.snake ]]() {
    let app = TestApp::new().await;
    let admin = app.admin("Carla").await;
    let (first, mut second) = (form(&app).await, form(&app).await);
    second["[[ field.name.snake ]]"] = first["[[ field.name.snake ]]"].clone();
    admin.post(PATH, first).await.ok();

    let reply = admin.post(PATH, second).await;

    reply.refused(409);
    assert!(reply.json()["fields"]["[[ field.name.snake ]]"].is_string());
}
[% endfor %]
[% for field in references %]

#[tokio::test]
async fn the_[[ field.relation.snake ]]_must_exist() {
    let app = TestApp::new().await;
    let mut form = form(&app).await;
    form["[[ field.name.snake ]]"] = json!([% if field.parent.has_uuid %]uuid::Uuid::new_v4()[% else %]999_999[% endif %]);

    let reply = app.admin("Carla").await.post(PATH, form).await;

    reply.refused(422);
    assert!(reply.json()["fields"]["[[ field.name.snake ]]"].is_string());
}
[% endfor %]
[% else %]
#[tokio::test]
async fn one_is_stored_changed_and_deleted() {
    let app = TestApp::new().await;
    let id = sample(&app).await;
    let changed = details(&form(&app).await);
    let tx = app.ctx.begin().await.unwrap();

    [[ plural.snake ]]::update(&tx, id, changed.clone()).await.unwrap();
    let stored = [[ plural.snake ]]::find(&tx, id).await.unwrap();
    [% for field in fields %]
    assert_eq!(stored.[[ field.name.snake ]], changed.[[ field.name.snake ]]);
    [% endfor %]

    [[ plural.snake ]]::delete(&tx, id).await.unwrap();
    assert!([[ plural.snake ]]::find(&tx, id).await.is_err());
}
[% endif %]
