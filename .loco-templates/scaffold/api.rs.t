[% set path = "/api/admin/" ~ plural.kebab %]
[% set dto = "Managed" ~ singular.pascal %]
//! Managing the club's [[ plural.snake | replace(from="_", to=" ") ]].

use valka_domain::[[ singular.snake ]]::[[ singular.pascal ]]Form;

use crate::{
    controllers::prelude::*,
    dtos::{activity::{PageQuery, Paged}, [[ plural.snake ]]::[[ dto ]]},
    models::{[[ plural.snake ]], retry_keys::RetryKey},
};

pub fn routes() -> Routes {
    Routes::new()
        .get("[[ path ]]", list)
        .post("[[ path ]]", create)
        .get("[[ path ]]/{id}", show)
        .put("[[ path ]]/{id}", update)
        .delete("[[ path ]]/{id}", destroy)
}

async fn list(
    _: [[ guard.extractor ]],
    State(ctx): State<AppContext>,
    Query(query): Query<PageQuery>,
) -> Result<Json<Paged<[[ dto ]]>>> {
    let listing = [[ plural.snake ]]::listing();
    Ok(Json(listing.page(&ctx.db, query.page()?).await?.into()))
}

async fn show(
    _: [[ guard.extractor ]],
    State(ctx): State<AppContext>,
    Path(id): Path<i64>,
) -> Result<Json<[[ dto ]]>> {
    Ok(Json([[ plural.snake ]]::find(&ctx.db, id).await?.into()))
}

async fn create(
    [[ guard.extractor ]](editor): [[ guard.extractor ]],
    State(ctx): State<AppContext>,
    key: RetryKey,
    Json(form): Json<[[ singular.pascal ]]Form>,
) -> Result<Json<[[ dto ]]>> {
    let details = form.check()?;
    let tx = ctx.begin().await?;
    let create = [[ plural.snake ]]::create(&tx, details);
    let stored = editor.create_once(&tx, key, create).await?;
    tx.commit().await?;
    Ok(Json(stored.into()))
}

async fn update(
    _: [[ guard.extractor ]],
    State(ctx): State<AppContext>,
    Path(id): Path<i64>,
    Json(form): Json<[[ singular.pascal ]]Form>,
) -> Result<Json<[[ dto ]]>> {
    let details = form.check()?;
    let tx = ctx.begin().await?;
    let stored = [[ plural.snake ]]::update(&tx, id, details).await?;
    tx.commit().await?;
    Ok(Json(stored.into()))
}

async fn destroy(
    _: [[ guard.extractor ]],
    State(ctx): State<AppContext>,
    Path(id): Path<i64>,
) -> Result<Json<Done>> {
    let tx = ctx.begin().await?;
    [[ plural.snake ]]::delete(&tx, id).await?;
    tx.commit().await?;
    Ok(Json(Done {}))
}
