//! The member's own account.

use crate::{
    controllers::prelude::*,
    dtos::accounts::{AccountChanges, Me},
    models::{
        avatars::{self, Picture},
        members::{Changes, Member},
    },
};

pub fn routes() -> Routes {
    Routes::new().get("/api/me", show).patch("/api/me", update)
}

async fn show(
    CurrentMember(member): CurrentMember,
    State(ctx): State<AppContext>,
) -> Result<Json<Me>> {
    Ok(Json(Me::new(&member, member.points(&ctx.db).await?)))
}

async fn update(
    CurrentMember(member): CurrentMember,
    State(ctx): State<AppContext>,
    Json(body): Json<AccountChanges>,
) -> Result<Json<Me>> {
    let changes = Changes {
        display_name: body.display_name,
        username: body.username,
        is_private: body.is_private,
        time_zone: body.time_zone,
    };
    let picture = match &body.photo {
        Some(photo) => Some(read_photo(&ctx, &member, photo).await?),
        None => None,
    };
    let tx = ctx.begin().await?;
    let mut member = member.change(&tx, changes).await?;
    if let Some(picture) = picture {
        member = member.change_avatar(&tx, picture).await?;
    }
    tx.commit().await?;
    Ok(Json(Me::new(&member, member.points(&ctx.db).await?)))
}

async fn read_photo(ctx: &AppContext, member: &Member, digits: &str) -> Result<Option<Picture>> {
    if digits.is_empty() {
        return Ok(None);
    }
    avatars::UPLOADS.hit(ctx, member.id).await?;
    let file = hex::decode(digits)
        .map_err(|_| Error::invalid("photo", "La foto debe venir en hexadecimal."))?;
    Picture::from_upload(file).await.map(Some)
}
