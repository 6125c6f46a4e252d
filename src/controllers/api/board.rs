//! The club's board, the choice to appear on it, and the member's own confirmations.

use crate::{
    controllers::prelude::*,
    dtos::board::{Board, BoardQuery, BoardTable, Confirmations},
};

pub fn routes() -> Routes {
    Routes::new()
        .get("/api/board", show)
        .get("/api/board/tables/{key}", show_table)
        .put("/api/board/appearance", join)
        .delete("/api/board/appearance", leave)
        .get("/api/confirmations", confirmations)
}

async fn show(
    CurrentMember(member): CurrentMember,
    State(ctx): State<AppContext>,
    Query(query): Query<BoardQuery>,
) -> Result<Json<Board>> {
    let board = member.board(&ctx.db, query.from as usize, ctx.now());
    Ok(Json(board.await?.into()))
}

async fn show_table(
    CurrentMember(member): CurrentMember,
    State(ctx): State<AppContext>,
    Path(key): Path<String>,
) -> Result<Json<BoardTable>> {
    let table = member.board_table(&ctx.db, &key, ctx.now()).await?;
    Ok(Json(table.into()))
}

async fn join(
    CurrentMember(member): CurrentMember,
    State(ctx): State<AppContext>,
) -> Result<Json<Done>> {
    let tx = ctx.begin().await?;
    member.join_board(&tx).await?;
    tx.commit().await?;
    Ok(Json(Done {}))
}

async fn leave(
    CurrentMember(member): CurrentMember,
    State(ctx): State<AppContext>,
) -> Result<Json<Done>> {
    let tx = ctx.begin().await?;
    member.leave_board(&tx).await?;
    tx.commit().await?;
    Ok(Json(Done {}))
}

async fn confirmations(
    CurrentMember(member): CurrentMember,
    State(ctx): State<AppContext>,
) -> Result<Json<Confirmations>> {
    Ok(Json(member.confirmations(&ctx.db).await?.into()))
}
