use super::{listed, set_role, suspend};
use crate::support::{TestApp, json};

#[tokio::test]
async fn a_coach_reads_training_and_writes_programs_from_the_next_request() {
    let app = TestApp::new().await;
    let (carla, dario, ana) = (
        app.admin("Carla").await,
        app.member("Darío").await,
        app.member("Ana").await,
    );
    let program = app.program("Fuerza", 1, 2).await;
    let sets = json!([{ "exercise": "Dominadas", "reps": 5 }]);
    let enrollment = ana.enrol(&program).await;
    ana.log_workout(enrollment, program.sessions[0], sets).await;
    let private = json!({ "is_private": true });
    ana.patch("/api/me", private).await.ok();
    let workouts = format!("/api/admin/members/{}/workouts", ana.id);
    let program = format!("/api/admin/programs/{}", program.id);
    dario.get(&workouts).await.refused(403);

    assert_eq!(
        set_role(&carla, &dario, "coach").await.ok()["role"],
        "coach"
    );

    assert!(dario.get(&workouts).await.page().contains("Dominadas"));
    assert!(dario.profile_of(&ana).await["details"].is_object());
    dario.write_to(&ana, "Buen trabajo").await.ok();
    ana.write_to(&dario, "Gracias").await.ok();
    let duplicates = format!("{program}/duplicates");
    dario.post(&duplicates, json!({})).await.ok();
    dario.delete(&program).await.refused(403);
    dario.get(&format!("{program}/sheet")).await.refused(403);
    dario.get(&program).await.ok();

    set_role(&carla, &dario, "user").await.ok();
    dario.get(&workouts).await.refused(403);
}

#[tokio::test]
async fn no_page_of_a_coach_links_to_one_that_refuses_them() {
    let app = TestApp::new().await;
    let dario = app.coach("Darío").await;
    let home = dario.get("/admin").await.page();

    let links = home.split("href=\"").skip(1);
    let links: std::collections::BTreeSet<_> = links
        .filter_map(|rest| rest.split('"').next())
        .filter(|link| link.starts_with("/admin"))
        .collect();

    assert!(links.contains("/admin/programs"));
    for link in links {
        assert_eq!(dario.get(link).await.status, 200, "{link}");
    }
}

#[tokio::test]
async fn the_last_admin_cannot_become_a_coach_and_the_suspended_cannot_become_staff() {
    let app = TestApp::new().await;
    let (carla, ana) = (app.admin("Carla").await, app.member("Ana").await);
    app.coach("Darío").await;
    suspend(&carla, &ana, "Cuota").await.ok();

    let (own, hers) = (
        set_role(&carla, &carla, "coach").await.refused(409),
        set_role(&carla, &ana, "coach").await.refused(409),
    );

    assert!(own.contains("sin admin") && hers.contains("suspendida"));
}

#[tokio::test]
async fn members_are_filtered_by_role_and_state() {
    let app = TestApp::new().await;
    let zoe = app.admin("Zoe").await;
    let (beto, _) = (app.member("Beto").await, app.member("Ana").await);
    app.coach("Yago").await;
    suspend(&zoe, &beto, "Cuota").await.ok();
    let found = async |query: &str| {
        listed(
            &zoe,
            &format!("/api/admin/members?{query}"),
            "/display_name",
        )
        .await
    };

    assert_eq!(found("role=&state=").await, ["Zoe", "Yago", "Ana", "Beto"]);
    assert_eq!(found("role=coach").await, ["Yago"]);
    assert_eq!(found("state=suspended").await, ["Beto"]);
    assert_eq!(found("role=user&state=active").await, ["Ana"]);
    assert!(found("state=awaiting_approval").await.is_empty());
    assert!(found("state=suspended&q=ana").await.is_empty());
    zoe.get("/api/admin/members?role=owner").await.refused(422);
}

#[tokio::test]
async fn staff_who_owe_a_second_factor_train_but_act_as_members() {
    let app = TestApp::new().await;
    let (dario, ana) = (app.coach("Darío").await, app.member("Ana").await);
    let program = app.program("Fuerza", 1, 2).await;
    let private = json!({ "is_private": true });
    ana.patch("/api/me", private).await.ok();
    let carla = app.admin("Carla").await;
    app.require_second_factor(&carla).await;

    let refusal = dario.get("/api/admin/programs").await;

    assert!(refusal.refused(403).contains("segundo paso"));
    assert_eq!(refusal.json()["error"], "second_factor_owed");
    assert_eq!(dario.get("/admin/programs").await.redirect(), "/security");
    assert!(dario.profile_of(&ana).await["details"].is_null());
    dario.get("/security").await.page();
    let enrollment = dario.enrol(&program).await;
    dario.complete(enrollment, program.sessions[0]).await;
    assert_eq!(ana.get("/admin/programs").await.status, 403);
    let marked = listed(&carla, "/api/admin/members", "/has_second_factor").await;
    assert_eq!(marked, [true, false, false]);
}
