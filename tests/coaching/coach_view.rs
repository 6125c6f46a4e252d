//! The coach's view. Tests start on Monday 2 March 2026.

use super::each;
use crate::support::{Client, TestApp, Value, json};

pub(super) async fn view(coach: &Client) -> Value {
    coach.get("/api/admin/coaching").await.ok()
}

#[tokio::test]
async fn pain_hard_sessions_and_missed_days_are_listed_most_pressing_first() {
    let app = TestApp::new().await;
    let (coach, program) = (app.admin("Coach").await, app.program("Fuerza", 4, 3).await);
    let days = ["Mon", "Wed", "Fri"];
    app.member("Ana").await.enrol_on(&program, &days).await;
    let mut training = Vec::new();
    for (name, rpe, notes) in [
        ("Beto", 9.0, ""),
        ("Cata", 8.5, "Sin dolor"),
        ("Dani", 6.0, "Me duele el codo"),
    ] {
        let member = app.member(name).await;
        training.push((
            member.enrol_on(&program, &days).await,
            member,
            json!({ "rpe": rpe, "notes": notes }),
        ));
    }
    for (session, day) in program.sessions.iter().zip(["02", "04", "06"]) {
        app.set_time(&format!("2026-03-{day}T20:00:00Z"));
        for (enrollment, member, effort) in &training {
            member
                .put(&enrollment.completion_path(*session), effort.clone())
                .await
                .ok();
        }
    }
    let (enrollment, dani, _) = &training[2];
    dani.leave(*enrollment).await.ok();

    app.set_time("2026-03-07T01:30:00Z");
    assert_eq!(
        view(&coach).await["concerns"]["total"],
        2,
        "Ana's Friday is not over"
    );

    app.set_time("2026-03-07T12:00:00Z");
    let athletes = &view(&coach).await["concerns"]["athletes"];
    assert_eq!(
        each(athletes, "/athlete/display_name"),
        json!(["Dani", "Beto", "Ana"])
    );
    assert_eq!(
        each(athletes, "/concerns"),
        json!([
            [{ "kind": "pain", "on": "2026-03-06", "notes": "Me duele el codo" }],
            [{ "kind": "hard_sessions", "count": 3 }],
            [{ "kind": "missed_days", "count": 2 }],
        ])
    );
}

#[tokio::test]
async fn nobody_misses_a_day_while_no_session_is_left_for_them() {
    let app = TestApp::new().await;
    let (coach, ana) = (app.admin("Coach").await, app.member("Ana").await);
    let program = app.program("Breve", 1, 1).await;
    ana.complete(ana.enrol(&program).await, program.sessions[0])
        .await;

    app.set_time("2026-03-09T15:00:00Z");

    assert_eq!(view(&coach).await["concerns"]["total"], 0);
}

#[tokio::test]
async fn adherence_is_days_done_over_days_due_for_each_athlete_and_week() {
    let app = TestApp::new().await;
    let (coach, ana) = (app.admin("Coach").await, app.member("Ana").await);
    let program = app.program("Fuerza", 4, 3).await;
    let enrollment = ana.enrol_on(&program, &["Mon", "Wed", "Fri"]).await;
    for (session, day) in program.sessions.iter().zip(["02", "05", "09"]) {
        app.set_time(&format!("2026-03-{day}T20:00:00Z"));
        ana.complete(enrollment, *session).await;
    }
    app.set_time("2026-03-12T15:00:00Z");

    let adherence = &view(&coach).await["adherence"];

    assert_eq!(adherence["mondays"][5], "2026-03-09");
    let weeks = &adherence["athletes"][0]["weeks"];
    assert_eq!(each(weeks, "/done"), json!([0, 0, 0, 0, 2, 1]));
    assert_eq!(each(weeks, "/due"), json!([0, 0, 0, 0, 3, 2]));
    assert_eq!(each(&adherence["athletes"], "/percent"), json!([60]));
}

#[tokio::test]
async fn adherence_is_paged_and_searched_with_the_same_queries_for_any_club() {
    let app = TestApp::new().await;
    let (coach, program) = (app.admin("Coach").await, app.program("Fuerza", 1, 3).await);
    app.member("Zoé").await.enrol(&program).await;
    let queries = app.count_queries(view(&coach)).await;
    for number in 0..20 {
        let member = app.member(&format!("Atleta {number}")).await;
        member
            .complete(member.enrol(&program).await, program.sessions[0])
            .await;
    }
    let names = async |query: &str| {
        let page = coach
            .get(&format!("/api/admin/adherence?{query}"))
            .await
            .ok();
        each(&page["athletes"], "/athlete/display_name")
    };

    assert_eq!(app.count_queries(view(&coach)).await, queries);
    assert_eq!(view(&coach).await["adherence"]["has_more"], true);
    assert_eq!(names("page=2").await, json!(["Zoé"]));
    assert_eq!(names("search=ZOE").await, json!(["Zoé"]));
    assert_eq!(names("search=%25").await, json!([]));
    assert_eq!(names("page=4294967295").await, json!([]));
}

#[tokio::test]
async fn drop_outs_are_counted_in_the_week_where_people_left_or_went_quiet() {
    let app = TestApp::new().await;
    let (coach, program) = (app.admin("Coach").await, app.program("Fuerza", 2, 2).await);
    for (name, sessions, leaves) in [
        ("Ana", 1, true),
        ("Beto", 2, true),
        ("Cata", 3, false),
        ("Dani", 4, false),
    ] {
        let member = app.member(name).await;
        let enrollment = member.enrol(&program).await;
        for session in &program.sessions[..sessions] {
            member.complete(enrollment, *session).await;
        }
        if leaves {
            member.leave(enrollment).await.ok();
        }
    }
    app.run_jobs().await;
    app.set_time("2026-03-23T15:00:00Z");

    assert_eq!(
        view(&coach).await["drop_outs"],
        json!([{
            "program_id": program.id,
            "program_name": "Fuerza",
            "started_count": 4,
            "finished_count": 1,
            "weeks": [
                { "week": 1, "reached": 4, "left": 1, "stalled": 0 },
                { "week": 2, "reached": 3, "left": 1, "stalled": 1 },
            ],
            "reasons": [{ "reason": "no_tiempo", "count": 2 }],
        }])
    );
}
