//! Forms that two admins had open at once.

use super::{Coach, id_of};
use crate::support::{TestApp, Value, json};

/// The request of someone who opened `opened` and made `changes`.
fn edit(opened: &Value, changes: &Value) -> Value {
    let mut edit = opened.clone();
    for (name, value) in changes.as_object().unwrap() {
        edit[name] = value.clone();
    }
    edit["opened"] = opened.clone();
    edit
}

fn program_form() -> Value {
    json!({
        "name": "Fuerza", "description": "", "level": "beginner", "active": true,
        "cover_url": "", "weeks": "2", "sessions_per_week": "3",
    })
}

#[tokio::test]
async fn saving_a_program_keeps_what_another_admin_changed_or_archived() {
    let app = TestApp::new().await;
    let (coach, program) = (Coach::of(&app).await, app.program("Fuerza", 2, 3).await);
    app.member("Ana").await.enrol(&program).await;
    let path = format!("programs/{}", program.id);
    let save = async |changes| {
        coach
            .call("PUT", &path, edit(&program_form(), &changes))
            .await
    };
    save(json!({ "description": "De ella", "weeks": 3 }))
        .await
        .ok();
    coach.delete(&path).await.ok();

    let saved = save(json!({ "name": "Potencia" })).await.ok();

    assert_eq!(
        json!(
            ["name", "description", "weeks_count", "active", "archived"].map(|field| &saved[field])
        ),
        json!(["Potencia", "De ella", 3, false, true])
    );
}

#[tokio::test]
async fn a_field_that_both_changed_is_a_conflict_until_the_second_insists() {
    let app = TestApp::new().await;
    let (coach, program) = (Coach::of(&app).await, app.program("Fuerza", 2, 3).await);
    let category = json!({ "name": "Empuje", "description": "", "order": "1" });
    let created = coach
        .call("POST", "lesson-categories", category.clone())
        .await
        .ok();

    for (path, opened) in [
        (format!("programs/{}", program.id), program_form()),
        (format!("lesson-categories/{}", id_of(&created)), category),
    ] {
        let save = async |changes| coach.call("PUT", &path, edit(&opened, &changes)).await;
        let hers = json!({ "name": "Suyo", "description": "De ella" });
        save(hers.clone()).await.ok();
        save(hers).await.ok();

        let refusal = save(json!({ "name": "Mío" })).await.refused(409);
        assert!(refusal.starts_with("Otra persona guardó cambios"));
        let saved = save(json!({ "name": "Mío", "overwrite": true })).await.ok();
        assert_eq!([&saved["name"], &saved["description"]], ["Mío", "De ella"]);
    }
}

#[tokio::test]
async fn renaming_a_week_that_another_admin_renamed_says_so() {
    let app = TestApp::new().await;
    let (coach, program) = (Coach::of(&app).await, app.program("Fuerza", 1, 1).await);
    let path = format!("weeks/{}", coach.week_ids(program.id).await[0]);
    let rename = async |label, opened| {
        coach
            .call("PATCH", &path, json!({ "label": label, "opened": opened }))
            .await
    };
    rename("Base", "Semana 1").await.ok();

    assert!(
        rename("Descarga", "Semana 1")
            .await
            .refused(409)
            .contains("«Base»")
    );
    assert_eq!(rename("Descarga", "Base").await.ok()["label"], "Descarga");
}
