use super::{Coach, id_of};
use crate::support::{TestApp, json};

#[tokio::test]
async fn a_program_is_in_the_catalogue_only_while_active() {
    let app = TestApp::new().await;
    let coach = Coach::of(&app).await;
    let catalogue = async || app.visitor().get("/api/programs").await.ok();
    let mut form =
        json!({ "name": " Fuerza ", "level": "advanced", "weeks": "8", "sessions_per_week": 3 });
    let path = format!(
        "programs/{}",
        id_of(&coach.call("POST", "programs", form.clone()).await.ok())
    );
    let week = coach.post(&format!("{path}/weeks")).await.ok();
    coach
        .post(&format!("weeks/{}/sessions", week["id"]))
        .await
        .ok();
    assert_eq!(catalogue().await, json!([]));

    coach
        .call(
            "PUT",
            &format!("{path}/activation"),
            json!({ "active": true }),
        )
        .await
        .ok();
    let listed = &catalogue().await[0];
    assert_eq!(
        (&listed["name"], &listed["weeks_count"]),
        (&json!("Fuerza"), &json!(8))
    );

    form["cover_url"] = json!("https://example.com/barra.jpg");
    let edited = coach.call("PUT", &path, form).await.ok();
    assert_eq!(edited["cover_url"], "https://example.com/barra.jpg");
    assert_eq!(catalogue().await, json!([]));
}

#[tokio::test]
async fn an_active_program_is_published_only_while_it_has_a_session() {
    let app = TestApp::new().await;
    let (coach, ana) = (Coach::of(&app).await, app.member("Ana").await);
    let form = json!({ "name": "Fuerza", "level": "beginner", "active": true, "weeks": 4 });
    let program = coach.call("POST", "programs", form).await.ok();
    let (id, page) = (id_of(&program), program["path"].as_str().unwrap());
    let enrolling = json!({ "program_id": id, "training_days": ["Mon"] });
    let is_published = async || {
        let listed = ana.get("/api/programs").await.ok() != json!([]);
        let shown = app.visitor().get(&format!("/api/programs/{id}")).await;
        assert_eq!(shown.status == 200, listed);
        assert_eq!(
            app.visitor()
                .get("/sitemap.xml")
                .await
                .text()
                .contains(page),
            listed
        );
        assert_eq!(
            ana.post("/api/enrollments", enrolling.clone()).await.status == 200,
            listed
        );
        listed
    };
    assert_eq!(program["active"], true);
    assert!(!is_published().await);
    coach
        .0
        .post("/api/enrollments", enrolling.clone())
        .await
        .refused(409);

    let week = id_of(&coach.post(&format!("programs/{id}/weeks")).await.ok());
    assert!(!is_published().await);
    coach.post(&format!("weeks/{week}/sessions")).await.ok();
    assert!(is_published().await);

    coach.delete(&format!("weeks/{week}")).await.ok();
    assert_eq!(ana.get("/api/programs").await.ok(), json!([]));
    ana.get(&format!("/api/programs/{id}")).await.ok();
}

#[tokio::test]
async fn a_bad_form_is_refused_field_by_field() {
    let app = TestApp::new().await;
    let coach = Coach::of(&app).await;
    let form = json!({ "name": "", "level": "x", "weeks": 1e30, "cover_url": "javascript:x" });
    let reply = coach.call("POST", "programs", form).await;
    assert_eq!(reply.refused(422), "El nombre es obligatorio");
    assert_eq!(reply.json()["fields"].as_object().unwrap().len(), 4);
    assert_eq!(coach.program_count().await, 0);
}

#[tokio::test]
async fn a_duplicate_is_an_inactive_copy_with_sessions_of_its_own() {
    let app = TestApp::new().await;
    let coach = Coach::of(&app).await;
    let program = app.program("Fuerza", 2, 1).await;
    let copy = coach
        .post(&format!("programs/{}/duplicates", program.id))
        .await
        .ok();
    assert_eq!(
        (&copy["name"], &copy["active"]),
        (&json!("Fuerza (Copia)"), &json!(false))
    );

    coach.delete(&format!("programs/{}", program.id)).await.ok();
    assert_eq!(
        coach.outline(id_of(&copy)).await,
        ["Semana 1: Sesión 1.1", "Semana 2: Sesión 2.1"]
    );
}

#[tokio::test]
async fn a_program_with_no_history_is_deleted_with_its_sessions() {
    let app = TestApp::new().await;
    let coach = Coach::of(&app).await;
    let program = app.program("Fuerza", 1, 1).await;
    let path = format!("programs/{}", program.id);
    assert_eq!(coach.delete(&path).await.ok()["archived"], false);
    coach.get(&path).await.refused(404);
    coach
        .get(&format!("sessions/{}", program.sessions[0]))
        .await
        .refused(404);
}

#[tokio::test]
async fn the_admin_is_warned_once_the_written_weeks_differ_from_the_declared() {
    let app = TestApp::new().await;
    let coach = Coach::of(&app).await;
    let program = app.program("Fuerza", 2, 3).await;
    let warning = async || coach.get("programs").await.ok()["programs"][0]["count_warning"].clone();
    assert!(warning().await.is_null());

    coach
        .delete(&format!("weeks/{}", coach.week_ids(program.id).await[1]))
        .await
        .ok();
    let warning = warning().await;
    assert!(
        warning
            .as_str()
            .unwrap()
            .starts_with("Declarado: 2 sem. × 3 = 6 sesiones. Escrito: 3 en 1 sem.")
    );
}

#[tokio::test]
async fn listing_programs_takes_the_same_queries_however_many_there_are() {
    let app = TestApp::new().await;
    let coach = Coach::of(&app).await;
    app.program("Uno", 1, 1).await;
    let for_one = app.count_queries(coach.get("programs")).await;
    app.program("Dos", 4, 3).await;
    assert_eq!(app.count_queries(coach.get("programs")).await, for_one);
}

#[tokio::test]
async fn an_achievement_keeps_the_description_that_its_program_had() {
    let app = TestApp::new().await;
    let (coach, ana) = (Coach::of(&app).await, app.member("Ana").await);
    let program = app.program("Fuerza", 1, 1).await;
    let describe = async |description: &str| {
        let form = json!({
            "name": "Fuerza", "description": description, "level": "beginner", "active": true,
            "weeks": 1, "sessions_per_week": 1,
        });
        let path = format!("programs/{}", program.id);
        coach.call("PUT", &path, form).await.ok();
    };
    describe("Tu primera dominada").await;
    ana.complete(ana.enrol(&program).await, program.sessions[0])
        .await;
    app.run_jobs().await;

    describe("Otra cosa").await;
    app.run_jobs().await;

    let achievement = &ana.get("/api/history").await.ok()["attempts"][0];
    assert_eq!(achievement["program_description"], "Tu primera dominada");
}
