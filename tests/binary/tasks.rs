use crate::support::{PASSWORD, json, mail::token_in, server::Installation};

#[tokio::test]
async fn create_admin_works_before_the_first_start_and_gives_a_link_for_the_password() {
    let club = Installation::new(&[]);

    let output = club.run(&[
        "task",
        "create_admin",
        "email:Carla@example.com",
        "name:Carla",
    ]);

    let token = token_in(&String::from_utf8(output.stdout).unwrap());
    let _server = club.start().await;
    let admin = club
        .browser()
        .ok(
            "PUT",
            "/api/auth/password",
            json!({ "token": token, "password": PASSWORD }),
        )
        .await;
    assert_eq!(
        (&admin["role"], &admin["display_name"]),
        (&json!("admin"), &json!("Carla"))
    );
    assert!(!club.log().contains("first-admin"));
}

#[tokio::test]
async fn create_admin_promotes_a_member_while_the_server_runs() {
    let club = Installation::new(&[]);
    let _server = club.start().await;
    let mut ana = club.browser();
    let account =
        json!({ "display_name": "Ana", "email": "ana@example.com", "password": PASSWORD });
    ana.ok("POST", "/api/auth/register", account.clone()).await;

    assert!(
        !club
            .run(&["task", "create_admin", "email:ana"])
            .status
            .success()
    );
    assert!(
        club.run(&["task", "create_admin", "email:ana@example.com"])
            .status
            .success()
    );

    assert_eq!(
        ana.ok("POST", "/api/auth/login", account).await["role"],
        "admin"
    );
}

#[test]
fn exporting_the_types_opens_no_database() {
    let club = Installation::new(&[]);

    assert!(club.run(&["task", "export_types"]).status.success());

    let types = club.path().join("frontend/src/shared/generated/types.ts");
    assert!(
        std::fs::read_to_string(types)
            .unwrap()
            .contains("export type Dashboard")
    );
    assert!(!club.path().join("data").exists());
}
