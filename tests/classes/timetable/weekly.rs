//! Changing and cancelling a weekly class from a date on.

use super::{CLASSES, WEEKLY, book, cancellation, listed, path, single, told, tuesdays};
use crate::support::{TestApp, Value, json};

fn summary(class: &Value) -> String {
    let text = |field: &str| class[field].as_str().unwrap();
    let mark = if class["cancellation"].is_null() {
        ""
    } else {
        " cancelada"
    };
    format!("{} {} {}{mark}", text("date"), text("time"), text("place"))
}

fn summaries(classes: &[Value]) -> Vec<String> {
    classes.iter().map(summary).collect()
}

#[tokio::test]
async fn one_form_fills_several_weekdays_for_eight_more_weeks() {
    let app = TestApp::new().await;
    let carla = app.coach("Carla").await;
    let form = tuesdays(json!({ "weekdays": ["Thu", "Mon"], "time": "09:00" }));

    let phone = carla.with_header("idempotency-key", "one");
    phone.post(WEEKLY, form.clone()).await.ok();
    phone.post(WEEKLY, form.clone()).await.ok();
    assert!((carla.post(WEEKLY, form).await.refused(422)).contains("ya está en el horario"));
    for bad in [json!({ "weekdays": [] }), json!({ "time": "25:00" })] {
        carla.post(WEEKLY, tuesdays(bad)).await.refused(422);
    }

    // This Monday's hour has passed, so there are eight Mondays and nine Thursdays.
    let dates = summaries(&listed(&carla).await);
    assert_eq!(dates.len(), 17);
    assert_eq!(
        dates[..2],
        ["2026-03-05 09:00 Parque", "2026-03-09 09:00 Parque"]
    );
    assert_eq!(dates[16], "2026-04-30 09:00 Parque");
    let home = carla.get("/api/admin/next-classes").await.ok();
    assert_eq!(summaries(home["classes"].as_array().unwrap()), dates[..2]);
    assert!(
        carla
            .get("/admin")
            .await
            .page()
            .contains("Jueves 5 de marzo")
    );
}

#[tokio::test]
async fn a_change_from_a_date_keeps_bookings_earlier_dates_and_what_a_date_has_of_its_own() {
    let app = TestApp::new().await;
    let (carla, ana) = (app.coach("Carla").await, app.member("Ana").await);
    carla.post(WEEKLY, tuesdays(json!({}))).await.ok();
    let dates = listed(&carla).await;
    let weekly = format!("{WEEKLY}/{}", dates[0]["weekly_id"]);
    let indoors = single(json!({ "starts_at": "2026-03-17T19:00", "place": "Gimnasio" }));
    carla.put(&path(&dates[2]), indoors).await.ok();
    let holiday = json!({ "reason": "Feriado" });
    carla.post(&cancellation(&dates[3]), holiday).await.ok();
    for index in [0, 1, 4] {
        book(&ana, &dates[index]).await;
    }

    let change = tuesdays(json!({
        "weekdays": ["Wed"], "time": "20:00", "place": "Rambla", "from": "2026-03-10",
        "opened": tuesdays(json!({})),
    }));
    let outcome = carla.put(&weekly, change.clone()).await.ok();
    assert_eq!(carla.put(&weekly, change).await.ok()["told"], 0);

    assert_eq!(outcome["kept"], json!(["18 de marzo", "25 de marzo"]));
    let after = listed(&carla).await;
    assert_eq!(
        summaries(&after[..5]),
        [
            "2026-03-03 19:00 Parque",
            "2026-03-11 20:00 Rambla",
            "2026-03-18 20:00 Gimnasio",
            "2026-03-25 20:00 Rambla cancelada",
            "2026-04-01 20:00 Rambla",
        ]
    );
    assert_eq!([&after[1]["booked"], &after[4]["booked"]], [1, 1]);
    assert_eq!(
        told(&app, &ana).await,
        [
            "La clase del martes 10 de marzo, 19:00, pasa al miércoles 11 de marzo, 20:00 y es en Rambla. También cambian las semanas siguientes."
        ]
    );

    let stale = tuesdays(json!({ "time": "18:00", "opened": tuesdays(json!({})) }));
    carla.put(&weekly, stale).await.refused(409);
    let too_far = tuesdays(json!({ "from": "2026-05-04" }));
    assert!((carla.put(&weekly, too_far).await.refused(422)).contains("3 de mayo"));

    // On Tuesday the 10th: last week's class is over, and this week's Monday has gone.
    app.set_time("2026-03-10T12:00:00-03:00");
    let mondays = tuesdays(json!({ "weekdays": ["Mon"], "place": "Plaza", "from": "2026-01-01" }));
    carla.put(&weekly, mondays).await.ok();
    assert_eq!(
        summaries(&listed(&carla).await[..3]),
        [
            "2026-03-03 19:00 Parque",
            "2026-03-11 20:00 Plaza",
            "2026-03-16 19:00 Gimnasio"
        ]
    );
}

#[tokio::test]
async fn a_weekly_class_comes_back_with_its_bookings_but_without_a_date_cancelled_by_itself() {
    let app = TestApp::new().await;
    let (carla, ana) = (app.coach("Carla").await, app.member("Ana").await);
    carla.post(WEEKLY, tuesdays(json!({}))).await.ok();
    let dates = listed(&carla).await;
    let ending = format!("{WEEKLY}/{}/cancellation", dates[0]["weekly_id"]);
    let holiday = json!({ "reason": "Feriado" });
    carla.post(&cancellation(&dates[3]), holiday).await.ok();
    book(&ana, &dates[1]).await;
    book(&ana, &dates[2]).await;
    let form = json!({ "weekdays": ["Mon"], "time": "20:00", "title": "Movida" });
    carla.post(WEEKLY, tuesdays(form)).await.ok();
    let monday = listed(&carla).await.remove(0);
    let postponed = single(json!({ "starts_at": "2026-03-06T20:00" }));
    carla.put(&path(&monday), postponed).await.ok();
    let mondays = format!("{WEEKLY}/{}/cancellation", monday["weekly_id"]);
    // It takes the date that was put off to Friday too.
    let form = json!({ "from": "2026-03-04", "reason": "Feriado" });
    carla.post(&mondays, form).await.ok();

    let form = json!({ "from": "2026-03-04", "reason": "Vacaciones" });
    let outcome = carla.post(&ending, form.clone()).await.ok();
    carla.post(&ending, form).await.ok();

    let text =
        "No hay clase el martes 10 de marzo, 19:00, ni las semanas siguientes. Motivo: Vacaciones";
    assert_eq!(told(&app, &ana).await, [text]);
    assert!(outcome["message"].as_str().unwrap().ends_with(text));
    assert_eq!(
        summaries(&listed(&carla).await),
        [
            "2026-03-03 19:00 Parque",
            "2026-03-10 19:00 Parque cancelada",
            "2026-03-17 19:00 Parque cancelada",
            "2026-03-24 19:00 Parque cancelada",
        ]
    );
    let timetable = carla.get(CLASSES).await.ok();
    assert_eq!(timetable["weekly"][1]["cancelled_from"], "2026-03-04");

    assert_eq!(
        carla.delete(&ending).await.ok()["kept"],
        json!(["24 de marzo"])
    );
    carla.delete(&ending).await.ok();
    let back = listed(&carla).await;
    assert_eq!(back.len(), 9);
    assert_eq!(summary(&back[2]), "2026-03-17 19:00 Parque");
    assert_eq!(back[2]["booked"], 1);
    assert_eq!(summary(&back[3]), "2026-03-24 19:00 Parque cancelada");
    assert_eq!(told(&app, &ana).await.len(), 2);

    // Nothing puts one class twice on a day: not a new one, a change, or bringing one back.
    let form = json!({ "from": "2026-03-04", "reason": "Vacaciones" });
    carla.post(&ending, form).await.ok();
    carla.post(WEEKLY, tuesdays(json!({}))).await.refused(422);
    let again = tuesdays(json!({ "from": "2026-03-04" }));
    carla.post(WEEKLY, again.clone()).await.ok();
    assert!((carla.delete(&ending).await.refused(409)).contains("ya está en el horario"));
    let movida = format!("{WEEKLY}/{}", monday["weekly_id"]);
    carla.put(&movida, again).await.refused(422);
}
