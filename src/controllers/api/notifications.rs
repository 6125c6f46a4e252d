//! A member's notifications, and which they want.

use valka_domain::notification::PreferencesForm;

use crate::{
    controllers::prelude::*,
    dtos::notifications::{
        NotificationList, NotificationQuery, NotificationSettings, SeenNotifications,
    },
};

pub fn routes() -> Routes {
    Routes::new()
        .get("/api/notifications", list)
        .put("/api/notifications/reading", read)
        .get("/api/me/notification-settings", show_settings)
        .patch("/api/me/notification-settings", update_settings)
}

async fn list(
    CurrentMember(member): CurrentMember,
    State(ctx): State<AppContext>,
    Query(query): Query<NotificationQuery>,
) -> Result<Json<NotificationList>> {
    let page = member.notification_page(&ctx.db, query.before).await?;
    Ok(Json(page.into()))
}

async fn read(
    CurrentMember(member): CurrentMember,
    State(ctx): State<AppContext>,
    Json(seen): Json<SeenNotifications>,
) -> Result<Json<Done>> {
    let tx = ctx.begin().await?;
    (member.read_notifications(&tx, seen.last_notification_id)).await?;
    tx.commit().await?;
    Ok(Json(Done {}))
}

async fn show_settings(
    CurrentMember(member): CurrentMember,
    State(ctx): State<AppContext>,
) -> Result<Json<NotificationSettings>> {
    Ok(Json(NotificationSettings::read(&ctx, &member).await?))
}

async fn update_settings(
    CurrentMember(member): CurrentMember,
    State(ctx): State<AppContext>,
    Json(form): Json<PreferencesForm>,
) -> Result<Json<NotificationSettings>> {
    let can_mail = ctx.settings().mail_enabled();
    let tx = ctx.begin().await?;
    (member.change_notification_preferences(&tx, &form, can_mail)).await?;
    tx.commit().await?;
    Ok(Json(NotificationSettings::read(&ctx, &member).await?))
}
