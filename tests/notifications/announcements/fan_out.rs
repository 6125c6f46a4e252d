//! An audience of several slices.

use valka::models::{
    announcements::FanOut,
    notifications::{self, Column},
    prelude::*,
};

use super::{PATH, to_everyone, withdraw};
use crate::support::{TestApp, Value};

const MEMBERS: usize = 60;

/// How many notifications it has, and how many members have them.
async fn arrivals(app: &TestApp, id: &Value) -> (usize, usize) {
    let own = Column::Path.eq(format!("/announcements/{id}"));
    let rows = notifications::Entity::find().filter(own);
    let rows = rows.all(&app.ctx.db).await.unwrap();
    let members: std::collections::HashSet<_> = rows.iter().map(|row| row.member_id).collect();
    (rows.len(), members.len())
}

#[tokio::test]
async fn it_goes_on_where_it_stopped_tells_nobody_twice_and_stops_when_withdrawn() {
    let app = TestApp::new().await;
    let carla = app.coach("Carla").await;
    for number in 0..MEMBERS {
        app.member(&format!("Socio {number}")).await;
    }
    let id = to_everyone(&carla, "Llueve").await.ok()["id"].clone();
    let job = FanOut::of(id.as_i64().unwrap());

    // A worker dies after one slice, and then two take the job at once.
    assert!(job.slice(&app.ctx).await.unwrap());
    assert_eq!(arrivals(&app, &id).await, (25, 25));
    assert_eq!(
        carla.get(PATH).await.ok()["announcements"][0]["is_sending"],
        true
    );
    let (again, ()) = tokio::join!(job.run(&app.ctx), app.run_jobs());
    again.unwrap();
    app.run_jobs().await;
    assert_eq!(arrivals(&app, &id).await, (MEMBERS, MEMBERS));
    let sent = &carla.get(PATH).await.ok()["announcements"][0];
    assert_eq!(sent["recipients_count"], MEMBERS);
    assert_eq!(sent["is_sending"], false);

    let mistake = to_everyone(&carla, "No llueve").await.ok()["id"].clone();
    let job = FanOut::of(mistake.as_i64().unwrap());
    job.slice(&app.ctx).await.unwrap();
    job.slice(&app.ctx).await.unwrap();
    withdraw(&carla, &mistake).await;
    app.run_jobs().await;
    assert_eq!(arrivals(&app, &mistake).await, (0, 0));
    assert_eq!(withdraw(&carla, &mistake).await["recipients_count"], 50);
    assert_eq!(arrivals(&app, &id).await, (MEMBERS, MEMBERS));
}
