//! Running a class from a coach's phone.

use crate::{controllers::prelude::*, dtos::rolls::ClassPack, models::club, queries::class_mode};

pub fn routes() -> Routes {
    Routes::new().get("/admin/classes/{id}/mode", show)
}

async fn show(
    CanRunClasses(coach): CanRunClasses,
    State(ctx): State<AppContext>,
    Path(id): Path<i64>,
    page: Page,
) -> Result<Response> {
    let (now, zone) = (ctx.now(), club::current(&ctx).await?.zone());
    let pack = class_mode::pack(&ctx.db, id, now).await?;
    let data = ClassPack::new(pack, coach.id, zone, now);
    page.full_screen("class-mode", "Modo clase", &data)
}
