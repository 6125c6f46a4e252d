use std::sync::{
    Arc,
    atomic::{AtomicUsize, Ordering::SeqCst},
};

use valka::models::{notifications, prelude::*};
use valka_domain::notification::NotificationKind;

use crate::{
    community::each,
    support::{
        Value, json,
        server::{Installation, RemoteClient, eventually},
    },
};

const MEMBERS: usize = 3;
const KILLS: usize = 3;
const PLACES_BETWEEN_KILLS: usize = 5;

/// Members who take turns in a class's one place. The first is an admin, and sees everyone.
#[derive(Clone)]
struct Line {
    class: String,
    members: Vec<RemoteClient>,
    ids: Vec<Value>,
    freed: Arc<AtomicUsize>,
}

impl Line {
    async fn send(&mut self, member: usize, method: &str, path: &str) -> Option<Value> {
        let path = format!("{}{path}", self.class);
        let (status, answer) = (self.members[member].try_send(method, &path, json!({}))).await?;
        assert_eq!(status, 200, "{answer}");
        Some(answer)
    }

    async fn holder(&mut self) -> Option<usize> {
        let going = each(&self.send(0, "GET", "").await?["going"], "id");
        let holder = self.ids.iter().position(|id| going == json!([id]));
        Some(holder.expect("exactly one member has the place"))
    }

    /// Whoever has the place leaves it and goes to the back, until the server stops answering.
    async fn go_round(mut self) -> Option<()> {
        let mut holder = self.holder().await?;
        loop {
            let previous = (holder + MEMBERS - 1) % MEMBERS;
            self.send(previous, "PUT", "/booking").await?;
            self.send(holder, "DELETE", "/booking").await?;
            self.freed.fetch_add(1, SeqCst);
            holder = (holder + 1) % MEMBERS;
        }
    }
}

#[tokio::test(flavor = "multi_thread")]
async fn through_sigkill_each_freed_place_goes_to_the_first_who_waits_and_is_told_once() {
    let club = Installation::new(&[("VALKA_STARTER_CONTENT", "false")]);
    let mut server = club.start().await;
    let (mut members, mut ids) = (Vec::new(), Vec::new());
    for number in 0..MEMBERS {
        let mut member = club.register(&format!("ana{number}@example.com")).await;
        ids.push(member.ok("GET", "/api/me", json!({})).await["id"].clone());
        members.push(member);
    }
    club.run(&["task", "create_admin", "email:ana0@example.com"]);
    let class = json!({
        "title": "Barras", "place": "Parque", "minutes": 60, "capacity": 1,
        "starts_at": (Utc::now() + TimeDelta::days(1)).to_rfc3339(),
    });
    let class = members[0].ok("POST", "/api/admin/classes", class).await;
    let mut line = Line {
        class: format!("/api/classes/{}", class["id"]),
        members,
        ids,
        freed: Arc::default(),
    };
    for member in 0..MEMBERS {
        line.send(member, "PUT", "/booking").await.unwrap();
    }

    for _ in 0..KILLS {
        let enough = line.freed.load(SeqCst) + PLACES_BETWEEN_KILLS;
        let stream = tokio::spawn(line.clone().go_round());
        let is_enough = || line.freed.load(SeqCst) >= enough || stream.is_finished();
        eventually("freed places", async || is_enough().then_some(())).await;
        drop(server);
        stream.await.unwrap();
        server = club.start().await;
    }

    let url = format!("sqlite:{}", club.path().join("data/valka.sqlite").display());
    let db = sea_orm::Database::connect(url).await.unwrap();
    let told = notifications::Entity::find()
        .filter(notifications::Column::Kind.eq(Coded(NotificationKind::FreedPlace)))
        .order_by_asc(notifications::Column::Id);
    let told = told.all(&db).await.unwrap();
    // A kill may come between a commit and its answer.
    let acknowledged = line.freed.load(SeqCst);
    assert!(acknowledged >= KILLS * PLACES_BETWEEN_KILLS);
    assert!((acknowledged..=acknowledged + KILLS).contains(&told.len()));
    for (notice, next) in told.iter().zip(line.ids.iter().cycle().skip(1)) {
        assert_eq!(json!(notice.member_id), *next);
    }
    assert_eq!(line.holder().await, Some(told.len() % MEMBERS));
}
