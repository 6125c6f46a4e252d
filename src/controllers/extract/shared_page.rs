//! A page that is rendered once for all visitors and once for all members, until the content changes.
//!
//! Its template is told only the viewer's role. The rest goes in a [`PageShell`]'s holes.

use std::sync::Arc;

use axum::{
    extract::FromRequestParts,
    http::request::Parts,
    response::{Html, IntoResponse, Response},
};
use loco_rs::app::AppContext;
use serde::Serialize;
use serde_json::json;
use tera::Context;
use valka_domain::ability::Role;

use super::Page;
use crate::{
    controllers::prepared::{self, Prepared},
    db::{
        cache::{self, Cached},
        cache_versions::CacheVersions,
    },
    dtos::accounts::Viewer,
    error::{Error, Result},
    views::{self, PageShell},
};

const MEGABYTE: u64 = 1024 * 1024;
/// The holes that the layout makes in every member's page.
const LAYOUT_PARTS: [&str; 3] = ["attributes", "avatar", "name"];

pub struct SharedPage {
    pub page: Page,
    pub versions: CacheVersions,
    takes_gzip: bool,
}

/// What else, beside its path and the viewer's role, a page depends on.
#[derive(Default)]
pub struct Variant<'a> {
    /// Those with the same one share a rendering.
    pub group: Option<i64>,
    /// This member's HTML for a hole of the page's own.
    pub own_part: &'a str,
}

#[derive(Clone)]
enum RenderedPage {
    ForVisitors(Prepared),
    ForMembers(Arc<PageShell>),
}

impl Cached for RenderedPage {
    /// The path, the member's role, and the variant's group.
    type Key = (String, Option<Role>, Option<i64>);
    const CAPACITY: u64 = 8 * MEGABYTE;

    fn weight(&self) -> u64 {
        match self {
            Self::ForVisitors(page) => page.size() as u64,
            Self::ForMembers(shell) => shell.size() as u64,
        }
    }
}

impl FromRequestParts<AppContext> for SharedPage {
    type Rejection = Error;

    async fn from_request_parts(parts: &mut Parts, ctx: &AppContext) -> Result<Self> {
        // Read first, so that nothing older than the versions is kept under them.
        let versions = CacheVersions::from_request_parts(parts, ctx).await?;
        Ok(Self {
            versions,
            page: Page::from_request_parts(parts, ctx).await?,
            takes_gzip: prepared::accepts(&parts.headers, "gzip"),
        })
    }
}

impl SharedPage {
    /// `view` is called only when the page must be rendered. Nothing is kept when it fails.
    pub async fn render<View: Serialize, Loading: Future<Output = Result<View>>>(
        &self,
        ctx: &AppContext,
        template: &str,
        variant: Variant<'_>,
        view: impl FnOnce() -> Loading,
    ) -> Result<Response> {
        let Page {
            member, uri, views, ..
        } = &self.page;
        let role = member.as_ref().map(|member| *member.role);
        let key = (uri.path().to_owned(), role, variant.group);
        let version = (!views.reloads).then_some(self.versions.content);
        let rendered = cache::fetch(ctx, version, key, || async {
            let context = Context::from_serialize(&view().await?).map_err(Error::internal)?;
            self.render_shared(template, context)
        });
        match (rendered.await?, member) {
            (RenderedPage::ForMembers(shell), Some(member)) => {
                let mut context = Context::new();
                context.insert("viewer", &Viewer::from(member));
                let html = shell.fill(|html, name| {
                    if LAYOUT_PARTS.contains(&name) {
                        html.push_str(&views.render_personal(name, &context)?);
                    } else {
                        html.push_str(variant.own_part);
                    }
                    Ok(())
                })?;
                Ok(Html(html).into_response())
            }
            (RenderedPage::ForVisitors(page), _) => Ok(page.answer(self.takes_gzip)),
            (RenderedPage::ForMembers(_), None) => Err(Error::internal("a visitor got a shell")),
        }
    }

    fn render_shared(&self, template: &str, mut context: Context) -> Result<RenderedPage> {
        let member = self.page.member.as_ref();
        context.insert(
            "viewer",
            &member.map(|member| json!({ "role": *member.role })),
        );
        context.insert("path", self.page.uri.path());
        views::club::add_to(&mut context, &self.page.club);
        let html = self.page.views.render(template, &context)?;
        Ok(match member {
            Some(_) => RenderedPage::ForMembers(Arc::new(PageShell::split_at_holes(&html))),
            None => RenderedPage::ForVisitors(Prepared::html(html)?),
        })
    }
}
