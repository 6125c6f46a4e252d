//! Chooses the assistant's back end, and how long conversations are kept.

use std::time::Duration;

use loco_rs::{Error, Result};
use url::Url;

use super::{Variables, variables::web_address};

/// Under the 100 s at which n8n's hosted service cuts a request off.
const DEFAULT_TIMEOUT_SECONDS: u64 = 90;
const DEFAULT_RETENTION_DAYS: u16 = 30;

pub struct ChatSettings {
    pub back_end: BackEnd,
    pub timeout: Duration,
    pub retention_days: u16,
}

pub enum BackEnd {
    BuiltIn,
    Webhook {
        url: Url,
    },
    OpenAi {
        url: Url,
        model: String,
        key: Option<String>,
    },
}

impl ChatSettings {
    pub fn read(variables: &Variables) -> Result<Self> {
        let seconds = variables.number("VALKA_CHAT_TIMEOUT_SECONDS", 1..=300)?;
        let days = variables.number("VALKA_CHAT_RETENTION_DAYS", 1..=365)?;
        Ok(Self {
            back_end: BackEnd::read(variables)?,
            timeout: Duration::from_secs(seconds.unwrap_or(DEFAULT_TIMEOUT_SECONDS)),
            retention_days: days.unwrap_or(DEFAULT_RETENTION_DAYS),
        })
    }

    /// Whether questions leave this server.
    pub fn is_forwarded(&self) -> bool {
        !matches!(self.back_end, BackEnd::BuiltIn)
    }
}

impl BackEnd {
    fn read(variables: &Variables) -> Result<Self> {
        let webhook = variables.read("VALKA_CHAT_WEBHOOK_URL", web_address)?;
        let open_ai = variables.read("VALKA_CHAT_OPENAI_URL", web_address)?;
        match (webhook, open_ai, variables.text("VALKA_CHAT_OPENAI_MODEL")) {
            (Some(_), Some(_), _) => Err(Error::string(
                "the settings VALKA_CHAT_WEBHOOK_URL and VALKA_CHAT_OPENAI_URL are both given: keep one",
            )),
            (Some(url), None, _) => Ok(Self::Webhook { url }),
            (None, Some(url), Some(model)) => Ok(Self::OpenAi {
                url: completions_address(url),
                model: model.to_owned(),
                key: variables.text("VALKA_CHAT_OPENAI_KEY").map(str::to_owned),
            }),
            (None, Some(_), None) => Err(Error::string(
                "the setting VALKA_CHAT_OPENAI_MODEL is missing: VALKA_CHAT_OPENAI_URL needs a model's name",
            )),
            (None, None, _) => Ok(Self::BuiltIn),
        }
    }
}

/// Providers document the host, the base or the whole address; each of them works.
fn completions_address(mut url: Url) -> Url {
    let base = url
        .path()
        .trim_end_matches('/')
        .trim_end_matches("/chat/completions");
    let path = format!(
        "{}/chat/completions",
        if base.is_empty() { "/v1" } else { base }
    );
    url.set_path(&path);
    url
}
