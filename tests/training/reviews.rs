use crate::support::{Client, Reply, TestApp, TestProgram, Value, json};

async fn review(member: &Client, program: &TestProgram, body: Value) -> Reply {
    member
        .put(&format!("/api/programs/{}/review", program.id), body)
        .await
}

async fn trainee(app: &TestApp, name: &str, program: &TestProgram) -> Client {
    let member = app.member(name).await;
    member
        .complete(member.enrol(program).await, program.sessions[0])
        .await;
    member
}

#[tokio::test]
async fn only_those_who_have_trained_in_a_program_can_review_it() {
    let app = TestApp::new().await;
    let (program, other) = (
        app.program("Fuerza", 1, 2).await,
        app.program("Movilidad", 1, 2).await,
    );
    let ana = trainee(&app, "Ana", &other).await;
    ana.enrol(&program).await;

    review(&ana, &program, json!({ "rating": 5 }))
        .await
        .refused(403);
    review(&ana, &other, json!({ "rating": 5 })).await.ok();
}

#[tokio::test]
async fn a_member_has_one_review_which_they_can_edit() {
    let app = TestApp::new().await;
    let program = app.program("Fuerza", 1, 2).await;
    for (name, ratings) in [("Ana", &[1, 5][..]), ("Beto", &[4]), ("Caro", &[4])] {
        let member = trainee(&app, name, &program).await;
        for rating in ratings {
            review(
                &member,
                &program,
                json!({ "rating": rating, "comment": format!("<i>{rating}") }),
            )
            .await
            .ok();
        }
    }

    let listed = &app.visitor().get("/api/programs").await.ok()[0];
    let page = app.visitor().get(&program.path).await.page();

    assert_eq!(
        (&listed["review_count"], &listed["average_rating"]),
        (&json!(3), &json!(4.3))
    );
    assert!(
        page.contains("&lt;i&gt;5")
            && !page.contains("&lt;i&gt;1")
            && !page.contains("@example.com")
    );
}

#[tokio::test]
async fn a_rating_is_a_whole_number_of_stars() {
    let app = TestApp::new().await;
    let program = app.program("Fuerza", 1, 2).await;
    let ana = trainee(&app, "Ana", &program).await;
    for rating in [json!(0), json!(6), json!(4.5), json!(null)] {
        assert_eq!(
            review(&ana, &program, json!({ "rating": rating }))
                .await
                .refused(422),
            "Elegí de 1 a 5 estrellas."
        );
    }
}
