//! A browser's subscription to Web Push.

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};
use ts_rs::TS;

use crate::models::push_subscriptions::Browser;

typescript![PushKey, BrowserSubscription];

#[derive(Serialize, TS, JsonSchema)]
pub struct PushKey {
    /// The `applicationServerKey` to subscribe with, in URL-safe Base64.
    pub public_key: String,
}

/// As the browser's `PushSubscription.toJSON()` gives it.
#[derive(Deserialize, TS, JsonSchema)]
pub struct BrowserSubscription {
    pub endpoint: String,
    pub keys: BrowserKeys,
}

#[derive(Deserialize, TS, JsonSchema)]
pub struct BrowserKeys {
    pub p256dh: String,
    pub auth: String,
}

impl From<BrowserSubscription> for Browser {
    fn from(BrowserSubscription { endpoint, keys }: BrowserSubscription) -> Self {
        Self {
            endpoint,
            p256dh: keys.p256dh,
            auth: keys.auth,
        }
    }
}
