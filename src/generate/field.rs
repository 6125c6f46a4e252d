//! A field as a command gives it: `capacity:int!=Cupo`, or `program:references`.

use std::{collections::HashSet, str::FromStr};

use serde::Serialize;

use super::{
    Result,
    name::{Label, Name},
    project::{self, Parent},
};

/// PostgreSQL cuts a longer name short.
const MAX_INDEX_NAME_LENGTH: usize = 63;

#[derive(Clone, Copy, PartialEq, Serialize)]
pub struct Type {
    pub name: &'static str,
    rust: &'static str,
    /// Its function in `migration::columns`.
    column: &'static str,
    /// What a form holds before it is checked.
    typed: &'static str,
    /// What existing rows get when a required column is added.
    pub blank: Option<&'static str>,
}

impl Type {
    const fn text(name: &'static str, rust: &'static str, column: &'static str) -> Self {
        Self {
            name,
            rust,
            column,
            typed: "Option<String>",
            blank: None,
        }
    }

    const fn number(name: &'static str, rust: &'static str, column: &'static str) -> Self {
        Self {
            typed: "Option<TypedNumber>",
            ..Self::text(name, rust, column).or("0")
        }
    }

    const fn or(mut self, blank: &'static str) -> Self {
        self.blank = Some(blank);
        self
    }
}

const TEXT: Type = Type::text("text", "String", "text").or("\"\"");
const BIG_INT: Type = Type::number("big_int", "i64", "big_integer");
const UUID: Type = Type::text("uuid", "Uuid", "uuid");
const BOOL: Type = Type {
    typed: "bool",
    ..Type::text("bool", "bool", "boolean").or("false")
};
const TYPES: [Type; 9] = [
    Type::text("string", "String", "text").or("\"\""),
    TEXT,
    Type::number("int", "i32", "integer"),
    BIG_INT,
    Type::number("float", "f64", "double"),
    BOOL,
    Type::text("date", "NaiveDate", "date"),
    Type::text("timestamp", "DateTime<Utc>", "instant"),
    UUID,
];

#[derive(Clone, Serialize)]
pub struct Field {
    /// The column's.
    pub name: Name,
    label: Label,
    pub kind: Type,
    pub required: bool,
    pub unique: bool,
    pub parent: Option<Parent>,
    /// A reference's name without its `_id`.
    relation: Name,
}

impl FromStr for Field {
    type Err = String;

    fn from_str(typed: &str) -> Result<Self> {
        let (definition, label) = split(typed, '=');
        let (name, rest) = definition
            .split_once(':')
            .ok_or("A field is NAME:TYPE, such as title:string!")?;
        let (marked, column) = split(rest, ':');
        let kind = marked.trim_end_matches(['!', '^', '?']);
        let marks = &marked[kind.len()..];
        let (is_optional, unique) = (marks.contains('?'), marks.contains('^'));
        if is_optional && marks != "?" {
            return Err("A field marked ? is optional, so it takes no ! and no ^.".into());
        }
        let mut name: Name = name.parse()?;
        let mut relation = name.clone();
        let (kind, parent) = if kind == "references" {
            let parent = project::parent(&name.plural()?)?;
            name = column.unwrap_or(&format!("{name}_id")).parse()?;
            relation = name.snake.trim_end_matches("_id").parse()?;
            (if parent.has_uuid { UUID } else { BIG_INT }, Some(parent))
        } else if column.is_some() {
            return Err(unknown_type(rest));
        } else {
            let known = TYPES.into_iter().find(|known| known.name == kind);
            (known.ok_or_else(|| unknown_type(kind))?, None)
        };
        if unique && [TEXT, BOOL].contains(&kind) {
            return Err(format!("A {} cannot be unique.", kind.name));
        }
        // As in Loco, a reference is required unless it is marked. A checkbox has no third state.
        let is_marked_required = !marks.is_empty() || parent.is_some();
        Ok(Self {
            label: label.map_or_else(|| Ok(Label::from(&relation)), str::parse)?,
            required: kind == BOOL || (is_marked_required && !is_optional),
            name,
            kind,
            unique,
            parent,
            relation,
        })
    }
}

fn split(text: &str, at: char) -> (&str, Option<&str>) {
    text.split_once(at)
        .map_or((text, None), |(head, tail)| (head, Some(tail)))
}

fn unknown_type(typed: &str) -> String {
    let known = TYPES.map(|known| known.name).join(", ");
    format!("`{typed}` is not a type. The types are {known} and references.")
}

impl Field {
    pub fn is_indexed(&self) -> bool {
        self.unique || self.parent.is_some()
    }

    pub fn names_a_member(&self) -> bool {
        self.parent.as_ref().is_some_and(Parent::is_members)
    }
}

/// Whether these can be the columns of one table.
pub fn check_columns(table: &Name, fields: &[Field]) -> Result<()> {
    let mut seen = HashSet::new();
    for field in fields {
        let name = field.name.snake.as_str();
        if ["id", "created_at", "updated_at"].contains(&name) {
            return Err(format!("Every table gets `{name}`: leave it out."));
        }
        if !seen.insert(&field.name.pascal) {
            return Err(format!("The field `{name}` is given twice."));
        }
        if name.ends_with("member_id") && !field.names_a_member() {
            return Err(format!(
                "`{name}` must go when its member does: write member:references:{name}."
            ));
        }
        let index = format!("{table}_{name}_unique");
        if field.is_indexed() && index.len() > MAX_INDEX_NAME_LENGTH {
            return Err(format!(
                "`{table}` and `{name}` are too long together to name an index: shorten one."
            ));
        }
    }
    Ok(())
}
