//! The assistant, its back ends, and what the chat keeps and publishes.

mod built_in;
mod classes;
mod exercises;
mod health;
mod markdown;
mod open_ai;
mod privacy;
mod publishing;
mod service;
mod settings;
mod turns;
mod webhook;

use uuid::Uuid;

use crate::support::{Client, Reply, TestApp, Value, json};

/// One page's conversation.
struct Chat<'a> {
    app: &'a TestApp,
    client: Client,
    id: Uuid,
    turns: i32,
}

impl TestApp {
    fn chat(&self, client: &Client) -> Chat<'_> {
        Chat {
            app: self,
            client: client.clone(),
            id: Uuid::new_v4(),
            turns: 0,
        }
    }

    async fn with_starter_content() -> Self {
        Self::with(&[("VALKA_STARTER_CONTENT", "true")]).await
    }
}

impl Chat<'_> {
    fn last_turn(&self) -> String {
        format!("/api/chats/{}/turns/{}", self.id, self.turns)
    }

    /// Sends the next message, and leaves it pending.
    async fn send(&mut self, message: &str) -> Reply {
        self.turns += 1;
        self.client
            .put(&self.last_turn(), json!({ "message": message }))
            .await
    }

    /// The settled turn.
    async fn ask(&mut self, message: &str) -> Value {
        self.send(message).await.ok();
        self.app.run_jobs().await;
        self.client.get(&self.last_turn()).await.ok()
    }

    async fn retry(&mut self, message: &str) -> Value {
        self.turns -= 1;
        self.ask(message).await
    }

    async fn reply_to(&mut self, message: &str) -> String {
        let turn = self.ask(message).await;
        turn["reply"]
            .as_str()
            .unwrap_or_else(|| panic!("{turn}"))
            .to_owned()
    }
}
