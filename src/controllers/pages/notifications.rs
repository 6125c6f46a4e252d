//! A member's notifications, and their settings.

use crate::{
    controllers::prelude::*,
    dtos::notifications::{NotificationList, NotificationSettings},
};

pub fn routes() -> Routes {
    Routes::new()
        .get("/notifications", list)
        .get("/notifications/settings", settings)
        .get("/notifications/{id}", open)
}

async fn list(
    CurrentMember(member): CurrentMember,
    State(ctx): State<AppContext>,
    page: Page,
) -> Result<Response> {
    let first = NotificationList::from(member.notification_page(&ctx.db, None).await?);
    page.island("notifications", "Notificaciones", &first)
}

async fn settings(
    CurrentMember(member): CurrentMember,
    State(ctx): State<AppContext>,
    page: Page,
) -> Result<Response> {
    let settings = NotificationSettings::read(&ctx, &member).await?;
    page.island(
        "notification-settings",
        "Ajustes de notificaciones",
        &settings,
    )
}

/// Where a push or a mail leads. One that is gone opens the list instead.
async fn open(
    CurrentMember(member): CurrentMember,
    State(ctx): State<AppContext>,
    Path(id): Path<i64>,
) -> Result<Response> {
    let tx = ctx.begin().await?;
    let opened = member.open_notification(&tx, id).await?;
    tx.commit().await?;
    let path = opened.as_ref().map_or("/notifications", |it| &it.path);
    Ok(Redirect::to(path).into_response())
}
