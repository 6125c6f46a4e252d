//! The parts of a URL.

use axum::{extract::FromRequestParts, http::request::Parts};
use serde::de::DeserializeOwned;

use crate::error::{Error, Result};

/// A path that cannot be read names nothing, so it is a 404.
pub struct Path<T>(pub T);

pub struct Query<T>(pub T);

/// The id in a path such as `/programs/7-fuerza-basica`, if it begins with one.
pub struct IdSlug(pub Option<i64>);

impl<T: DeserializeOwned + Send, S: Send + Sync> FromRequestParts<S> for Path<T> {
    type Rejection = Error;

    async fn from_request_parts(parts: &mut Parts, state: &S) -> Result<Self> {
        let read = axum::extract::Path::from_request_parts(parts, state)
            .await
            .ok();
        read.filter(|_| !parts.uri.path().contains("%00"))
            .map(|path| Self(path.0))
            .ok_or_else(|| Error::not_found("No encontramos lo que buscás."))
    }
}

impl<T: DeserializeOwned, S: Send + Sync> FromRequestParts<S> for Query<T> {
    type Rejection = Error;

    async fn from_request_parts(parts: &mut Parts, _: &S) -> Result<Self> {
        let has_nul = parts.uri.query().is_some_and(|query| query.contains("%00"));
        let read = axum::extract::Query::try_from_uri(&parts.uri).ok();
        read.filter(|_| !has_nul)
            .map(|query| Self(query.0))
            .ok_or_else(|| {
                Error::BadRequest("La dirección tiene un parámetro que no es válido.".to_owned())
            })
    }
}

impl<S: Send + Sync> FromRequestParts<S> for IdSlug {
    type Rejection = Error;

    async fn from_request_parts(parts: &mut Parts, state: &S) -> Result<Self> {
        let Path(segment) = Path::<String>::from_request_parts(parts, state).await?;
        Ok(Self(
            segment.split('-').next().and_then(|id| id.parse().ok()),
        ))
    }
}
