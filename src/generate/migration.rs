//! Migrations. As in Loco, the name says what one does.

use chrono::Utc;

use super::{
    Changes, Result,
    field::{self, Field},
    name::Name,
    project,
};

const FOLDER: &str = "migration/src";
const LIST: &str = "migration/src/lib.rs";

pub fn named(changes: &mut Changes, name: &Name, fields: Vec<Field>) -> Result<()> {
    let table_after = |verb: &str, preposition: &str| {
        let (_, table) = name.snake.strip_prefix(verb)?.rsplit_once(preposition)?;
        Some(table).filter(|_| !fields.is_empty())
    };
    if let Some(table) = table_after("add_", "_to_") {
        return alter_table(changes, name, table, &fields, true);
    }
    if let Some(table) = table_after("remove_", "_from_") {
        return alter_table(changes, name, table, &fields, false);
    }
    match name.snake.strip_prefix("create_") {
        Some(table) if table.starts_with("join_table_") => Err(
            "A join table is an ordinary one here: CreateVenuePrograms venue:references program:references."
                .into(),
        ),
        Some(table) if !fields.is_empty() => {
            create_table(changes, &table.parse::<Name>()?.plural()?, &fields)
        }
        _ if fields.is_empty() => {
            changes.advise("The migration is empty: write its `up` and its `down`.");
            add(changes, name, "migration/empty.rs")
        }
        _ => Err(format!(
            "`{name}` does not say what to do with the fields. \
             Name it CreateTABLE, AddFIELDSToTABLE or RemoveFIELDSFromTABLE."
        )),
    }
}

pub fn create_table(changes: &mut Changes, table: &Name, fields: &[Field]) -> Result<()> {
    if exists(table) {
        return Err(format!("The table `{table}` already exists."));
    }
    field::check_columns(table, fields)?;
    changes.set("plural", table);
    changes.set("fields", &fields);
    add(changes, table, "migration/create_table.rs")
}

fn alter_table(
    changes: &mut Changes,
    name: &Name,
    table: &str,
    fields: &[Field],
    adds: bool,
) -> Result<()> {
    let typed: Name = table.parse()?;
    let table = [typed.plural()?, typed].into_iter().find(exists);
    let table = table.ok_or(format!("`{name}` names no table that exists."))?;
    field::check_columns(&table, fields)?;
    for field in fields {
        let column = &field.name;
        if field.required && (field.is_indexed() || field.kind.blank.is_none()) {
            return Err(format!(
                "The rows of `{table}` would have no value for `{column}`: mark it ? instead."
            ));
        }
        if !adds && field.parent.is_some() {
            return Err(format!(
                "SQLite drops a reference such as `{column}` only with its table: \
                 generate a migration with no fields, and rebuild `{table}` in it."
            ));
        }
    }
    changes.set("plural", &table);
    changes.set("fields", &fields);
    changes.set("adds", &adds);
    if let Some(model) = project::model_of(&table) {
        changes.advise(format!("Change `Model` in {} to match.", model.display()));
    }
    add(changes, name, "migration/alter_table.rs")
}

fn exists(table: &Name) -> bool {
    let declaration = format!("table(\"{table}\",");
    project::files_under(FOLDER).iter().any(|path| {
        let source = project::read(path).unwrap_or_default();
        let source: String = source.split_whitespace().collect();
        source.contains(&declaration)
    })
}

/// Named `mDATE_NUMBER_name`, so that it sorts last even on a machine whose clock is behind.
fn add(changes: &mut Changes, name: &Name, template: &str) -> Result<()> {
    let (mut date, mut number) = (Utc::now().format("m%Y%m%d").to_string(), 0);
    for path in project::files_under(FOLDER) {
        let stem = path.file_stem().unwrap_or_default().to_string_lossy();
        let [its_date, its_number, its_name] = stem.splitn(3, '_').collect::<Vec<_>>()[..] else {
            continue;
        };
        if its_name == name.snake {
            return Err(format!("{} already exists.", path.display()));
        }
        if let Ok(its_number) = its_number.parse::<u32>() {
            (date, number) = (date.max(its_date.to_owned()), number.max(its_number));
        }
    }
    let module = format!("{date}_{:06}_{name}", number + 1);
    changes.set("migration", name);
    changes.create_module(LIST, "mod", &module, template)?;
    let entry = format!("Box::new({module}::Migration),");
    changes.add_above(LIST, "// inject-above", &entry)
}
