//! What a coach's phone is given.

use sea_orm::{ActiveValue::Set, EntityTrait, IntoActiveModel};
use valka::models::members;

use super::*;

async fn train(member: &Client, exercise: &str, reps: &[u32], notes: &str) {
    let set = |reps| json!({ "exercise": exercise, "reps": reps });
    let sets: Value = reps.iter().map(set).collect();
    let path = format!("/api/free-workouts/{}", Uuid::new_v4());
    let workout = json!({ "sets": sets, "notes": notes });
    member.put(&path, workout).await.ok();
}

#[tokio::test]
async fn the_pack_has_who_may_come_with_their_steps_and_what_a_coach_should_know() {
    let park = Park::new().await;
    let (app, ana, dario) = (&park.app, &park.ana, &park.dario);
    let ladder_id = add_ladder(dario).await;
    let session_id = app.program("Fuerza", 1, 1).await.sessions[0];
    let next = json!({
        "starts_at": "2026-03-03T22:00:00Z", "capacity": 1, "session_id": session_id,
    });
    let class_id = add_class(dario, next).await;
    let (beto, cata) = (app.minor("Beto").await, app.member("Cata").await);
    let (fede, gabi) = (app.member("Fede").await, app.member("Gabi").await);
    for member in [ana, &beto] {
        let booking = format!("/api/classes/{class_id}/booking");
        member.put(&booking, json!({})).await.ok();
    }
    let contact = json!({ "name": "Rosa", "relation": "Madre", "phone": "099123456" });
    for member in [&beto, &fede] {
        let path = "/api/me/emergency-contact";
        member.put(path, contact.clone()).await.ok();
    }
    train(ana, "Dominadas", &[8, 8, 8], "Me duele el hombro").await;
    train(&fede, "Barra estricta", &[5], "Me duele la rodilla").await;
    let record = json!({ "type": "Lastradas", "value": 20, "unit": "reps", "date": "2026-03-01" });
    gabi.post("/api/records", record).await.ok();
    let step = json!({ "ladder_id": ladder_id, "name": "Remo" });
    let seen = json!({ "id": Uuid::nil(), "member_id": cata.id, "step": step, "at": minute(9) });
    let last_class = json!({ "marks": [mark(&cata, true, minute(1))], "confirmations": [seen] });
    park.send(dario, last_class).await;

    let reply = dario.get(&roll_path(class_id)).await;
    let pack = reply.ok();

    assert_eq!(pack["class"]["when"], "martes 3 de marzo, 19:00");
    assert_eq!(pack["session"]["exercises"][0]["name"], "Dominadas");
    assert_eq!(pack["day_ladder_id"], ladder_id);
    assert_eq!(pack["ladders"][0]["session_rows"], json!([0]));
    assert_eq!(pack["ladders"][0]["steps"][0]["exercise"]["name"], "Remo");
    assert_eq!(pack["guides"].as_array().unwrap().len(), 3);
    let (people, others) = (&pack["people"], &pack["others"]);
    let steps = |list| each(&each(list, "steps"), &ladder_id.to_string());
    assert_eq!(each(people, "name"), json!(["Ana", "Beto", "Cata"]));
    assert_eq!(each(people, "booking"), json!(["booked", "waiting", null]));
    assert_eq!(each(people, "is_minor"), json!([false, true, false]));
    assert_eq!(steps(people), json!([2, 0, 1]));
    assert_eq!(people[0]["pain"]["quote"], "Me duele el hombro");
    assert_eq!(people[1]["emergency_contact"]["name"], "Rosa");
    assert_eq!(
        each(others, "name"),
        json!(["Darío", "Eva", "Fede", "Gabi"])
    );
    assert_eq!(steps(others), json!([0, 0, 1, 2]));
    assert_eq!(pack["has_more_members"], false);
    let text = reply.text();
    assert!(!text.contains("example.com") && !text.contains("rodilla"));
    let page = dario.get(&format!("/admin/classes/{class_id}/mode")).await;
    assert!(page.page().contains("Me duele el hombro"));

    let search = format!("/api/admin/classes/{class_id}/walk-ins?q=FED");
    let found = dario.get(&search).await.ok()["people"].take();
    assert_eq!(
        each(&each(&found, "pain"), "quote"),
        json!(["Me duele la rodilla"])
    );
}

#[tokio::test]
async fn a_larger_club_adds_no_query_and_only_so_many_names() {
    let park = Park::new().await;
    let (app, path) = (&park.app, roll_path(park.class_id));
    add_ladder(&park.dario).await;
    let results = json!([pull_ups(1, &park.ana, &[8], minute(1))]);
    park.send(&park.dario, json!({ "results": results })).await;
    let queries = app.count_warm_queries(park.dario.get(&path)).await;

    let ana = members::find(&app.ctx.db, park.ana.id).await.unwrap();
    let ids: Vec<_> = (0..1100).map(|_| Uuid::new_v4()).collect();
    let copies = ids.iter().map(|id| members::ActiveModel {
        id: Set(*id),
        email: Set(format!("{id}@example.com")),
        username: Set(None),
        ..ana.clone().into_active_model()
    });
    let insert = members::Entity::insert_many(copies);
    insert.exec_without_returning(&app.ctx.db).await.unwrap();
    let present = |id| json!({ "member_id": id, "is_present": true, "at": minute(1) });
    let marks: Value = ids[..20].iter().map(present).collect();
    park.send(&park.dario, json!({ "marks": marks })).await;

    assert_eq!(app.count_warm_queries(park.dario.get(&path)).await, queries);
    let pack = park.dario.get(&path).await.ok();
    assert_eq!(pack["people"].as_array().unwrap().len(), 21);
    assert_eq!(pack["others"].as_array().unwrap().len(), 1000);
    assert_eq!(pack["has_more_members"], true);
}
