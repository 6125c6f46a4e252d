//! Accounts, enrolment and completions.

use wasm_bindgen::prelude::*;

use super::{JsResult, errors_to_js, from_js, to_js};
use crate::{
    account::{Email, Password, SignInForm, SignUpForm},
    completion::EffortForm,
    review::ReviewForm,
    schedule::TrainingDays,
    survey::LeaveForm,
    validation::field,
};

#[wasm_bindgen(js_name = checkSignUp, unchecked_return_type = "Types.FieldErrors")]
pub fn check_sign_up(
    #[wasm_bindgen(unchecked_param_type = "Types.SignUpForm")] form: JsValue,
    min_password_length: usize,
) -> JsResult {
    errors_to_js(from_js::<SignUpForm>(form)?.check(min_password_length))
}

#[wasm_bindgen(js_name = checkSignIn, unchecked_return_type = "Types.FieldErrors")]
pub fn check_sign_in(
    #[wasm_bindgen(unchecked_param_type = "Types.SignInForm")] form: JsValue,
) -> JsResult {
    errors_to_js(from_js::<SignInForm>(form)?.check())
}

#[wasm_bindgen(js_name = checkEmail, unchecked_return_type = "Types.FieldErrors")]
pub fn check_email(email: &str) -> JsResult {
    errors_to_js(field("email", Email::parse(email)))
}

#[wasm_bindgen(js_name = checkPassword, unchecked_return_type = "Types.FieldErrors")]
pub fn check_password(password: &str, min_length: usize) -> JsResult {
    errors_to_js(field("password", Password::parse(password, min_length)))
}

#[wasm_bindgen(js_name = checkTrainingDays, unchecked_return_type = "Types.FieldErrors")]
pub fn check_training_days(days: Vec<String>) -> JsResult {
    errors_to_js(field("training_days", TrainingDays::parse(&days)))
}

#[wasm_bindgen(js_name = presetDays, unchecked_return_type = "Types.TrainingDays")]
pub fn preset_days(sessions_per_week: u32) -> JsResult {
    to_js(&TrainingDays::preset(sessions_per_week))
}

#[wasm_bindgen(js_name = checkEffort, unchecked_return_type = "Types.FieldErrors")]
pub fn check_effort(
    #[wasm_bindgen(unchecked_param_type = "Types.EffortForm")] form: JsValue,
) -> JsResult {
    errors_to_js(from_js::<EffortForm>(form)?.check())
}

#[wasm_bindgen(js_name = checkLeave, unchecked_return_type = "Types.FieldErrors")]
pub fn check_leave(
    #[wasm_bindgen(unchecked_param_type = "Types.LeaveForm")] form: JsValue,
) -> JsResult {
    errors_to_js(from_js::<LeaveForm>(form)?.check())
}

#[wasm_bindgen(js_name = checkReview, unchecked_return_type = "Types.FieldErrors")]
pub fn check_review(
    #[wasm_bindgen(unchecked_param_type = "Types.ReviewForm")] form: JsValue,
) -> JsResult {
    errors_to_js(from_js::<ReviewForm>(form)?.check())
}
