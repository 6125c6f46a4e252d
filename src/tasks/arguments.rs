//! Reads a task's `key:value` arguments, and names the one that is wrong.

use loco_rs::{Error, Result, task::Vars};

/// A misspelt argument would be ignored, and the task would do something else than was meant.
pub fn allow_only(vars: &Vars, known: &[&str]) -> Result<()> {
    let Some(unknown) = vars.cli.keys().find(|name| !known.contains(&name.as_str())) else {
        return Ok(());
    };
    let known = if known.is_empty() {
        "none".to_owned()
    } else {
        known.join(" and ")
    };
    Err(Error::Message(format!(
        "{unknown}: is not an argument of this task, which takes {known}."
    )))
}

pub fn switch(vars: &Vars, name: &str) -> Result<Option<bool>> {
    option(vars, name, "true or false", |value| value.parse().ok())
}

pub fn option<T>(
    vars: &Vars,
    name: &str,
    expected: &str,
    read: impl Fn(&str) -> Option<T>,
) -> Result<Option<T>> {
    let refuse = || Error::Message(format!("{name}: must be {expected}."));
    vars.cli
        .get(name)
        .map(|value| read(value).ok_or_else(refuse))
        .transpose()
}
