//! `check`: every problem in every file, then a count.

use std::collections::HashMap;
use std::io::{self, Write};
use std::path::{Path, PathBuf};
use std::process::ExitCode;

use anyhow::Result;
use two_keys_rules::BUILT_IN_FILES;
use two_keys_rules::load::{Diagnostic, Loaded, Severity, load};

use crate::files;

pub fn run(paths: &[PathBuf]) -> Result<ExitCode> {
    let mut checked: Vec<(String, Loaded)> = Vec::new();
    if paths.is_empty() {
        checked.extend(BUILT_IN_FILES.iter().map(|(name, bytes)| (name.clone(), load(bytes))));
    }
    for path in paths {
        checked.extend(check_path(path));
    }

    let mut out = io::stdout().lock();
    let (mut errors, mut warnings) = (0, 0);
    for (file, loaded) in &checked {
        for diagnostic in &loaded.diagnostics {
            match diagnostic.severity {
                Severity::Error => errors += 1,
                Severity::Warning => warnings += 1,
            }
            writeln!(out, "{}", files::describe(file, diagnostic))?;
        }
    }
    let problems = [(errors, "error"), (warnings, "warning")].into_iter().filter(|(count, _)| *count > 0);
    let problems: Vec<String> = problems.map(|(count, noun)| counted(count, noun)).collect();
    let verdict = if problems.is_empty() { "no problems".to_owned() } else { problems.join(", ") };
    writeln!(out, "{} checked: {verdict}.", counted(checked.len(), "file"))?;
    Ok(if errors == 0 { ExitCode::SUCCESS } else { ExitCode::FAILURE })
}

/// Two games in one folder must differ in id, since only one of them could be played.
fn check_path(path: &Path) -> Vec<(String, Loaded)> {
    let unreadable =
        |error: io::Error| failure(format!("It cannot be read: {error}."), "Check the path and its permissions.");
    let found = match files::find(path) {
        Ok(found) if found.is_empty() => {
            Err(failure("The folder has no game files.".into(), "Give each a name that ends in `.yaml` or `.twokeys`."))
        }
        found => found.map_err(unreadable),
    };
    let found = match found {
        Ok(found) => found,
        Err(diagnostic) => {
            return vec![(path.display().to_string(), Loaded { game: None, diagnostics: vec![diagnostic] })];
        }
    };
    let mut owners = HashMap::new();
    let check_file = |file: PathBuf| {
        let name = file.display().to_string();
        let mut loaded =
            files::read(&file).unwrap_or_else(|error| Loaded { game: None, diagnostics: vec![unreadable(error)] });
        if let Some(game) = &loaded.game
            && let Some(other) = owners.insert(game.id().to_owned(), name.clone())
        {
            let message = format!("Duplicate id: {other} is also `{}`.", game.id());
            loaded.diagnostics.insert(0, failure(message, "Give each game an `id` of its own."));
        }
        (name, loaded)
    };
    found.into_iter().map(check_file).collect()
}

fn failure(message: String, fix: &str) -> Diagnostic {
    Diagnostic { severity: Severity::Error, line: 1, column: 1, message, fix: fix.to_owned() }
}

fn counted(count: usize, noun: &str) -> String {
    format!("{count} {noun}{}", if count == 1 { "" } else { "s" })
}
