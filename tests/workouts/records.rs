use sea_orm::{
    ActiveModelTrait,
    ActiveValue::{NotSet, Set},
    EntityTrait, QueryOrder,
};
use valka::{
    context::ContextExt,
    db::columns::Coded,
    models::{members, records, workouts},
};
use valka_domain::{
    read_table,
    record::Unit,
    sheet::{WrittenProgram, WrittenSession, WrittenWeek},
};

use super::{Athlete, pull_ups, workouts_of};
use crate::support::{TestApp, Value, json};

impl Athlete {
    async fn record_rows(&self) -> Vec<records::Record> {
        let by_date = records::Entity::find().order_by_asc(records::Column::Date);
        by_date.all(&self.app.ctx.db).await.unwrap()
    }

    /// Each record as `3 March: 8`, oldest first.
    async fn records(&self) -> Vec<String> {
        let shown = |row: records::Record| format!("{}: {}", row.date.format("%-d %B"), row.value);
        self.record_rows().await.into_iter().map(shown).collect()
    }
}

#[tokio::test]
async fn only_a_workout_that_beats_all_earlier_ones_sets_a_record() {
    let athlete = Athlete::new().await;
    for (session, reps) in [[6, 8], [8, 7], [9, 10]].iter().enumerate() {
        athlete.log(session, pull_ups(reps)).await;
    }
    assert_eq!(athlete.records().await, ["3 March: 8", "5 March: 10"]);
}

#[tokio::test]
async fn correcting_a_set_hands_the_record_to_the_later_workout_that_earned_it() {
    let athlete = Athlete::new().await;
    athlete.log(0, pull_ups(&[6])).await;
    let mistyped = athlete.log(1, pull_ups(&[50])).await;
    athlete.log(2, pull_ups(&[9])).await;
    assert_eq!(athlete.records().await, ["3 March: 6", "4 March: 50"]);

    let corrected = athlete.correct(mistyped, pull_ups(&[5])).await.ok();
    assert_eq!(corrected["records"], json!([]));
    assert_eq!(athlete.records().await, ["3 March: 6", "5 March: 9"]);
}

impl Athlete {
    /// One a day from 1 January 2025, oldest first. Gives their ids.
    async fn store_history(&self, days: impl Iterator<Item = Value>) -> Vec<i64> {
        let first = crate::support::time("2025-01-01T15:00:00Z");
        let new = days.zip(0..).map(|(sets, day)| workouts::NewWorkout {
            performed_at: first + chrono::TimeDelta::days(day),
            sets: serde_json::from_value(sets).unwrap(),
            ..Default::default()
        });
        let tx = self.app.ctx.begin().await.unwrap();
        let member = members::find(&tx, self.ana.id).await.unwrap();
        member.store_workouts(&tx, new.collect()).await.unwrap();
        let stored = workouts::Entity::find().order_by_asc(workouts::Column::Id);
        let stored = stored.all(&tx).await.unwrap();
        tx.commit().await.unwrap();
        stored.iter().map(|workout| workout.id).collect()
    }

    /// How many times `work` loads sets, which it does for up to 40 workouts at once.
    async fn loads_of_sets<T>(&self, work: impl Future<Output = T>) -> usize {
        let queries = self.app.queries_of(work).await;
        let is_load = |sql: &&String| sql.starts_with(r#"SELECT "logged_sets"."id""#);
        queries.iter().filter(is_load).count()
    }
}

#[tokio::test]
async fn changing_the_oldest_set_or_typed_record_reads_no_more_of_a_longer_history() {
    let mut loads = Vec::new();
    for days in [10, 130] {
        let athlete = Athlete::new().await;
        let history = (0..days).map(|day| pull_ups(&[5 + day]));
        let oldest = athlete.store_history(history).await[0];
        let typed =
            json!({ "type": "Dominadas", "value": 7, "unit": "reps", "date": "2025-01-02" });
        let changes = async {
            athlete.correct(oldest, pull_ups(&[8])).await.ok();
            assert_eq!(
                athlete.records().await[..2],
                ["1 January: 8", "5 January: 9"]
            );
            athlete.correct(oldest, pull_ups(&[4])).await.ok();
            let id = athlete.ana.post("/api/records", typed).await.ok()["id"].clone();
            athlete.ana.delete(&format!("/api/records/{id}")).await.ok();
        };
        loads.push(athlete.loads_of_sets(changes).await);
        assert_eq!(
            athlete.records().await[..2],
            ["1 January: 4", "2 January: 6"]
        );
        assert_eq!(athlete.records().await.len(), days as usize);
    }
    assert!(loads[0] > 0);
    assert_eq!(loads[0], loads[1]);
}

#[tokio::test]
async fn any_correction_leaves_the_records_that_the_whole_history_gives() {
    let athlete = Athlete::new().await;
    let mut reps = [5, 3, 7, 7, 6, 9, 2, 9];
    let history = reps.into_iter().map(|reps| pull_ups(&[reps]));
    let ids = athlete.store_history(history).await;
    let corrections = [
        (0, 8),
        (0, 20),
        (0, 1),
        (2, 4),
        (5, 7),
        (1, 7),
        (7, 1),
        (1, 2),
        (4, 30),
        (4, 3),
    ];

    for (day, corrected) in corrections {
        athlete.correct(ids[day], pull_ups(&[corrected])).await.ok();
        reps[day] = corrected;
        let beats_earlier = |day: &usize| reps[..*day].iter().all(|other| *other < reps[*day]);
        let days = (0..reps.len()).filter(beats_earlier);
        let expected: Vec<_> = days
            .map(|day| format!("{} January: {}", day + 1, reps[day]))
            .collect();
        assert_eq!(athlete.records().await, expected, "{reps:?}");
    }
}

#[tokio::test]
async fn a_workout_that_arrives_late_takes_its_place_in_time() {
    let athlete = Athlete::new().await;
    athlete.log(5, pull_ups(&[8])).await;
    // 22:30 on 3 March in Montevideo.
    let late = json!({ "rpe": 7, "sets": pull_ups(&[9]), "completed_at": "2026-03-04T01:30:00Z" });
    athlete.report(0, late).await.ok();
    assert_eq!(athlete.records().await, ["3 March: 9"]);
}

#[tokio::test]
async fn a_typed_record_is_a_mark_to_beat_from_its_day_on() {
    let athlete = Athlete::new().await;
    let typed = records::ActiveModel {
        id: NotSet,
        member_id: Set(athlete.ana.id),
        workout_id: Set(None),
        exercise: Set("Dominadas".to_owned()),
        exercise_key: Set("dominadas".to_owned()),
        exercise_id: Set(Some(athlete.ana.exercise_id("Dominadas").await)),
        value: Set(12.0),
        unit: Set(Coded(Unit::Reps)),
        date: Set("2026-03-04".parse().unwrap()),
        created_at: Set(athlete.app.ctx.now()),
    };
    typed.insert(&athlete.app.ctx.db).await.unwrap();
    for (session, reps) in [8, 11, 13].into_iter().enumerate() {
        athlete.log(session, pull_ups(&[reps])).await;
    }
    assert_eq!(
        athlete.records().await,
        ["3 March: 8", "4 March: 12", "5 March: 13"]
    );
}

#[tokio::test]
async fn recomputing_after_a_deletion_keeps_the_rows_that_still_stand() {
    let athlete = Athlete::new().await;
    athlete.log(0, pull_ups(&[6])).await;
    let deleted = athlete.log(1, pull_ups(&[12])).await;
    athlete.log(2, pull_ups(&[9])).await;
    let first = athlete.record_rows().await.remove(0);

    let tx = athlete.app.ctx.begin().await.unwrap();
    workouts::Entity::delete_by_id(deleted)
        .exec(&tx)
        .await
        .unwrap();
    let member = members::find(&tx, athlete.ana.id).await.unwrap();
    member.recompute_records(&tx).await.unwrap();
    tx.commit().await.unwrap();

    assert_eq!(athlete.records().await, ["3 March: 6", "5 March: 9"]);
    assert_eq!(athlete.record_rows().await[0], first);
}

#[tokio::test]
async fn a_warm_up_sets_no_record_before_or_after_a_correction() {
    let app = TestApp::new().await;
    let session = WrittenSession {
        title: "Tracción".to_owned(),
        exercises: read_table("Calentamiento\nSaltos\t1\t30\nBloque principal\nRemo\t1\t8").rows,
        ..WrittenSession::default()
    };
    let week = WrittenWeek {
        label: "Semana 1".to_owned(),
        sessions: vec![session],
    };
    let sheet = WrittenProgram {
        name: Some("Base".to_owned()),
        weeks: vec![week],
        ..WrittenProgram::default()
    };
    let (ana, program) = (app.member("Ana").await, app.program_from(sheet).await);
    let sets = json!([{ "exercise": "Saltos", "reps": 30 }, { "exercise": "Remo", "reps": 8 }]);
    let id = ana
        .log_workout(ana.enrol(&program).await, program.sessions[0], sets.clone())
        .await;

    let expected = json!([{ "exercise": "Remo", "unit": "reps", "value": 8.0 }]);
    assert_eq!(workouts_of(&ana).await[0]["records"], expected);
    let sets = json!([{ "exercise": "Saltos", "reps": 35 }, sets[1]]);
    let corrected = ana
        .put(&format!("/api/workouts/{id}/sets"), json!({ "sets": sets }))
        .await;
    assert_eq!(corrected.ok()["records"], expected);

    let sets = json!([{ "exercise": "Saltos", "reps": 40 }]);
    let body = json!({ "session_id": program.sessions[0], "sets": sets });
    let path = format!("/api/free-workouts/{}", uuid::Uuid::new_v4());
    let free = ana.put(&path, body).await.ok();
    assert_eq!(free["records"], json!([]));
    let more = json!({ "sets": [{ "exercise": "Saltos", "reps": 50 }] });
    let path = format!("/api/workouts/{}/sets", free["id"]);
    assert_eq!(ana.put(&path, more).await.ok()["records"], json!([]));
}
