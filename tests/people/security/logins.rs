use valka::models::logins::uses;

use super::*;

const IPHONE: &str = "Mozilla/5.0 (iPhone; CPU iPhone OS 18_1 like Mac OS X) AppleWebKit/605.1.15 (KHTML, like Gecko) Version/18.1 Mobile/15E148 Safari/604.1";

async fn listed(member: &Client) -> Vec<Value> {
    security(member).await["logins"].as_array().unwrap().clone()
}

async fn end(member: &Client, id: &str) -> Reply {
    member.delete(&format!("/api/me/logins/{id}")).await
}

#[tokio::test]
async fn a_device_is_named_in_plain_words_and_never_with_the_headers_own_text() {
    let app = TestApp::new().await;
    let ana = app.member("Ana").await;
    for (agent, device) in [
        (IPHONE, json!("Safari en iPhone")),
        (
            "Mozilla/5.0 (Linux; Android 10; K) AppleWebKit/537.36 (KHTML, like Gecko) Chrome/131.0.0.0 Mobile Safari/537.36",
            json!("Chrome en Android"),
        ),
        (
            "Mozilla/5.0 (Linux; Android 10; K) AppleWebKit/537.36 (KHTML, like Gecko) SamsungBrowser/27.0 Chrome/125.0.0.0 Mobile Safari/537.36",
            json!("Samsung Internet en Android"),
        ),
        (
            "Mozilla/5.0 (Windows NT 10.0; Win64; x64) AppleWebKit/537.36 (KHTML, like Gecko) Chrome/131.0.0.0 Safari/537.36 Edg/131.0.0.0",
            json!("Edge en Windows"),
        ),
        (
            "Mozilla/5.0 (Macintosh; Intel Mac OS X 10.15; rv:133.0) Gecko/20100101 Firefox/133.0",
            json!("Firefox en Mac"),
        ),
        (
            "Mozilla/5.0 (iPhone; CPU iPhone OS 18_1 like Mac OS X) AppleWebKit/605.1.15 (KHTML, like Gecko) Mobile/15E148",
            json!("iPhone"),
        ),
        ("<b>Escribime ya</b>", Value::Null),
    ] {
        let browser = app.sign_in(ana.id).await.with_header("user-agent", agent);
        assert_eq!(listed(&browser).await[0]["device"], device, "{agent}");
    }
}

#[tokio::test]
async fn the_list_says_when_each_began_and_was_last_used_and_leaves_out_the_expired() {
    let app = app_at_start().await;
    let ana = app.member("Ana").await;
    app.set_time("2026-03-01T10:00:00Z");
    let phone = app.sign_in(ana.id).await.with_header("user-agent", IPHONE);
    app.set_time("2026-03-02T10:00:00Z");
    // As a login of the first release, which nothing has seen in use.
    app.sign_in(ana.id).await;
    for time in ["2026-03-03T10:00:00Z", "2026-03-05T10:00:00Z"] {
        app.set_time(time);
        phone.get("/api/me").await.ok();
        uses::save(&app.ctx).await.unwrap();
    }
    app.set_time("2026-03-06T10:00:00Z");
    let laptop = app.sign_in(ana.id).await;

    let rows: Vec<_> = (listed(&laptop).await.iter())
        .map(|one| {
            json!([
                one["is_current"],
                one["device"],
                one["started_at"],
                one["used_at"]
            ])
        })
        .collect();

    assert_eq!(
        json!(rows),
        json!([
            [true, null, "2026-03-06T10:00:00Z", "2026-03-06T10:00:00Z"],
            [
                false,
                "Safari en iPhone",
                "2026-03-01T10:00:00Z",
                "2026-03-05T10:00:00Z"
            ],
            [false, null, "2026-03-02T10:00:00Z", null],
        ])
    );
}

#[tokio::test]
async fn use_is_saved_once_an_hour_and_empties_no_cache() {
    let app = app_at_start().await;
    let ana = app.member("Ana").await;
    ana.get("/api/me").await.ok();
    let warm = app.count_warm_queries(ana.get("/api/me")).await;
    let minutes_saved_after = async |minutes| {
        app.advance(TimeDelta::minutes(minutes));
        ana.get("/api/me").await.ok();
        uses::save(&app.ctx).await.unwrap();
        let saved = uses::Entity::find().one(&app.ctx.db).await.unwrap();
        (saved.unwrap().used_at - crate::support::time(START)).num_minutes()
    };

    assert_eq!(minutes_saved_after(0).await, 0);
    assert_eq!(minutes_saved_after(59).await, 0);
    assert_eq!(minutes_saved_after(1).await, 60);
    assert_eq!(app.count_warm_queries(ana.get("/api/me")).await, warm);
}

#[tokio::test]
async fn a_login_is_ended_at_once_and_only_by_its_member() {
    let app = TestApp::new().await;
    let (laptop, vale) = (app.member("Ana").await, app.admin("Vale").await);
    let phone = app.sign_in(laptop.id).await;
    let id = listed(&phone).await[0]["id"].as_str().unwrap().to_owned();

    end(&vale, &id).await.refused(404);
    end(&laptop, &id[..1]).await.refused(404);
    phone.get("/api/me").await.ok();
    end(&laptop, &id).await.ok();

    phone.get("/api/me").await.refused(401);
    assert_eq!(listed(&laptop).await.len(), 1);
    end(&laptop, &id).await.refused(404);
}

#[tokio::test]
async fn what_was_known_of_a_login_goes_with_it() {
    let app = TestApp::new().await;
    let (laptop, beto) = (app.member("Ana").await, app.member("Beto").await);
    let (saved, unsaved) = (app.sign_in(laptop.id).await, app.sign_in(laptop.id).await);
    saved.get("/api/me").await.ok();
    uses::save(&app.ctx).await.unwrap();
    unsaved.get("/api/me").await.ok();

    laptop.delete("/api/me/other-logins").await.ok();
    uses::save(&app.ctx).await.unwrap();

    assert_eq!(uses::Entity::find().count(&app.ctx.db).await.unwrap(), 1);
    for (browser, status) in [(saved, 401), (unsaved, 401), (laptop, 200), (beto, 200)] {
        assert_eq!(browser.get("/api/me").await.status, status);
    }
}
