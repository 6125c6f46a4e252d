//! Applauding, and what takes a member's training and applause out of sight.

use super::{PATH, feats, friends, train_freely};
use crate::{
    community::each,
    support::{Client, Reply, TestApp, Value, json},
};

async fn applause(method: &str, member: &Client, key: &Value) -> Reply {
    let path = format!("{PATH}/{}/applause", key.as_str().unwrap());
    member.send(method, &path, json!({})).await
}

/// The names on their newest feat.
async fn applauders(owner: &Client) -> Value {
    let own = owner.get(&format!("{PATH}?own=true")).await.ok();
    each(&own["feats"][0]["applauded_by"], "display_name")
}

async fn told(member: &Client) -> Vec<Value> {
    let list = member.get("/api/notifications").await.ok();
    let all = list["notifications"].as_array().unwrap().iter();
    let applause = all.filter(|one| one["kind"] == "applause");
    applause.map(|one| one["text"].clone()).collect()
}

#[tokio::test]
async fn applause_tells_its_owner_once_and_goes_with_the_training() {
    let app = TestApp::new().await;
    let ((ana, beto), dani) = (friends(&app).await, app.member("Dani").await);
    let program = app.program("Fuerza", 1, 2).await;
    let enrollment = ana.enrol(&program).await;
    ana.complete(enrollment, program.sessions[0]).await;
    let key = feats(&beto).await[0]["key"].clone();

    dani.request_friendship(&ana).await.ok();
    applause("PUT", &dani, &key).await.refused(404);
    applause("PUT", &ana, &key).await.refused(409);
    applause("PUT", &beto, &json!("session-1"))
        .await
        .refused(404);
    let (one, other) = tokio::join!(applause("PUT", &beto, &key), applause("PUT", &beto, &key));
    assert_eq!((one.status, other.status), (200, 200));
    for _ in 0..2 {
        applause("DELETE", &beto, &key).await.ok();
    }
    assert_eq!(applauders(&ana).await, json!([]));
    applause("PUT", &beto, &key).await.ok();
    assert_eq!(told(&ana).await, ["Beto aplaudió tu sesión."]);

    ana.accept_friendship(&dani).await.ok();
    assert_eq!(feats(&dani).await[0]["applauded_by"], json!([]));
    applause("PUT", &dani, &key).await.ok();
    assert_eq!(applauders(&ana).await, json!(["Beto", "Dani"]));
    let seen = &feats(&beto).await[0]["applauded_by"];
    assert_eq!(each(seen, "display_name"), json!(["Beto"]));

    let completion = enrollment.completion_path(program.sessions[0]);
    ana.delete(&completion).await.ok();
    applause("PUT", &beto, &key).await.refused(404);
    let free = train_freely(&ana, json!({})).await;
    let record = json!({ "type": "Sentadilla", "value": 80, "date": "2026-03-02" });
    let record = ana.post("/api/records", record).await.ok();
    for feat in feats(&beto).await.as_array().unwrap() {
        applause("PUT", &beto, &feat["key"]).await.ok();
    }
    assert_eq!(told(&ana).await.len(), 2);
    ana.delete(free["path"].as_str().unwrap()).await.ok();
    let record = format!("/api/records/{}", record["id"]);
    ana.delete(&record).await.ok();
    assert_eq!(feats(&beto).await, json!([]));
    assert_eq!(told(&ana).await.len(), 0);
    assert_eq!(beto.get("/api/me/export").await.ok()["applause"], json!([]));
}

#[tokio::test]
async fn only_a_friendship_in_force_shows_training_and_applause() {
    let app = TestApp::new().await;
    let ((ana, beto), admin) = (friends(&app).await, app.admin("Carla").await);
    train_freely(&ana, json!({})).await;
    train_freely(&beto, json!({})).await;
    let (hers, his) = (feats(&beto).await, feats(&ana).await);
    applause("PUT", &ana, &his[0]["key"]).await.ok();
    let is_shown = async || {
        let is_listed = feats(&beto).await != json!([]);
        let status = applause("PUT", &beto, &hers[0]["key"]).await.status;
        assert_eq!(status, if is_listed { 200 } else { 404 });
        is_listed
    };
    let assert_apart = async |why: &str| {
        assert!(!is_shown().await, "{why}");
        assert_eq!(applauders(&beto).await, json!([]), "{why}");
    };

    for is_shared in [false, false, true] {
        let sharing = json!({ "is_shared": is_shared });
        ana.put("/api/me/activity-sharing", sharing.clone())
            .await
            .ok();
        assert_eq!(ana.get("/api/me/activity-sharing").await.ok(), sharing);
        assert_eq!(is_shown().await, is_shared);
        assert_eq!(feats(&ana).await[0]["key"], his[0]["key"]);
    }

    beto.end_friendship(&ana).await;
    assert_apart("no longer friends").await;
    ana.befriend(&beto).await;
    ana.block(&beto).await;
    assert_apart("blocked").await;
    ana.unblock(&beto).await;
    ana.befriend(&beto).await;

    let born = json!({ "birth_date": "2010-09-02" });
    ana.put("/api/me/birth-date", born).await.ok();
    assert_apart("a minor without a consent").await;
    assert_eq!(feats(&ana).await, json!([]));
    let guardian = json!({ "name": "Marta", "relation": "Madre" });
    let member = format!("/api/admin/members/{}", ana.id);
    admin.put(&format!("{member}/consent"), guardian).await.ok();
    assert!(is_shown().await);
    assert_eq!(applauders(&beto).await, json!(["Ana"]));

    let reason = json!({ "reason": "Se fue" });
    admin
        .put(&format!("{member}/suspension"), reason)
        .await
        .ok();
    assert_apart("suspended").await;
}
