//! What is kept in memory is never stale, and never another member's.

use valka::models::{members, prelude::*};

use crate::support::{TestApp, json};

#[tokio::test]
async fn members_who_share_a_rendering_each_see_only_their_own_name_and_progress() {
    let app = TestApp::new().await;
    let program = app.program("Fuerza", 1, 3).await;
    let (ana, beto) = (app.member("Ana").await, app.member("Beto").await);
    ana.complete(ana.enrol(&program).await, program.sessions[0])
        .await;
    beto.enrol(&program).await;
    let (coach, visitor) = (app.admin("Carla").await, app.visitor());

    for _ in 0..2 {
        let hers = ana.get("/programs").await.page();
        let his = beto.get("/programs").await.page();
        assert!(hers.contains("1 de 3 sesiones") && hers.contains(&ana.id.to_string()));
        assert!(his.contains("0 de 3 sesiones") && his.contains(">Beto<"));
        assert!(!his.contains(">Ana<") && !his.contains(&ana.id.to_string()));
        assert!(
            coach
                .get("/programs")
                .await
                .page()
                .contains("/admin/members")
        );
        assert!(!hers.contains("/admin/members"));
        assert!(
            !visitor
                .get("/programs")
                .await
                .page()
                .contains("data-member-id")
        );
    }
}

#[tokio::test]
async fn a_name_cannot_open_a_hole_in_a_page() {
    let app = TestApp::new().await;
    app.program("<!--personal name-->", 1, 1).await;
    let ana = app.member("Ana").await;
    let rename = json!({ "display_name": "<!--personal avatar-->" });
    ana.patch("/api/me", rename).await.ok();

    for path in ["/programs", "/dashboard"] {
        let page = ana.get(path).await.page();
        assert!(page.contains("&lt;!--personal avatar--&gt;"));
        assert!(!page.contains("<!--personal"));
    }
}

#[tokio::test]
async fn the_catalogue_shows_each_change_at_once() {
    let app = TestApp::new().await;
    let (program, ana) = (app.program("Fuerza", 1, 2).await, app.member("Ana").await);
    let students = async || ana.get("/api/programs").await.ok()[0]["enrollment_count"].clone();
    assert_eq!(students().await, 0);
    assert!(!app.visitor().get("/").await.page().contains("Equilibrio"));

    let enrollment = ana.enrol(&program).await;
    assert_eq!(students().await, 1);
    assert!(
        ana.get("/programs")
            .await
            .page()
            .contains("0 de 2 sesiones")
    );
    ana.complete(enrollment, program.sessions[0]).await;
    assert!(
        ana.get("/programs")
            .await
            .page()
            .contains("1 de 2 sesiones")
    );
    app.program("Equilibrio", 1, 1).await;
    assert!(app.visitor().get("/").await.page().contains("Equilibrio"));
}

#[tokio::test]
async fn a_change_made_behind_the_servers_back_counts_at_once() {
    let app = TestApp::new().await;
    let coach = app.admin("Carla").await;
    coach.get("/api/admin/members").await.ok();

    let demote =
        members::Entity::update_many().col_expr(members::Column::Role, Expr::value("user"));
    demote.exec(&app.ctx.db).await.unwrap();

    assert_eq!(coach.get("/api/admin/members").await.status, 403);
}

#[tokio::test]
async fn a_sign_out_or_an_edit_counts_at_once_and_costs_other_members_no_query() {
    let app = TestApp::new().await;
    let (ana, beto) = (app.member("Ana").await, app.member("Beto").await);
    let his_phone = app.sign_in(beto.id).await;
    for client in [&ana, &his_phone] {
        client.get("/library").await.page();
        client.dashboard().await;
    }
    let her_queries = async || app.queries_of(ana.dashboard()).await.len();
    let warm = her_queries().await;

    let rename = json!({ "display_name": "Alberto" });
    beto.patch("/api/me", rename).await.ok();
    assert!(his_phone.get("/library").await.page().contains(">Alberto<"));
    assert_eq!(her_queries().await, warm);

    beto.post("/api/auth/logout", json!({})).await.ok();
    assert_eq!(his_phone.get("/api/me").await.status, 401);
    assert_eq!(her_queries().await, warm);
    assert!(app.count_queries(ana.dashboard()).await > warm);
}

#[tokio::test]
async fn an_unchanged_catalogue_asks_the_database_for_its_cache_versions_at_most() {
    let app = TestApp::new().await;
    app.program("Fuerza", 1, 1).await;
    for path in ["/", "/programs", "/api/programs", "/api/programs/1"] {
        let visitor = app.visitor();
        assert!(app.count_queries(visitor.get(path)).await > 1);
        assert!(app.count_warm_queries(visitor.get(path)).await <= 1);
    }
}
