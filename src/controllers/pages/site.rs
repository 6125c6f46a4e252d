//! The public site, and the two files that search engines ask for.

use axum::http::header::CONTENT_TYPE;
use chrono::{Datelike, NaiveDate};

use crate::{
    controllers::prelude::*,
    dtos::programs::ProgramSummary,
    models::programs,
    queries::{sitemap::content_paths, timetable::public::timetable},
    views::site::{BasicsView, LandingView, LocalView, PrivacyView, SitemapView},
};

pub fn routes() -> Routes {
    Routes::new()
        .get("/", landing)
        .get("/calistenia-durazno", group)
        .get("/el-club", group)
        .get("/calistenia-uruguay", guide)
        .get("/guia-de-calistenia", guide)
        .get("/como-empezar", basics)
        .get("/politica-privacidad", privacy)
        .get("/sitemap.xml", sitemap)
        .get("/robots.txt", robots)
}

async fn landing(State(ctx): State<AppContext>, shared: SharedPage) -> Result<Response> {
    if shared.page.member.is_some() {
        return Ok(Redirect::to("/dashboard").into_response());
    }
    let club = &shared.page.club;
    let today = club.date_at(ctx.now());
    let view = || async {
        let all = ProgramSummary::all(programs::catalogue(&ctx.db).await?);
        // It shows only a few, so the first of each level comes before any second.
        let mut previous = None;
        let (mut programs, seconds): (Vec<_>, Vec<_>) = all
            .into_iter()
            .partition(|it| previous.replace(it.level) != Some(it.level));
        programs.extend(seconds);
        Ok(LandingView {
            programs,
            timetable: timetable(&ctx.db, today, club.zone()).await?,
        })
    };
    shared
        .render(&ctx, "landing.html", for_the_day(today), view)
        .await
}

/// A page with dates is drawn anew each day, even if nothing was written.
fn for_the_day(today: NaiveDate) -> Variant<'static> {
    Variant {
        group: Some(today.num_days_from_ce().into()),
        own_part: "",
    }
}

/// The club's town decides which of its two addresses this has, and so for the guide.
async fn group(State(ctx): State<AppContext>, shared: SharedPage) -> Result<Response> {
    let club = &shared.page.club;
    if let Some(redirect) = shared.page.redirect_unless_at(club.path()) {
        return Ok(redirect);
    }
    let today = club.date_at(ctx.now());
    let view = || async {
        let timetable = timetable(&ctx.db, today, club.zone()).await?;
        Ok(LocalView::new(club, timetable, &ctx.settings().public_url))
    };
    shared
        .render(&ctx, "site/club.html", for_the_day(today), view)
        .await
}

async fn guide(page: Page) -> Result<Response> {
    match page.redirect_unless_at(page.club.guide_path()) {
        Some(redirect) => Ok(redirect),
        None => page.render_plain("site/guide.html"),
    }
}

async fn basics(State(ctx): State<AppContext>, page: Page) -> Result<Response> {
    let programs = ProgramSummary::all(programs::catalogue(&ctx.db).await?);
    let standing = match &page.member {
        Some(member) => member.active_standing(&ctx.db).await?,
        None => None,
    };
    let view = BasicsView::new(programs, standing.as_ref().map(Into::into));
    page.render("site/basics.html", &view)
}

async fn privacy(State(ctx): State<AppContext>, page: Page) -> Result<Response> {
    page.render("site/privacy.html", &PrivacyView::new(&ctx.settings()))
}

async fn sitemap(State(ctx): State<AppContext>, page: Page) -> Result<Response> {
    let view = SitemapView::new(&page.club, content_paths(&ctx.db).await?);
    let body = page.render("site/sitemap.xml", &view)?;
    Ok(([(CONTENT_TYPE, "application/xml; charset=utf-8")], body).into_response())
}

async fn robots(page: Page) -> Result<Response> {
    let body = page.render_plain("site/robots.txt")?;
    Ok(([(CONTENT_TYPE, "text/plain; charset=utf-8")], body).into_response())
}
