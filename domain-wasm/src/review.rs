//! A member's rating of a program.

use serde::Deserialize;

use crate::validation::{Checked, FieldErrors, optional_text};

const MAX_COMMENT_LENGTH: usize = 1000;

#[derive(Debug, Default, Deserialize)]
#[cfg_attr(feature = "json-schema", derive(schemars::JsonSchema), schemars(extend("required" = ["rating"])))]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
#[serde(default)]
pub struct ReviewForm {
    /// Whole stars, from 1 to 5.
    pub rating: Option<f64>,
    pub comment: Option<String>,
}

#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Opinion {
    /// 1 to 5.
    pub rating: i32,
    pub comment: Option<String>,
}

impl ReviewForm {
    pub fn check(&self) -> Checked<Opinion> {
        let mut errors = FieldErrors::default();
        let stars = (1..=5).find(|stars| self.rating == Some(f64::from(*stars)));
        let rating = errors.check(
            "rating",
            stars.ok_or_else(|| "Elegí de 1 a 5 estrellas.".to_owned()),
        );
        let comment = self.comment.as_deref().unwrap_or_default();
        let comment = errors.check("comment", optional_text(comment, MAX_COMMENT_LENGTH));
        errors.finish(|| {
            Some(Opinion {
                rating: rating?,
                comment: comment?,
            })
        })
    }
}
