//! What each kind of answer gives the caller.

use axum_extra::extract::CookieJar;
use schemars::JsonSchema;
use serde_json::json;

use super::{Operation, Refusal};
use crate::controllers::{
    download::{Download, FileFormat},
    prelude::*,
    prepared::PreparedJson,
};

/// What a handler returns.
pub trait Answer {
    fn describe(operation: &mut Operation);
}

impl<T: JsonSchema> Answer for Json<T> {
    fn describe(operation: &mut Operation) {
        let schema = operation.schemas.of_answer::<T>();
        operation.gives("application/json", json!({ "schema": schema }));
    }
}

impl<T: JsonSchema> Answer for PreparedJson<T> {
    fn describe(operation: &mut Operation) {
        Json::<T>::describe(operation);
    }
}

impl<Format: FileFormat> Answer for Download<Format> {
    fn describe(operation: &mut Operation) {
        for format in Format::ALL {
            operation.gives(format.media_type(), json!({}));
        }
        operation.gives_header("Content-Disposition", "The file's name.", true);
    }
}

impl<T: Answer> Answer for (CookieJar, T) {
    fn describe(operation: &mut Operation) {
        T::describe(operation);
        operation.gives_header("Set-Cookie", "Starts or ends a login.", true);
    }
}

impl<T: Answer> Answer for (Option<CookieJar>, T) {
    fn describe(operation: &mut Operation) {
        T::describe(operation);
        operation.gives_header("Set-Cookie", "May start a login.", false);
    }
}

/// A signature does not tell which errors the models give.
impl<T: Answer> Answer for Result<T> {
    fn describe(operation: &mut Operation) {
        T::describe(operation);
        operation.refuses(&[Refusal::Other, Refusal::Failed]);
    }
}

/// For pages. It says nothing, so `tests/openapi` fails for a route of the API that returns it.
impl Answer for Response {
    fn describe(_: &mut Operation) {}
}
