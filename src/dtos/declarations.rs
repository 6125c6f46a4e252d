//! Collects TypeScript declarations into one file.

use std::{
    any::TypeId,
    collections::{BTreeMap, HashSet},
};

use ts_rs::{Config, TS, TypeVisitor};

use crate::error::{Error, Result};

#[derive(Default)]
pub(crate) struct Declarations {
    seen: HashSet<TypeId>,
    by_name: BTreeMap<String, String>,
    clash: Option<String>,
}

impl TypeVisitor for Declarations {
    fn visit<T: TS + 'static + ?Sized>(&mut self) {
        if !self.seen.insert(TypeId::of::<T>()) {
            return;
        }
        // Only named types have a path; `Vec`, `Option` and the primitives have none.
        if T::output_path().is_some() {
            // Ids and counts fit a JavaScript number.
            let config = Config::new().with_large_int("number");
            let declaration = format!(
                "{}export {}\n",
                T::docs().unwrap_or_default(),
                T::decl(&config)
            );
            let earlier = self.by_name.insert(T::ident(&config), declaration.clone());
            if earlier.is_some_and(|earlier| earlier != declaration) {
                self.clash = Some(T::ident(&config));
            }
        }
        T::visit_dependencies(self);
        T::visit_generics(self);
    }
}

impl Declarations {
    pub fn finish(self) -> Result<String> {
        if let Some(name) = self.clash {
            return Err(Error::internal(format!(
                "two different types are named {name}"
            )));
        }
        let declarations: Vec<_> = self.by_name.into_values().collect();
        Ok(format!(
            "// Written by `cargo loco task export_types`.\n\n{}",
            declarations.join("\n")
        ))
    }
}
