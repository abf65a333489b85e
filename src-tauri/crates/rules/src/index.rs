//! Lists the built-in games without parsing them, which would take most of a launch's time and a fifth of its memory.
//!
//! `content/index.json` has what the library needs of each file. A file that it lacks, or that has changed, is parsed at once.

use std::collections::BTreeMap;
use std::sync::LazyLock;

use include_dir::{Dir, include_dir};
use serde::{Deserialize, Serialize};

use crate::Game;
use crate::game::Summary;
use crate::load::load_built_in;

/// The name and bytes of each file in `content/games`.
pub static BUILT_IN_FILES: LazyLock<Vec<(String, &[u8])>> = LazyLock::new(|| {
    static GAMES: Dir<'_> = include_dir!("$CARGO_MANIFEST_DIR/../../../content/games");
    let yaml = GAMES.files().filter(|file| file.path().extension().is_some_and(|extension| extension == "yaml"));
    yaml.map(|file| (file.path().display().to_string(), file.contents())).collect()
});

const INDEX: &str = include_str!("../../../../content/index.json");
const CHECKSUMS: &[(&str, u32)] = include!(concat!(env!("OUT_DIR"), "/checksums.rs"));

#[derive(Serialize, Deserialize)]
struct Entry {
    checksum: Option<u32>,
    summary: Summary,
}

pub(crate) fn built_in_games() -> Vec<Game> {
    let mut index: BTreeMap<&str, Entry> = serde_json::from_str(INDEX).unwrap_or_default();
    let game = |(name, bytes): &(String, &'static [u8])| match index.remove(name.as_str()) {
        Some(entry) if entry.checksum == checksum(name) => Some(Game::unread(entry.summary, bytes, load_built_in)),
        _ => load_built_in(bytes),
    };
    BUILT_IN_FILES.iter().filter_map(game).collect()
}

/// What `content/index.json` should hold, with a line for each game.
pub fn fresh_index() -> String {
    let line = |(name, bytes): &(String, &[u8])| {
        let entry = Entry { checksum: checksum(name), summary: load_built_in(bytes)?.summary };
        Some(format!("{name:?}: {}", serde_json::to_string(&entry).ok()?))
    };
    format!("{{\n{}\n}}\n", Vec::from_iter(BUILT_IN_FILES.iter().filter_map(line)).join(",\n"))
}

fn checksum(file: &str) -> Option<u32> {
    CHECKSUMS.iter().find(|(name, _)| *name == file).map(|(_, checksum)| *checksum)
}
