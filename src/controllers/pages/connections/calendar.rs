//! A member's coming sessions and classes, as iCalendar.

use axum::http::header::{CACHE_CONTROL, CONTENT_TYPE, HeaderName};
use chrono::{DateTime, TimeDelta, Utc};
use icalendar::{Calendar, Component, Event, EventLike};
use schemars::JsonSchema;
use serde::Deserialize;
use valka_domain::exercise::TrainingRow;

use super::calendar_classes;
use crate::{
    controllers::prelude::*,
    models::{
        calendar_feeds::{self, ComingSession},
        club,
    },
    queries::classes::ClassFilter,
};

/// A hint to calendar apps, some of which read less often.
const REFRESH: TimeDelta = TimeDelta::hours(6);

/// RFC 5545 wants at least one component, and a time zone is one that no app draws.
const EMPTY_ENDING: &str = "BEGIN:VTIMEZONE\r\nTZID:Etc/UTC\r\nBEGIN:STANDARD\r\n\
    DTSTART:19700101T000000\r\nTZOFFSETFROM:+0000\r\nTZOFFSETTO:+0000\r\n\
    END:STANDARD\r\nEND:VTIMEZONE\r\nEND:VCALENDAR";

#[derive(Deserialize, JsonSchema)]
pub struct Feed {
    #[serde(default)]
    token: String,
}

/// Calendar apps hold no cookie, so the token alone says whose sessions these are.
pub async fn show(State(ctx): State<AppContext>, Query(feed): Query<Feed>) -> Result<Response> {
    let owner = calendar_feeds::find_owner(&ctx.db, &feed.token).await?;
    let sessions = owner.coming_sessions(&ctx.db, ctx.now()).await?;
    let club = club::current(&ctx).await?;
    let (settings, now) = (ctx.settings(), ctx.now());
    let own = ClassFilter {
        mine: true,
        ..ClassFilter::default()
    };
    let booked = (owner.coming_classes(&ctx.db, &own, club.zone(), now)).await?;
    let (name, url) = (&club.name, &settings.public_url);
    let sessions = sessions.iter().map(|coming| event(coming, name, url, now));
    let classes = (booked.classes.iter()).map(|seen| calendar_classes::event(seen, name, url, now));
    let text = render(sessions.chain(classes).collect(), name);
    let headers = [
        (CONTENT_TYPE, "text/calendar; charset=utf-8"),
        (CACHE_CONTROL, "private, no-store"),
        // robots.txt lets the feed be fetched, because Google Calendar obeys it.
        (HeaderName::from_static("x-robots-tag"), "noindex"),
    ];
    Ok((headers, text).into_response())
}

fn render(events: Vec<Event>, club: &str) -> String {
    let mut calendar = Calendar::new();
    calendar.name(club).ttl(&REFRESH);
    if events.is_empty() {
        // The library cannot write a time zone.
        return calendar.to_string().replace("END:VCALENDAR", EMPTY_ENDING);
    }
    calendar.extend(events);
    calendar.to_string()
}

fn event(coming: &ComingSession, club: &str, public_url: &str, now: DateTime<Utc>) -> Event {
    let dashboard = format!("{public_url}/dashboard");
    Event::new()
        // A session keeps its id when its day changes, so the event moves and is not doubled.
        .uid(&format!(
            "{dashboard}#{}-{}",
            coming.attempt_id, coming.session.id
        ))
        .timestamp(now)
        .starts(coming.on)
        .ends(coming.on + TimeDelta::days(1))
        .summary(&format!("{club}: {}", coming.session.title))
        .description(&description(coming))
        .url(&dashboard)
        // A training day does not make the member busy all day.
        .add_property("TRANSP", "TRANSPARENT")
        .done()
}

fn description(coming: &ComingSession) -> String {
    let mut lines = vec![format!("{} · {}", coming.program_name, coming.week_label)];
    lines.extend(coming.session.objective.clone());
    let exercises = coming
        .session
        .exercises
        .iter()
        .filter_map(TrainingRow::as_exercise);
    lines.extend(exercises.map(|exercise| format!("- {}", exercise.name)));
    // The library escapes line feeds, but would write a carriage return as it is.
    lines.join("\n").replace('\r', "")
}
