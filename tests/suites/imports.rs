//! No files import each other in a circle. A failure lists each circle, with the imports that make it.

mod graph;
mod rust;
mod typescript;

use std::path::{Path, PathBuf};

use graph::{Sources, circles};
use two_keys_tests::repository;
use walkdir::{DirEntry, WalkDir};

/// Every file in these folders that has one of these extensions, by its path in the repository.
fn sources(folders: &[&str], extensions: &[&str]) -> Sources {
    let is_built = |entry: &DirEntry| entry.file_name() == "target" || entry.file_name() == "node_modules";
    let walk = |folder: &&str| WalkDir::new(repository(folder)).into_iter().filter_entry(|entry| !is_built(entry));
    let paths = folders.iter().flat_map(walk).map(|entry| entry.unwrap().into_path());
    let wanted = paths.filter(|path| extensions.iter().any(|extension| path.extension() == Some(extension.as_ref())));
    let relative = |path: &Path| path.strip_prefix(repository("")).unwrap().to_owned();
    wanted.map(|path| (relative(&path), std::fs::read_to_string(path).unwrap())).collect()
}

fn fixture(files: &[(&str, &str)]) -> Sources {
    files.iter().map(|&(path, text)| (PathBuf::from(path), text.to_owned())).collect()
}

#[test]
fn no_rust_files_import_each_other_in_a_circle() {
    let found = circles(&rust::imports(&sources(&["src-tauri", "tests"], &["rs"])));
    assert!(found.is_empty(), "\n{found}");
}

#[test]
fn no_typescript_files_import_each_other_in_a_circle() {
    let found = circles(&typescript::imports(&sources(&["ui/src", "tests/e2e"], &["ts", "svelte"])));
    assert!(found.is_empty(), "\n{found}");
}

#[test]
fn a_rust_circle_is_found_through_re_exports_and_macros_but_not_through_tests_or_docs() {
    let sources = fixture(&[
        ("src/lib.rs", "mod a; mod b; mod c; pub use a::A; pub use c::*; pub struct Root;"),
        ("src/a/mod.rs", "mod child; messages! { pub enum A {} } fn run() { vec![child::run()]; }"),
        ("src/a/child.rs", "use crate::{b, Root}; pub fn run() { b::run() }"),
        ("src/b.rs", "use crate::{A as Renamed, C}; pub fn run() {}"),
        ("src/c.rs", "#[doc = \"[crate::A]\"] pub struct C; #[cfg(test)] mod tests { use crate::A; }"),
    ]);
    let expected = "A circle of 3 files:
  src/a/child.rs -> src/b.rs: run
  src/a/mod.rs -> src/a/child.rs: run
  src/b.rs -> src/a/mod.rs: A
";
    assert_eq!(circles(&rust::imports(&sources)), expected);
}

#[test]
fn a_typescript_circle_is_found_through_types_but_not_through_lazy_imports() {
    let sources = fixture(&[
        ("a/index.ts", "import Tree from '../Tree.svelte';\nconst lazy = import('../lazy');"),
        ("Tree.svelte", "<script>\n  import Tree from './Tree.svelte';\n  import type {\n A,\n } from './a';"),
        ("lazy.ts", "import './a';"),
    ]);
    let expected = "A circle of 2 files:
  Tree.svelte -> a/index.ts: ./a
  a/index.ts -> Tree.svelte: ../Tree.svelte
";
    assert_eq!(circles(&typescript::imports(&sources)), expected);
}
