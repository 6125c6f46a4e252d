//! The screen of friends' activity.

use crate::{
    controllers::prelude::*,
    dtos::friends_activity::{ActivitySharing, FriendsActivityScreen},
    models::applause::DAYS_SHOWN,
};

pub fn routes() -> Routes {
    Routes::new().get("/friends/activity", show)
}

async fn show(
    CurrentMember(member): CurrentMember,
    State(ctx): State<AppContext>,
    page: Page,
) -> Result<Response> {
    let is_shared = member.shares_activity(&ctx.db).await?;
    let screen = FriendsActivityScreen {
        viewer: (&member).into(),
        activity: member.activity(&ctx, false, None).await?.into(),
        sharing: ActivitySharing { is_shared },
        days_shown: DAYS_SHOWN,
        lacks_consent: member.lacks_consent(ctx.now()),
    };
    page.island("friends-activity", "Actividad de amigos", &screen)
}
