//! The staff's timetable.

use crate::{controllers::prelude::*, dtos::timetable::Timetable, queries::timetable};

pub fn routes() -> Routes {
    Routes::new().get("/admin/classes", show)
}

async fn show(_: CanRunClasses, State(ctx): State<AppContext>, page: Page) -> Result<Response> {
    let (now, zone) = (ctx.now(), page.club.zone());
    let listing = timetable::whole(&ctx.db, now, zone).await?;
    let timetable = Timetable::new(&listing, now, zone);
    page.island("admin-classes", "Clases y horario", &timetable)
}
