//! The assistant that needs no settings, on the starter content.

use serde::Deserialize;

use crate::support::TestApp;

const REFUSAL: &str = "No encontré nada sobre eso";

/// A model-labelled question, with the lesson that answers it; none when it is off topic.
#[derive(Deserialize)]
struct Labelled {
    question: String,
    lesson: Option<String>,
}

/// How many got their lesson first, and how many off-topic ones were refused.
async fn measure(labelled: &str) -> (usize, usize) {
    let app = TestApp::with_starter_content().await;
    let labelled: Vec<Labelled> = serde_json::from_str(labelled).unwrap();
    let (mut right, mut refused) = (0, 0);
    for (number, Labelled { question, lesson }) in labelled.iter().enumerate() {
        let visitor = app.visitor().at(&format!("192.0.2.{number}"));
        let reply = app.chat(&visitor).reply_to(question).await;
        let opening = reply.lines().next().unwrap();
        match lesson {
            Some(title) if opening.contains(&format!("[{title}](/library/")) => right += 1,
            None if opening.starts_with(REFUSAL) => refused += 1,
            _ => println!("missed: {question} -> {opening}"),
        }
    }
    println!("right lesson first: {right}; refused: {refused}");
    (right, refused)
}

#[tokio::test]
async fn the_right_lesson_comes_first_for_85_percent_and_every_off_topic_question_is_refused() {
    let (right, refused) = measure(include_str!("questions.json")).await;
    assert!(right >= 51, "{right} of 60");
    assert_eq!(refused, 15);
}

/// The floors are the measured figures, not targets. Tuning against this set would spoil it.
#[tokio::test]
async fn questions_that_were_kept_out_of_tuning_do_not_get_worse() {
    let (right, refused) = measure(include_str!("questions-held-out.json")).await;
    assert!(right >= 26, "{right} of 32");
    assert!(refused >= 7, "{refused} of 10");
}

#[tokio::test]
async fn each_starter_gets_its_whole_lesson_with_a_link_that_works() {
    let app = TestApp::with_starter_content().await;
    let starters: [String; 6] = serde_json::from_str(include_str!(
        "../../frontend/src/features/chat/starters.json"
    ))
    .unwrap();
    let expected = [
        ("Tu primera dominada", "Dominadas negativas"),
        ("Rutina de 3 días", "Día 3 (viernes)"),
        ("Tu primera bandera humana", "Bandera agrupada"),
        ("Flexiones en parada de manos", "Recorrido parcial"),
        ("Ejercicios para un core fuerte", "Plancha lateral:"),
        ("Cómo evitar lesiones", "semana de descarga"),
    ];
    for (starter, (title, step)) in starters.iter().zip(expected) {
        let reply = app.chat(&app.visitor()).reply_to(starter).await;
        assert!(
            reply.starts_with(&format!("Esto dice la lección [{title}")) && reply.contains(step),
            "{reply}"
        );
        let path = reply.split_once("](").unwrap().1.split_once(')').unwrap().0;
        assert!(app.visitor().get(path).await.page().contains(title));
    }
}

#[tokio::test]
async fn a_detail_gets_its_passage_even_when_asked_as_a_follow_up() {
    let app = TestApp::with_starter_content().await;
    let mut chat = app.chat(&app.visitor());
    let reply = chat
        .reply_to("se me levantan los talones en la sentadila")
        .await;
    assert!(reply.contains("> Parate con los pies"), "{reply}");
    chat.ask("como hago fondos").await;
    let reply = chat.reply_to("¿y con banda?").await;
    assert!(
        reply.contains("Fondos asistidos con los pies apoyados o con banda"),
        "{reply}"
    );
}

#[tokio::test]
async fn personal_data_and_the_opt_out_do_not_get_in_the_way_of_an_answer() {
    let app = TestApp::with_starter_content().await;
    let message = "No publicar mi pregunta. Me llamo Bruno, cel 097 654 321. ¿Cómo hago fondos?";
    let reply = app.chat(&app.visitor()).reply_to(message).await;
    assert!(
        reply.contains("no se va a publicar") && reply.contains("[Fondos en paralelas]"),
        "{reply}"
    );
}

#[tokio::test]
async fn an_opt_out_alone_is_confirmed_and_not_searched_for() {
    let app = TestApp::with_starter_content().await;
    let reply = app
        .chat(&app.visitor())
        .reply_to("No quiero que publiquen mi pregunta")
        .await;
    assert_eq!(
        reply,
        "Listo: esta conversación no se va a publicar. ¿Qué querés saber?"
    );
}

#[tokio::test]
async fn pain_gets_advice_to_see_a_professional_and_no_exercise() {
    let app = TestApp::with_starter_content().await;
    let mut chat = app.chat(&app.visitor());
    let reply = chat.reply_to("me duele el hombro cuando hago fondos").await;
    assert!(
        reply.contains("consultá a un médico o fisioterapeuta")
            && reply.contains("[Cómo evitar lesiones]")
    );
    assert!(!reply.contains("Fondos"));
    assert!(
        chat.reply_to("ya hago fondos sin dolor")
            .await
            .contains("[Fondos en paralelas]")
    );
}

#[tokio::test]
async fn it_knows_the_members_program_and_todays_session() {
    let app = TestApp::new().await;
    let program = app.program("Barras", 1, 2).await;
    let ana = app.member("Ana").await;
    let mut chat = app.chat(&ana);
    assert!(
        app.chat(&app.visitor())
            .reply_to("q me toca hoy")
            .await
            .contains("inicies sesión")
    );
    assert!(
        chat.reply_to("q me toca hoy")
            .await
            .contains("ningún programa")
    );
    assert!(
        chat.reply_to("¿Qué programa me recomendás?")
            .await
            .contains(&format!("[Barras]({})", program.path))
    );

    let enrollment = ana.enrol_on(&program, &["Mon"]).await;
    ana.complete(enrollment, program.sessions[0]).await;
    let reply = chat.reply_to("¿Qué entreno hoy?").await;
    assert!(
        reply.contains("1 de 2 sesiones. Hoy te toca **Sesión 1.2**:\n\n- Dominadas: 3 × 5"),
        "{reply}"
    );

    app.set_time("2026-03-03T15:00:00Z");
    assert!(
        chat.reply_to("mi sesion de hoy")
            .await
            .contains("Hoy es día de descanso")
    );
    ana.complete(enrollment, program.sessions[1]).await;
    app.run_jobs().await;
    assert!(
        chat.reply_to("como va mi programa")
            .await
            .starts_with("¡Terminaste")
    );
}
