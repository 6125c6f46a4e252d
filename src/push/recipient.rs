//! A browser's address and keys, checked.

use base64::{Engine, prelude::BASE64_URL_SAFE_NO_PAD};
use url::Url;
use web_push_native::{Auth, p256::PublicKey};

use super::Services;
use crate::error::{Error, Result};

/// An uncompressed point of the curve.
const PUBLIC_KEY_BYTES: usize = 65;

/// Not `Debug`: whoever has these can push to the browser, so they must stay out of logs.
pub struct Recipient {
    pub endpoint: Url,
    pub(super) public_key: PublicKey,
    pub(super) auth: Auth,
}

impl Recipient {
    pub fn parse(services: &Services, endpoint: &str, p256dh: &str, auth: &str) -> Result<Self> {
        let endpoint = services.allow(endpoint).ok_or_else(|| {
            Error::invalid(
                "endpoint",
                "Este navegador usa un servicio de notificaciones que el club no admite. Probá con Chrome, Safari, Firefox o Edge.",
            )
        })?;
        let public_key = decode::<PUBLIC_KEY_BYTES>(p256dh)
            .and_then(|bytes| PublicKey::from_sec1_bytes(&bytes).ok());
        let (Some(public_key), Some(auth)) = (public_key, decode::<16>(auth)) else {
            return Err(Error::invalid(
                "keys",
                "El navegador envió claves que no sirven. Volvé a activar las notificaciones.",
            ));
        };
        Ok(Self {
            endpoint,
            public_key,
            auth: auth.into(),
        })
    }

    /// The push service's origin, which tells nothing of the browser.
    pub fn service(&self) -> String {
        self.endpoint.origin().ascii_serialization()
    }
}

/// Some browsers pad their keys, with at most two signs.
fn decode<const BYTES: usize>(text: &str) -> Option<[u8; BYTES]> {
    let unpadded = (text.strip_suffix("==").or_else(|| text.strip_suffix('='))).unwrap_or(text);
    BASE64_URL_SAFE_NO_PAD
        .decode(unpadded)
        .ok()?
        .try_into()
        .ok()
}
