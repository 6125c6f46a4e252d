[% set unique = [field for field in fields if field.unique] %]
[% set references = [field for field in fields if field.parent] %]
[% set columns = [field.name.snake for field in fields] %]
//! The club's [[ plural.snake | replace(from="_", to=" ") ]].

use valka_domain::[[ singular.snake ]]::[[ singular.pascal ]]Details;

use super::prelude::*;
use crate::db::{[% if unique or references %]constraints, [% endif %]listing::Listing};

pub type [[ singular.pascal ]] = Model;

#[sea_orm::model]
#[derive(Clone, Debug, PartialEq, DeriveEntityModel)]
#[sea_orm(table_name = "[[ plural.snake ]]")]
pub struct Model {
    #[sea_orm(primary_key)]
    pub id: i64,
    [% for field in fields %]
    pub [[ field.name.snake ]]: [% if field.required %][[ field.kind.rust ]][% else %]Option<[[ field.kind.rust ]]>[% endif %],
    [% endfor %]
    pub created_at: DateTime<Utc>,
    pub updated_at: DateTime<Utc>,
    [% for field in references %]
    #[sea_orm(belongs_to, relation_enum = "[[ field.relation.pascal ]]", from = "[[ field.name.snake ]]", to = "id")]
    pub [[ field.relation.snake ]][% if field.relation.snake in columns %]_row[% endif %]: BelongsTo<[% if field.required %]super::[[ field.parent.module ]]::Entity[% else %]Option<super::[[ field.parent.module ]]::Entity>[% endif %]>,
    [% endfor %]
}

impl ActiveModelBehavior for ActiveModel {}

/// Newest first.
pub fn listing() -> Listing<Entity, [[ singular.pascal ]]> {
    let (with_no_join, is_filtered) = (std::convert::identity, false);
    Listing::new(Entity::find().order_by_desc(Column::Id), with_no_join, is_filtered)
}

pub async fn find(db: &impl ConnectionTrait, id: i64) -> Result<[[ singular.pascal ]]> {
    Entity::find_by_id(id).one(db).await?.ok_or_else(not_found)
}

pub async fn create(tx: &Transaction, details: [[ singular.pascal ]]Details) -> Result<[[ singular.pascal ]]> {
    let row = ActiveModel {
        created_at: Set(tx.now),
        ..changes(tx, details)[% if references %].await?[% endif %]
    };
    row.insert(tx).await.map_err(refusal)
}

pub async fn update(tx: &Transaction, id: i64, details: [[ singular.pascal ]]Details) -> Result<[[ singular.pascal ]]> {
    let row = ActiveModel {
        id: Set(id),
        ..changes(tx, details)[% if references %].await?[% endif %]
    };
    row.update(tx).await.map_err(refusal)
}

pub async fn delete(tx: &Transaction, id: i64) -> Result<()> {
    let deleted = Entity::delete_by_id(id).exec(tx).await?;
    (deleted.rows_affected > 0).then_some(()).ok_or_else(not_found)
}

[% if references %]
async fn changes(tx: &Transaction, details: [[ singular.pascal ]]Details) -> Result<ActiveModel> {
    [% for field in references %]
    constraints::check_reference(tx, super::[[ field.parent.module ]]::Entity, "[[ field.name.snake ]]", [% if field.required %]Some(details.[[ field.name.snake ]])[% else %]details.[[ field.name.snake ]][% endif %]).await?;
    [% endfor %]
    Ok(ActiveModel {
[% else %]
fn changes(tx: &Transaction, details: [[ singular.pascal ]]Details) -> ActiveModel {
    ActiveModel {
[% endif %]
        [% for field in fields %]
        [[ field.name.snake ]]: Set(details.[[ field.name.snake ]]),
        [% endfor %]
        updated_at: Set(tx.now),
        ..Default::default()
    }[% if references %])[% endif %]
}

fn refusal(cause: DbErr) -> Error {
    match cause {
        DbErr::RecordNotUpdated => not_found(),
        [% if unique %]
        other => constraints::taken(other, Entity, &[ [% for field in unique %]"[[ field.name.snake ]]", [% endfor %] ]),
        [% else %]
        other => other.into(),
        [% endif %]
    }
}

fn not_found() -> Error {
    Error::not_found("Ese registro ya no existe.")
}
