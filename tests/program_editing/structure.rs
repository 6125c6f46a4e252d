use super::{Coach, id_of};
use crate::support::{TestApp, json};

#[tokio::test]
async fn new_and_copied_weeks_and_sessions_go_last() {
    let app = TestApp::new().await;
    let coach = Coach::of(&app).await;
    let program = app.program("Fuerza", 1, 2).await;
    let first = coach.week_ids(program.id).await[0];

    let second = id_of(
        &coach
            .post(&format!("programs/{}/weeks", program.id))
            .await
            .ok(),
    );
    coach.post(&format!("weeks/{second}/sessions")).await.ok();
    let copy = coach
        .post(&format!("sessions/{}/duplicates", program.sessions[0]))
        .await
        .ok();
    coach
        .call(
            "PATCH",
            &format!("weeks/{first}"),
            json!({ "label": " Base " }),
        )
        .await
        .ok();
    coach.post(&format!("weeks/{first}/duplicates")).await.ok();

    assert_eq!(copy["exercises"][0]["name"], "Dominadas");
    assert_eq!(
        coach.outline(program.id).await,
        [
            "Base: Sesión 1.1, Sesión 1.2, Sesión 1.1 (Copia)",
            "Semana 2: Nueva Sesión",
            "Base (Copia): Sesión 1.1, Sesión 1.2, Sesión 1.1 (Copia)",
        ]
    );
}

#[tokio::test]
async fn a_blank_label_and_a_full_week_are_refused() {
    let app = TestApp::new().await;
    let coach = Coach::of(&app).await;
    let program = app.program("Fuerza", 1, 21).await;
    let week = format!("weeks/{}", coach.week_ids(program.id).await[0]);
    let renamed = coach.call("PATCH", &week, json!({ "label": " " })).await;
    assert_eq!(renamed.refused(422), "Ingresa un nombre para la semana.");
    let added = coach.post(&format!("{week}/sessions")).await;
    assert_eq!(
        added.refused(409),
        "Una semana puede tener hasta 21 sesiones."
    );
}

#[tokio::test]
async fn an_order_must_name_each_sibling_once_or_it_changes_nothing() {
    let app = TestApp::new().await;
    let coach = Coach::of(&app).await;
    let program = app.program("Fuerza", 2, 2).await;
    let week = format!("weeks/{}", coach.week_ids(program.id).await[0]);
    let [a, b, of_another_week, _] = program.sessions[..] else {
        unreachable!()
    };

    for ids in [
        vec![b],
        vec![b, b],
        vec![b, of_another_week],
        vec![b, a, of_another_week],
    ] {
        coach.order(&week, &ids).await.refused(409);
    }
    coach
        .call("PUT", &format!("{week}/ordering"), json!({ "ids": "1,2" }))
        .await
        .refused(422);
    assert_eq!(
        coach.outline(program.id).await[0],
        "Semana 1: Sesión 1.1, Sesión 1.2"
    );

    coach.order(&week, &[b, a]).await.ok();
    assert_eq!(
        coach.outline(program.id).await[0],
        "Semana 1: Sesión 1.2, Sesión 1.1"
    );
}

#[tokio::test]
async fn of_two_admins_who_save_one_revision_only_one_succeeds() {
    let app = TestApp::new().await;
    let (carla, dani) = (Coach::of(&app).await, Coach(app.admin("Dani").await));
    let session = app.program("Fuerza", 1, 1).await.sessions[0];

    let (hers, his) = tokio::join!(
        carla.save_session(session, 1, "De Carla", "[]"),
        dani.save_session(session, 1, "De Dani", "[]")
    );
    let (saved, refused) = if hers.status == 200 {
        (hers, his)
    } else {
        (his, hers)
    };
    assert!(refused.refused(409).contains("Otra persona guardó cambios"));
    assert_eq!(
        carla.get(&format!("sessions/{session}")).await.ok(),
        saved.ok()
    );

    assert_eq!(
        dani.save_session(session, 2, "Acordada", "[]").await.ok()["revision"],
        3
    );
}

#[tokio::test]
async fn repeating_a_save_whose_answer_was_lost_is_no_conflict() {
    let app = TestApp::new().await;
    let coach = Coach::of(&app).await;
    let session = app.program("Fuerza", 1, 1).await.sessions[0];
    let first = coach.save_session(session, 1, "Empuje", "[]").await.ok();
    assert_eq!(
        coach.save_session(session, 1, "Empuje", "[]").await.ok(),
        first
    );
}

#[tokio::test]
async fn bad_exercise_json_is_refused_with_its_position_and_saves_nothing() {
    let app = TestApp::new().await;
    let coach = Coach::of(&app).await;
    let session = app.program("Fuerza", 1, 1).await.sessions[0];
    let reply = coach
        .save_session(session, 1, "Empuje", "[\n{\"name\": \"Fondos\",}]")
        .await;
    assert_eq!(
        reply.refused(422),
        "JSON inválido en la línea 2, columna 19: sobra una coma."
    );
    assert_eq!(
        coach.get(&format!("sessions/{session}")).await.ok()["title"],
        "Sesión 1.1"
    );
}
