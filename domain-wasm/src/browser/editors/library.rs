//! Video links and the library's forms.

use wasm_bindgen::prelude::*;

use super::{JsResult, errors_to_js, from_js, to_js};
use crate::lesson::{CategoryForm, LessonForm, TypedList};

#[wasm_bindgen(js_name = parseVideoUrl, unchecked_return_type = "Types.Video")]
pub fn parse_video_url(typed: &str) -> JsResult {
    to_js(&crate::parse_video_url(typed))
}

#[wasm_bindgen(js_name = socialPost, unchecked_return_type = "Types.SocialPost | null")]
pub fn social_post(link: &str) -> JsResult {
    to_js(&crate::social_post(link))
}

#[wasm_bindgen(js_name = checkLesson, unchecked_return_type = "Types.FieldErrors")]
pub fn check_lesson(
    #[wasm_bindgen(unchecked_param_type = "Types.LessonForm")] form: JsValue,
) -> JsResult {
    errors_to_js(from_js::<LessonForm>(form)?.check())
}

#[wasm_bindgen(js_name = checkCategory, unchecked_return_type = "Types.FieldErrors")]
pub fn check_category(
    #[wasm_bindgen(unchecked_param_type = "Types.CategoryForm")] form: JsValue,
) -> JsResult {
    errors_to_js(from_js::<CategoryForm>(form)?.check())
}

#[wasm_bindgen(js_name = splitList, unchecked_return_type = "string[]")]
pub fn split_list(typed: String) -> JsResult {
    to_js(&TypedList::Text(typed).items())
}
