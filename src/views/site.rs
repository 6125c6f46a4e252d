//! What the public site's pages are given, and what it tells search engines.

use serde::Serialize;
use serde_json::{Value, json};
use valka_domain::program::Level;

use super::club::location;
use crate::{
    assistant::basics::{self, BASICS_PATH, Topic},
    dtos::{enrollments::Enrollment, programs::ProgramSummary},
    models::club::Club,
    queries::timetable::public::PublicTimetable,
    settings::Settings,
};

/// The other public pages whose address never changes.
const FIXED_PATHS: [&str; 7] = [
    "/programs",
    "/exercises",
    "/library",
    BASICS_PATH,
    "/chat",
    "/preguntas",
    "/politica-privacidad",
];

#[derive(Serialize)]
pub struct LandingView {
    pub programs: Vec<ProgramSummary>,
    pub timetable: PublicTimetable,
}

#[derive(Serialize)]
pub struct BasicsView {
    topics: &'static [Topic],
    /// The one to begin with.
    program: Option<ProgramSummary>,
    enrollment: Option<Enrollment>,
}

impl BasicsView {
    /// `programs` come easiest first.
    pub fn new(programs: Vec<ProgramSummary>, enrollment: Option<Enrollment>) -> Self {
        Self {
            topics: &*basics::TOPICS,
            program: programs
                .into_iter()
                .find(|program| program.level == Level::Beginner),
            enrollment,
        }
    }
}

#[derive(Serialize)]
pub struct LocalView {
    structured_data: Value,
    timetable: PublicTimetable,
}

impl LocalView {
    pub fn new(club: &Club, timetable: PublicTimetable, public_url: &str) -> Self {
        let address = json!({
            "@type": "PostalAddress",
            "streetAddress": club.address,
            "addressLocality": club.town,
            "addressCountry": club.is_in_durazno().then_some("UY"),
        });
        // SportsActivityLocation is schema.org's LocalBusiness for a place to train.
        let business = json!({
            "@context": "https://schema.org",
            "@type": ["LocalBusiness", "SportsActivityLocation"],
            "name": club.name,
            "description": format!("Grupo de calistenia al aire libre en {}.", location(club)),
            "url": format!("{public_url}{}", club.path()),
            "image": format!("{public_url}{}", club.preview_path()),
            "logo": club.logo_url.as_ref().map(|path| format!("{public_url}{path}")),
            "address": without_nulls(address),
            "telephone": club.phone,
            "email": club.email,
            "hasMap": club.map_url,
        });
        Self {
            structured_data: without_nulls(business),
            timetable,
        }
    }
}

fn without_nulls(mut object: Value) -> Value {
    if let Some(fields) = object.as_object_mut() {
        fields.retain(|_, value| !value.is_null());
    }
    object
}

/// The parts of the privacy policy that depend on how the club has set up its chat.
#[derive(Serialize)]
pub struct PrivacyView {
    chat_retention_days: u16,
    chat_is_forwarded: bool,
}

impl PrivacyView {
    pub fn new(settings: &Settings) -> Self {
        Self {
            chat_retention_days: settings.chat.retention_days,
            chat_is_forwarded: settings.chat.is_forwarded(),
        }
    }
}

#[derive(Serialize)]
pub struct SitemapView {
    paths: Vec<String>,
}

impl SitemapView {
    pub fn new(club: &Club, content_paths: Vec<String>) -> Self {
        let paths = ["/", club.path(), club.guide_path()]
            .into_iter()
            .chain(FIXED_PATHS)
            .map(str::to_owned)
            .chain(content_paths);
        Self {
            paths: paths.collect(),
        }
    }
}
