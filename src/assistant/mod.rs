//! The chat's three back ends behind one trait. None of them touches the database.

pub mod basics;
mod built_in;
pub mod classes;
mod club;
mod http;
pub mod markdown;
mod open_ai;
mod question;
pub mod referral;
pub mod search;
mod webhook;

use async_trait::async_trait;
pub use club::ClubFacts;
pub use question::{Asker, Exchange, PlannedSession, Question, Training};
use reqwest::StatusCode;
use serde::{Deserialize, Serialize};

use crate::settings::chat::{BackEnd, ChatSettings};

pub const KEPT_PRIVATE: &str = "Listo: esta conversación no se va a publicar.";

#[async_trait]
pub trait Assistant: Send + Sync {
    /// The reply, in Markdown.
    async fn reply(&self, question: &Question) -> Result<String, Failure>;
}

pub fn from_settings(settings: &ChatSettings) -> reqwest::Result<Box<dyn Assistant>> {
    let endpoint = |url| http::Endpoint::new(url, settings.timeout);
    Ok(match &settings.back_end {
        BackEnd::BuiltIn => Box::new(built_in::BuiltIn),
        BackEnd::Webhook { url } => Box::new(webhook::Webhook(endpoint(url)?)),
        BackEnd::OpenAi { url, model, key } => Box::new(open_ai::OpenAi {
            endpoint: endpoint(url)?.with_key(key.clone()),
            model: model.clone(),
        }),
    })
}

/// Why there is no reply. The question can be asked again after any of these.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Failure {
    Status(u16),
    Empty,
    TimedOut,
    TooLarge,
    Unreachable,
    Unreadable,
    NotWaiting,
}

impl Failure {
    /// For whoever asked.
    pub fn message(self) -> String {
        match self {
            Self::Status(code) => {
                let reason = StatusCode::from_u16(code)
                    .ok()
                    .and_then(|status| status.canonical_reason());
                format!("Error {code}: {}", reason.unwrap_or("Unknown Status"))
            }
            Self::Empty => {
                "Lo siento, no pude generar una respuesta. ¿Podrías reformular tu pregunta?"
                    .to_owned()
            }
            _ => "Error al conectar con el asistente. Por favor, intentá de nuevo.".to_owned(),
        }
    }

    /// For the admin, who can mend it.
    pub fn diagnosis(self) -> String {
        let cause = match self {
            Self::Status(code @ 300..400) => &format!(
                "respondió con una redirección ({code}), que no se sigue. Configurá la dirección final"
            ),
            Self::Status(code) => &format!("respondió con el estado {code}"),
            Self::Empty => "respondió sin texto. Revisá que el flujo no haya fallado",
            Self::TimedOut => "no respondió a tiempo",
            Self::TooLarge => "envió una respuesta demasiado larga",
            Self::Unreachable => "no aceptó la conexión o la cortó",
            Self::Unreadable => {
                "envió algo que no es una respuesta, como una página web o un JSON incompleto"
            }
            Self::NotWaiting => {
                "respondió con un acuse de recibo, como «Workflow was started» o «Accepted», sin \
                 esperar el resultado. En n8n, configurá el webhook para que responda cuando termine \
                 el último nodo. En Make, terminá el escenario con el módulo «Webhook response»"
            }
        };
        format!("El servicio del asistente {cause}.")
    }
}
