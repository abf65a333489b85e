//! The circles in a graph of imports.

use std::collections::{BTreeMap, BTreeSet};
use std::path::{Path, PathBuf};

use petgraph::algo::tarjan_scc;
use petgraph::graphmap::DiGraphMap;

/// The text of each file.
pub type Sources = BTreeMap<PathBuf, String>;

/// For a file and another that it imports, what it names there.
pub type Imports<'a> = BTreeMap<(&'a Path, &'a Path), BTreeSet<String>>;

/// Describes each group of files that can all reach each other. Empty if there is none.
pub fn circles(imports: &Imports<'_>) -> String {
    let graph = DiGraphMap::<&Path, ()>::from_edges(imports.keys().copied());
    let mut report = String::new();
    for files in tarjan_scc(&graph).into_iter().filter(|files| files.len() > 1) {
        report += &format!("A circle of {} files:\n", files.len());
        for ((from, to), names) in imports {
            if from != to && files.contains(from) && files.contains(to) {
                let names = Vec::from_iter(names.iter().cloned()).join(", ");
                report += &format!("  {} -> {}: {names}\n", from.display(), to.display());
            }
        }
    }
    report.replace(std::path::MAIN_SEPARATOR, "/")
}
