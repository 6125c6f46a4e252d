//! A model, and the scaffold that gives it an admin's API and screen.

use std::collections::BTreeSet;

use super::{
    Changes, Result,
    field::Field,
    guard::Guard,
    migration,
    name::{Label, Name},
    project,
};

pub fn model(changes: &mut Changes, name: &Name, fields: Vec<Field>) -> Result<()> {
    add_model(changes, name, &fields, false)
}

pub fn scaffold(
    changes: &mut Changes,
    name: &Name,
    fields: Vec<Field>,
    title: Option<Label>,
    guard: &Guard,
) -> Result<()> {
    let (one, many) = (name.singular()?, name.plural()?);
    let title = title.unwrap_or_else(|| Label::from(&many));
    changes.set("title", &title);
    changes.set("guard", guard);
    add_model(changes, name, &fields, true)?;
    add_routes(changes, &one, &many)?;
    add_screen(changes, &one, &many, &title, guard)
}

fn add_model(changes: &mut Changes, name: &Name, fields: &[Field], is_served: bool) -> Result<()> {
    let (one, many) = (name.singular()?, name.plural()?);
    one.check_as_type()?;
    let form = format!("{}Form", one.pascal);
    check_new_type(&form)?;
    let own = fields.iter().filter(|field| field.parent.is_none());
    changes.set("singular", &one);
    changes.set("is_served", &is_served);
    changes.set("kinds", &kinds_of(fields.iter()));
    changes.set("own_kinds", &kinds_of(own));

    migration::create_table(changes, &many, fields)?;
    let (domain, models) = ("domain-wasm/src/lib.rs", "src/models/mod.rs");
    changes.create_module(domain, "pub mod", &one.snake, "model/rules.rs")?;
    changes.create_module(models, "pub mod", &many.snake, "model/model.rs")?;
    changes.create_module("tests/main.rs", "mod", &many.snake, "model/tests.rs")?;
    add_to_personal_data(changes, &many, fields)?;
    changes.advise(format!(
        "The limits and messages are in domain-wasm/src/{one}.rs. The next start creates the table."
    ));
    Ok(())
}

fn kinds_of<'a>(fields: impl Iterator<Item = &'a Field>) -> BTreeSet<&'static str> {
    fields.map(|field| field.kind.name).collect()
}

/// A member's export has every row that names them.
fn add_to_personal_data(changes: &mut Changes, many: &Name, fields: &[Field]) -> Result<()> {
    let columns = fields.iter().filter(|field| field.names_a_member());
    let own: Vec<_> = columns
        .map(|field| {
            format!(
                ".add(super::{many}::Column::{}.eq(self.id))",
                field.name.pascal
            )
        })
        .collect();
    if own.is_empty() {
        return Ok(());
    }
    let section = format!(
        "Section::of(db, super::{many}::Entity::find().filter(Condition::any(){})).await?,",
        own.concat()
    );
    let export = "src/queries/personal_data/mod.rs";
    changes.add_above(export, "self.people(db)", &section)
}

fn add_routes(changes: &mut Changes, one: &Name, many: &Name) -> Result<()> {
    check_new_type(&format!("Managed{}", one.pascal))?;
    for root in ["/admin", "/api/admin"] {
        project::check_new_route(&format!("{root}/{}", many.kebab))?;
    }

    let dtos = "src/dtos/mod.rs";
    changes.create_module(dtos, "pub mod", &many.snake, "scaffold/dtos.rs")?;
    changes.add_to_list(dtos, "modules![", &format!("{many},"))?;

    changes.add_controller("api/admin", &many.snake, "scaffold/api.rs")?;
    changes.add_controller("pages", &format!("admin_{many}"), "scaffold/page.rs")?;
    changes.add_access_rules(&many.snake, "scaffold/access.rs")
}

fn add_screen(
    changes: &mut Changes,
    one: &Name,
    many: &Name,
    title: &Label,
    guard: &Guard,
) -> Result<()> {
    let (slug, one) = (&many.kebab, &one.pascal);
    for (file, template) in [
        ("api.ts".to_owned(), "scaffold/api.ts"),
        (format!("{one}Admin.tsx"), "scaffold/Admin.tsx"),
        (format!("{one}Item.tsx"), "scaffold/Item.tsx"),
        (format!("{one}Dialog.tsx"), "scaffold/Dialog.tsx"),
    ] {
        changes.create(format!("frontend/src/features/{slug}/{file}"), template)?;
    }
    let island = format!("frontend/src/islands/admin-{slug}.tsx");
    changes.create(island, "scaffold/island.tsx")?;

    let ability = guard.ability.as_deref().unwrap_or_default();
    let card = format!(
        r#"{{"href": "/admin/{slug}", "ability": "{ability}", "icon": "icon-list", "title": "{title}", "text": "Agregá, editá y eliminá."}},"#
    );
    changes.add_above("assets/views/admin/home.html", "] %}", &card)?;
    changes.advise(format!("Run bin/dev, and open /admin/{slug} as an admin."));
    Ok(())
}

/// TypeScript and the API's description know a type by its name alone.
fn check_new_type(name: &str) -> Result<()> {
    for folder in ["src/dtos", "domain-wasm/src"] {
        let declaration = format!("pub struct {name} ");
        project::check_absent(&format!("The type `{name}`"), folder, &declaration)?;
    }
    Ok(())
}
