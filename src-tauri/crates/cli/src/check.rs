//! `check`: every problem in every file, then a count.

use std::collections::HashMap;
use std::io::{self, Write};
use std::path::{Path, PathBuf};
use std::process::ExitCode;

use anyhow::Result;
use two_keys_bundle::{Opened, open_yaml};
use two_keys_rules::load::{Diagnostic, Severity, translation_name};
use two_keys_rules::{BUILT_IN_FILES, MediaProblem, built_in_translations};

use crate::files;

/// A game's problems and those of its translations, each with the name of its file.
type Findings = Vec<(String, Diagnostic)>;

pub fn run(paths: &[PathBuf]) -> Result<ExitCode> {
    let mut checked: Vec<Findings> = Vec::new();
    if paths.is_empty() {
        checked.extend(BUILT_IN_FILES.iter().map(|(name, bytes)| check_built_in(name, bytes)));
    }
    for path in paths {
        let game = files::translated_by(path);
        // A pattern such as `*.yaml` names both.
        if game.as_ref().is_none_or(|game| !paths.contains(game)) {
            checked.extend(check_path(game.as_ref().unwrap_or(path)));
        }
    }

    let mut out = io::stdout().lock();
    let (mut errors, mut warnings) = (0, 0);
    for (file, diagnostic) in checked.iter().flatten() {
        match diagnostic.severity {
            Severity::Error => errors += 1,
            Severity::Warning => warnings += 1,
        }
        writeln!(out, "{}", files::describe(file, diagnostic))?;
    }
    let problems = [(errors, "error"), (warnings, "warning")].into_iter().filter(|(count, _)| *count > 0);
    let problems: Vec<String> = problems.map(|(count, noun)| counted(count, noun)).collect();
    let verdict = if problems.is_empty() { "no problems".to_owned() } else { problems.join(", ") };
    writeln!(out, "{} checked: {verdict}.", counted(checked.len(), "file"))?;
    Ok(if errors == 0 { ExitCode::SUCCESS } else { ExitCode::FAILURE })
}

fn check_built_in(name: &str, bytes: &[u8]) -> Findings {
    let translations = built_in_translations(name);
    let beside = |wanted: &str| translations.iter().find(|(locale, _)| translation_name(name, *locale) == wanted);
    let opened = open_yaml(name, bytes, &mut |path| Ok(beside(path).ok_or(MediaProblem::Missing)?.1.to_vec()));
    findings_of(Path::new(name), &opened)
}

/// Two games in one folder must differ in id, since only one of them could be played.
fn check_path(path: &Path) -> Vec<Findings> {
    let only = |file: &Path, diagnostic| vec![(file.display().to_string(), diagnostic)];
    let unreadable =
        |error: io::Error| failure(format!("It cannot be read: {error}."), "Check the path and its permissions.");
    let found = match files::find(path) {
        Ok(found) if found.is_empty() => {
            let fix = "Give each a name that ends in `.yaml` or `.twokeys`.";
            return vec![only(path, failure("The folder has no game files.".into(), fix))];
        }
        Ok(found) => found,
        Err(error) => return vec![only(path, unreadable(error))],
    };
    let mut owners = HashMap::new();
    let check_file = |file: PathBuf| {
        let opened = match files::open(&file) {
            Ok(opened) => opened,
            Err(error) => return only(&file, unreadable(error)),
        };
        let duplicate = opened.checked.game.as_ref().and_then(|game| {
            let other = owners.insert(game.id().to_owned(), file.display().to_string())?;
            let message = format!("Duplicate id: {other} is also `{}`.", game.id());
            Some(only(&file, failure(message, "Give each game an `id` of its own.")))
        });
        [duplicate.unwrap_or_default(), findings_of(&file, &opened)].concat()
    };
    found.into_iter().map(check_file).collect()
}

fn findings_of(path: &Path, opened: &Opened) -> Findings {
    files::problems_of(path, opened).into_iter().map(|(file, diagnostic)| (file, diagnostic.clone())).collect()
}

fn failure(message: String, fix: &str) -> Diagnostic {
    Diagnostic { severity: Severity::Error, line: 1, column: 1, message, fix: fix.to_owned() }
}

fn counted(count: usize, noun: &str) -> String {
    format!("{count} {noun}{}", if count == 1 { "" } else { "s" })
}
