//! The club's board.

use crate::{controllers::prelude::*, dtos::board::Board};

pub fn routes() -> Routes {
    Routes::new().get("/board", show)
}

async fn show(
    CurrentMember(member): CurrentMember,
    State(ctx): State<AppContext>,
    page: Page,
) -> Result<Response> {
    let board = Board::from(member.board(&ctx.db, 0, ctx.now()).await?);
    page.island("board", "Pizarra", &board)
}
