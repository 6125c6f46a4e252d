use chrono::TimeDelta;

use super::each;
use crate::support::{Client, Reply, TestApp, json, mail::token_in};

async fn set_role(admin: &Client, member: &Client, role: &str) -> Reply {
    admin
        .put(
            &format!("/api/admin/members/{}/role", member.id),
            json!({ "role": role }),
        )
        .await
}

#[tokio::test]
async fn members_are_listed_admins_first_and_found_by_name_or_address() {
    let app = TestApp::new().await;
    let admin = app.admin("Zoe").await;
    for name in ["Beto Núñez", "Álvaro"] {
        app.member(name).await;
    }

    let found = async |q: &str| {
        each(
            &admin.get(&format!("/api/admin/members?q={q}")).await.ok(),
            "/display_name",
        )
    };
    assert_eq!(found("").await, ["Zoe", "Álvaro", "Beto Núñez"]);
    assert_eq!(found("NUNEZ").await, ["Beto Núñez"]);
    assert_eq!(found("alvaro@").await, ["Álvaro"]);
    assert!(found("_").await.is_empty());
}

#[tokio::test]
async fn a_role_holds_from_the_next_request_and_the_last_admin_stays() {
    let app = TestApp::new().await;
    let (carla, ana) = (app.admin("Carla").await, app.member("Ana").await);
    assert!(
        set_role(&carla, &carla, "user")
            .await
            .refused(409)
            .contains("sin admin")
    );

    set_role(&carla, &ana, "admin").await.ok();
    set_role(&ana, &carla, "user").await.ok();

    assert_eq!(ana.get("/admin").await.status, 200);
    assert_eq!(carla.get("/admin").await.status, 403);
    set_role(&ana, &ana, "user").await.refused(409);
    set_role(&ana, &carla, "owner").await.refused(422);
}

#[tokio::test]
async fn of_two_admins_who_step_down_at_once_one_stays() {
    let app = TestApp::new().await;
    let (carla, zoe) = (app.admin("Carla").await, app.admin("Zoe").await);

    let (first, second) = tokio::join!(
        set_role(&carla, &carla, "user"),
        set_role(&zoe, &zoe, "user")
    );

    let mut statuses = [first.status, second.status];
    statuses.sort_unstable();
    assert_eq!(statuses, [200, 409]);
}

#[tokio::test]
async fn an_unconfirmed_account_cannot_be_promoted() {
    // No job runs, so nothing is sent to this server.
    let smtp = format!("smtp://127.0.0.1:{}", crate::support::server::free_port());
    let app = TestApp::with(&[("SMTP_URL", &smtp)]).await;
    let admin = app.admin("Carla").await;
    let form =
        json!({ "display_name": "Ana", "email": "ana@example.com", "password": "barra-fija-7" });
    app.visitor().post("/api/auth/register", form).await.ok();

    let ana = &admin.get("/api/admin/members?q=ana").await.ok()["items"][0];
    assert_eq!(ana["confirmed"], false);
    let path = format!("/api/admin/members/{}/role", ana["id"].as_str().unwrap());
    assert!(
        admin
            .put(&path, json!({ "role": "admin" }))
            .await
            .refused(409)
            .contains("no confirmó")
    );
}

#[tokio::test]
async fn only_the_latest_reset_link_works_once_and_for_two_hours() {
    let app = TestApp::new().await;
    let (admin, ana) = (app.admin("Carla").await, app.member("Ana").await);
    let issue = async || {
        let path = format!("/api/admin/members/{}/reset-links", ana.id);
        token_in(
            admin.post(&path, json!({})).await.ok()["url"]
                .as_str()
                .unwrap(),
        )
    };
    let reset = async |token: &str| {
        let form = json!({ "token": token, "password": "otra-clave-9" });
        app.visitor().put("/api/auth/password", form).await
    };

    let (replaced, latest) = (issue().await, issue().await);
    reset(&replaced).await.refused(422);
    assert_eq!(reset(&latest).await.ok()["email"], ana.email);
    reset(&latest).await.refused(422);

    let forgotten = issue().await;
    app.advance(TimeDelta::hours(2));
    reset(&forgotten).await.refused(422);
}

#[tokio::test]
async fn a_hidden_review_leaves_the_page_and_the_average_until_it_is_shown_again() {
    let app = TestApp::new().await;
    let (admin, program) = (app.admin("Carla").await, app.program("Fuerza", 1, 2).await);
    let program_api = format!("/api/programs/{}", program.id);
    for (name, rating, comment) in [("Ana", 5, "Excelente"), ("Beto", 1, "Vendo bicicleta")] {
        let member = app.member(name).await;
        member
            .complete(member.enrol(&program).await, program.sessions[0])
            .await;
        member
            .put(
                &format!("{program_api}/review"),
                json!({ "rating": rating, "comment": comment }),
            )
            .await
            .ok();
    }
    let id = each(&admin.get("/api/admin/reviews?q=beto").await.ok(), "/id").remove(0);

    for (hidden, average) in [(true, 5.0), (false, 3.0)] {
        admin
            .put(
                &format!("/api/admin/reviews/{id}/visibility"),
                json!({ "hidden": hidden }),
            )
            .await
            .ok();

        assert_eq!(
            app.visitor().get(&program_api).await.ok()["average_rating"],
            average
        );
        assert_eq!(
            app.visitor()
                .get(&program.path)
                .await
                .page()
                .contains("Vendo bicicleta"),
            !hidden
        );
        assert_eq!(
            each(&admin.get("/api/admin/reviews").await.ok(), "/hidden"),
            [hidden, false]
        );
    }
}
