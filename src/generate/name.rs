//! The names and labels that a command gives, checked so that they are safe to put in code.

use std::{fmt, str::FromStr};

use heck::{ToKebabCase, ToSnakeCase, ToUpperCamelCase};
use serde::Serialize;

use super::Result;

const MAX_LENGTH: usize = 60;
const KEYWORDS: &str = "abstract as async await become box break const continue crate do dyn else \
    enum extern false final fn for gen if impl in let loop macro match mod move mut override priv \
    pub ref return self static struct super trait true try type typeof unsafe unsized use virtual \
    where while yield";
/// The types that generated files use, and so cannot define.
const TYPES_IN_USE: &str = "ActiveModel AppContext Column ColumnType Condition DateTime Default \
    Entity Error Expr Job Json Lane Listing Model Option PrimaryKey Relation Result Select Send Set \
    Some String Task TaskInfo Transaction Uuid Value Vars Vec";

/// One name in each case that code needs.
#[derive(Clone, Serialize)]
pub struct Name {
    pub snake: String,
    pub pascal: String,
    pub kebab: String,
}

impl FromStr for Name {
    type Err = String;

    fn from_str(typed: &str) -> Result<Self> {
        let is_allowed = |c: char| c.is_ascii_alphanumeric() || matches!(c, '_' | '-');
        if !typed.starts_with(|c: char| c.is_ascii_alphabetic()) || !typed.chars().all(is_allowed) {
            return Err(format!(
                "`{typed}` is not a name: use ASCII letters, digits and _, with a letter first."
            ));
        }
        if typed.len() > MAX_LENGTH {
            return Err(format!("A name has at most {MAX_LENGTH} characters."));
        }
        let snake = typed.to_snake_case();
        if KEYWORDS.split(' ').any(|keyword| keyword == snake) {
            return Err(format!("`{snake}` is a Rust keyword: choose another name."));
        }
        Ok(Self {
            pascal: snake.to_upper_camel_case(),
            kebab: snake.to_kebab_case(),
            snake,
        })
    }
}

impl fmt::Display for Name {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        formatter.write_str(&self.snake)
    }
}

impl Name {
    pub fn singular(&self) -> Result<Self> {
        self.with_last_word(cruet::to_singular)
    }

    pub fn plural(&self) -> Result<Self> {
        self.with_last_word(cruet::to_plural)
    }

    fn with_last_word(&self, inflect: fn(&str) -> String) -> Result<Self> {
        let start = self.snake.rfind('_').map_or(0, |at| at + 1);
        let (head, last) = self.snake.split_at(start);
        format!("{head}{}", inflect(last)).parse()
    }

    /// For a name that becomes a type.
    pub fn check_as_type(&self) -> Result<()> {
        let pascal = &self.pascal;
        if TYPES_IN_USE.split(' ').any(|used| used == pascal) {
            return Err(format!(
                "`{pascal}` is a type that the generated code uses: choose another name."
            ));
        }
        Ok(())
    }
}

/// What the interface calls something. It needs no escaping in Rust, TypeScript or a template.
#[derive(Clone, Serialize)]
pub struct Label(String);

impl FromStr for Label {
    type Err = String;

    fn from_str(typed: &str) -> Result<Self> {
        const MARKS: &str = ".,:¿?¡!()%/-";
        let label = typed.trim();
        let is_allowed = |c: char| c.is_alphanumeric() || c == ' ' || MARKS.contains(c);
        if !(1..=MAX_LENGTH).contains(&label.chars().count()) || !label.chars().all(is_allowed) {
            return Err(format!(
                "A label has 1 to {MAX_LENGTH} letters, digits, spaces or marks of {MARKS}"
            ));
        }
        Ok(Self(label.to_owned()))
    }
}

impl fmt::Display for Label {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        formatter.write_str(&self.0)
    }
}

impl From<&Name> for Label {
    fn from(name: &Name) -> Self {
        let mut words = name.snake.replace('_', " ");
        words[..1].make_ascii_uppercase();
        Self(words)
    }
}
