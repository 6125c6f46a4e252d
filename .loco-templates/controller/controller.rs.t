//! The [% if is_page %]pages[% else %]API[% endif %] under `[[ root ]]`.

use crate::controllers::prelude::*;

pub fn routes() -> Routes {
    Routes::new()
    [% for action in actions %]
        .[[ action.verb ]]("[[ action.path ]]", [[ action.name ]])
    [% endfor %]
}
[% for action in actions %]
[% set id = ", Path(_id): Path<i64>" if "{id}" in action.path else "" %]

[% if is_page %]
async fn [[ action.name ]](_: [[ guard.extractor ]][[ id ]], page: Page) -> Result<Response> {
    page.render_plain("[[ module ]]/[[ action.name ]].html")
}
[% else %]
async fn [[ action.name ]](_: [[ guard.extractor ]], State(_ctx): State<AppContext>[[ id ]]) -> Result<Json<Done>> {
    Ok(Json(Done {}))
}
[% endif %]
[% endfor %]
