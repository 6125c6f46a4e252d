//! The one event that only the browser can see: a video being played.

use crate::{
    controllers::prelude::*,
    dtos::events::NewEvent,
    models::events::{self, SiteEvent},
};

pub fn routes() -> Routes {
    Routes::new().post("/api/events", create)
}

async fn create(
    State(ctx): State<AppContext>,
    ClientAddress(address): ClientAddress,
    Json(NewEvent { event }): Json<NewEvent>,
) -> Result<Json<Done>> {
    if event != SiteEvent::PlayVideo {
        return Err(Error::invalid("event", "Ese evento lo cuenta el servidor."));
    }
    events::count_reported(&ctx, event, address)?;
    Ok(Json(Done {}))
}
