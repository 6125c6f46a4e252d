//! Taking the roll, and what attendance counts for.

use valka::{maintenance::housekeeping::Housekeeping, models::notifications::Notice};
use valka_domain::notification::NotificationKind;

use super::*;

#[tokio::test]
async fn two_rolls_merge_and_the_later_tap_wins_in_any_order() {
    let park = Park::new().await;
    let (ana, beto) = (&park.ana, park.app.member("Beto").await);
    let guest = |name, is_present, at| json!({ "name": name, "is_present": is_present, "at": at });
    let darios = json!({
        "marks": [mark(ana, true, minute(1))],
        "guests": [guest("José Pérez", true, minute(1))],
    });
    let evas = json!({
        "marks": [mark(&beto, true, minute(2))],
        "guests": [guest(" jose  perez", true, minute(0))],
    });

    let (first, second) = tokio::join!(
        park.send(&park.dario, darios.clone()),
        park.send(&park.eva, evas)
    );
    assert_eq!([&first["problems"], &second["problems"]], [&json!([]); 2]);
    let again = park.send(&park.dario, darios.clone()).await;
    assert_eq!(park.presence().await, json!([true, true]));
    assert_eq!(
        each(&again["roll"]["guests"], "name"),
        json!(["José Pérez"])
    );

    let tap = async |coach, is_present, at| {
        let marks = json!([mark(ana, is_present, at)]);
        park.send(coach, json!({ "marks": marks })).await;
        ana.get("/api/history/attendances").await.ok()["total"].take()
    };
    assert_eq!(tap(&park.eva, false, minute(5)).await, 0);
    assert_eq!(tap(&park.dario, true, minute(1)).await, 0, "a repeat");
    assert_eq!(tap(&park.dario, true, minute(7)).await, 1);
    assert_eq!(tap(&park.dario, true, minute(9)).await, 1);
    assert_eq!(tap(&park.eva, false, minute(8)).await, 1, "it came late");

    let admin = park.app.admin("Zoe").await;
    let audit = admin.get("/api/admin/audit-entries").await.text();
    assert_eq!(audit.matches("Barras (clase ").count(), 2, "one each");

    park.app.advance(TimeDelta::days(91));
    let tx = park.app.ctx.begin().await.unwrap();
    Housekeeping.run(&tx).await.unwrap();
    tx.commit().await.unwrap();
    let roll = &park.send(&park.app.coach("Ugo").await, json!({})).await["roll"];
    assert_eq!(roll["guests"], json!([]));
    assert_eq!(each(&roll["marks"], "is_present"), json!([true, true]));
}

#[tokio::test]
async fn a_late_roll_from_a_wrong_clock_is_stored_but_for_what_cannot_be() {
    let park = Park::new().await;
    let (ana, gone) = (&park.ana, park.app.member("Beto").await);
    let cancellation = format!("/api/admin/classes/{}/cancellation", park.class_id);
    park.app.set_time("2026-03-02T13:00:00Z");
    let rain = json!({ "reason": "Lluvia" });
    park.eva.post(&cancellation, rain).await.ok();
    park.app.set_time("2026-03-05T15:00:00Z");
    delete_account(&gone).await;

    let ahead = TimeDelta::days(400);
    let tapped = minute(1) - TimeDelta::days(1);
    let at = tapped + ahead;
    let changes = json!({
        "sent_at": park.app.ctx.now() + ahead,
        // The class has been moved from the day before.
        "starts_at": "2026-03-01T14:00:00Z",
        "marks": [mark(ana, true, at), mark(&gone, true, at)],
        "guests": [{ "name": " ", "is_present": true, "at": at }],
        "results": [pull_ups(1, ana, &[10_000], at), pull_ups(2, ana, &[6], at)],
    });
    let receipt = park.send(&park.dario, changes).await;

    let problems = receipt["problems"].as_array().unwrap();
    let about = |key: Value| &problems.iter().find(|it| it["key"] == key).unwrap()["message"];
    assert_eq!(problems.len(), 3);
    assert_eq!(
        about(json!(gone.id)),
        "No se guardó una asistencia: la cuenta de esa persona ya no existe."
    );
    assert_eq!(
        about(json!(" ")),
        "No se guardó un invitado. Falta el nombre."
    );
    assert_eq!(
        about(json!(Uuid::from_u128(1))),
        "Ana: Serie 1: El máximo es 9999 repeticiones."
    );
    assert_eq!(receipt["class"]["is_cancelled"], true);
    assert_eq!(each(&receipt["roll"]["marks"], "at"), json!([tapped]));
    let attended = ana.get("/api/history/attendances").await.ok();
    assert_eq!(attended["items"][0]["attended_on"], "2026-03-01");
    let workouts = ana.get("/api/workouts").await.ok();
    assert_eq!(
        workouts["workouts"][0]["performed_at"],
        "2026-03-01T14:00:00Z"
    );

    // Another phone missed the move too, and took its roll on the new day.
    let cora = park.app.member("Cora").await;
    let marks = json!([mark(&cora, true, minute(1))]);
    let changes = json!({ "starts_at": "2026-03-01T14:00:00Z", "marks": marks });
    park.send(&park.app.coach("Ugo").await, changes).await;
    let attended = cora.get("/api/history/attendances").await.ok();
    assert_eq!(attended["items"][0]["attended_on"], "2026-03-02");

    let crowd = vec![mark(ana, false, minute(2)); 501];
    let too_many = json!({ "sent_at": minute(2), "marks": crowd });
    let refused = park.dario.put(&roll_path(park.class_id), too_many).await;
    assert_eq!(
        refused.refused(422),
        "Son 501 cambios y el máximo por envío es 500."
    );
}

#[tokio::test]
async fn a_class_is_a_day_trained_with_no_points_until_it_is_unmarked() {
    let mut park = Park::new().await;
    let program = park.app.program("Fuerza", 4, 3).await;
    park.ana.enrol(&program).await;
    park.app.set_time("2026-03-06T15:00:00Z");
    let friday = json!({ "starts_at": "2026-03-06T14:00:00Z" });
    park.class_id = add_class(&park.dario, friday).await;
    let (ana, coach) = (&park.ana, &park.dario);
    let athlete = format!("/api/admin/athletes/{}", ana.id);
    let standing = async || {
        let (dashboard, seen) = (ana.dashboard().await, coach.get(&athlete).await.ok());
        let history = ana.get("/api/history").await.ok();
        let attended = coach.get(&format!("{athlete}/attendances")).await.ok();
        json!({
            "week": dashboard["today"]["trained_days"],
            "streak": dashboard["statistics"]["streak"],
            "points": history["points"],
            "calendar": history["sessions_per_day"],
            "done": seen["weeks"][5]["done"],
            "concerns": each(&seen["concerns"], "kind"),
            "reason": seen["progress"]["reason"],
            "classes": each(&attended["items"], "title"),
        })
    };
    let before = standing().await;
    assert_eq!(before["concerns"], json!(["missed_days"]));

    let (kind, text) = (NotificationKind::TrainingDay, || "Hoy toca".to_owned());
    let reminder = Notice {
        key: Some("training-day:2026-03-06".to_owned()),
        ..Notice::new(kind, text(), text(), "/train".to_owned())
    };
    let tx = park.app.ctx.begin().await.unwrap();
    reminder.send(&tx, &[ana.id]).await.unwrap();
    tx.commit().await.unwrap();

    let now = park.app.ctx.now();
    let present = mark(ana, true, now - TimeDelta::minutes(5));
    park.send(coach, json!({ "marks": [present] })).await;
    let told = ana.get("/api/notifications").await.ok();
    assert_eq!(each(&told["notifications"], "is_read"), json!([true]));
    park.app.run_jobs().await;
    assert_eq!(
        standing().await,
        json!({
            "week": ["2026-03-06"], "streak": 1, "points": 0, "calendar": { "2026-03-06": 1 },
            "done": 1, "concerns": [], "reason": "Entrenó por primera vez hoy.",
            "classes": ["Barras"],
        })
    );

    let absent = json!({ "marks": [mark(ana, false, now)] });
    park.send(coach, absent).await;
    assert_eq!(standing().await, before);
}
