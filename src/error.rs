//! Why a request or a job did not succeed. Every message but `Internal`'s is Spanish, for the user.

use std::fmt::Display;

use valka_domain::validation::FieldErrors;

pub type Result<T, E = Error> = std::result::Result<T, E>;

#[derive(Debug, Clone, thiserror::Error)]
pub enum Error {
    #[error("{0}")]
    BadRequest(String),
    #[error("{0}")]
    Unauthorized(String),
    #[error("{0}")]
    Forbidden(String),
    /// The club requires a second factor of its staff, and this one has none yet.
    #[error("El club exige un segundo paso al equipo. Activalo en Seguridad para seguir.")]
    SecondFactorOwed,
    #[error("{0}")]
    NotFound(String),
    #[error("Esta dirección no admite esa operación.")]
    MethodNotAllowed,
    #[error("{0}")]
    Conflict(String),
    /// A conflict that belongs to a form's field, such as an address that is in use.
    #[error("{}", .0.first_message().unwrap_or_default())]
    Taken(FieldErrors),
    /// A late repeat of training that its member has since undone.
    #[error("Deshiciste este entrenamiento, así que no se vuelve a registrar.")]
    Undone,
    #[error("{0}")]
    TooLarge(String),
    #[error("{}", .0.first_message().unwrap_or_default())]
    Invalid(FieldErrors),
    #[error("Demasiados intentos. Probá de nuevo en {} min.", .retry_after_seconds.div_ceil(60))]
    RateLimited { retry_after_seconds: u64 },
    #[error("El servidor está ocupado con otros archivos. Probá de nuevo en un minuto.")]
    Busy,
    /// Logged, and never shown.
    #[error("{0}")]
    Internal(String),
}

impl Error {
    pub fn not_found(message: &str) -> Self {
        Self::NotFound(message.to_owned())
    }

    pub fn forbidden(message: &str) -> Self {
        Self::Forbidden(message.to_owned())
    }

    pub fn conflict(message: &str) -> Self {
        Self::Conflict(message.to_owned())
    }

    pub fn invalid(field: &str, message: impl Into<String>) -> Self {
        Self::Invalid(FieldErrors::of(field, message))
    }

    pub fn internal(cause: impl Display) -> Self {
        Self::Internal(cause.to_string())
    }
}

impl From<FieldErrors> for Error {
    fn from(errors: FieldErrors) -> Self {
        Self::Invalid(errors)
    }
}

impl From<sea_orm::DbErr> for Error {
    fn from(cause: sea_orm::DbErr) -> Self {
        Self::internal(cause)
    }
}

impl From<loco_rs::Error> for Error {
    fn from(cause: loco_rs::Error) -> Self {
        Self::internal(cause)
    }
}

impl From<Error> for loco_rs::Error {
    fn from(cause: Error) -> Self {
        Self::Message(cause.to_string())
    }
}
