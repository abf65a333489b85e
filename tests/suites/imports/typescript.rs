//! The relative, static imports of TypeScript and Svelte files, those of types included.

use std::path::{Component, Path, PathBuf};

use regex_lite::Regex;

use super::graph::{Imports, Sources};

pub fn imports(sources: &Sources) -> Imports<'_> {
    let statement = Regex::new(r#"(?m)^\s*(?:import|(?:import|export)\s[\w\s{},*$]*\sfrom)\s*['"](\.[^'"]*)"#).unwrap();
    let mut imports = Imports::new();
    for (file, text) in sources {
        for found in statement.captures_iter(text) {
            let specifier = &found[1];
            let stem = beside(file, specifier);
            let candidates = [stem.clone(), stem.with_added_extension("ts"), stem.join("index.ts")];
            if let Some((imported, _)) = candidates.iter().find_map(|path| sources.get_key_value(path)) {
                imports.entry((file, imported)).or_default().insert(specifier.to_owned());
            }
        }
    }
    imports
}

fn beside(file: &Path, specifier: &str) -> PathBuf {
    let mut path = file.parent().unwrap().to_owned();
    for component in Path::new(specifier).components() {
        match component {
            Component::ParentDir => drop(path.pop()),
            Component::Normal(name) => path.push(name),
            _ => {}
        }
    }
    path
}
