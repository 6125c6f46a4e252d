//! Messages, friend requests, comments and assignments.

use super::*;

#[tokio::test]
async fn a_run_of_messages_is_one_notification_until_the_conversation_is_read() {
    let app = TestApp::new().await;
    let (ana, carla) = (app.member("Ana").await, app.coach("Carla").await);
    let first = carla.write_to(&ana, "¿Y esa rodilla?").await.ok();
    assert_eq!(
        texts(&ana).await,
        json!(["Carla te escribió: «¿Y esa rodilla?»"])
    );
    let id = listed(&ana).await[0]["id"].clone();
    let second = carla.write_to(&ana, "Avisame\npor la rodilla").await.ok();

    let run = json!(["Carla te escribió 2 mensajes. El último: «Avisame por la rodilla»"]);
    assert_eq!(texts(&ana).await, run);
    assert_eq!(listed(&ana).await[0]["id"], id);
    assert_eq!(texts(&carla).await, json!([]));
    assert!(!lock_screens(&app).await.contains("rodilla"));

    let reading = format!("/api/conversations/{}/reading", carla.id);
    for (message, unread) in [(first, 1), (second, 0)] {
        let seen = json!({ "last_message_id": message["id"] });
        ana.put(&reading, seen).await.ok();
        assert_eq!(bell(&ana).await, unread);
    }

    // Each of these is news again, and so a new row to deliver.
    let mut ids = vec![id];
    for _ in 0..2 {
        carla.write_to(&ana, "¿Venís?").await.ok();
        let id = listed(&ana).await[0]["id"].clone();
        assert!(!ids.contains(&id));
        assert_eq!(kinds(&ana).await, json!(["message"]));
        ids.push(id);
        app.advance(TimeDelta::hours(1));
    }
}

#[tokio::test]
async fn asking_again_for_a_friendship_tells_nobody_again_and_a_block_leaves_nothing() {
    let app = TestApp::new().await;
    let (ana, beto) = (app.member("Ana").await, app.member("Beto").await);
    beto.request_friendship(&ana).await.ok();
    assert_eq!(bell(&ana).await, 1);

    beto.block(&ana).await;
    beto.unblock(&ana).await;
    beto.request_friendship(&ana).await.ok();
    assert_eq!(
        texts(&ana).await,
        json!(["Beto te envió una solicitud de amistad."])
    );
    assert_eq!(bell(&ana).await, 0);

    ana.accept_friendship(&beto).await.ok();
    ana.accept_friendship(&beto).await.ok();
    assert_eq!(
        texts(&beto).await,
        json!(["Ana aceptó tu solicitud de amistad."])
    );

    beto.write_to(&ana, "algo feo").await.ok();
    ana.block(&beto).await;
    assert_eq!(texts(&ana).await, json!([]));
}

#[tokio::test]
async fn a_comment_reaches_the_athlete_and_the_staff_in_its_thread_and_goes_with_it() {
    let app = TestApp::new().await;
    let (ana, carla) = (app.member("Ana").await, app.coach("Carla").await);
    let dario = app.coach("Dario").await;
    let program = app.program("Fuerza", 1, 2).await;
    let enrollment = ana.enrol(&program).await;
    ana.complete(enrollment, program.sessions[0]).await;
    let hers = "/api/threads/completion-1";
    let theirs = format!("/api/admin/athletes/{}/threads/completion-1", ana.id);
    let write = async |author: &Client, thread: &str, text: &str| {
        let path = format!("{thread}/comments");
        let thread = author.post(&path, json!({ "text": text })).await.ok();
        thread["comments"].as_array().unwrap().last().unwrap()["id"].clone()
    };

    let first = write(&carla, &theirs, "Buen ritmo").await;
    assert_eq!(
        texts(&ana).await,
        json!(["Carla comentó tu entrenamiento: «Buen ritmo»"])
    );
    let seen = json!({ "last_comment_id": first });
    ana.put(&format!("{hers}/reading"), seen).await.ok();
    assert_eq!(bell(&ana).await, 0);

    write(&ana, hers, "Gracias").await;
    assert_eq!(
        texts(&carla).await,
        json!(["Ana respondió en su entrenamiento: «Gracias»"])
    );
    assert_eq!(texts(&dario).await, json!([]));
    let screens = lock_screens(&app).await;
    assert!(!screens.contains("ritmo") && !screens.contains("Gracias"));

    let last = write(&dario, &theirs, "De nada").await;
    assert_eq!(each(&listed(&carla).await, "is_read"), json!([false, true]));
    dario.delete(&format!("/api/comments/{last}")).await.ok();
    assert_eq!(stored(&app).await, 2);

    let completion = enrollment.completion_path(program.sessions[0]);
    ana.delete(&completion).await.ok();
    assert_eq!(stored(&app).await, 0);
}

#[tokio::test]
async fn an_assignment_is_told_once_and_goes_when_it_is_taken_back() {
    let app = TestApp::new().await;
    let (ana, carla) = (app.member("Ana").await, app.coach("Carla").await);
    let program = app.program("Hombro lesionado", 1, 1).await;
    let path = format!("/api/admin/members/{}/assignments/{}", ana.id, program.id);

    carla.put(&path, json!({})).await.ok();
    carla.put(&path, json!({})).await.ok();
    assert_eq!(texts(&ana).await, json!(["Carla te asignó un programa."]));
    ana.enrol(&program).await;
    assert_eq!(bell(&ana).await, 0);

    carla.delete(&path).await.ok();
    assert_eq!(texts(&ana).await, json!([]));
}
