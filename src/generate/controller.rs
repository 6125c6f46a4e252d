//! A controller with no model: an API or pages, guarded, with its access rules and its test.

use clap::Args;
use serde::Serialize;

use super::{
    Changes, Result,
    guard::Guard,
    name::{Label, Name},
    project,
};

#[derive(Args)]
pub struct Controller {
    name: Name,
    /// list, show, create, update and destroy get their usual routes. Any other is a GET.
    #[arg(default_value = "list")]
    actions: Vec<Name>,
    /// HTML pages with their templates, instead of a JSON API
    #[arg(long)]
    page: bool,
    /// The pages' title, in Spanish
    #[arg(long, requires = "page")]
    title: Option<Label>,
    /// Only for those who have this ability, such as edit_programs. Without it, for any member.
    #[arg(long)]
    ability: Option<Guard>,
    /// Loco's flag. Every controller here is guarded.
    #[arg(long, hide = true)]
    auth: bool,
    /// Loco's flag, for what is the default here too.
    #[arg(long, hide = true, conflicts_with = "page")]
    api: bool,
}

#[derive(Serialize)]
struct Action {
    name: String,
    verb: &'static str,
    path: String,
}

impl Action {
    fn new(name: &Name, root: &str) -> Self {
        let (verb, rest) = match name.snake.as_str() {
            "list" | "index" => ("get", String::new()),
            "create" | "add" => ("post", String::new()),
            "show" => ("get", "/{id}".to_owned()),
            "update" => ("put", "/{id}".to_owned()),
            "destroy" | "remove" | "delete" => ("delete", "/{id}".to_owned()),
            _ => ("get", format!("/{}", name.kebab)),
        };
        Self {
            name: name.to_string(),
            verb,
            path: format!("{root}{rest}"),
        }
    }
}

pub fn generate(changes: &mut Changes, controller: Controller) -> Result<()> {
    let Controller { name, page, .. } = &controller;
    let guard = controller.ability.clone().unwrap_or_else(Guard::members);
    let (root, folder, module) = match (page, guard.ability.is_some()) {
        (false, false) => ("/api", "api", name.to_string()),
        (false, true) => ("/api/admin", "api/admin", name.to_string()),
        (true, false) => ("", "pages", name.to_string()),
        (true, true) => ("/admin", "pages", format!("admin_{name}")),
    };
    let root = format!("{root}/{}", name.kebab);
    project::check_new_route(&root)?;
    let actions: Vec<_> = (controller.actions.iter())
        .map(|action| Action::new(action, &root))
        .collect();
    check_actions(&actions, *page)?;

    changes.set("root", &root);
    changes.set("module", &module);
    changes.set("actions", &actions);
    changes.set("guard", &guard);
    changes.set("is_page", page);
    changes.set(
        "title",
        &controller.title.clone().unwrap_or_else(|| name.into()),
    );
    changes.add_controller(folder, &module, "controller/controller.rs")?;
    for action in actions.iter().filter(|_| *page) {
        changes.create(
            format!("assets/views/{module}/{}.html", action.name),
            "controller/page.html",
        )?;
    }
    // Named after the path, so that an API, its pages and its model can share a name.
    let tests = format!("{}_routes", root[1..].replace(['/', '-'], "_"));
    changes.add_access_rules(&tests, "controller/access.rs")?;
    changes.create_module("tests/main.rs", "mod", &tests, "controller/tests.rs")?;
    changes.advise(format!(
        "Write the handlers, and test them with `bin/test tests/{tests}.rs`."
    ));
    Ok(())
}

fn check_actions(actions: &[Action], is_page: bool) -> Result<()> {
    for (index, Action { name, verb, path }) in actions.iter().enumerate() {
        if name == "routes" {
            return Err(
                "`routes` is the function that lists the actions: choose another name.".into(),
            );
        }
        if is_page && *verb != "get" {
            return Err(format!("A page only shows, so `{name}` belongs in an API."));
        }
        if (actions[..index].iter()).any(|earlier| earlier.verb == *verb && earlier.path == *path) {
            return Err(format!("The route of `{name}` is given twice."));
        }
    }
    Ok(())
}
