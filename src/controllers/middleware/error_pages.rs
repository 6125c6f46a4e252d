//! Shows an error as a page when it was a page that was asked for.

use std::sync::Arc;

use axum::{extract::Request, http::Method, middleware::Next};
use serde_json::json;

use crate::controllers::{fallback::is_page, prelude::*};

pub async fn redraw(
    State(ctx): State<Arc<AppContext>>,
    request: Request,
    next: Next,
) -> Result<Response> {
    let wants_page = request.method() == Method::GET && is_page(request.uri().path());
    let asked = wants_page.then(|| (request.uri().clone(), request.headers().clone()));
    let mut response = next.run(request).await;
    if response.status() == StatusCode::METHOD_NOT_ALLOWED {
        let allowed = response
            .headers_mut()
            .remove("allow")
            .map(|methods| [("allow", methods)]);
        return Ok((allowed, Error::MethodNotAllowed).into_response());
    }
    let (Some((uri, headers)), Some(error)) = (asked, response.extensions_mut().remove::<Error>())
    else {
        return Ok(response);
    };
    if matches!(error, Error::Unauthorized(_)) {
        return Ok(Redirect::to("/").into_response());
    }
    let MaybeMember(member) = MaybeMember::from_headers(&ctx, &headers).await?;
    let status = response.status();
    let view = json!({ "status": status.as_u16(), "message": error.public_message() });
    Ok((
        status,
        Page::new(&ctx, member, uri).render("error.html", &view)?,
    )
        .into_response())
}
