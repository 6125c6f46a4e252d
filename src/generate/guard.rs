//! Who may call generated routes: any member, or those who have an ability.

use std::str::FromStr;

use serde::Serialize;

use super::{Result, name::Name, project};

const EXTRACTORS: &str = "src/controllers/extract/ability.rs";

#[derive(Clone, Serialize)]
pub struct Guard {
    extractor: String,
    /// `None` for any member.
    pub ability: Option<String>,
}

impl Guard {
    pub fn members() -> Self {
        Self {
            extractor: "CurrentMember".to_owned(),
            ability: None,
        }
    }
}

impl FromStr for Guard {
    type Err = String;

    fn from_str(typed: &str) -> Result<Self> {
        let ability: Name = typed.parse()?;
        let extractor = format!("Can{}", ability.pascal);
        if !project::read(EXTRACTORS)?.contains(&format!("{extractor}:")) {
            return Err(format!(
                "`{ability}` is not an ability. They are listed in {EXTRACTORS}."
            ));
        }
        Ok(Self {
            extractor,
            ability: Some(ability.snake),
        })
    }
}
