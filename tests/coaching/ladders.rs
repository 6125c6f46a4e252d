//! Climbing and editing ladders.

use valka::models::{exercise_marks, ladders::passed_steps, lessons, prelude::*, programs};
use valka_domain::{sheet::read_program, workout::plan_session};

use super::{
    each,
    imports::{HEVY, upload},
};
use crate::support::{Client, TestApp, TestProgram, Value, json};

const ADMIN: &str = "/api/admin/ladders";

fn pull_up() -> Value {
    json!({ "name": "Dominada", "steps": [
        { "name": "Remo", "sets": 3, "target": 10 },
        { "name": "Dominadas", "sets": "3", "target": "8", "exercises": ["Dominada"] },
        { "name": "Lastradas", "sets": 3, "target": 5 },
    ]})
}

async fn ladders(member: &Client) -> Value {
    member.get("/api/ladders").await.ok()["ladders"].take()
}

#[tokio::test]
async fn a_new_club_has_nine_ladders_with_a_lesson_on_every_step() {
    let app = TestApp::new().await;
    valka::maintenance::starter::load(&app.ctx).await.unwrap();
    let ana = app.member("Ana").await;

    let all = ladders(&ana).await;
    assert_eq!(
        each(&all, "/name"),
        json!([
            "Dominada",
            "Flexión",
            "Fondos",
            "Sentadilla",
            "L-sit",
            "Parada de manos",
            "Muscle-up",
            "Front lever",
            "Bandera humana"
        ])
    );
    let mut steps = all
        .as_array()
        .unwrap()
        .iter()
        .flat_map(|ladder| ladder["steps"].as_array().unwrap());
    assert_eq!(steps.find(|step| step["lesson"].is_null()), None);

    lessons::Entity::delete_many()
        .exec(&app.ctx.db)
        .await
        .unwrap();
    let mut first = ladders(&ana).await[0]["steps"][0].take();
    assert_eq!(
        first["exercise"].take()["figure_url"],
        "/figures/colgado-pasivo.svg"
    );
    assert_eq!(
        first,
        json!({
            "exercise": null,
            "name": "Colgado pasivo",
            "criterion": { "sets": 3, "target": 30, "measure": "seconds" },
            "criterion_label": "3 series de 30 segundos",
            "lesson": null,
            "state": "current",
            "best": null,
            "confirmation": null,
            "full_sets": 0,
        })
    );
}

#[tokio::test]
async fn a_members_place_comes_from_their_own_sets_and_records() {
    let app = TestApp::new().await;
    app.admin("Coach").await.post(ADMIN, pull_up()).await.ok();
    let (ana, beto) = (app.member("Ana").await, app.member("Beto").await);

    upload(&ana, "/api/imports", HEVY).await.ok();
    let steps = &ladders(&ana).await[0]["steps"];
    assert_eq!(each(steps, "/state"), json!(["passed", "current", "ahead"]));
    assert_eq!([&steps[1]["best"], &steps[1]["full_sets"]], [9, 1]);
    assert_eq!(ladders(&beto).await[0]["passed_steps_count"], 0);

    let typed = json!({ "type": "Pull Up", "value": 16, "unit": "reps", "date": "2026-03-02" });
    beto.post("/api/records", typed).await.ok();
    assert_eq!(ladders(&beto).await[0]["passed_steps_count"], 2);
}

#[tokio::test]
async fn a_session_with_sets_gets_a_suggestion_for_a_week_and_the_program_stays_as_it_is() {
    let app = TestApp::new().await;
    app.admin("Coach").await.post(ADMIN, pull_up()).await.ok();
    let (ana, program) = (app.member("Ana").await, app.program("Fuerza", 2, 2).await);
    let enrollment = ana.enrol(&program).await;
    let suggestions = async || ana.get("/api/suggestions").await.ok()["suggestions"].take();
    let weeks =
        async || ana.get(&format!("/api/programs/{}", program.id)).await.ok()["weeks"].take();
    let written = weeks().await;
    ana.complete(enrollment, program.sessions[0]).await;
    assert_eq!(suggestions().await, json!([]));

    let sets = vec![json!({ "exercise": "Dominadas", "reps": 8 }); 3];
    let path = enrollment.completion_path(program.sessions[1]);
    ana.put(&path, json!({ "rpe": 7, "sets": sets })).await.ok();

    let found = suggestions().await;
    assert_eq!(each(&found, "/advice"), json!(["more"]));
    assert_eq!(found[0]["step"]["name"], "Lastradas");
    assert!(
        found[0]["reason"]
            .as_str()
            .unwrap()
            .contains("3 series de 8 repeticiones, con RPE 7")
    );
    assert_eq!(weeks().await, written);
    app.advance(TimeDelta::days(8));
    assert_eq!(suggestions().await, json!([]));
}

#[tokio::test]
async fn an_edit_replaces_the_steps_and_cannot_overwrite_a_newer_one() {
    let app = TestApp::new().await;
    let coach = app.admin("Coach").await;
    let mut ladder = coach.post(ADMIN, pull_up()).await.ok();
    let path = format!("{ADMIN}/{}", ladder["id"]);
    let stale = ladder.clone();
    ladder["steps"].as_array_mut().unwrap().swap_remove(0);

    coach.put(&path, ladder).await.ok();
    assert!(
        coach
            .put(&path, stale.clone())
            .await
            .refused(409)
            .contains("Otra persona")
    );
    assert_eq!(
        each(&ladders(&coach).await[0]["steps"], "/name"),
        json!(["Lastradas", "Dominadas"])
    );

    coach.send("DELETE", &path, json!({})).await.ok();
    assert_eq!(ladders(&coach).await, json!([]));
    coach.put(&path, stale).await.refused(404);
}

#[tokio::test]
async fn a_bad_step_or_a_thirty_first_ladder_is_refused() {
    let app = TestApp::new().await;
    let coach = app.admin("Coach").await;
    for (field, value) in [("target", json!(0)), ("lesson_id", json!(999))] {
        let mut ladder = pull_up();
        ladder["steps"][1][field] = value;
        let reply = coach.post(ADMIN, ladder).await;
        reply.refused(422);
        assert!(reply.json()["fields"][format!("steps.1.{field}")].is_string());
    }
    for _ in 0..30 {
        coach.post(ADMIN, pull_up()).await.ok();
    }
    assert!(
        coach
            .post(ADMIN, pull_up())
            .await
            .refused(409)
            .contains("30")
    );
}

#[tokio::test]
async fn after_each_starter_session_the_advice_and_the_ladders_name_the_same_steps() {
    let app = TestApp::new().await;
    valka::maintenance::starter::load(&app.ctx).await.unwrap();
    let catalogue = app.visitor().get("/api/programs").await.ok();
    for listed in catalogue.as_array().unwrap() {
        let program = programs::find(&app.ctx.db, listed["id"].as_i64().unwrap())
            .await
            .unwrap();
        let ana = app.member(&format!("Ana {}", program.id)).await;
        let enrolled = TestProgram {
            id: program.id,
            path: program.path(),
            sessions: Vec::new(),
        };
        let enrollment = ana.enrol(&enrolled).await;
        let mut weeks = program.weeks_with_sessions(&app.ctx.db).await.unwrap();
        for session in weeks.remove(0).1 {
            let plan = plan_session(&session.exercises, &[], &[]).exercises;
            let sets = plan.iter().flat_map(|exercise| &exercise.sets);
            let sets: Vec<_> = sets.map(|set| &set.prefill).collect();
            app.advance(TimeDelta::days(1));
            let path = enrollment.completion_path(session.id);
            ana.put(&path, json!({ "rpe": 6, "sets": sets })).await.ok();

            let all = ladders(&ana).await;
            let advice = ana.get("/api/suggestions").await.ok()["suggestions"].take();
            assert_ne!(advice, json!([]), "{}", session.title);
            for advised in advice.as_array().unwrap() {
                let mut all = all.as_array().unwrap().iter();
                let ladder = all
                    .find(|ladder| ladder["id"] == advised["ladder_id"])
                    .unwrap();
                let steps = ladder["steps"].as_array().unwrap();
                let current = steps.iter().find(|step| step["state"] == "current");
                assert_eq!(
                    advised["step"]["name"],
                    current.or(steps.last()).unwrap()["name"]
                );
            }
        }
    }
}

#[tokio::test]
async fn warm_up_sets_move_no_ladder() {
    let app = TestApp::new().await;
    app.admin("Coach").await.post(ADMIN, pull_up()).await.ok();
    let sheet =
        "Programa:\tFuerza\nSemana 1\nDía 1\nCalentamiento\nRemo\t3\t10\nDía 2\nRemo\t3\t10";
    let program = app.program_from(read_program(sheet).unwrap()).await;
    let ana = app.member("Ana").await;
    let enrollment = ana.enrol(&program).await;
    let done = json!({ "rpe": 7, "sets": vec![json!({ "exercise": "Remo", "reps": 10 }); 3] });

    for (session, passed) in program.sessions.iter().zip([0, 1]) {
        ana.put(&enrollment.completion_path(*session), done.clone())
            .await
            .ok();
        assert_eq!(ladders(&ana).await[0]["passed_steps_count"], passed);
    }
}

#[tokio::test]
async fn warm_up_sets_of_an_exercise_that_is_also_in_the_work_move_no_ladder() {
    let app = TestApp::new().await;
    app.admin("Coach").await.post(ADMIN, pull_up()).await.ok();
    let sheet =
        "Programa:\tFuerza\nDía 1\nCalentamiento\nRemo\t1\t10\nBloque principal\nRemo\t3\t10";
    let program = app.program_from(read_program(sheet).unwrap()).await;

    for (name, counts, passed) in [
        ("Ana", &[20, 10, 10, 9][..], 0),
        ("Beto", &[5, 10, 10, 10], 1),
        ("Sin calentar", &[10, 10, 10], 1),
    ] {
        let member = app.member(name).await;
        let path = member
            .enrol(&program)
            .await
            .completion_path(program.sessions[0]);
        let set = |reps| json!({ "exercise": "Remo", "reps": reps });
        let sets: Vec<_> = counts.iter().map(set).collect();
        member
            .put(&path, json!({ "rpe": 7, "sets": sets }))
            .await
            .ok();
        assert_eq!(
            ladders(&member).await[0]["passed_steps_count"],
            passed,
            "{name}"
        );
    }
}

#[tokio::test]
async fn a_workout_is_judged_by_the_ladders_as_they_are_now_and_by_its_members_own_names() {
    let app = TestApp::new().await;
    let (ana, carla) = (app.member("Ana").await, app.admin("Carla").await);
    let last_step_after = async |exercise: &str, reps: u32| {
        let sets = vec![json!({ "exercise": exercise, "reps": reps }); 3];
        let path = format!("/api/free-workouts/{}", Uuid::new_v4());
        ana.put(&path, json!({ "sets": sets })).await.ok();
        let passed = passed_steps::Entity::find().order_by_desc(passed_steps::Column::Id);
        let last = passed.one(&app.ctx.db).await.unwrap();
        last.map(|row| row.step_name)
    };

    assert_eq!(last_step_after("Saltos", 10).await, None);
    let steps = json!([
        { "name": "Remo", "sets": 3, "target": 10 },
        { "name": "Tracción", "sets": 3, "target": 8, "exercises": ["Remo"] },
    ]);
    let ladder = json!({ "name": "Dominada", "steps": [steps[0]] });
    carla.post(ADMIN, ladder).await.ok();
    assert_eq!(last_step_after("Remo", 10).await.unwrap(), "Remo");

    // The club has no exercise by this step's name, so Ana's is her own.
    let ladder = json!({ "name": "Otra", "steps": [steps[1]] });
    carla.post(ADMIN, ladder).await.ok();
    last_step_after("Tracción", 2).await;
    let marks = exercise_marks::Entity::find();
    let before = marks.clone().count(&app.ctx.db).await.unwrap();
    let both = ["Remo", "Tracción"].map(|name| json!({ "exercise": name, "reps": 3 }));
    let path = format!("/api/free-workouts/{}", Uuid::new_v4());
    ana.put(&path, json!({ "sets": both })).await.ok();
    // One more row, for the two exercises that the step counts together.
    assert_eq!(marks.count(&app.ctx.db).await.unwrap(), before + 1);
}
