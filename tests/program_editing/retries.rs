//! A request that creates something, repeated because its answer was lost.

use valka::{maintenance::housekeeping::Housekeeping, models::prelude::*};

use super::{Coach, id_of};
use crate::support::{Client, TestApp, json};

fn keyed(client: &Client, key: &str) -> Client {
    client.with_header("idempotency-key", key)
}

#[tokio::test]
async fn one_key_creates_one_thing_on_every_route_that_takes_it() {
    let app = TestApp::new().await;
    let (coach, program) = (Coach::of(&app).await, app.program("Fuerza", 1, 1).await);
    let (week, session) = (coach.week_ids(program.id).await[0], program.sessions[0]);
    let named = json!({ "name": "Empuje", "level": "beginner" });
    let category = id_of(
        &coach
            .call("POST", "lesson-categories", named.clone())
            .await
            .ok(),
    );
    let step = json!({ "name": "Remo", "sets": 3, "target": 10 });
    let sheet = "Programa:\tVerano\nSemana 1\nDía 1\nRemo\t3\t10".to_owned();
    let record = json!({ "type": "Trote", "value": "1.500", "unit": "m" });
    let lesson = json!({ "title": "Fondos", "category_id": category });
    let ladder = json!({ "name": "Dominada", "steps": [step] });
    let nothing = String::new;

    for (path, body) in [
        ("records".to_owned(), record.to_string()),
        (
            "objectives".to_owned(),
            json!({ "title": "Bandera" }).to_string(),
        ),
        ("admin/programs".to_owned(), named.to_string()),
        ("admin/program-imports".to_owned(), sheet),
        (
            format!("admin/programs/{}/duplicates", program.id),
            nothing(),
        ),
        (format!("admin/programs/{}/weeks", program.id), nothing()),
        (format!("admin/weeks/{week}/duplicates"), nothing()),
        (format!("admin/weeks/{week}/sessions"), nothing()),
        (format!("admin/sessions/{session}/duplicates"), nothing()),
        ("admin/lesson-categories".to_owned(), named.to_string()),
        ("admin/lessons".to_owned(), lesson.to_string()),
        ("admin/ladders".to_owned(), ladder.to_string()),
    ] {
        let path = format!("/api/{path}");
        let create = async |client: Client| {
            let body = body.clone().into_bytes();
            client
                .send_bytes("POST", &path, "application/json", body)
                .await
                .ok()
        };
        let (first, again) =
            tokio::join!(create(keyed(&coach.0, "a")), create(keyed(&coach.0, "a")));
        assert_eq!(first, again, "{path}");
        assert_ne!(
            create(keyed(&coach.0, "b")).await["id"],
            first["id"],
            "{path}"
        );
    }
    let records = coach.0.get("/api/records").await.ok();
    assert_eq!([&records[0]["value"], &records[1]["value"]], [1500.0; 2]);
    assert!(records[2].is_null());
}

#[tokio::test]
async fn a_key_is_its_members_own_and_lasts_a_day_while_what_it_created_does() {
    let app = TestApp::new().await;
    let (ana, beto) = (
        keyed(&app.member("Ana").await, "a"),
        keyed(&app.member("Beto").await, "a"),
    );
    let create = async |member: &Client| {
        id_of(
            &member
                .post("/api/objectives", json!({ "title": "Bandera" }))
                .await
                .ok(),
        )
    };
    let keep_house_after = async |hours| {
        app.advance(TimeDelta::hours(hours));
        let tx = app.ctx.begin().await.unwrap();
        Housekeeping.run(&tx).await.unwrap();
        tx.commit().await.unwrap();
    };
    ana.post("/api/objectives", json!({ "title": "" }))
        .await
        .refused(422);
    let first = create(&ana).await;
    assert_ne!(create(&beto).await, first);

    ana.send("DELETE", &format!("/api/objectives/{first}"), json!({}))
        .await
        .ok();
    let second = create(&ana).await;
    assert_ne!(second, first);

    keep_house_after(23).await;
    assert_eq!(create(&ana).await, second);
    keep_house_after(1).await;
    assert_ne!(create(&ana).await, second);
}
