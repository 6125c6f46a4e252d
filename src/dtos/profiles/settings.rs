//! The changes to an account that ask for its password.

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};
use ts_rs::TS;

#[derive(Default, Deserialize, JsonSchema, TS)]
#[serde(default)]
#[schemars(extend("required" = ["current_password", "password"]))]
pub struct PasswordChange {
    pub current_password: String,
    pub password: String,
}

#[derive(Default, Deserialize, JsonSchema, TS)]
#[serde(default)]
#[schemars(extend("required" = ["current_password", "email"]))]
pub struct EmailChange {
    pub current_password: String,
    pub email: String,
}

#[derive(Serialize, JsonSchema, TS)]
pub struct EmailChanged {
    /// When true, the address changes only once the link mailed to it is followed.
    pub confirmation_required: bool,
}

#[derive(Default, Deserialize, JsonSchema, TS)]
#[serde(default)]
#[schemars(extend("required" = ["current_password"]))]
pub struct AccountDeletion {
    pub current_password: String,
}
