//! Lists the built-in games without parsing them, which would take most of a launch's time and a fifth of its memory.
//!
//! `content/index.json` has what the library needs of each file. A file that it lacks, or that has changed, is parsed at once.

use std::collections::BTreeMap;
use std::sync::LazyLock;

use serde::{Deserialize, Serialize};

use crate::game::Summary;
use crate::load::{load_built_in, translation_name};
use crate::{Game, Locale};

struct File {
    bytes: &'static [u8],
    checksum: u32,
}

static FILES: &[File] = include!(concat!(env!("OUT_DIR"), "/game_files.rs"));
/// A line for each of `FILES`. A name that lay beside its file's bytes would bring them into memory whenever it was read.
const NAMES: &str = include_str!(concat!(env!("OUT_DIR"), "/game_names.txt"));

fn files() -> impl Iterator<Item = (&'static str, &'static File)> {
    NAMES.lines().zip(FILES)
}

/// The name and bytes of each game's file in `content/games`.
pub static BUILT_IN_FILES: LazyLock<Vec<(String, &[u8])>> = LazyLock::new(|| {
    let games = files().filter(|(name, _)| name.split_once('.').is_some_and(|(_, ending)| ending == "yaml"));
    games.map(|(name, file)| (name.to_owned(), file.bytes)).collect()
});

/// The translations that lie beside one of [`BUILT_IN_FILES`].
pub fn built_in_translations(file: &str) -> Vec<(Locale, &'static [u8])> {
    let named = |wanted: String| files().find(|(name, _)| *name == wanted).map(|(_, file)| file.bytes);
    Locale::others().filter_map(|locale| Some((locale, named(translation_name(file, locale))?))).collect()
}

const INDEX: &str = include_str!("../../../../content/index.json");

#[derive(Serialize, Deserialize)]
struct Entry {
    checksum: Option<u32>,
    summary: Summary,
}

pub(crate) fn built_in_games() -> Vec<Game> {
    let mut index: BTreeMap<&str, Entry> = serde_json::from_str(INDEX).unwrap_or_default();
    let game = |file: &'static (String, &[u8])| match index.remove(file.0.as_str()) {
        Some(entry) if entry.checksum == checksum(&file.0) => Some(Game::unread(entry.summary, || load(file))),
        _ => load(file),
    };
    BUILT_IN_FILES.iter().filter_map(game).collect()
}

/// What `content/index.json` should hold, with a line for each game.
pub fn fresh_index() -> String {
    let line = |file @ (name, _): &(String, &[u8])| {
        let entry = Entry { checksum: checksum(name), summary: load(file)?.summary };
        Some(format!("{name:?}: {}", serde_json::to_string(&entry).ok()?))
    };
    format!("{{\n{}\n}}\n", Vec::from_iter(BUILT_IN_FILES.iter().filter_map(line)).join(",\n"))
}

/// The language of whoever first plays it must not become the game's own.
fn load((name, bytes): &(String, &[u8])) -> Option<Game> {
    Locale::ENGLISH.scope(|| load_built_in(bytes, &built_in_translations(name)))
}

/// That of a game's file and its translations together.
fn checksum(file: &str) -> Option<u32> {
    let own = files().filter(|(name, _)| name.split('.').next() == file.split('.').next());
    own.map(|(_, file)| file.checksum).reduce(|one, other| one ^ other)
}
