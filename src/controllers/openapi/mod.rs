//! Writes the OpenAPI document from the handlers' signatures, so that it cannot go stale.

mod answers;
mod endpoint;
mod inputs;
mod operation;
mod refusal;
mod schemas;
mod signature;

use std::collections::BTreeSet;

pub use answers::Answer;
pub use endpoint::Endpoint;
pub use inputs::Input;
pub use operation::Operation;
use refusal::Refusal;
use schemas::Schemas;
use serde_json::{Map, Value, json};
pub use signature::Signature;

use super::login_cookie;
use crate::dtos::common::Problem;

/// The name of the one security scheme.
const LOGIN: &str = "login";

pub fn document(endpoints: &[Endpoint]) -> Value {
    let mut schemas = Schemas::new();
    let (mut paths, mut areas) = (json!({}), BTreeSet::new());
    for endpoint in endpoints.iter().filter(|endpoint| endpoint.is_api()) {
        let mut operation = Operation::new(endpoint, &mut schemas);
        (endpoint.describe)(&mut operation);
        paths[endpoint.path][endpoint.verb()] = operation.finish();
        areas.insert(endpoint.area());
    }
    let tags: Vec<_> = areas.iter().map(|area| json!({ "name": area })).collect();
    let problem = schemas.of_answer::<Problem>();
    let refusals = Refusal::ALL.map(|refusal| (refusal.name(), refusal.response(&problem)));
    json!({
        "openapi": "3.1.0",
        "info": {
            "title": "VALKA",
            "version": env!("CARGO_PKG_VERSION"),
            "description": env!("CARGO_PKG_DESCRIPTION"),
        },
        "tags": tags,
        "paths": paths,
        "components": {
            "schemas": schemas.into_named(),
            "responses": Map::from_iter(refusals),
            "securitySchemes": {
                LOGIN: {
                    "type": "apiKey",
                    "in": "cookie",
                    "name": login_cookie::NAME,
                    "description": "Set by `POST /api/auth/login`.",
                },
            },
        },
    })
}
