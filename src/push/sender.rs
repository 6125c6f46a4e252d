//! Encrypts one message, posts it, and says what the answer means.

use std::{
    sync::{Arc, OnceLock},
    time::Duration,
};

use reqwest::{
    Client, Response,
    header::{AUTHORIZATION, CONTENT_ENCODING, CONTENT_TYPE, RETRY_AFTER},
    redirect::Policy,
};
use tokio::sync::Mutex;
use url::Url;

use super::{
    Recipient, Services,
    vapid::{self, Vapid},
};
use crate::{context::ContextExt, db::prelude::*};

const LONGEST_WAIT: Duration = Duration::from_secs(10);
/// After each encryption, so that a large announcement leaves most of a core to requests.
const PAUSE: Duration = Duration::from_millis(1);

pub struct Message {
    pub body: Vec<u8>,
    /// How long the service may keep it for a phone that is off.
    pub ttl: TimeDelta,
    /// It wakes a phone that is saving its battery.
    pub is_urgent: bool,
}

pub enum Outcome {
    Accepted,
    /// The subscription has ended.
    Gone,
    /// Worth another try, after the wait that the service asked for.
    Busy {
        status: u16,
        wait: Option<TimeDelta>,
    },
    /// Another try would get the same status. A redirect is one of these.
    Refused(u16),
    TimedOut,
}

pub struct Sender {
    pub services: Services,
    stored_key: String,
    subject: String,
    timeout: Duration,
    /// Built at the first use, since reading the system's certificates would slow every start.
    client: OnceLock<Result<Client>>,
    local_client: OnceLock<Result<Client>>,
    vapid: OnceLock<Result<Vapid>>,
    /// Only one message is encrypted at a time.
    turn: Mutex<()>,
}

impl Sender {
    /// The first start generates the keys.
    pub async fn load(ctx: &AppContext) -> Result<Self> {
        let settings = ctx.settings();
        let deadlines = &settings.deadlines;
        Ok(Self {
            services: Services::with(&settings.push_services),
            stored_key: vapid::stored_key(ctx).await?,
            subject: vapid::subject(&settings),
            timeout: LONGEST_WAIT.min(deadlines.service).min(deadlines.job / 3),
            client: OnceLock::new(),
            local_client: OnceLock::new(),
            vapid: OnceLock::new(),
            turn: Mutex::default(),
        })
    }

    /// What browsers subscribe to, in URL-safe Base64.
    pub fn public_key(&self) -> Result<String> {
        Ok(self.vapid()?.public_key.clone())
    }

    /// An error means that the service was not reached.
    pub async fn send(self: &Arc<Self>, to: &Recipient, message: Message) -> Result<Outcome> {
        let (body, authorization) = self.seal(to, message.body).await?;
        let request = (self.client_for(&to.endpoint)?.post(to.endpoint.clone()))
            .header(AUTHORIZATION, authorization)
            .header(CONTENT_ENCODING, "aes128gcm")
            .header(CONTENT_TYPE, "application/octet-stream")
            .header("TTL", message.ttl.num_seconds().max(0))
            .header("Urgency", if message.is_urgent { "high" } else { "normal" });
        match request.body(body).send().await {
            Ok(answer) => Ok(outcome_of(&answer)),
            Err(cause) if cause.is_timeout() => Ok(Outcome::TimedOut),
            Err(cause) => Err(Error::Internal(format!("{:?}", cause.without_url()))),
        }
    }

    /// The encrypted body and its `Authorization` header.
    async fn seal(self: &Arc<Self>, to: &Recipient, body: Vec<u8>) -> Result<(Vec<u8>, String)> {
        let (sender, service) = (self.clone(), to.service());
        let (public_key, auth) = (to.public_key, to.auth);
        let _turn = self.turn.lock().await;
        let sealed = tokio::task::spawn_blocking(move || {
            let body = web_push_native::encrypt(body, &public_key, &auth);
            let authorization = sender.vapid()?.authorization(&service)?;
            Ok((body.map_err(Error::internal)?, authorization))
        });
        let sealed = sealed.await.map_err(Error::internal)?;
        tokio::time::sleep(PAUSE).await;
        sealed
    }

    fn vapid(&self) -> Result<&Vapid> {
        let built = (self.vapid).get_or_init(|| Vapid::new(&self.stored_key, self.subject.clone()));
        built.as_ref().map_err(Error::clone)
    }

    /// `HTTP_PROXY` is not meant for a service on this machine.
    fn client_for(&self, endpoint: &Url) -> Result<&Client> {
        let is_local = matches!(
            endpoint.host_str(),
            Some("localhost" | "127.0.0.1" | "[::1]")
        );
        let kept = if is_local {
            &self.local_client
        } else {
            &self.client
        };
        let built = kept.get_or_init(|| {
            let client = Client::builder()
                .redirect(Policy::none())
                .timeout(self.timeout)
                .user_agent("VALKA");
            let client = if is_local { client.no_proxy() } else { client };
            client.build().map_err(Error::internal)
        });
        built.as_ref().map_err(Error::clone)
    }
}

fn outcome_of(answer: &Response) -> Outcome {
    match answer.status().as_u16() {
        200..=299 => Outcome::Accepted,
        404 | 410 => Outcome::Gone,
        // Windows says 406 for 429.
        status @ (406 | 408 | 429 | 500..) => Outcome::Busy {
            status,
            wait: retry_after(answer),
        },
        status => Outcome::Refused(status),
    }
}

/// The header is a number of seconds, or a date by the service's clock.
fn retry_after(answer: &Response) -> Option<TimeDelta> {
    let value = answer.headers().get(RETRY_AFTER)?.to_str().ok()?;
    match value.parse::<u32>() {
        Ok(seconds) => Some(TimeDelta::seconds(seconds.into())),
        Err(_) => Some(DateTime::parse_from_rfc2822(value).ok()?.to_utc() - Utc::now()),
    }
}
