//! The classes in which a member is booked or waiting, as calendar events.

use chrono::{DateTime, Utc};
use icalendar::{Component, Event, EventLike, EventStatus};
use valka_domain::booking::BookingStatus;

use crate::queries::classes::SeenClass;

pub fn event(seen: &SeenClass, club: &str, public_url: &str, now: DateTime<Utc>) -> Event {
    let class = &seen.class;
    let page = format!("{public_url}{}", class.path());
    // Said in the title too, since many apps do not show the status.
    let (status, prefix) = match (class.cancelled_at, seen.booking) {
        (Some(_), _) => (EventStatus::Cancelled, "Cancelada · "),
        (None, Some(BookingStatus::Waiting)) => (EventStatus::Tentative, "En espera · "),
        (None, _) => (EventStatus::Confirmed, ""),
    };
    let transparency = match status {
        EventStatus::Confirmed => "OPAQUE",
        _ => "TRANSPARENT",
    };
    Event::new()
        // A class keeps its id when it changes, so the event moves and is not doubled.
        .uid(&page)
        .timestamp(now)
        .starts(class.starts_at)
        .ends(class.ends_at)
        .summary(&plain(&format!("{prefix}{club}: {}", class.title)))
        .location(&plain(&class.place))
        .description(&plain(&description(seen, &page)))
        .url(&page)
        .status(status)
        .add_property("TRANSP", transparency)
        .done()
}

fn description(seen: &SeenClass, page: &str) -> String {
    let reason = seen.class.cancellation_reason.as_ref();
    let turn = seen.position.filter(|_| seen.class.cancelled_at.is_none());
    let lines = [
        reason.map(|reason| format!("Se canceló: {reason}")),
        turn.map(|turn| format!("Estás en la lista de espera, en el puesto {turn}.")),
        seen.coach_name.as_ref().map(|name| format!("Con {name}")),
        Some(page.to_owned()),
    ];
    lines.into_iter().flatten().collect::<Vec<_>>().join("\n")
}

/// The library escapes line feeds, but would write any other control character as it is.
fn plain(text: &str) -> String {
    text.replace(|c: char| c.is_control() && c != '\n', " ")
}
