use crate::support::{Client, TestApp, Value, json};

async fn categories(client: &Client) -> Vec<Value> {
    client.get("/api/library").await.ok()["categories"]
        .as_array()
        .unwrap()
        .clone()
}

#[tokio::test]
async fn a_lesson_is_stored_checked_and_survives_being_saved_again() {
    let app = TestApp::new().await;
    let admin = app.admin("Carla").await;
    let category = admin.add_category("Empuje").await;
    let form = json!({
        "title": " Flexión  básica ",
        "video_url": "youtu.be/aB3dE5gH7jK",
        "bullets": ["Subí, pausá y bajá"],
        "errors": "Cadera caída,, sumar 1,5 kg de golpe",
        "task": "",
    });

    let lesson = admin.add_lesson(category, form).await;

    let expected = json!({
        "id": 1, "category_id": category, "path": "/library/1-flexion-basica", "read_time_min": 1,
        "title": "Flexión básica", "video_url": "https://youtu.be/aB3dE5gH7jK",
        "bullets": ["Subí, pausá y bajá"], "errors": ["Cadera caída", "sumar 1,5 kg de golpe"],
        "task": null, "applicable_task": null, "revision": 1,
    });
    assert_eq!(lesson, expected);
    assert_eq!(
        admin.put("/api/admin/lessons/1", lesson).await.ok(),
        expected
    );
}

#[tokio::test]
async fn a_wrong_lesson_is_refused_by_field_and_nothing_is_stored() {
    let app = TestApp::new().await;
    let admin = app.admin("Carla").await;
    let category = admin.add_category("Empuje").await;

    for (form, field) in [
        (json!({ "category_id": category, "title": " " }), "title"),
        (
            json!({ "category_id": category, "title": "A", "video_url": "javascript:void(0)" }),
            "video_url",
        ),
        (json!({ "category_id": 99, "title": "A" }), "category_id"),
        (json!({ "title": "A" }), "category_id"),
    ] {
        let reply = admin.post("/api/admin/lessons", form).await;
        assert_eq!(reply.refused(422), reply.json()["fields"][field]);
    }
    assert_eq!(categories(&admin).await[0]["lessons"], json!([]));
}

#[tokio::test]
async fn a_new_category_goes_last_until_it_is_given_an_order() {
    let app = TestApp::new().await;
    let admin = app.admin("Carla").await;
    admin.add_category("Empuje").await;
    let path = format!(
        "/api/admin/lesson-categories/{}",
        admin.add_category("Core").await
    );
    assert_eq!(categories(&admin).await[1]["order"], 2);

    admin
        .put(&path, json!({ "name": "Core", "order": "0" }))
        .await
        .ok();
    admin.put(&path, json!({ "name": "Tronco" })).await.ok();

    let first = &categories(&admin).await[0];
    assert_eq!(
        (&first["name"], &first["order"]),
        (&json!("Tronco"), &json!(0))
    );
}

#[tokio::test]
async fn deleting_a_category_takes_only_the_lessons_still_in_it() {
    let app = TestApp::new().await;
    let admin = app.admin("Carla").await;
    let (old, new) = (
        admin.add_category("Vieja").await,
        admin.add_category("Nueva").await,
    );
    admin.add_lesson(old, json!({ "title": "Se va" })).await;
    admin.add_lesson(old, json!({ "title": "Se muda" })).await;
    let moved = json!({ "category_id": new, "title": "Se muda" });
    admin.put("/api/admin/lessons/2", moved.clone()).await.ok();

    let path = format!("/api/admin/lesson-categories/{old}");
    admin.send("DELETE", &path, json!({})).await.ok();

    assert_eq!(admin.get("/library/1-se-va").await.status, 404);
    assert_eq!(admin.get("/library/2-se-muda").await.status, 200);
    assert_eq!(
        admin.put("/api/admin/lessons/1", moved).await.refused(404),
        "Lección no encontrada"
    );
    assert_eq!(
        admin
            .put(&path, json!({ "name": "Vieja" }))
            .await
            .refused(404),
        "Categoría no encontrada"
    );
}

#[tokio::test]
async fn the_hundred_and_first_category_is_refused() {
    let app = TestApp::new().await;
    let admin = app.admin("Carla").await;
    for number in 1..=100 {
        admin.add_category(&format!("Categoría {number}")).await;
    }
    let reply = admin
        .post("/api/admin/lesson-categories", json!({ "name": "Otra" }))
        .await;
    assert_eq!(
        reply.refused(409),
        "La biblioteca ya tiene el máximo de 100 categorías."
    );
}

#[tokio::test]
async fn a_new_club_gets_whole_starter_lessons_and_a_deleted_one_stays_deleted() {
    let app = TestApp::new().await;
    let admin = app.admin("Carla").await;
    valka::maintenance::starter::load(&app.ctx).await.unwrap();
    admin
        .send("DELETE", "/api/admin/lessons/1", json!({}))
        .await
        .ok();
    valka::maintenance::starter::load(&app.ctx).await.unwrap();

    let categories = categories(&admin).await;
    let lessons: Vec<_> = categories
        .iter()
        .flat_map(|category| category["lessons"].as_array().unwrap())
        .collect();
    assert_eq!(lessons.len(), 16 - 1);
    for lesson in lessons {
        assert_eq!(lesson["bullets"].as_array().unwrap().len(), 3, "{lesson}");
        assert!(
            lesson["errors"][0].is_string()
                && lesson["task"].is_string()
                && lesson["applicable_task"].is_string()
        );
    }
}

#[tokio::test]
async fn the_second_of_two_admins_to_save_a_lesson_is_told_and_overwrites_nothing() {
    let app = TestApp::new().await;
    let (carla, dani) = (app.admin("Carla").await, app.admin("Dani").await);
    let category = carla.add_category("Empuje").await;
    carla
        .add_lesson(category, json!({ "title": "Fondos" }))
        .await;
    let save = async |admin: &Client, title: &str, revision: Option<i32>| {
        let form = json!({ "category_id": category, "title": title, "revision": revision });
        admin.put("/api/admin/lessons/1", form).await
    };

    let saved = save(&carla, "De Carla", Some(1)).await.ok();
    let refusal = save(&dani, "De Dani", Some(1)).await.refused(409);
    assert!(refusal.starts_with("Otra persona guardó"), "{refusal}");
    assert_eq!(categories(&dani).await[0]["lessons"][0], saved);

    // Carla's answer may have been lost. Dani has now seen her version.
    assert_eq!(save(&carla, "De Carla", Some(1)).await.ok(), saved);
    assert_eq!(save(&dani, "De Dani", Some(2)).await.ok()["revision"], 3);
    assert_eq!(save(&carla, "Sin revisión", None).await.ok()["revision"], 4);
}
