//! Requests, friendships and blocks.

use sea_orm::{EntityTrait, PaginatorTrait};
use uuid::Uuid;
use valka::models::friendships;

use super::each;
use crate::support::{Client, TestApp, Value, json};

async fn two_members() -> (TestApp, Client, Client) {
    let app = TestApp::new().await;
    let (ana, beto) = (app.member("Ana").await, app.member("Beto").await);
    (app, ana, beto)
}

async fn states(ana: &Client, beto: &Client) -> [Value; 2] {
    [ana.profile_of(beto).await, beto.profile_of(ana).await]
        .map(|profile| profile["friendship"].clone())
}

#[tokio::test]
async fn only_the_recipient_can_accept_a_request() {
    let (_app, ana, beto) = two_members().await;
    ana.request_friendship(&beto).await.ok();

    ana.accept_friendship(&beto).await.refused(403);
    assert_eq!(
        states(&ana, &beto).await,
        ["request_sent", "request_received"]
    );

    beto.accept_friendship(&ana).await.ok();
    assert_eq!(states(&ana, &beto).await, ["friends", "friends"]);
    assert_eq!(
        each(&ana.get("/api/friendships").await.ok(), "display_name"),
        json!(["Beto"])
    );
}

#[tokio::test]
async fn declining_cancelling_and_unfriending_all_leave_strangers() {
    let (_app, ana, beto) = two_members().await;
    for ender_and_other in [(&beto, &ana), (&ana, &beto)] {
        ana.request_friendship(&beto).await.ok();
        ender_and_other.0.end_friendship(ender_and_other.1).await;
        beto.accept_friendship(&ana).await.refused(404);
    }
    ana.befriend(&beto).await;
    beto.end_friendship(&ana).await;
    assert_eq!(states(&ana, &beto).await, ["none", "none"]);
}

#[tokio::test(flavor = "multi_thread")]
async fn two_who_ask_each_other_at_once_end_with_one_friendship() {
    let (app, ana, beto) = two_members().await;
    for _ in 0..10 {
        let (first, second) =
            tokio::join!(ana.request_friendship(&beto), beto.request_friendship(&ana));
        assert_eq!((first.status, second.status), (200, 200));
        assert_eq!(
            friendships::Entity::find()
                .count(&app.ctx.db)
                .await
                .unwrap(),
            1
        );
        assert_eq!(states(&ana, &beto).await, ["friends", "friends"]);
        ana.end_friendship(&beto).await;
    }
}

#[tokio::test]
async fn a_request_goes_once_to_someone_else_who_exists() {
    let (_app, ana, beto) = two_members().await;
    ana.request_friendship(&beto).await.ok();

    let repeated = ana.request_friendship(&beto).await.refused(409);
    assert_eq!(
        repeated,
        "Ya existe una solicitud de amistad con este usuario."
    );
    ana.request_friendship(&ana).await.refused(422);
    ana.post("/api/friendships", json!({ "member_id": Uuid::new_v4() }))
        .await
        .refused(404);
    ana.post("/api/friendships", json!({ "member_id": "beto" }))
        .await
        .refused(422);
}

#[tokio::test]
async fn sixty_requests_an_hour_is_the_most() {
    let (_app, ana, beto) = two_members().await;
    for _ in 0..60 {
        ana.request_friendship(&beto).await.ok();
        beto.end_friendship(&ana).await;
    }
    ana.request_friendship(&beto).await.refused(429);
}

#[tokio::test]
async fn a_block_ends_the_friendship_and_closes_the_profile_until_its_author_lifts_it() {
    let (_app, ana, beto) = two_members().await;
    ana.befriend(&beto).await;
    ana.block(&beto).await;

    beto.unblock(&ana).await;
    beto.end_friendship(&ana).await;
    assert_eq!(states(&ana, &beto).await, ["blocked", "blocked_by"]);
    assert_eq!(beto.profile_of(&ana).await["details"], Value::Null);
    assert_eq!(beto.get("/api/friendships").await.ok(), json!([]));
    beto.request_friendship(&ana).await.refused(403);

    ana.unblock(&beto).await;
    assert_eq!(states(&ana, &beto).await, ["none", "none"]);
}

#[tokio::test]
async fn lifting_one_of_two_blocks_leaves_the_other() {
    let (_app, ana, beto) = two_members().await;
    ana.block(&beto).await;
    beto.block(&ana).await;
    assert_eq!(states(&ana, &beto).await, ["blocked", "blocked"]);

    ana.unblock(&beto).await;
    assert_eq!(states(&ana, &beto).await, ["blocked_by", "blocked"]);
}

#[tokio::test]
async fn a_stale_button_ends_only_what_it_showed() {
    let (_app, ana, beto) = two_members().await;
    let end = async |expected: &str| {
        let path = format!("/api/friendships/{}?expected={expected}", beto.id);
        ana.send("DELETE", &path, json!({})).await
    };

    ana.befriend(&beto).await;
    for stale in ["request_sent", "request_received"] {
        assert_eq!(
            end(stale).await.refused(409),
            "La solicitud ya fue aceptada: vos y Beto son amigos."
        );
    }
    assert_eq!(states(&ana, &beto).await, ["friends", "friends"]);
    end("friends").await.ok();
    end("friends").await.ok();

    beto.request_friendship(&ana).await.ok();
    for stale in ["friends", "request_sent"] {
        end(stale).await.refused(409);
    }
    end("request_received").await.ok();

    ana.request_friendship(&beto).await.ok();
    end("request_received").await.refused(409);
    end("request_sent").await.ok();
    assert_eq!(states(&ana, &beto).await, ["none", "none"]);
}
