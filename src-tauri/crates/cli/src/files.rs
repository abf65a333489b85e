//! Finds and reads game files, and words their diagnostics for a terminal.

use std::fs::{self, File};
use std::io::{self, Read};
use std::path::{Path, PathBuf};

use anyhow::{Context, Result};
use two_keys_bundle::{EXTENSION, MAX_BUNDLE_BYTES, MAX_INPUT_BYTES, Opened, is_bundle, open_bundle, open_yaml};
use two_keys_rules::load::{Diagnostic, MAX_FILE_BYTES, Severity, is_a_game, translation_name};
use two_keys_rules::{Game, Locale, MediaProblem};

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
        let has_a_games_name = name.rsplit_once('.').is_some_and(|(_, end)| ["yaml", "yml", EXTENSION].contains(&end));
        // Editors and macOS leave hidden companions beside a file.
        if !name.starts_with('.') && (entry.file_type()?.is_dir() || has_a_games_name) {
            found.extend(find(&entry.path())?);
        }
    }
    found.retain(|file| translated_by(file).is_none());
    found.sort();
    Ok(found)
}

/// The game's file, if this one is a translation beside it.
pub fn translated_by(file: &Path) -> Option<PathBuf> {
    let game = file.with_extension("").with_extension(file.extension()?);
    let is_named_so = Locale::others().any(|locale| translation_of(&game, locale) == file);
    (is_named_so && game.is_file() && !read_text(file).is_ok_and(|bytes| is_a_game(&bytes))).then_some(game)
}

pub fn translation_of(game: &Path, locale: Locale) -> PathBuf {
    game.with_file_name(translation_name(&game.file_name().unwrap_or_default().to_string_lossy(), locale))
}

/// A YAML file, or as much of it as shows that it is too large.
pub fn read_text(path: &Path) -> io::Result<Vec<u8>> {
    let mut bytes = Vec::new();
    read_up_to(MAX_FILE_BYTES, &mut File::open(path)?, &mut bytes).map(|()| bytes)
}

/// A bundle, or YAML with its media and translations beside it.
pub fn open(path: &Path) -> io::Result<Opened> {
    let (mut file, mut bytes) = (File::open(path)?, Vec::new());
    read_up_to(MAX_FILE_BYTES, &mut file, &mut bytes)?;
    if is_bundle(&path.to_string_lossy(), &bytes) {
        read_up_to(MAX_BUNDLE_BYTES, &mut file, &mut bytes)?;
        return Ok(open_bundle(&bytes));
    }
    let folder = std::path::absolute(path)?.parent().map(Path::to_owned).unwrap_or_default();
    let name = path.file_name().unwrap_or_default().to_string_lossy();
    Ok(open_yaml(&name, &bytes, &mut |name| read_beside(&folder, name)))
}

/// Each problem of a game and of its translations, with the name of the file that it is in.
pub fn problems_of<'a>(path: &Path, opened: &'a Opened) -> Vec<(String, &'a Diagnostic)> {
    let translations = opened.translation_problems.iter().map(|(locale, all)| (translation_of(path, *locale), all));
    let files = [(path.to_owned(), &opened.checked.problems)].into_iter().chain(translations);
    files.flat_map(|(file, all)| all.iter().map(move |it| (file.display().to_string(), &it.diagnostic))).collect()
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
    let opened = open(path).with_context(|| format!("cannot read {}", path.display()))?;
    for (file, error) in problems_of(path, &opened).into_iter().filter(|(_, it)| it.severity == Severity::Error) {
        eprintln!("{}", describe(&file, error));
    }
    let game = opened.checked.game.with_context(|| format!("{} has errors", path.display()))?;
    Ok(game.with_attachments(opened.attachments))
}

/// The form that editors and terminals turn into a link. A file's own text cannot steer the terminal from here.
pub fn describe(file: &str, diagnostic: &Diagnostic) -> String {
    let Diagnostic { severity, line, column, message, fix } = diagnostic;
    let severity = if *severity == Severity::Error { "error" } else { "warning" };
    let [message, fix] = [message, fix].map(|text| terminal::line(&text.replace(['\n', '\t'], " ")));
    let file = terminal::line(file);
    format!("{file}:{line}:{column}: {severity}: {message}\n  fix: {fix}")
}
