use crate::support::{
    Value, json,
    server::{Installation, eventually, http},
};

/// The id of a request that was refused, and the line that the log has for it.
async fn logged_request(club: &Installation) -> (String, String) {
    let answer = http()
        .get(format!("{}/api/me", club.url))
        .send()
        .await
        .unwrap();
    let id = answer.headers()["x-request-id"]
        .to_str()
        .unwrap()
        .to_owned();
    let find = async || {
        club.log()
            .lines()
            .find(|line| line.contains(&id))
            .map(str::to_owned)
    };
    let line = eventually("the request's line", find).await;
    (id, line)
}

#[tokio::test]
async fn in_production_a_request_is_logged_as_json_with_the_id_of_its_answer() {
    let club = Installation::new(&[("LOCO_ENV", "production")]);
    let _server = club.start().await;

    let (id, line) = logged_request(&club).await;

    let entry: Value = serde_json::from_str(&line).unwrap();
    assert_eq!(
        entry["span"],
        json!({ "name": "request", "id": id, "method": "GET", "route": "/api/me" })
    );
    assert_eq!(entry["fields"]["status"], 401);
}

#[tokio::test]
async fn a_log_that_is_not_on_a_terminal_has_no_colour() {
    let club = Installation::new(&[]);
    let _server = club.start().await;

    logged_request(&club).await;

    assert!(!club.log().contains('\x1b'), "{}", club.log());
}
