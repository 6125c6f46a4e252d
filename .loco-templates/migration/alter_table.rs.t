//! [% if adds %]Adds columns to[% else %]Removes columns from[% endif %] the table of [[ plural.snake | replace(from="_", to=" ") ]].

use sea_orm_migration::prelude::*;

use crate::columns::*;

const TABLE: &str = "[[ plural.snake ]]";

#[derive(DeriveMigrationName)]
pub struct Migration;

#[async_trait::async_trait]
impl MigrationTrait for Migration {
    async fn up(&self, manager: &SchemaManager) -> Result<(), DbErr> {
        [% if adds %]add[% else %]remove[% endif %](manager).await
    }

    async fn down(&self, manager: &SchemaManager) -> Result<(), DbErr> {
        [% if adds %]remove[% else %]add[% endif %](manager).await
    }

    fn use_transaction(&self) -> Option<bool> {
        Some(true)
    }
}

// SQLite changes one column at a time.
async fn add(manager: &SchemaManager<'_>) -> Result<(), DbErr> {
    [% for field in fields %]
    [% if field.parent %]
    let column = [[ field.kind.column ]]_null("[[ field.name.snake ]]")
        .extra("REFERENCES [[ field.parent.table ]] (id) ON DELETE [% if field.parent.table == "members" %]CASCADE[% else %]SET NULL[% endif %]")
        .take();
    [% elif field.required %]
    let column = [[ field.kind.column ]]("[[ field.name.snake ]]").default([[ field.kind.blank ]]).take();
    [% else %]
    let column = [[ field.kind.column ]]_null("[[ field.name.snake ]]");
    [% endif %]
    let change = Table::alter().table(TABLE).add_column(column).take();
    manager.alter_table(change).await?;
    [% if field.parent %]
    let index = Index::create().name("[[ plural.snake ]]_[[ field.name.snake ]]_index").table(TABLE).col("[[ field.name.snake ]]").take();
    manager.create_index(index).await?;
    [% endif %]
    [% endfor %]
    Ok(())
}

async fn remove(manager: &SchemaManager<'_>) -> Result<(), DbErr> {
    [% for field in fields %]
    [% if field.parent %]
    let index = Index::drop().name("[[ plural.snake ]]_[[ field.name.snake ]]_index").table(TABLE).to_owned();
    manager.drop_index(index).await?;
    [% endif %]
    let change = Table::alter().table(TABLE).drop_column("[[ field.name.snake ]]").take();
    manager.alter_table(change).await?;
    [% endfor %]
    Ok(())
}
