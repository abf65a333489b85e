//! Gathers the TypeScript declarations of some Rust types, and of all that they refer to, into one file.

use std::any::TypeId;
use std::collections::{BTreeMap, HashSet};

use ts_rs::{Config, TS, TypeVisitor};

use crate::Engine;

/// One generated TypeScript file.
pub struct Declarations {
    config: Config,
    visited: HashSet<TypeId>,
    by_name: BTreeMap<String, String>,
}

impl Declarations {
    /// Adds a type and everything that it mentions.
    ///
    /// # Panics
    /// If two different types have one name.
    #[must_use]
    pub fn with<T: TS + 'static>(mut self) -> Self {
        self.visit::<T>();
        self
    }

    /// The file's text, with its types in order of name.
    pub fn into_file(self) -> String {
        let notice = "// Generated from the Rust types by `scripts/generate`. Do not edit.\n".to_owned();
        self.by_name.into_values().fold(notice, |file, declaration| format!("{file}\n{declaration}\n"))
    }
}

impl Default for Declarations {
    fn default() -> Self {
        Self { config: Config::new().with_large_int("number"), visited: HashSet::new(), by_name: BTreeMap::new() }
    }
}

impl TypeVisitor for Declarations {
    fn visit<T: TS + 'static + ?Sized>(&mut self) {
        if !self.visited.insert(TypeId::of::<T>()) {
            return;
        }
        if T::output_path().is_some() {
            let declaration = format!("{}export {}", T::docs().unwrap_or_default(), T::decl(&self.config));
            let name = T::ident(&self.config);
            let known = self.by_name.entry(name.clone()).or_insert_with(|| declaration.clone());
            assert_eq!(*known, declaration, "two types are called {name}");
        }
        T::visit_generics(self);
        T::visit_dependencies(self);
    }
}

pub(crate) fn of_engine<E: Engine>() -> String {
    Declarations::default().with::<E::View>().with::<E::Action>().with::<E::Options>().into_file()
}
