//! HTTP only: each handler reads a request, calls a model and shapes the answer.

mod api;
mod download;
mod errors;
pub mod extract;
pub mod fallback;
mod login_cookie;
pub mod middleware;
mod monitoring;
mod openapi;
mod pages;
mod prepared;
mod return_cookie;
mod routes;
pub mod serving;
pub mod write_rate;

use loco_rs::controller::AppRoutes;
use routes::Routes;

/// What nearly every controller needs.
mod prelude {
    pub use axum::{
        extract::State,
        http::StatusCode,
        response::{IntoResponse, Redirect, Response},
    };
    pub use loco_rs::app::AppContext;

    pub use super::{
        extract::{
            ClientAddress, CurrentMember, IdSlug, Json, MaybeMember, Page, Path, Query, SharedPage,
            Variant, ability::*,
        },
        routes::Routes,
    };
    pub use crate::{
        context::ContextExt,
        dtos::common::Done,
        error::{Error, Result},
    };
}

pub fn routes() -> AppRoutes {
    AppRoutes::empty()
        .add_route(monitoring::routes())
        .add_route(own_routes().into())
}

fn own_routes() -> Routes {
    pages::routes().merge(api::routes())
}
