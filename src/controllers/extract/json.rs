//! JSON bodies, in and out. A refusal names the field and never repeats its value.

use axum::{
    body::Bytes,
    extract::{FromRequest, Request},
    http::StatusCode,
    response::{IntoResponse, Response},
};
use serde::{Serialize, de::DeserializeOwned};
use serde_json::Value;

use crate::error::{Error, Result};

pub struct Json<T>(pub T);

impl<T: Serialize> IntoResponse for Json<T> {
    fn into_response(self) -> Response {
        axum::Json(self.0).into_response()
    }
}

impl<T: DeserializeOwned, S: Send + Sync> FromRequest<S> for Json<T> {
    type Rejection = Error;

    async fn from_request(request: Request, _: &S) -> Result<Self> {
        let object = read_object(request).await?;
        serde_path_to_error::deserialize(object)
            .map(Self)
            .map_err(wrong_shape)
    }
}

async fn read_object(request: Request) -> Result<Value> {
    let bytes =
        Bytes::from_request(request, &())
            .await
            .map_err(|refused| match refused.status() {
                StatusCode::PAYLOAD_TOO_LARGE => {
                    Error::TooLarge("Lo que enviaste supera el tamaño permitido.".to_owned())
                }
                _ => Error::BadRequest(
                    "Los datos llegaron incompletos. Intentá de nuevo.".to_owned(),
                ),
            })?;
    let value: Value = serde_json::from_slice(&bytes).map_err(|cause| {
        Error::BadRequest(format!(
            "Los datos no son JSON válido (línea {}, columna {}).",
            cause.line(),
            cause.column()
        ))
    })?;
    let fields = value
        .as_object()
        .ok_or_else(|| Error::BadRequest("Los datos deben ser un objeto JSON.".to_owned()))?;
    // PostgreSQL cannot store the character, so it is refused here for every route.
    if let Some((field, _)) = fields.iter().find(|(_, value)| has_nul(value)) {
        return Err(Error::invalid(
            field,
            "El texto tiene un carácter nulo que no se puede guardar.",
        ));
    }
    Ok(value)
}

fn has_nul(value: &Value) -> bool {
    match value {
        Value::String(text) => text.contains('\0'),
        Value::Array(items) => items.iter().any(has_nul),
        Value::Object(fields) => fields.values().any(has_nul),
        _ => false,
    }
}

fn wrong_shape(cause: serde_path_to_error::Error<serde_json::Error>) -> Error {
    let detail = cause.inner().to_string();
    if let Some(field) = detail
        .strip_prefix("missing field `")
        .map(|rest| rest.trim_end_matches('`'))
    {
        return Error::invalid(field, format!("Falta el campo «{field}»."));
    }
    match cause.path().iter().next() {
        Some(field) => Error::invalid(
            &field.to_string(),
            format!("El campo «{}» no tiene un valor válido.", cause.path()),
        ),
        // serde does not say which field of a flattened form it was.
        None => Error::invalid(
            "body",
            "Uno de los campos tiene un valor de otro tipo que el esperado.",
        ),
    }
}
