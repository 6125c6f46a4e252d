//! The ladder form's messages.

use wasm_bindgen::prelude::*;

use super::{JsResult, errors_to_js, from_js};
use crate::ladder::LadderForm;

#[wasm_bindgen(js_name = checkLadder, unchecked_return_type = "Types.FieldErrors")]
pub fn check_ladder(
    #[wasm_bindgen(unchecked_param_type = "Types.LadderForm")] form: JsValue,
) -> JsResult {
    errors_to_js(from_js::<LadderForm>(form)?.check())
}
