use crate::support::{Client, TestApp, Value, json};

async fn home(staff: &Client) -> Value {
    staff.get("/api/admin/home").await.ok()
}

fn steps(has_details: bool, has_program: bool, has_members: bool) -> Value {
    json!({ "has_details": has_details, "has_program": has_program, "has_members": has_members })
}

#[tokio::test]
async fn each_first_step_ticks_by_what_the_club_has_and_the_list_goes_when_all_are_done() {
    let app = TestApp::new().await;
    let admin = app.admin("Carla").await;
    let first_steps = async || home(&admin).await["first_steps"].take();
    assert_eq!(first_steps().await, steps(false, false, false));

    let details = json!({ "name": "Barras del Yí" });
    admin.patch("/api/admin/club", details).await.ok();
    assert_eq!(first_steps().await, steps(true, false, false));

    app.program("Base", 1, 1).await;
    assert_eq!(first_steps().await, steps(true, true, false));

    app.member("Ana").await;
    assert_eq!(first_steps().await, Value::Null);
}

#[tokio::test]
async fn a_starter_program_counts_once_someone_takes_it_up() {
    let app = TestApp::with(&[("VALKA_STARTER_CONTENT", "true")]).await;
    let admin = app.admin("Carla").await;
    assert_eq!(home(&admin).await["first_steps"]["has_program"], false);

    let program = admin.get("/api/programs").await.ok()[0]["id"].take();
    let invitation = json!({ "program_id": program });
    admin.post("/api/admin/invitations", invitation).await.ok();

    assert_eq!(home(&admin).await["first_steps"]["has_program"], true);
}

#[tokio::test]
async fn the_first_steps_are_for_admins_who_can_hide_them() {
    let app = TestApp::new().await;
    let (admin, coach) = (app.admin("Carla").await, app.coach("Tito").await);
    assert_eq!(home(&coach).await["first_steps"], Value::Null);
    assert_eq!(home(&admin).await["first_steps"], steps(false, false, true));

    for _ in 0..2 {
        admin.delete("/api/admin/first-steps").await.ok();
    }

    assert_eq!(home(&admin).await["first_steps"], Value::Null);
}

#[tokio::test]
async fn a_coach_is_told_only_of_what_they_may_handle() {
    let app = TestApp::new().await;
    let (admin, coach) = (app.admin("Carla").await, app.coach("Tito").await);
    let (ana, bruno) = (app.minor("Ana").await, app.member("Bruno").await);
    let report = json!({ "kind": "profile", "id": bruno.id, "reason": "Molesta" });
    ana.post("/api/reports", report).await.ok();
    let approval = json!({ "sign_up": "approval" });
    admin.patch("/api/admin/club", approval).await.ok();
    let eva =
        json!({ "display_name": "Eva", "email": "eva@example.com", "password": "barra-fija" });
    app.visitor().post("/api/auth/register", eva).await.ok();

    let counts = async |staff| {
        let home = home(staff).await;
        json!(["open_reports", "awaiting_approval", "awaiting_consent"].map(|name| &home[name]))
    };

    assert_eq!(counts(&admin).await, json!([1, 1, 1]));
    assert_eq!(counts(&coach).await, json!([0, 0, 1]));
}

#[tokio::test]
async fn every_link_of_the_home_and_the_menu_opens_for_whoever_is_shown_it() {
    let app = TestApp::new().await;

    for (staff, expected) in [(app.admin("Carla").await, 17), (app.coach("Tito").await, 9)] {
        let page = staff.get("/admin").await.page();
        let links = page.split("href=\"").skip(1);
        let mut links: Vec<_> = links.filter_map(|rest| rest.split('"').next()).collect();
        assert!(links.contains(&"/security"));
        links.retain(|link| link.starts_with("/admin"));
        links.sort_unstable();
        links.dedup();
        assert_eq!(links.len(), expected, "{links:?}");
        for link in links {
            assert_eq!(staff.get(link).await.status, 200, "{link}");
        }
    }
}
