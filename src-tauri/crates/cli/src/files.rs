//! Finds and reads game files, and words their diagnostics for a terminal.

use std::fs::{self, File};
use std::io::{self, Read};
use std::path::{Path, PathBuf};

use anyhow::{Context, Result};
use two_keys_bundle::{EXTENSION, MAX_BUNDLE_BYTES, MAX_INPUT_BYTES, Opened, is_bundle, open_bundle, open_yaml};
use two_keys_rules::load::{Diagnostic, Loaded, MAX_FILE_BYTES, Severity};
use two_keys_rules::{Game, MediaProblem};

use crate::terminal;

/// The path itself if it is a file, or else the YAML files and bundles in it and below it, in order.
pub fn find(path: &Path) -> io::Result<Vec<PathBuf>> {
    if !fs::metadata(path)?.is_dir() {
        return Ok(vec![path.to_owned()]);
    }
    let mut found = Vec::new();
    for entry in fs::read_dir(path)? {
        let entry = entry?;
        let name = entry.file_name().to_string_lossy().to_lowercase();
        let is_a_game = name.rsplit_once('.').is_some_and(|(_, end)| ["yaml", "yml", EXTENSION].contains(&end));
        // Editors and macOS leave hidden companions beside a file.
        if !name.starts_with('.') && (entry.file_type()?.is_dir() || is_a_game) {
            found.extend(find(&entry.path())?);
        }
    }
    found.sort();
    Ok(found)
}

/// A bundle, or YAML with its media beside it.
pub fn open(path: &Path) -> io::Result<Opened> {
    let (mut file, mut bytes) = (File::open(path)?, Vec::new());
    read_up_to(MAX_FILE_BYTES, &mut file, &mut bytes)?;
    if is_bundle(&path.to_string_lossy(), &bytes) {
        read_up_to(MAX_BUNDLE_BYTES, &mut file, &mut bytes)?;
        return Ok(open_bundle(&bytes));
    }
    let folder = std::path::absolute(path)?.parent().map(Path::to_owned).unwrap_or_default();
    Ok(open_yaml(&bytes, &mut |name| read_beside(&folder, name)))
}

/// The same, as a game that carries its media.
pub fn read(path: &Path) -> io::Result<Loaded> {
    let Opened { checked, attachments, .. } = open(path)?;
    let Loaded { game, diagnostics } = checked.into();
    Ok(Loaded { game: game.map(|game| game.with_attachments(attachments)), diagnostics })
}

/// A link must not lead out of the folder either, or a game from a stranger could pack any photo on the disk.
fn read_beside(folder: &Path, name: &str) -> Result<Vec<u8>, MediaProblem> {
    let [folder, path] =
        [folder, &folder.join(name)].map(|path| fs::canonicalize(path).map_err(|_| MediaProblem::Missing));
    let (folder, path, mut bytes) = (folder?, path?, Vec::new());
    if !path.starts_with(folder) {
        return Err(MediaProblem::Outside);
    } else if !path.is_file() {
        return Err(MediaProblem::UnknownKind);
    }
    let read = File::open(path).and_then(|mut file| read_up_to(MAX_INPUT_BYTES, &mut file, &mut bytes));
    read.map(|()| bytes).map_err(|_| MediaProblem::Missing)
}

/// Reads no more than it takes to know that a file is too large.
fn read_up_to(limit: usize, file: &mut File, bytes: &mut Vec<u8>) -> io::Result<()> {
    file.take((limit + 1 - bytes.len()) as u64).read_to_end(bytes).map(drop)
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
