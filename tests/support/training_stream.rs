//! Athletes who complete sessions against real servers as fast as they can.

use std::{
    collections::HashMap,
    sync::{Arc, Mutex},
};

use valka::{
    models::{completions, points, prelude::*},
    queue::outbox,
};

use super::{
    EVERY_DAY, json,
    server::{RemoteClient, eventually},
};

/// The ids of the completions that a server has acknowledged.
#[derive(Default, Clone)]
pub struct Acknowledged(Arc<Mutex<Vec<i64>>>);

impl Acknowledged {
    /// Goes through the starter programs, over and over, until the server stops answering.
    pub async fn train(self, mut athlete: RemoteClient) -> Option<()> {
        for program_id in (1..=3).cycle() {
            let (_, program) = athlete
                .try_send("GET", &format!("/api/programs/{program_id}"), json!({}))
                .await?;
            let body = json!({ "program_id": program_id, "training_days": EVERY_DAY });
            let (status, enrollment) = athlete.try_send("POST", "/api/enrollments", body).await?;
            assert_eq!(status, 200, "{enrollment}");
            let attempt = format!(
                "/api/enrollments/{}/attempts/{}",
                enrollment["id"], enrollment["attempt"]
            );
            let weeks = program["weeks"].as_array().unwrap().iter();
            for session in weeks.flat_map(|week| week["sessions"].as_array().unwrap()) {
                let path = format!("{attempt}/completions/{}", session["id"]);
                let (status, done) = athlete.try_send("PUT", &path, json!({ "rpe": 7 })).await?;
                assert_eq!(status, 200, "{done}");
                self.0.lock().unwrap().push(done["id"].as_i64().unwrap());
            }
        }
        unreachable!()
    }

    pub async fn wait_for_more(&self, more: usize) {
        let count = || self.0.lock().unwrap().len();
        let enough = count() + more;
        eventually("completions", async || (count() >= enough).then_some(())).await;
    }

    /// Once the outbox is empty, each is stored, and every stored completion has exactly 50 points.
    pub async fn assert_all_paid_once(&self, db: &DatabaseConnection) {
        let is_empty = async || outbox::Entity::find().count(db).await.unwrap() == 0;
        eventually("the workers", async || is_empty().await.then_some(())).await;
        let stored = completions::Entity::find().all(db).await.unwrap();
        let mut earned: HashMap<_, _> = stored.iter().map(|done| (done.id, 0)).collect();
        for award in points::Entity::find().all(db).await.unwrap() {
            *earned.get_mut(&award.completion_id).unwrap() += award.points;
        }
        let acknowledged = self.0.lock().unwrap();
        assert!(acknowledged.iter().all(|id| earned.contains_key(id)));
        assert!(earned.values().all(|points| *points == 50));
    }
}
