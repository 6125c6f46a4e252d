//! The API's own description.

use std::sync::LazyLock;

use axum::http::HeaderMap;
use serde_json::{Map, Value};

use crate::controllers::{
    openapi, own_routes,
    prelude::*,
    prepared::{Prepared, PreparedJson},
};

/// Written when it is first asked for, which on most servers is never.
static DOCUMENT: LazyLock<Result<Prepared>> =
    LazyLock::new(|| Prepared::json(&openapi::document(own_routes().endpoints())));

pub fn routes() -> Routes {
    Routes::new().get("/api/openapi.json", show)
}

async fn show(headers: HeaderMap) -> Result<PreparedJson<Map<String, Value>>> {
    Ok(DOCUMENT.clone()?.answer_json(&headers))
}
