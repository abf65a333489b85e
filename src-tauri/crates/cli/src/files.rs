//! Finds and reads game files, and words their diagnostics for a terminal.

use std::fs::{self, File};
use std::io::{self, Read};
use std::path::{Path, PathBuf};

use anyhow::{Context, Result};
use two_keys_rules::Game;
use two_keys_rules::load::{Diagnostic, Loaded, MAX_FILE_BYTES, Severity, load};

use crate::terminal;

/// The path itself if it is a file, or else the YAML files in it and below it, in order.
pub fn find(path: &Path) -> io::Result<Vec<PathBuf>> {
    if !fs::metadata(path)?.is_dir() {
        return Ok(vec![path.to_owned()]);
    }
    let mut found = Vec::new();
    for entry in fs::read_dir(path)? {
        let entry = entry?;
        let name = entry.file_name().to_string_lossy().to_lowercase();
        // Editors and macOS leave hidden companions beside a file.
        if !name.starts_with('.') && (entry.file_type()?.is_dir() || name.ends_with(".yaml") || name.ends_with(".yml"))
        {
            found.extend(find(&entry.path())?);
        }
    }
    found.sort();
    Ok(found)
}

/// Reads no more than it takes to know that a file is too large.
pub fn read(path: &Path) -> io::Result<Loaded> {
    let mut bytes = Vec::new();
    File::open(path)?.take(MAX_FILE_BYTES as u64 + 1).read_to_end(&mut bytes)?;
    Ok(load(&bytes))
}

/// The games in a folder. A file with errors is reported on standard error and left out.
pub fn games_in(folder: &Path) -> Result<Vec<Game>> {
    let mut games = Vec::new();
    for path in find(folder).with_context(|| format!("cannot read {}", folder.display()))? {
        match game_at(&path) {
            Ok(game) => games.push(game),
            Err(error) => eprintln!("warning: {}, so it is left out", terminal::line(&format!("{error:#}"))),
        }
    }
    Ok(games)
}

/// The game in a file. Its errors, if it has any, go to standard error.
pub fn game_at(path: &Path) -> Result<Game> {
    let loaded = read(path).with_context(|| format!("cannot read {}", path.display()))?;
    for error in loaded.diagnostics.iter().filter(|diagnostic| diagnostic.severity == Severity::Error) {
        eprintln!("{}", describe(&path.display().to_string(), error));
    }
    loaded.game.with_context(|| format!("{} has errors", path.display()))
}

/// The form that editors and terminals turn into a link. A file's own text cannot steer the terminal from here.
pub fn describe(file: &str, diagnostic: &Diagnostic) -> String {
    let Diagnostic { severity, line, column, message, fix } = diagnostic;
    let severity = if *severity == Severity::Error { "error" } else { "warning" };
    let [message, fix] = [message, fix].map(|text| terminal::line(&text.replace(['\n', '\t'], " ")));
    let file = terminal::line(file);
    format!("{file}:{line}:{column}: {severity}: {message}\n  fix: {fix}")
}
