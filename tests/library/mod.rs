//! Lessons, their pages, and uploads.

mod editing;
mod pages;
mod uploads;

use crate::support::{Client, Value, json};

impl Client {
    pub async fn add_category(&self, name: &str) -> i64 {
        let category = self
            .post("/api/admin/lesson-categories", json!({ "name": name }))
            .await;
        category.ok()["id"].as_i64().unwrap()
    }

    pub async fn add_lesson(&self, category_id: i64, mut form: Value) -> Value {
        form["category_id"] = json!(category_id);
        self.post("/api/admin/lessons", form).await.ok()
    }
}
