//! The pages that one-time links open. Opening one uses nothing up, so a mail scanner cannot.

use crate::{controllers::prelude::*, dtos::accounts::LinkToken};

pub fn routes() -> Routes {
    Routes::new()
        .get("/confirm", confirm)
        .get("/reset-password", reset_password)
        .get("/first-admin", first_admin)
}

async fn confirm(page: Page, Query(link): Query<LinkToken>) -> Result<Response> {
    page.island("confirm-email", "Confirmá tu cuenta", &link)
}

async fn reset_password(page: Page, Query(link): Query<LinkToken>) -> Result<Response> {
    page.island("reset-password", "Nueva contraseña", &link)
}

async fn first_admin(page: Page, Query(link): Query<LinkToken>) -> Result<Response> {
    page.island("first-admin", "Primera cuenta de administración", &link)
}
