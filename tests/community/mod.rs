//! Friends, students and messages, and the steps that their stories share.

mod activity;
mod friendships;
mod messages;
mod search;

use crate::support::{Client, Reply, Value, json};

/// One field of every item of a JSON array.
pub fn each(items: &Value, field: &str) -> Value {
    let items = items.as_array().unwrap().iter();
    items.map(|item| item[field].clone()).collect()
}

impl Client {
    pub async fn request_friendship(&self, other: &Client) -> Reply {
        self.post("/api/friendships", json!({ "member_id": other.id }))
            .await
    }

    pub async fn accept_friendship(&self, other: &Client) -> Reply {
        self.post(
            &format!("/api/friendships/{}/acceptance", other.id),
            json!({}),
        )
        .await
    }

    pub async fn befriend(&self, other: &Client) {
        self.request_friendship(other).await.ok();
        other.accept_friendship(self).await.ok();
    }

    pub async fn end_friendship(&self, other: &Client) {
        self.send(
            "DELETE",
            &format!("/api/friendships/{}", other.id),
            json!({}),
        )
        .await
        .ok();
    }

    pub async fn block(&self, other: &Client) {
        self.put(&format!("/api/blocks/{}", other.id), json!({}))
            .await
            .ok();
    }

    pub async fn unblock(&self, other: &Client) {
        self.send("DELETE", &format!("/api/blocks/{}", other.id), json!({}))
            .await
            .ok();
    }

    pub async fn write_to(&self, other: &Client, body: &str) -> Reply {
        self.post(
            &format!("/api/conversations/{}/messages", other.id),
            json!({ "body": body }),
        )
        .await
    }

    pub async fn profile_of(&self, other: &Client) -> Value {
        self.get(&format!("/api/profiles/{}", other.id)).await.ok()
    }
}
