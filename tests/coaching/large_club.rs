//! The coach's view of a club that is too large to read for each visit.

use valka::{
    maintenance::demo::DemoClub,
    models::{
        athlete_findings,
        members::{self, PasswordHash},
        prelude::*,
    },
    queries::coaching::CheckAthletes,
};
use valka_domain::account::Password;

use super::coach_view::view;
use crate::support::{Client, PASSWORD, TestApp, Value, json};

/// 510 athletes who enrolled a week ago and never came, and their coach.
async fn absent_club(app: &TestApp) -> Client {
    let coach = app.admin("Coach").await;
    app.program("Fuerza", 4, 3).await;
    let password = PasswordHash::of(&Password::parse(PASSWORD, 0).unwrap()).await;
    let mut tx = app.ctx.begin().await.unwrap();
    let club = DemoClub::prepare(&tx, password.unwrap(), 0).await.unwrap();
    for number in 0..510 {
        club.add_athlete(&mut tx, number).await.unwrap();
    }
    tx.commit().await.unwrap();
    app.advance(TimeDelta::days(7));
    coach
}

async fn check_athletes(app: &TestApp) {
    CheckAthletes.run(&app.ctx).await.unwrap();
    app.run_jobs().await;
}

async fn counts(coach: &Client) -> Value {
    coach.get("/api/admin/progress-counts").await.ok()
}

fn first_named(view: &Value) -> Uuid {
    let id = &view["concerns"]["athletes"][0]["athlete"]["id"];
    id.as_str().unwrap().parse().unwrap()
}

#[tokio::test]
async fn a_large_club_is_shown_from_what_a_job_found_in_the_last_hour() {
    let app = TestApp::new().await;
    let coach = absent_club(&app).await;
    let filtered = async |state: &str| {
        let path = format!("/api/admin/athletes?state={state}&page=2");
        coach.get(&path).await.ok()
    };
    let read = (view(&coach).await, counts(&coach).await);
    let too_new = filtered("too_new").await;
    assert_eq!(read.0["concerns"]["total"], 510);
    assert_eq!(read.0["drop_outs"][0]["started_count"], 510);
    assert_eq!(too_new["total"], 511);
    let whole_club = app.count_queries(view(&coach)).await;

    check_athletes(&app).await;
    let stored = view(&coach).await;
    assert_eq!(stored["concerns"]["total"], 510);
    assert_eq!(
        stored["concerns"]["athletes"].as_array().unwrap().len(),
        100
    );
    assert_eq!(stored["drop_outs"], read.0["drop_outs"]);
    assert_eq!(counts(&coach).await, read.1);
    assert_eq!(filtered("too_new").await, too_new);
    assert!(app.count_queries(view(&coach)).await < whole_club / 2);

    // Whoever has trained or gone since is not named, though no job has run.
    let workout = || format!("/api/free-workouts/{}", Uuid::new_v4());
    let sets = json!([{ "exercise": "Fondos", "reps": 5 }]);
    let back = app.sign_in(first_named(&stored)).await;
    back.put(&workout(), json!({ "sets": sets })).await.ok();
    let next = first_named(&view(&coach).await);
    assert_ne!(next, back.id);
    let gone = members::Entity::delete_by_id(next);
    gone.exec(&app.ctx.db).await.unwrap();
    let after = view(&coach).await;
    assert_ne!(first_named(&after), next);
    assert_eq!(after["concerns"]["total"], 508);

    // Pain does not wait for the athlete's turn.
    app.advance(TimeDelta::minutes(1));
    let in_pain = json!({ "sets": sets, "notes": "Me duele mucho el hombro" });
    back.put(&workout(), in_pain).await.ok();
    app.run_jobs().await;
    check_athletes(&app).await;
    assert_eq!(first_named(&view(&coach).await), back.id);
    assert_eq!(view(&coach).await["drop_outs"][0]["started_count"], 510);

    app.advance(TimeDelta::days(14));
    check_athletes(&app).await;
    assert_eq!(view(&coach).await["drop_outs"][0]["started_count"], 509);
    assert_eq!(filtered("too_new").await["total"], 0);

    // A club that shrinks is read whole again.
    let some = members::Column::Email.like("atleta1%");
    let gone = members::Entity::delete_many().filter(some);
    let gone = gone.exec(&app.ctx.db).await.unwrap().rows_affected;
    check_athletes(&app).await;
    let kept = athlete_findings::Entity::find().count(&app.ctx.db).await;
    assert_eq!(kept.unwrap(), 0);
    assert_eq!(
        view(&coach).await["drop_outs"][0]["started_count"],
        509 - gone
    );
}
