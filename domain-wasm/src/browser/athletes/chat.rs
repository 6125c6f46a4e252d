//! What a member may ask the assistant.

use wasm_bindgen::prelude::*;

use super::{JsResult, errors_to_js};
use crate::chat;

#[wasm_bindgen(js_name = checkChatMessage, unchecked_return_type = "Types.FieldErrors")]
pub fn check_chat_message(text: &str) -> JsResult {
    errors_to_js(chat::check_message(text))
}
