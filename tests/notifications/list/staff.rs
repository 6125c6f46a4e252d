//! Pain flags, reports and applicants.

use super::*;

const PAIN: &str = "Me duele mucho el hombro";

#[tokio::test]
async fn staff_hear_once_of_pain_in_a_note_for_as_long_as_it_says_so() {
    let app = TestApp::new().await;
    let (ana, carla) = (app.member("Ana").await, app.coach("Carla").await);
    let beto = app.member("Beto").await;
    let program = app.program("Fuerza", 1, 2).await;
    let completion = (ana.enrol(&program).await).completion_path(program.sessions[0]);
    let correct = async |notes: &str| {
        ana.patch(&completion, json!({ "notes": notes })).await.ok();
        app.run_jobs().await;
        listed(&carla).await
    };

    let report = json!({ "rpe": 8, "notes": PAIN });
    ana.put(&completion, report.clone()).await.ok();
    ana.put(&completion, report).await.ok();
    app.run_jobs().await;
    let told = listed(&carla).await;
    let page = format!("/admin/athletes/{}?from=completion-1", ana.id);
    assert_eq!(each(&told, "path"), json!([page]));
    assert_eq!(
        [kinds(&ana).await, kinds(&beto).await],
        [json!([]), json!([])]
    );
    let screens = lock_screens(&app).await;
    assert!(
        !["Ana", "dolor", "hombro"]
            .iter()
            .any(|word| screens.contains(word))
    );

    assert_eq!(correct("Me duele el hombro derecho").await, told);
    let worse = correct("Me desmayé y no puedo respirar").await;
    assert_eq!(each(&worse, "title"), json!(["Posible urgencia"]));
    assert_eq!(correct("Hoy sin dolor").await, json!([]));
    assert_eq!(each(&correct(PAIN).await, "kind"), json!(["pain_flag"]));
    ana.delete(&completion).await.ok();
    assert_eq!(stored(&app).await, 0);
}

#[tokio::test]
async fn pain_in_a_free_workout_or_a_survey_is_seen_only_while_one_acts_as_staff() {
    let app = TestApp::new().await;
    let (ana, vale) = (app.member("Ana").await, app.admin("Vale").await);
    let (carla, dario) = (app.coach("Carla").await, app.coach("Dario").await);
    let workout = format!("/api/free-workouts/{}", Uuid::new_v4());
    ana.put(&workout, json!({ "notes": PAIN })).await.ok();
    let enrollment = ana.enrol(&app.program("Fuerza", 1, 1).await).await;
    let survey = json!({ "reason": "lesion", "goal": "fuerza", "recommend": true });
    let leaving = format!("/api/enrollments/{}/cancellation", enrollment.id);
    ana.post(&leaving, survey).await.ok();
    app.run_jobs().await;
    assert_eq!(bell(&carla).await, 2);
    ana.delete(&workout).await.ok();
    assert_eq!(bell(&carla).await, 1);

    let role = format!("/api/admin/members/{}/role", carla.id);
    vale.put(&role, json!({ "role": "user" })).await.ok();
    app.require_second_factor(&vale).await;

    for (member, count) in [(&carla, 0), (&dario, 0), (&vale, 1)] {
        let data = member.get("/api/me/export").await.ok();
        assert_eq!(data["notifications"].as_array().unwrap().len(), count);
        assert_eq!(listed(member).await.as_array().unwrap().len(), count);
        assert_eq!(bell(member).await, count);
        let offered = member.get(SETTINGS).await.ok()["kinds"].to_string();
        assert_eq!(offered.contains("pain_flag"), count == 1);
    }
}

#[tokio::test]
async fn a_report_reaches_the_admins_but_the_one_reported_and_removal_leaves_no_words() {
    let app = TestApp::new().await;
    let (ana, carla) = (app.member("Ana").await, app.coach("Carla").await);
    let (vale, dani) = (app.admin("Vale").await, app.admin("Dani").await);
    let message = dani.write_to(&ana, "algo feo").await.ok();
    let report = json!({ "kind": "message", "id": message["id"], "reason": "Me molesta" });
    ana.post("/api/reports", report.clone()).await.ok();
    ana.post("/api/reports", report).await.ok();

    assert_eq!(
        texts(&vale).await,
        json!(["Hay un reporte nuevo para revisar: mensaje."])
    );
    assert_eq!(
        [kinds(&dani).await, kinds(&carla).await],
        [json!([]), json!([])]
    );

    let closing = json!({ "resolution": "Hablamos", "removes_content": true });
    vale.put("/api/admin/reports/1/closing", closing).await.ok();
    assert_eq!(bell(&vale).await, 0);
    assert_eq!(texts(&ana).await, json!([]));
}

#[tokio::test]
async fn admins_hear_of_an_applicant_until_someone_decides() {
    let app = TestApp::new().await;
    let vale = app.admin("Vale").await;
    let approval = json!({ "sign_up": "approval" });
    vale.patch("/api/admin/club", approval).await.ok();
    for name in ["Eva", "Fede"] {
        let email = format!("{name}@example.com");
        let form = json!({ "display_name": name, "email": email, "password": "barra-fija" });
        app.visitor().post("/api/auth/register", form).await.ok();
    }
    assert_eq!(bell(&vale).await, 2);

    let waiting = valka::models::applicants::first(&app.ctx.db).await.unwrap();
    let ids: Vec<_> = waiting.0.iter().map(|applicant| applicant.id).collect();
    tell(&app, NotificationKind::Announcement, &numbers(1), &ids).await;
    assert_eq!(stored(&app).await, 2);

    let path = |id| format!("/api/admin/applicants/{id}");
    vale.put(&format!("{}/approval", path(ids[0])), json!({}))
        .await
        .ok();
    vale.delete(&path(ids[1])).await.ok();
    assert_eq!(texts(&vale).await, json!(["Eva pidió entrar al club."]));
    assert_eq!(bell(&vale).await, 0);
}
