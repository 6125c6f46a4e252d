//! Renders a template with what every page needs.

use std::sync::Arc;

use axum::{
    extract::FromRequestParts,
    http::{Uri, request::Parts},
    response::{Html, IntoResponse, Redirect, Response},
};
use loco_rs::app::AppContext;
use serde::Serialize;
use tera::Context;

use super::MaybeMember;
use crate::{
    context::ContextExt,
    db::cache_versions::CacheVersions,
    dtos::accounts::Viewer,
    error::{Error, Result},
    models::{
        club::{self, Club},
        members::Member,
    },
    views::{self, PageShell, Views},
};

pub struct Page {
    pub member: Option<Member>,
    pub club: Arc<Club>,
    pub(super) uri: Uri,
    pub(super) views: Arc<Views>,
}

impl FromRequestParts<AppContext> for Page {
    type Rejection = Error;

    async fn from_request_parts(parts: &mut Parts, ctx: &AppContext) -> Result<Self> {
        let MaybeMember(member) = MaybeMember::from_request_parts(parts, ctx).await?;
        let versions = CacheVersions::from_request_parts(parts, ctx).await?;
        Ok(Self {
            member,
            club: club::at(ctx, versions).await?,
            uri: parts.uri.clone(),
            views: ctx.shared(),
        })
    }
}

impl Page {
    /// Asks the database nothing, so it can say that the database has failed.
    pub fn new(ctx: &AppContext, member: Option<Member>, uri: Uri) -> Self {
        Self {
            member,
            club: club::last_known(ctx),
            uri,
            views: ctx.shared(),
        }
    }

    /// As a visitor sees it, whoever asks.
    pub async fn for_nobody(ctx: &AppContext, uri: Uri) -> Result<Self> {
        Ok(Self {
            club: club::current(ctx).await?,
            ..Self::new(ctx, None, uri)
        })
    }

    /// The fields of `view` become the template's variables.
    pub fn render(&self, template: &str, view: &impl Serialize) -> Result<Response> {
        self.respond(
            template,
            Context::from_serialize(view).map_err(Error::internal)?,
        )
    }

    pub fn render_plain(&self, template: &str) -> Result<Response> {
        self.respond(template, Context::new())
    }

    /// A screen that is one island, `frontend/src/islands/{name}.tsx`, with `data` as its props.
    pub fn island(&self, name: &str, title: &str, data: &impl Serialize) -> Result<Response> {
        self.respond("island.html", island_context(name, title, data)?)
    }

    /// The same with no menus around it.
    pub fn full_screen(&self, name: &str, title: &str, data: &impl Serialize) -> Result<Response> {
        self.respond(
            "full_screen_island.html",
            island_context(name, title, data)?,
        )
    }

    /// Leads a stale slug to `path`. Not for good: a browser would loop if the old name came back.
    pub fn redirect_unless_at(&self, path: &str) -> Option<Response> {
        let query = self
            .uri
            .query()
            .map(|query| format!("?{query}"))
            .unwrap_or_default();
        (self.uri.path() != path)
            .then(|| Redirect::temporary(&format!("{path}{query}")).into_response())
    }

    fn respond(&self, template: &str, mut context: Context) -> Result<Response> {
        context.insert("viewer", &self.member.as_ref().map(Viewer::from));
        context.insert("path", self.uri.path());
        views::club::add_to(&mut context, &self.club);
        let shell = PageShell::split_at_holes(&self.views.render(template, &context)?);
        let html = shell.fill(|html, part| {
            html.push_str(&self.views.render_personal(part, &context)?);
            Ok(())
        })?;
        Ok(Html(html).into_response())
    }
}

/// The data goes in as text: as a template's value it would be copied field by field first.
fn island_context(name: &str, title: &str, data: &impl Serialize) -> Result<Context> {
    let mut context = Context::new();
    context.insert("island", name);
    context.insert("title", title);
    context.insert("json", &views::script_json(data).map_err(Error::internal)?);
    Ok(context)
}
