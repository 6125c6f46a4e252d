//! Posts JSON to the maintainer's service, within a time and a size limit.

use std::time::Duration;

use reqwest::{Client, redirect::Policy};
use url::Url;

use super::Failure;

/// Roomy, because a streamed reply wraps each token in an object of its own.
const MAX_BODY_BYTES: usize = 1024 * 1024;
const MAX_REPLY_CHARS: usize = 20_000;

pub struct Endpoint {
    client: Client,
    url: Url,
    key: Option<String>,
}

impl Endpoint {
    pub fn new(url: &Url, timeout: Duration) -> reqwest::Result<Self> {
        let client = Client::builder()
            .redirect(Policy::none())
            .timeout(timeout)
            .user_agent("VALKA");
        let client = if is_local(url) {
            client.no_proxy()
        } else {
            client
        };
        Ok(Self {
            client: client.build()?,
            url: url.clone(),
            key: None,
        })
    }

    pub fn with_key(self, key: Option<String>) -> Self {
        Self { key, ..self }
    }

    /// The body of a successful answer.
    pub async fn post(&self, body: &serde_json::Value) -> Result<String, Failure> {
        let mut request = self.client.post(self.url.clone()).json(body);
        if let Some(key) = &self.key {
            request = request.bearer_auth(key);
        }
        let mut response = request.send().await.map_err(failure)?;
        if !response.status().is_success() {
            return Err(Failure::Status(response.status().as_u16()));
        }
        let mut bytes = Vec::new();
        while let Some(chunk) = response.chunk().await.map_err(failure)? {
            if bytes.len() + chunk.len() > MAX_BODY_BYTES {
                return Err(Failure::TooLarge);
            }
            bytes.extend_from_slice(&chunk);
        }
        String::from_utf8(bytes).map_err(|_| Failure::Unreadable)
    }
}

/// A service's text, fit to be stored.
pub fn checked_reply(text: &str) -> Result<String, Failure> {
    let text = text.replace('\0', "");
    match text.trim() {
        "" => Err(Failure::Empty),
        text if text.chars().count() > MAX_REPLY_CHARS => Err(Failure::TooLarge),
        text => Ok(text.to_owned()),
    }
}

/// `HTTP_PROXY` is not meant for a model that runs on this machine.
fn is_local(url: &Url) -> bool {
    matches!(url.host_str(), Some("localhost" | "127.0.0.1" | "[::1]"))
}

fn failure(cause: reqwest::Error) -> Failure {
    if cause.is_timeout() {
        return Failure::TimedOut;
    }
    // A webhook's address is its password.
    tracing::warn!(cause = ?cause.without_url(), "cannot reach the assistant");
    Failure::Unreachable
}
