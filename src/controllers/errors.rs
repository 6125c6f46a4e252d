//! Turns an [`Error`] into the API's JSON answer. `middleware::error_pages` redraws it for pages.

use axum::{
    Extension, Json,
    http::{StatusCode, header::RETRY_AFTER},
    response::{IntoResponse, Response},
};
use valka_domain::validation::FieldErrors;

use crate::{dtos::common::Problem, error::Error};

impl Error {
    pub(super) fn status(&self) -> (StatusCode, &'static str) {
        match self {
            Self::BadRequest(_) => (StatusCode::BAD_REQUEST, "bad_request"),
            Self::Unauthorized(_) => (StatusCode::UNAUTHORIZED, "unauthorized"),
            Self::Forbidden(_) => (StatusCode::FORBIDDEN, "forbidden"),
            Self::SecondFactorOwed => (StatusCode::FORBIDDEN, "second_factor_owed"),
            Self::NotFound(_) => (StatusCode::NOT_FOUND, "not_found"),
            Self::MethodNotAllowed => (StatusCode::METHOD_NOT_ALLOWED, "method_not_allowed"),
            Self::Conflict(_) | Self::Taken(_) => (StatusCode::CONFLICT, "conflict"),
            Self::Undone => (StatusCode::CONFLICT, "undone"),
            Self::TooLarge(_) => (StatusCode::PAYLOAD_TOO_LARGE, "too_large"),
            Self::Invalid(_) => (StatusCode::UNPROCESSABLE_ENTITY, "invalid"),
            Self::RateLimited { .. } => (StatusCode::TOO_MANY_REQUESTS, "rate_limited"),
            Self::Busy => (StatusCode::TOO_MANY_REQUESTS, "rate_limited"),
            Self::Internal(_) => (StatusCode::INTERNAL_SERVER_ERROR, "internal"),
        }
    }

    pub(super) fn public_message(&self) -> String {
        match self {
            Self::Internal(_) => "Algo salió mal de nuestro lado. Intentá de nuevo.".to_owned(),
            other => other.to_string(),
        }
    }
}

impl IntoResponse for Error {
    fn into_response(self) -> Response {
        if let Self::Internal(cause) = &self {
            tracing::error!(cause, "request failed");
        }
        let (status, code) = self.status();
        let fields = match &self {
            Self::Invalid(fields) | Self::Taken(fields) => fields.clone(),
            _ => FieldErrors::default(),
        };
        let retry_after = match self {
            Self::RateLimited {
                retry_after_seconds,
            } => Some([(RETRY_AFTER, retry_after_seconds)]),
            Self::Busy => Some([(RETRY_AFTER, 60)]),
            _ => None,
        };
        let problem = Problem {
            error: code,
            message: self.public_message(),
            fields,
        };
        (status, retry_after, Extension(self), Json(problem)).into_response()
    }
}
