//! What each extractor asks of the caller, and how it refuses.

use axum::{
    body::Body,
    extract::Request,
    http::{HeaderMap, Method, Uri},
};
use schemars::JsonSchema;
use serde_json::json;

use super::{LOGIN, Operation, Refusal};
use crate::{
    controllers::prelude::*, db::cache_versions::CacheVersions, models::retry_keys::RetryKey,
};

/// An argument of a handler. One that asks nothing of the caller needs no method.
pub trait Input {
    fn describe(_: &mut Operation) {}
}

impl Input for MaybeMember {
    fn describe(operation: &mut Operation) {
        let who = "For anyone. A login, when there is one, is taken into account.";
        operation.admits(who, json!([{}, { LOGIN: [] }]));
    }
}

impl Input for CurrentMember {
    fn describe(operation: &mut Operation) {
        operation.admits("For members.", json!([{ LOGIN: [] }]));
        operation.refuses(&[Refusal::Unauthorized]);
    }
}

impl<Extractor: AsksAbility> Input for Extractor {
    fn describe(operation: &mut Operation) {
        let roles = || Self::ABILITY.roles();
        let labels: Vec<_> = roles().map(|role| json!(role).to_string()).collect();
        let who = format!("For the role {}.", labels.join(" or "));
        let ways = roles().map(|role| json!({ LOGIN: [role] }));
        operation.admits(&who, ways.collect());
        operation.refuses(&[Refusal::Unauthorized, Refusal::Forbidden]);
    }
}

impl<T: JsonSchema> Input for Path<T> {
    fn describe(operation: &mut Operation) {
        let schema = operation.schemas.of_input::<T>();
        operation.takes_path(&schema);
        operation.refuses(&[Refusal::NotFound]);
    }
}

impl<T: JsonSchema> Input for Query<T> {
    fn describe(operation: &mut Operation) {
        let schema = operation.schemas.of_input::<T>();
        operation.takes_query(&schema);
        operation.refuses(&[Refusal::BadRequest]);
    }
}

impl<T: JsonSchema> Input for Json<T> {
    fn describe(operation: &mut Operation) {
        let mut schema = operation.schemas.of_input::<T>();
        schema["title"] = T::schema_name().into();
        operation.takes_body("application/json", schema);
    }
}

impl Input for Body {
    fn describe(operation: &mut Operation) {
        let file = json!({
            "type": "string",
            "format": "binary",
            "description": "The file itself. Its content tells its format.",
        });
        operation.takes_body("application/octet-stream", file);
    }
}

impl Input for RetryKey {
    fn describe(operation: &mut Operation) {
        let meaning = "Any text, new for each thing to create. For a day, a repeat gives what the first \
                    request created.";
        operation.takes_header("Idempotency-Key", meaning);
    }
}

/// The handler only rewords the refusal, or puts it off.
impl<T: Input> Input for Result<T> {
    fn describe(operation: &mut Operation) {
        T::describe(operation);
    }
}

impl<T> Input for State<T> {}
impl Input for ClientAddress {}
impl Input for HeaderMap {}
impl Input for Method {}
impl Input for CacheVersions {}
impl Input for Uri {}

// These are for pages, which the document leaves out.
impl Input for IdSlug {}
impl Input for Page {}
impl Input for Request {}
impl Input for SharedPage {}
