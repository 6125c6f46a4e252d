//! Quiet hours, and what a lock screen may show.

use chrono::{DateTime, FixedOffset};
use valka_domain::notification::{NotificationKind, Preferences};

/// Both as a clock in Uruguay shows them, from the day of the month on.
fn held_until(preferences: &Preferences, kind: NotificationKind, at: &str) -> Option<String> {
    let zone = FixedOffset::west_opt(3 * 3600).unwrap();
    let now = DateTime::parse_from_rfc3339(&format!("2026-03-{at}:00-03:00")).unwrap();
    let until = preferences.held_until(kind, now.to_utc(), zone)?;
    Some(until.with_timezone(&zone).format("%dT%H:%M").to_string())
}

#[test]
fn quiet_hours_hold_a_notification_until_they_end_also_across_midnight() {
    let night = Preferences::default();
    let mut siesta = Preferences::default();
    (siesta.quiet_from, siesta.quiet_until) = (14, 16);
    let mut never = Preferences::default();
    never.has_quiet_hours = false;

    for (preferences, at, until) in [
        (&night, "02T21:59", None),
        (&night, "02T22:00", Some("03T07:00")),
        (&night, "03T06:59", Some("03T07:00")),
        (&night, "03T07:00", None),
        (&siesta, "02T13:59", None),
        (&siesta, "02T14:00", Some("02T16:00")),
        (&siesta, "02T23:00", None),
        (&never, "02T23:00", None),
    ] {
        let held = held_until(preferences, NotificationKind::Message, at);
        assert_eq!(held.as_deref(), until, "{at}");
    }
    assert_eq!(
        held_until(&night, NotificationKind::TrainingDay, "03T06:00"),
        None
    );
}

#[test]
fn a_lock_screen_shows_nothing_of_what_staff_are_told() {
    let for_staff = NotificationKind::ALL
        .iter()
        .filter(|kind| kind.ability().is_some());
    let shown: Vec<_> = for_staff
        .map(|kind| kind.lock_screen("Ana", "Ana tiene dolor"))
        .collect();

    assert_eq!(shown.len(), 4);
    assert!(shown.iter().all(|screen| *screen == shown[0]));
    assert!(!format!("{shown:?}").contains("Ana"));
}
