//! The table of [[ plural.snake | replace(from="_", to=" ") ]].

use sea_orm_migration::prelude::*;

use crate::columns::*;

creates!(tables);

fn tables() -> Vec<NewTable> {
    vec![
        table(
            "[[ plural.snake ]]",
            [
                big_pk_auto("id"),
                [% for field in fields %]
                [[ field.kind.column ]][% if not field.required %]_null[% endif %]("[[ field.name.snake ]]"),
                [% endfor %]
                instant("created_at"),
                instant("updated_at"),
            ],
        )
        [% for field in fields %]
        [% if field.parent and (field.required or field.parent.table == "members") %]
        .owned_by("[[ field.name.snake ]]", "[[ field.parent.table ]]")
        [% elif field.parent %]
        .references("[[ field.name.snake ]]", "[[ field.parent.table ]]", ForeignKeyAction::SetNull)
        [% endif %]
        [% if field.unique %]
        .unique(&["[[ field.name.snake ]]"])
        [% elif field.parent %]
        .index(&["[[ field.name.snake ]]"])
        [% endif %]
        [% endfor %]
        ,
    ]
}
