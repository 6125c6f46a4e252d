//! The key pair by which push services know this installation (RFC 8292). Browsers subscribe to its
//! public half, so it lives in the database and travels with every backup and copy.

use std::time::{Duration, SystemTime};

use base64::{Engine, prelude::BASE64_URL_SAFE_NO_PAD};
use quick_cache::sync::Cache;
use url::Url;
use web_push_native::{
    jwt_simple::{
        algorithms::{ECDSAP256KeyPairLike, ECDSAP256PublicKeyLike, ES256KeyPair},
        claims::Claims,
    },
    p256::SecretKey,
};

use crate::{
    context::ContextExt,
    db::{prelude::*, shared_values},
    settings::Settings,
};

const STORED_AS: &str = "vapid_private_key";
/// Apple refuses one that lasts more than a day.
const TOKEN_LASTS: Duration = Duration::from_secs(12 * 3600);
const TOKEN_REUSED_FOR: Duration = Duration::from_secs(6 * 3600);
const MAX_SERVICES: usize = 256;

pub(super) struct Vapid {
    pair: ES256KeyPair,
    pub public_key: String,
    subject: String,
    /// By service, with when each was signed.
    headers: Cache<String, (String, SystemTime)>,
}

/// Of processes that start together, all get the key that was offered first.
pub(super) async fn stored_key(ctx: &AppContext) -> Result<String> {
    if let Some(stored) = shared_values::get(&ctx.db, STORED_AS).await? {
        return Ok(stored);
    }
    let tx = ctx.begin().await?;
    let key = shared_values::get_or_insert(&tx, STORED_AS, new_key()).await?;
    tx.commit().await?;
    Ok(key)
}

fn new_key() -> String {
    loop {
        let bytes: [u8; 32] = rand::random();
        if SecretKey::from_slice(&bytes).is_ok() {
            return BASE64_URL_SAFE_NO_PAD.encode(bytes);
        }
    }
}

/// Whom a push service may contact. Apple refuses `localhost` and anything but https or mailto.
pub fn subject(settings: &Settings) -> String {
    let is_public = |domain: &str| domain.contains('.') && !domain.ends_with(".localhost");
    let site = Url::parse(&settings.public_url).ok();
    let domain = site.as_ref().and_then(Url::domain);
    let sender = &settings.mail_from.email;
    match domain.filter(|domain| settings.is_https() && is_public(domain)) {
        Some(domain) => format!("https://{domain}"),
        None if is_public(sender.domain()) => format!("mailto:{sender}"),
        None => "mailto:no-responder@example.com".to_owned(),
    }
}

impl Vapid {
    pub fn new(stored_key: &str, subject: String) -> Result<Self> {
        let bytes = BASE64_URL_SAFE_NO_PAD.decode(stored_key).ok();
        let pair = bytes.and_then(|bytes| ES256KeyPair::from_bytes(&bytes).ok());
        let pair = pair.ok_or_else(|| Error::internal("the stored VAPID key is damaged"))?;
        let public_key = pair.public_key().public_key().to_bytes_uncompressed();
        Ok(Self {
            public_key: BASE64_URL_SAFE_NO_PAD.encode(public_key),
            pair,
            subject,
            headers: Cache::new(MAX_SERVICES),
        })
    }

    /// The `Authorization` header. Not web-push-native's, which signs every push anew, leaves the
    /// port out of the audience, and expires with the message's TTL, which may be seconds.
    pub fn authorization(&self, service: &str) -> Result<String> {
        if let Some((header, signed_at)) = self.headers.get(service)
            && signed_at.elapsed().is_ok_and(|age| age < TOKEN_REUSED_FOR)
        {
            return Ok(header);
        }
        let mut claims = Claims::create(TOKEN_LASTS.into())
            .with_audience(service)
            .with_subject(&self.subject);
        // A service whose clock is behind ours would refuse it.
        claims.invalid_before = None;
        claims.issued_at = None;
        let token = self.pair.sign(claims).map_err(Error::internal)?;
        let header = format!("vapid t={token}, k={}", self.public_key);
        (self.headers).insert(service.to_owned(), (header.clone(), SystemTime::now()));
        Ok(header)
    }
}
