//! Private messages. A conversation is named by the other member's id.

use schemars::JsonSchema;
use serde::Deserialize;
use uuid::Uuid;

use crate::{
    controllers::prelude::*,
    dtos::community::messages::{
        ConversationSummary, NewMessage, PrivateConversation, PrivateMessage, Reading,
        UnreadMessages,
    },
    models::messages,
};

pub fn routes() -> Routes {
    Routes::new()
        .get("/api/conversations", list)
        .get("/api/conversations/{member_id}", show)
        .post("/api/conversations/{member_id}/messages", create_message)
        .put("/api/conversations/{member_id}/reading", update_reading)
        .get("/api/unread-messages", show_unread)
}

#[derive(Deserialize, JsonSchema)]
struct MessageRange {
    /// A message's id.
    before: Option<i64>,
}

async fn list(
    CurrentMember(member): CurrentMember,
    State(ctx): State<AppContext>,
) -> Result<Json<Vec<ConversationSummary>>> {
    let inbox = member.inbox(&ctx.db).await?;
    Ok(Json(inbox.into_iter().map(Into::into).collect()))
}

async fn show(
    CurrentMember(member): CurrentMember,
    State(ctx): State<AppContext>,
    Path(other_id): Path<Uuid>,
    Query(stretch): Query<MessageRange>,
) -> Result<Json<PrivateConversation>> {
    let conversation = member
        .conversation_with(&ctx.db, other_id, stretch.before, ctx.now())
        .await?;
    Ok(Json(conversation.into()))
}

async fn create_message(
    CurrentMember(member): CurrentMember,
    State(ctx): State<AppContext>,
    Path(other_id): Path<Uuid>,
    Json(new): Json<NewMessage>,
) -> Result<Json<PrivateMessage>> {
    messages::PER_MINUTE.hit(&ctx, member.id).await?;
    messages::PER_DAY.hit(&ctx, member.id).await?;
    let tx = ctx.begin().await?;
    let message = member
        .send_message(&tx, other_id, &new.form, new.client_id)
        .await?;
    tx.commit().await?;
    Ok(Json(message.into()))
}

async fn update_reading(
    CurrentMember(member): CurrentMember,
    State(ctx): State<AppContext>,
    Path(other_id): Path<Uuid>,
    Json(reading): Json<Reading>,
) -> Result<Json<Done>> {
    let tx = ctx.begin().await?;
    member
        .mark_read(&tx, other_id, reading.last_message_id)
        .await?;
    tx.commit().await?;
    Ok(Json(Done {}))
}

async fn show_unread(
    CurrentMember(member): CurrentMember,
    State(ctx): State<AppContext>,
) -> Result<Json<UnreadMessages>> {
    Ok(Json(UnreadMessages {
        count: member.unread_messages(&ctx.db).await?,
        friend_requests: member.friend_requests(&ctx.db, ctx.now()).await?,
        notifications: member.unread_notifications(&ctx.db).await?,
    }))
}
