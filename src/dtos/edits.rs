//! Forms that are saved with what they held when opened, so that two admins' changes both stay.

use schemars::JsonSchema;
use serde::Deserialize;
use ts_rs::TS;
use valka_domain::{
    lesson::{CategoryDetails, CategoryForm},
    program::{ProgramFields, ProgramForm},
    validation::Checked,
};

use crate::db::merge::Edit;

typescript![ProgramEdit, CategoryEdit];

macro_rules! edit {
    ($name:ident, $form:ident, $fields:ident) => {
        #[derive(Deserialize, JsonSchema, TS)]
        #[ts(optional_fields)]
        pub struct $name {
            #[serde(flatten)]
            pub form: $form,
            /// The form as it was opened. With it only the fields that differ are saved, and one
            /// that someone else has changed too gives 409.
            pub opened: Option<$form>,
            /// Saves such a field all the same.
            pub overwrite: Option<bool>,
        }

        impl $name {
            pub fn check(&self) -> Checked<Edit<$fields>> {
                Ok(Edit {
                    saved: self.form.check()?,
                    opened: self.opened.as_ref().map($form::check).transpose()?,
                    overwrite: self.overwrite.unwrap_or(false),
                })
            }
        }
    };
}

edit!(ProgramEdit, ProgramForm, ProgramFields);
edit!(CategoryEdit, CategoryForm, CategoryDetails);
