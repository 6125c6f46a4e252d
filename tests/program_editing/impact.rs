use super::Coach;
use crate::support::{TestApp, json};

#[tokio::test]
async fn an_edit_touches_those_in_the_program_and_above_all_those_who_have_not_done_that_part() {
    let app = TestApp::new().await;
    let coach = Coach::of(&app).await;
    let (program, other) = (
        app.program("Fuerza", 2, 2).await,
        app.program("Otro", 1, 1).await,
    );
    for (name, sessions) in [("Ana", 0), ("Beto", 1), ("Cata", 2), ("Dani", 1)] {
        let member = app.member(name).await;
        let enrollment = member.enrol(&program).await;
        for session in &program.sessions[..sessions] {
            member.complete(enrollment, *session).await;
        }
        if name == "Dani" {
            member.enrol(&other).await;
        }
    }
    let weeks = coach.week_ids(program.id).await;
    let empty = coach
        .post(&format!("programs/{}/weeks", program.id))
        .await
        .ok();

    for (path, pending) in [
        (format!("sessions/{}", program.sessions[0]), 1),
        (format!("weeks/{}", weeks[0]), 2),
        (format!("weeks/{}", weeks[1]), 3),
        (format!("weeks/{}", empty["id"]), 0),
        (format!("programs/{}", program.id), 3),
    ] {
        assert_eq!(
            coach.get(&format!("{path}/impact")).await.ok(),
            json!({ "athletes_count": 3, "pending_count": pending }),
            "{path}"
        );
    }
    for gone in ["programs", "weeks", "sessions"] {
        coach.get(&format!("{gone}/999/impact")).await.refused(404);
    }
}
