//! The imports between the files of each crate. A file imports the one that defines an item which it names.
//!
//! `mod` and `pub use` lines import nothing, and nor do tests, doc links or the bodies of `macro_rules!`.

use std::collections::{BTreeMap, BTreeSet};
use std::path::Path;
use std::sync::LazyLock;

use regex_lite::Regex;
use syn::visit::{self, Visit};
use syn::{Attribute, Item, UseTree, Visibility};

use super::graph::{Imports, Sources};

/// Such as `["super", "view", "View"]`.
type Segments = Vec<String>;

pub fn imports(sources: &Sources) -> Imports<'_> {
    let mut imports = Imports::new();
    for root in sources.keys().filter(|path| path.ends_with("src/lib.rs") || path.ends_with("src/main.rs")) {
        let mut tree = Crate { sources, folder: root.parent().unwrap(), modules: BTreeMap::new() };
        tree.read_file(Segments::new(), root);
        for (at, module) in &tree.modules {
            for path in &module.named {
                if let Some(Found::Item { file, name }) = tree.resolve(at, path, 0) {
                    imports.entry((module.file, file)).or_default().insert(name);
                }
            }
        }
    }
    imports
}

struct Crate<'a> {
    sources: &'a Sources,
    folder: &'a Path,
    /// By their path from the root.
    modules: BTreeMap<Segments, Module<'a>>,
}

struct Module<'a> {
    file: &'a Path,
    defined: BTreeSet<String>,
    /// What each `use` brings into scope, with `*` for the name of a glob.
    used: Vec<(String, Segments)>,
    /// Every path in its code.
    named: BTreeSet<Segments>,
}

enum Found<'a> {
    Module(Segments),
    Item { file: &'a Path, name: String },
}

impl<'a> Crate<'a> {
    fn read_file(&mut self, at: Segments, file: &'a Path) {
        let parsed = syn::parse_file(&self.sources[file]).unwrap_or_else(|error| panic!("{file:?}: {error}"));
        self.read_module(at, file, &parsed.items);
    }

    fn read_module(&mut self, at: Segments, file: &'a Path, items: &[Item]) {
        let mut module = Module { file, defined: BTreeSet::new(), used: Vec::new(), named: BTreeSet::new() };
        for item in items {
            match item {
                Item::Mod(child) if is_test(&child.attrs) => {}
                Item::Mod(child) => {
                    let at = [&at[..], &[child.ident.to_string()]].concat();
                    if let Some((_, items)) = &child.content {
                        self.read_module(at, file, items);
                    } else if let Some(file) = self.file_of(&at) {
                        self.read_file(at, file);
                    }
                }
                _ => module.visit_item(item),
            }
        }
        self.modules.insert(at, module);
    }

    fn file_of(&self, at: &[String]) -> Option<&'a Path> {
        let stem = self.folder.join(at.join("/"));
        let candidates = [stem.with_extension("rs"), stem.join("mod.rs")];
        candidates.iter().find_map(|path| Some(self.sources.get_key_value(path)?.0.as_path()))
    }

    /// Follows a path as far as its first item. `depth` ends the loop that `use anyhow::anyhow` or two globs make.
    fn resolve(&self, from: &[String], path: &[String], depth: usize) -> Option<Found<'a>> {
        let mut at = from.to_vec();
        for (index, segment) in path.iter().enumerate() {
            match segment.as_str() {
                "crate" => at.clear(),
                "super" => drop(at.pop()),
                "self" => {}
                name => match self.look_up(&at, name, index + 1 == path.len(), depth)? {
                    Found::Module(inner) => at = inner,
                    item => return Some(item),
                },
            }
        }
        Some(Found::Module(at))
    }

    fn look_up(&self, at: &[String], name: &str, is_last: bool, depth: usize) -> Option<Found<'a>> {
        let module = self.modules.get(at).filter(|_| depth < 6)?;
        let child = [at, &[name.to_owned()]].concat();
        let child = self.modules.contains_key(&child).then_some(Found::Module(child));
        // A function may share its name with a module, and only the module can have a path go on.
        if child.is_some() && !is_last {
            return child;
        }
        if module.defined.contains(name) {
            return Some(Found::Item { file: module.file, name: name.to_owned() });
        }
        let used_as = |wanted: &str| Vec::from_iter(module.used.iter().filter(|(used, _)| used == wanted));
        let by_name = used_as(name).into_iter().find_map(|(_, path)| self.resolve(at, path, depth + 1));
        by_name.or(child).or_else(|| {
            let through = |glob: &Segments| self.resolve(at, &[&glob[..], &[name.to_owned()]].concat(), depth + 1);
            used_as("*").into_iter().find_map(|(_, glob)| through(glob))
        })
    }
}

impl Module<'_> {
    fn add_use(&mut self, tree: &UseTree, prefix: &[String], is_import: bool) {
        let with = |ident: &syn::Ident| [prefix, &[ident.to_string()]].concat();
        let (name, path) = match tree {
            UseTree::Path(path) => return self.add_use(&path.tree, &with(&path.ident), is_import),
            UseTree::Group(group) => return group.items.iter().for_each(|tree| self.add_use(tree, prefix, is_import)),
            UseTree::Name(leaf) if leaf.ident == "self" => (prefix.last().unwrap().clone(), with(&leaf.ident)),
            UseTree::Name(leaf) => (leaf.ident.to_string(), with(&leaf.ident)),
            UseTree::Rename(leaf) => (leaf.rename.to_string(), with(&leaf.ident)),
            UseTree::Glob(_) => ("*".to_owned(), prefix.to_vec()),
        };
        if is_import {
            self.named.insert(path.clone());
        }
        self.used.push((name, path));
    }
}

impl Visit<'_> for Module<'_> {
    fn visit_item(&mut self, item: &Item) {
        let (attributes, name) = match item {
            Item::Const(item) => (&item.attrs, Some(&item.ident)),
            Item::Enum(item) => (&item.attrs, Some(&item.ident)),
            Item::Fn(item) => (&item.attrs, Some(&item.sig.ident)),
            Item::Static(item) => (&item.attrs, Some(&item.ident)),
            Item::Struct(item) => (&item.attrs, Some(&item.ident)),
            Item::Trait(item) => (&item.attrs, Some(&item.ident)),
            Item::Type(item) => (&item.attrs, Some(&item.ident)),
            Item::Macro(item) => (&item.attrs, item.ident.as_ref()),
            Item::Impl(item) => (&item.attrs, None),
            Item::Use(item) => (&item.attrs, None),
            _ => return,
        };
        if !is_test(attributes) {
            self.defined.extend(name.map(ToString::to_string));
            visit::visit_item(self, item);
        }
    }

    fn visit_impl_item_fn(&mut self, method: &syn::ImplItemFn) {
        if !is_test(&method.attrs) {
            visit::visit_impl_item_fn(self, method);
        }
    }

    fn visit_item_use(&mut self, item: &syn::ItemUse) {
        self.add_use(&item.tree, &[], matches!(item.vis, Visibility::Inherited));
    }

    fn visit_path(&mut self, path: &syn::Path) {
        self.named.insert(path.segments.iter().map(|segment| segment.ident.to_string()).collect());
        visit::visit_path(self, path);
    }

    /// syn leaves a macro's input unparsed, so its paths and the types that it declares are read from its text.
    fn visit_macro(&mut self, call: &syn::Macro) {
        static STRING: LazyLock<Regex> = LazyLock::new(|| Regex::new(r#"(?s)"([^"\\]|\\.)*""#).unwrap());
        static PATH: LazyLock<Regex> = LazyLock::new(|| Regex::new(r"\w+( :: \w+)+").unwrap());
        static TYPE: LazyLock<Regex> = LazyLock::new(|| Regex::new(r"\b(?:enum|struct) (\w+)").unwrap());
        if call.path.is_ident("macro_rules") {
            return;
        }
        let tokens = call.tokens.to_string();
        let code = STRING.replace_all(&tokens, "");
        self.named.extend(PATH.find_iter(&code).map(|path| path.as_str().split(" :: ").map(String::from).collect()));
        self.defined.extend(TYPE.captures_iter(&code).map(|found| found[1].to_owned()));
    }
}

fn is_test(attributes: &[Attribute]) -> bool {
    let conditions = attributes.iter().filter(|attribute| attribute.path().is_ident("cfg"));
    conditions.filter_map(|cfg| cfg.parse_args::<syn::Ident>().ok()).any(|condition| condition == "test")
}
