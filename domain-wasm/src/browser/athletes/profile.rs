//! Records, objectives, profile fields and messages.

use wasm_bindgen::prelude::*;

use super::{JsResult, errors_to_js, from_js, to_js};
use crate::{
    account, fields,
    message::MessageForm,
    objective::ObjectiveForm,
    profile,
    record::{RecordForm, Unit},
    validation::FieldErrors,
};

#[wasm_bindgen(js_name = checkRecord, unchecked_return_type = "Types.FieldErrors")]
pub fn check_record(
    #[wasm_bindgen(unchecked_param_type = "Types.RecordForm")] form: JsValue,
    today: &str,
) -> JsResult {
    let today = fields::optional_date(Some(today))?.ok_or("today is blank")?;
    errors_to_js(from_js::<RecordForm>(form)?.check(today))
}

#[wasm_bindgen(js_name = recordUnits, unchecked_return_type = "Types.Unit[]")]
pub fn record_units() -> JsResult {
    to_js(&Unit::ALL.as_slice())
}

#[wasm_bindgen(js_name = checkObjective, unchecked_return_type = "Types.FieldErrors")]
pub fn check_objective(
    #[wasm_bindgen(unchecked_param_type = "Types.ObjectiveForm")] form: JsValue,
) -> JsResult {
    errors_to_js(from_js::<ObjectiveForm>(form)?.check())
}

#[wasm_bindgen(js_name = checkMessage, unchecked_return_type = "Types.FieldErrors")]
pub fn check_message(body: String) -> JsResult {
    errors_to_js(MessageForm { body }.check())
}

#[wasm_bindgen(js_name = checkProfile, unchecked_return_type = "Types.FieldErrors")]
pub fn check_profile(display_name: &str, username: &str) -> JsResult {
    let mut errors = FieldErrors::default();
    errors.check("display_name", account::display_name(display_name));
    errors.check("username", profile::username(username));
    to_js(&errors)
}

#[wasm_bindgen(js_name = avatarError)]
pub fn avatar_error(size: f64, first_bytes: &[u8]) -> Option<String> {
    // The cast saturates, so a file past 4 GB does not wrap round to a small one.
    profile::check_avatar(size as usize, first_bytes).err()
}
