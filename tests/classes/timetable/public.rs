//! The classes on the landing and on the group's page.

use super::{CLASSES, WEEKLY, book, cancellation, listed, single, tuesdays};
use crate::support::{TestApp, json};

async fn assert_pages(app: &TestApp, shown: &[&str], hidden: &[&str]) {
    for path in ["/", "/calistenia-durazno"] {
        let page = app.visitor().get(path).await.page();
        for text in shown {
            assert!(page.contains(text), "{path} lacks {text}");
        }
        for text in hidden {
            assert!(!page.contains(text), "{path} has {text}");
        }
    }
}

#[tokio::test]
async fn visitors_see_one_timetable_and_its_exceptions_with_no_names_and_no_past_dates() {
    let app = TestApp::new().await;
    let (carla, ana) = (app.admin("Carlota").await, app.member("Anabela").await);
    let typed = json!({ "schedule": ["Lunes a las seis"] });
    carla.patch("/api/admin/club", typed).await.ok();
    assert_pages(&app, &["Lunes a las seis"], &["Todas las semanas"]).await;

    let form = tuesdays(json!({ "weekdays": ["Tue", "Thu"], "coach_id": carla.id }));
    carla.post(WEEKLY, form).await.ok();
    let dates = listed(&carla).await;
    book(&ana, &dates[0]).await;
    for (date, reason) in [(&dates[0], "Lluvia"), (&dates[1], "Carlota tiene gripe")] {
        let reason = json!({ "reason": reason });
        carla.post(&cancellation(date), reason).await.ok();
    }
    let open_day = single(json!({ "title": "<b>Abierta", "starts_at": "2026-03-07T10:00" }));
    carla.post(CLASSES, open_day).await.ok();
    let shown = [
        "Martes y jueves, 19:00 a 20:00",
        "martes 3 de marzo, 19:00",
        "Cancelada: Lluvia",
        "jueves 5 de marzo, 19:00",
        "sábado 7 de marzo, 10:00",
        "&lt;b&gt;Abierta",
    ];
    let hidden = [
        "Lunes a las seis",
        "Carlota",
        "Anabela",
        "gripe",
        "10 de marzo",
    ];
    assert_pages(&app, &shown, &hidden).await;

    let version = async || {
        valka::context::ContextExt::cache_versions(&app.ctx)
            .await
            .unwrap()
            .content
    };
    let before = version().await;
    book(&ana, &dates[2]).await;
    assert_eq!(version().await, before, "a booking empties no cache");

    app.set_time("2026-03-05T00:01:00-03:00");
    assert_pages(&app, &["Hoy, jueves 5 de marzo"], &["3 de marzo"]).await;

    let later = tuesdays(json!({ "time": "20:00", "from": "2026-03-17" }));
    let tuesday = format!("{WEEKLY}/{}", dates[0]["weekly_id"]);
    carla.put(&tuesday, later).await.ok();
    let ending = json!({ "from": "2026-03-20", "reason": "Vacaciones" });
    let thursday = format!("{WEEKLY}/{}/cancellation", dates[1]["weekly_id"]);
    carla.post(&thursday, ending).await.ok();
    let shown = [
        "Martes, 20:00 a 21:00 (desde el 17 de marzo)",
        "martes 10 de marzo, 19:00",
        "Jueves, 19:00 a 20:00 (hasta el 19 de marzo)",
    ];
    assert_pages(&app, &shown, &["26 de marzo", "Vacaciones"]).await;
}
