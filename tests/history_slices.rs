//! A long import, undo, deletion or merge takes many short transactions, and always ends whole.

use std::ops::Range;

use valka::{
    maintenance::integrity,
    models::{
        exercise_marks,
        exercises::RelinkHistories,
        history_slices::{self, FinishHistory},
        logged_sets, members, outbox,
        prelude::*,
        records, workouts,
    },
};
use valka_domain::workout_import::{ImportOptions, read_history};

use crate::{
    coaching::imports::{HEVY, upload},
    support::{Client, PASSWORD, TestApp, json},
};

const ROW: &str = "Remo raro";
const ONE_TO_SEVEN: [f64; 7] = [1.0, 2.0, 3.0, 4.0, 5.0, 6.0, 7.0];

/// Twenty sets a day from 2020 on, so 25 days fill a slice. They gain a repetition every ten days.
/// Each day has the next of `names`.
fn file(days: Range<usize>, names: &[&str]) -> String {
    let mut text = format!("{}\n", HEVY.lines().next().unwrap());
    for day in days {
        let date = NaiveDate::from_ymd_opt(2020, 1, 1).unwrap() + chrono::Days::new(day as u64);
        let (name, reps) = (names[day % names.len()], 1 + day / 10);
        text += &format!("Tirón,{date} 22:30,,,{name},,,0,normal,,{reps},,,\n").repeat(20);
    }
    text
}

async fn member(app: &TestApp, client: &Client) -> Member {
    members::find(&app.ctx.db, client.id).await.unwrap()
}

async fn begin_import(app: &TestApp, client: &Client, file: &str) {
    let history = read_history(file, ImportOptions::default(), app.ctx.now().naive_utc());
    let member = member(app, client).await;
    let begun = member.begin_import(&app.ctx, history.unwrap()).await;
    begun.unwrap();
}

/// One transaction, after which the database is sound. Says whether there is more to do.
async fn slice(app: &TestApp, client: &Client) -> bool {
    let has_more = FinishHistory::of(client.id).slice(&app.ctx).await.unwrap();
    assert_sound(app).await;
    has_more
}

async fn assert_sound(app: &TestApp) {
    let findings = integrity::check_rows(&app.ctx.db).await.unwrap();
    let findings: Vec<_> = findings.iter().map(ToString::to_string).collect();
    assert_eq!(findings, [""; 0]);
}

/// As after a crash.
async fn let_the_job_finish(app: &TestApp) {
    app.advance(TimeDelta::minutes(1));
    app.run_jobs().await;
    let left = history_slices::Entity::find().count(&app.ctx.db).await;
    assert_eq!(left.unwrap(), 0);
    assert_sound(app).await;
}

/// Gives the workout's path.
async fn train(client: &Client, day: &str, reps: u32) -> String {
    let sets = json!([{ "exercise": ROW, "reps": reps }]);
    let body = json!({ "performed_at": format!("{day}T15:00:00Z"), "sets": sets });
    let path = format!("/api/free-workouts/{}", Uuid::new_v4());
    client.put(&path, body).await.ok();
    path
}

fn sets_of(client: &Client) -> Select<logged_sets::Entity> {
    logged_sets::Entity::find().filter(logged_sets::Column::MemberId.eq(client.id))
}

async fn count_sets(app: &TestApp, client: &Client) -> u64 {
    sets_of(client).count(&app.ctx.db).await.unwrap()
}

async fn record_values(app: &TestApp, client: &Client) -> Vec<f64> {
    let own = records::Entity::find().filter(records::Column::MemberId.eq(client.id));
    let own = own.order_by_asc(records::Column::Date).all(&app.ctx.db);
    own.await.unwrap().iter().map(|it| it.value).collect()
}

/// Working them out again, in one go, changes nothing.
async fn assert_marks_and_records_are_true(app: &TestApp, client: &Client) {
    let stored = async || {
        let marks = exercise_marks::Entity::find().order_by_asc(exercise_marks::Column::Id);
        let records = records::Entity::find().order_by_asc(records::Column::Id);
        let marks = marks.all(&app.ctx.db).await.unwrap();
        (marks, records.all(&app.ctx.db).await.unwrap())
    };
    let (before, member) = (stored().await, member(app, client).await);
    let tx = app.ctx.begin().await.unwrap();
    member.recompute_records(&tx).await.unwrap();
    tx.commit().await.unwrap();
    assert_eq!(before, stored().await);
}

#[tokio::test]
async fn an_import_and_its_undo_let_others_write_and_a_job_finishes_them() {
    let app = TestApp::new().await;
    let (ana, beto) = (app.member("Ana").await, app.member("Beto").await);

    begin_import(&app, &ana, &file(0..70, &[ROW])).await;
    for stored in [500, 1000, 1400] {
        assert!(slice(&app, &ana).await);
        assert_eq!(count_sets(&app, &ana).await, stored);
        train(&beto, "2026-03-01", 5).await;
    }
    // The records too are found a slice at a time: here those of the first 26 days.
    assert!(slice(&app, &ana).await);
    assert_eq!(record_values(&app, &ana).await, [1.0, 2.0, 3.0]);
    // It seems a record, until the review reaches the days before it.
    train(&ana, "2026-03-01", 6).await;
    let_the_job_finish(&app).await;
    assert_eq!(record_values(&app, &ana).await, ONE_TO_SEVEN);
    assert_marks_and_records_are_true(&app, &ana).await;
    let import = ana.get("/api/connections").await.ok()["imports"][0].take();
    assert_eq!(
        [&import["workouts_count"], &import["sets_count"]],
        [70, 1400]
    );

    let (owner, id) = (member(&app, &ana).await, import["id"].as_i64().unwrap());
    let tx = app.ctx.begin().await.unwrap();
    owner.begin_undoing_import(&tx, id).await.unwrap();
    tx.commit().await.unwrap();
    assert!(slice(&app, &ana).await);
    assert_eq!(count_sets(&app, &ana).await, 901);
    train(&ana, "2026-02-01", 2).await;
    let_the_job_finish(&app).await;
    assert_eq!(count_sets(&app, &ana).await, 2);
    assert_eq!(record_values(&app, &ana).await, [2.0, 6.0]);
    assert_marks_and_records_are_true(&app, &ana).await;
    assert_eq!(ana.get("/api/connections").await.ok()["imports"], json!([]));
    assert_eq!(count_sets(&app, &beto).await, 3);
}

#[tokio::test]
async fn a_request_answers_once_all_is_done_and_a_repeat_adds_nothing() {
    let app = TestApp::new().await;
    let ana = app.member("Ana").await;
    // An earlier request was cut short.
    begin_import(&app, &ana, &file(40..70, &[ROW])).await;
    slice(&app, &ana).await;

    let whole = file(0..70, &[ROW]);
    let (one, other) = tokio::join!(
        upload(&ana, "/api/imports", &*whole),
        upload(&ana, "/api/imports", &*whole)
    );
    let mut imports = vec![one.ok()["import"].take(), other.ok()["import"].take()];
    imports.retain(|import| !import.is_null());
    assert_eq!(imports.len(), 1);
    assert_eq!(imports[0]["workouts_count"], 40);
    assert_eq!(count_sets(&app, &ana).await, 1400);
    assert_eq!(record_values(&app, &ana).await, ONE_TO_SEVEN);

    let path = format!("/api/imports/{}", imports[0]["id"]);
    ana.delete(&path).await.ok();
    assert_eq!(count_sets(&app, &ana).await, 600);
    assert_eq!(record_values(&app, &ana).await, [5.0, 6.0, 7.0]);
    assert_marks_and_records_are_true(&app, &ana).await;

    let password = json!({ "current_password": PASSWORD });
    ana.send("DELETE", "/api/me", password).await.ok();
    assert_eq!(members::Entity::find().count(&app.ctx.db).await.unwrap(), 0);
    assert_eq!(count_sets(&app, &ana).await, 0);
    let_the_job_finish(&app).await;
}

#[tokio::test]
async fn an_account_is_closed_at_once_and_a_job_deletes_the_rest() {
    let app = TestApp::new().await;
    let (ana, carla) = (app.member("Ana").await, app.admin("Carla").await);
    let program = app.program("Base", 1, 2).await;
    let enrollment = ana.enrol(&program).await;
    upload(&ana, "/api/imports", file(0..70, &[ROW])).await.ok();
    ana.complete(enrollment, program.sessions[0]).await;

    let owner = member(&app, &ana).await;
    let tx = app.ctx.begin().await.unwrap();
    owner.erase(&tx, members::DEFAULT_TIME_ZONE).await.unwrap();
    tx.commit().await.unwrap();
    assert_eq!(count_sets(&app, &ana).await, 1400);
    assert!(slice(&app, &ana).await);
    assert_eq!(count_sets(&app, &ana).await, 900);

    ana.get("/api/me").await.refused(401);
    let account = json!({ "email": ana.email, "password": PASSWORD });
    let signing_in = app.visitor().post("/api/auth/login", account).await;
    signing_in.refused(401);
    let managed = format!("/api/admin/members/{}", ana.id);
    carla.get(&format!("{managed}/workouts")).await.refused(404);
    let restoring = carla.delete(&format!("{managed}/suspension")).await;
    restoring.refused(404);
    let roster = carla.get("/api/admin/members").await.ok().to_string();
    assert!(!roster.contains("Ana") && !roster.contains(&ana.email));
    let returned = app.member("Ana").await;

    let_the_job_finish(&app).await;
    let gone = members::Entity::find_by_id(ana.id).one(&app.ctx.db).await;
    assert!(gone.unwrap().is_none());
    assert_eq!(
        workouts::Entity::find().count(&app.ctx.db).await.unwrap(),
        0
    );

    upload(&returned, "/api/imports", file(0..30, &[ROW]))
        .await
        .ok();
    let path = format!("/api/admin/members/{}", returned.id);
    carla.delete(&path).await.ok();
    assert_eq!(members::Entity::find().count(&app.ctx.db).await.unwrap(), 1);
}

#[tokio::test]
async fn a_merge_moves_a_long_history_in_slices_and_may_be_undone_halfway() {
    let app = TestApp::new().await;
    let (ana, carla) = (app.member("Ana").await, app.admin("Carla").await);
    let names = [ROW, "Remo alto"];
    for name in names {
        let adding = carla.post("/api/admin/exercises", json!({ "name": name }));
        adding.await.ok();
    }
    let (from, into) = (ana.exercise_id(ROW).await, ana.exercise_id(names[1]).await);
    upload(&ana, "/api/imports", file(0..70, &names)).await.ok();
    let_the_job_finish(&app).await;
    let unmoved = async || {
        let sets = sets_of(&ana).filter(logged_sets::Column::ExerciseId.eq(from));
        sets.count(&app.ctx.db).await.unwrap()
    };
    let path = format!("/api/admin/exercises/{from}/merge");

    carla.put(&path, json!({ "into_id": into })).await.ok();
    let job = outbox::Entity::find().filter(outbox::Column::Name.eq("relink_histories"));
    let job = job.one(&app.ctx.db).await.unwrap();
    let job: RelinkHistories = serde_json::from_value(job.unwrap().arguments.0).unwrap();
    job.run(&app.ctx).await.unwrap();
    assert_eq!(unmoved().await, 700);
    assert!(slice(&app, &ana).await);
    assert_eq!(unmoved().await, 200);

    carla.delete(&path).await.ok();
    app.run_jobs().await;
    assert_eq!(unmoved().await, 700);
    assert_eq!(record_values(&app, &ana).await.len(), 14);
    assert_marks_and_records_are_true(&app, &ana).await;

    carla.put(&path, json!({ "into_id": into })).await.ok();
    app.run_jobs().await;
    assert_eq!(unmoved().await, 0);
    assert_eq!(record_values(&app, &ana).await, ONE_TO_SEVEN);
    assert_marks_and_records_are_true(&app, &ana).await;
    let marks = exercise_marks::Entity::find().all(&app.ctx.db).await;
    assert_eq!(
        Vec::from_iter(marks.unwrap().iter().map(|it| it.exercise_id)),
        [into]
    );
}

#[tokio::test]
async fn a_member_who_settles_a_name_has_their_long_history_moved_before_the_answer() {
    let app = TestApp::new().await;
    let (ana, carla) = (app.member("Ana").await, app.admin("Carla").await);
    let adding = carla.post("/api/admin/exercises", json!({ "name": "Remo alto" }));
    adding.await.ok();
    upload(&ana, "/api/imports", file(0..70, &[ROW])).await.ok();
    let (own, clubs) = (
        ana.exercise_id(ROW).await,
        ana.exercise_id("Remo alto").await,
    );

    let answer = json!({ "name": ROW, "exercise_id": clubs });
    ana.put("/api/exercise-matches", answer).await.ok();

    let moved = sets_of(&ana).filter(logged_sets::Column::ExerciseId.eq(clubs));
    assert_eq!(moved.count(&app.ctx.db).await.unwrap(), 1400);
    assert_eq!(ana.get(&format!("/api/exercises/{own}")).await.status, 404);
    assert_eq!(record_values(&app, &ana).await, ONE_TO_SEVEN);
    assert_marks_and_records_are_true(&app, &ana).await;
}

#[tokio::test]
async fn a_workout_dated_years_back_or_moved_changes_only_the_records_that_it_should() {
    let app = TestApp::new().await;
    let ana = app.member("Ana").await;
    upload(&ana, "/api/imports", file(0..70, &[ROW])).await.ok();

    // The history's records fall on 1, 11, 21 and 31 January, 10 and 20 February, and 1 March.
    let path = train(&ana, "2020-01-05", 4).await;
    assert_eq!(record_values(&app, &ana).await, [1.0, 4.0, 5.0, 6.0, 7.0]);
    assert_marks_and_records_are_true(&app, &ana).await;

    for (day, records) in [
        ("2020-01-25", vec![1.0, 2.0, 3.0, 4.0, 5.0, 6.0, 7.0]),
        ("2019-12-01", vec![4.0, 5.0, 6.0, 7.0]),
        ("2021-01-01", ONE_TO_SEVEN.to_vec()),
    ] {
        let moved = json!({ "performed_at": format!("{day}T15:00:00Z") });
        ana.patch(&path, moved).await.ok();
        assert_eq!(record_values(&app, &ana).await, records, "{day}");
        assert_marks_and_records_are_true(&app, &ana).await;
    }

    train(&ana, "2020-01-15", 9).await;
    assert_eq!(record_values(&app, &ana).await, [1.0, 2.0, 9.0]);
    assert_marks_and_records_are_true(&app, &ana).await;
}
