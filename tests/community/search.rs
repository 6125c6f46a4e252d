//! The friend search and the students list.

use sea_orm::{
    ActiveValue::{NotSet, Set},
    EntityTrait, IntoActiveModel,
};
use uuid::Uuid;
use valka::{
    context::ContextExt,
    models::{attempts, enrollments, members},
};

use super::each;
use crate::support::{Client, TestApp, Value, json};

fn encoded(text: &str) -> String {
    url::form_urlencoded::byte_serialize(text.as_bytes()).collect()
}

async fn candidates(client: &Client, search: &str) -> Value {
    let found = client
        .get(&format!("/api/friend-candidates?q={}", encoded(search)))
        .await
        .ok();
    each(&found, "display_name")
}

async fn students(client: &Client, query: &str) -> Value {
    each(
        &client.get(&format!("/api/students?{query}")).await.ok()["students"],
        "display_name",
    )
}

#[tokio::test]
async fn a_search_ignores_case_and_accents_and_has_no_wildcards() {
    let app = TestApp::new().await;
    let program = app.program("Fuerza", 1, 1).await;
    let ana = app.member("Ana").await;
    ana.enrol(&program).await;
    for name in ["José", "Cien 100%", "guion_bajo", "Vamos!", "Barra \\ fija"] {
        app.member(name).await.enrol(&program).await;
    }
    let searches = [
        ("jose", "José"),
        (" JOSÉ ", "José"),
        ("%", "Cien 100%"),
        ("_", "guion_bajo"),
        ("!", "Vamos!"),
        ("\\", "Barra \\ fija"),
    ];
    for (search, name) in searches {
        assert_eq!(candidates(&ana, search).await, json!([name]));
        assert_eq!(
            students(&ana, &format!("q={}", encoded(search))).await,
            json!([name])
        );
    }
    assert_eq!(candidates(&ana, " ").await, json!([]));
    ana.get(&format!("/api/students?q={}", "a".repeat(101)))
        .await
        .refused(422);
}

#[tokio::test]
async fn the_friend_search_finds_only_strangers() {
    let app = TestApp::new().await;
    let ana = app.member("Ana Paz").await;
    ana.befriend(&app.member("Amiga Paz").await).await;
    ana.request_friendship(&app.member("Pedida Paz").await)
        .await
        .ok();
    app.member("Pide Paz")
        .await
        .request_friendship(&ana)
        .await
        .ok();
    app.member("Bloquea Paz").await.block(&ana).await;
    app.member("Nueva Paz").await;
    assert_eq!(candidates(&ana, "paz").await, json!(["Nueva Paz"]));
}

#[tokio::test]
async fn a_private_members_username_cannot_be_guessed_by_searching() {
    let app = TestApp::new().await;
    let program = app.program("Fuerza", 1, 1).await;
    let (ana, beto) = (app.member("Ana").await, app.member("Beto Muñoz").await);
    ana.enrol(&program).await;
    beto.enrol(&program).await;
    beto.patch("/api/me", json!({ "username": "tigre" }))
        .await
        .ok();
    assert_eq!(students(&ana, "q=TIG").await, json!(["Beto Muñoz"]));

    beto.patch("/api/me", json!({ "is_private": true }))
        .await
        .ok();
    assert_eq!(students(&ana, "q=tig").await, json!([]));
    assert_eq!(candidates(&ana, "munoz t").await, json!([]));
    assert_eq!(candidates(&ana, "munoz").await, json!(["Beto Muñoz"]));

    ana.befriend(&beto).await;
    assert_eq!(students(&ana, "q=tig").await, json!(["Beto Muñoz"]));
}

#[tokio::test]
async fn a_member_sees_their_programs_students_and_an_admin_sees_all() {
    let app = TestApp::new().await;
    let (strength, mobility) = (
        app.program("Fuerza", 1, 2).await,
        app.program("Movilidad", 1, 2).await,
    );
    let [ana, beto, dani, eva, fede] = [
        app.member("Ana").await,
        app.member("Beto").await,
        app.member("Dani").await,
        app.member("Eva").await,
        app.member("Fede").await,
    ];
    for student in [&ana, &beto, &dani] {
        student.enrol(&strength).await;
    }
    eva.enrol(&mobility).await;
    fede.leave(fede.enrol(&strength).await).await.ok();
    ana.befriend(&beto).await;
    ana.befriend(&eva).await;
    ana.request_friendship(&dani).await.ok();

    assert_eq!(students(&ana, "").await, json!(["Ana", "Beto", "Dani"]));
    assert_eq!(students(&ana, "tab=friends").await, json!(["Beto"]));
    assert_eq!(students(&dani, "tab=pending").await, json!(["Ana"]));
    assert_eq!(students(&ana, "offset=1&limit=1").await, json!(["Beto"]));
    assert_eq!(students(&fede, "").await, json!([]));
    assert_eq!(
        students(&app.admin("Carla").await, "").await,
        json!(["Ana", "Beto", "Dani", "Eva"])
    );
}

#[tokio::test]
async fn ten_thousand_members_take_no_more_queries_than_two() {
    let app = TestApp::new().await;
    let program = app.program("Fuerza", 1, 1).await;
    let ana = app.member("Ana").await;
    ana.enrol(&program).await;
    app.member("Socio").await.enrol(&program).await;
    let queries = async || {
        [
            app.count_queries(students(&ana, "q=socio")).await,
            app.count_queries(candidates(&ana, "socio")).await,
        ]
    };
    let with_two = queries().await;

    add_classmates(&app, &ana, 9_998).await;

    assert_eq!(queries().await, with_two);
    assert!(with_two.iter().all(|count| *count > 0));
    let page = ana.get("/api/students?limit=5000").await.ok();
    assert_eq!(
        (
            page["total"].clone(),
            page["students"].as_array().unwrap().len()
        ),
        (json!(10_000), 100)
    );
    assert_eq!(
        candidates(&ana, "socio").await.as_array().unwrap().len(),
        10
    );
}

/// Copies the rows of `model`: signing each one up would take minutes.
async fn add_classmates(app: &TestApp, model: &Client, count: i64) {
    let tx = app.ctx.begin().await.unwrap();
    let member = members::find(&tx, model.id).await.unwrap();
    let attempt = member.active_attempt(&tx).await.unwrap().unwrap();
    let numbers: Vec<_> = (100..100 + count).collect();
    for batch in numbers.chunks(1000) {
        let id = |number: i64| Uuid::from_u128(number as u128);
        let members = batch.iter().map(|&number| members::ActiveModel {
            id: Set(id(number)),
            email: Set(format!("socio{number}@example.com")),
            display_name: Set(format!("Socio {number}")),
            search_name: Set(format!("socio {number}")),
            ..member.clone().into_active_model()
        });
        let enrollments = batch.iter().map(|&number| enrollments::ActiveModel {
            id: Set(number),
            member_id: Set(id(number)),
            program_id: Set(attempt.program_id),
            attempt: Set(1),
        });
        let attempts = batch.iter().map(|&number| attempts::ActiveModel {
            id: NotSet,
            enrollment_id: Set(number),
            member_id: Set(id(number)),
            ..attempt.clone().into_active_model()
        });
        members::Entity::insert_many(members)
            .exec_without_returning(&tx)
            .await
            .unwrap();
        enrollments::Entity::insert_many(enrollments)
            .exec_without_returning(&tx)
            .await
            .unwrap();
        attempts::Entity::insert_many(attempts)
            .exec_without_returning(&tx)
            .await
            .unwrap();
    }
    tx.commit().await.unwrap();
}
