//! A turn of a conversation with the assistant: asking, and waiting for the reply.

use axum::http::{HeaderMap, header::USER_AGENT};
use uuid::Uuid;

use crate::{
    controllers::prelude::*,
    dtos::chat::{ChatTurn, NewChatTurn},
    models::chat::{self, NewTurn, conversations},
};

pub fn routes() -> Routes {
    Routes::new()
        .get("/api/chats/{id}/turns/{number}", show)
        .put("/api/chats/{id}/turns/{number}", update)
}

async fn show(
    MaybeMember(caller): MaybeMember,
    State(ctx): State<AppContext>,
    Path((id, number)): Path<(Uuid, i32)>,
) -> Result<Json<ChatTurn>> {
    let conversation = conversations::find_own(&ctx.db, id, caller.as_ref()).await?;
    Ok(Json(conversation.wait_for_turn(&ctx, number).await?.into()))
}

async fn update(
    MaybeMember(caller): MaybeMember,
    ClientAddress(address): ClientAddress,
    State(ctx): State<AppContext>,
    Path((id, number)): Path<(Uuid, i32)>,
    headers: HeaderMap,
    Json(body): Json<NewChatTurn>,
) -> Result<Json<ChatTurn>> {
    let user_agent = headers
        .get(USER_AGENT)
        .and_then(|value| value.to_str().ok());
    let caller = caller.as_ref();
    let is_private = chat::opts_out(
        &body.message,
        body.undelivered.as_deref().unwrap_or_default(),
    );
    let checked = NewTurn::new(id, number, &body.message, user_agent.unwrap_or_default());
    let allowed = match &checked {
        Ok(_) => chat::count_question(&ctx, caller, address).await,
        Err(error) => Err(error.clone()),
    };
    if is_private && allowed.is_err() {
        chat::keep_private(&ctx, caller, address, id).await?;
    }

    let mut new = checked?;
    new.is_private = is_private;
    new.referral = chat::referral(&ctx, caller, (id, number), &body.message).await?;
    // No limit keeps anyone from being told to get help. Past it, the turn is just not stored.
    if let (Err(_), Some(reply)) = (&allowed, &new.referral) {
        return Ok(Json(ChatTurn::answered(new.message, reply.clone())));
    }
    allowed?;
    let tx = ctx.begin().await?;
    let turn = chat::ask(&tx, caller, new).await?;
    tx.commit().await?;
    Ok(Json(turn.into()))
}
