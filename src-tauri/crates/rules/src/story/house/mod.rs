//! The house: four doors that a pair's keys open, with one story behind them whose puzzles are dealt from those keys.
//!
//! A door's file in `content/house` is a story with slots. `ring` makes the keys safe to show, each of `locks` deals the
//! slots of one stage, and `words` fills them in.

mod dealer;
mod door;
mod facts;
mod locks;
mod messages;
mod ring;
mod square;
mod words;

pub use door::DOORS;
pub use ring::HeldKey;

use serde::Deserialize;

use super::Story;
use super::source::StorySource;
use crate::load::Report;
use crate::{Engine, Game, Header, Refusal};
use messages::HouseRefusal;

/// That of a door's game. No file's id has a colon, so no added game shares its history.
pub fn id(door: usize) -> String {
    format!("house:{door}")
}

/// The story behind a door, counted from 1. The same keys, in any order, and the same seed deal the same game.
///
/// Refuses an unknown door, or fewer keys than [`DOORS`] asks for.
pub fn deal(door: usize, keys: &[HeldKey], utc_offset_minutes: i32, seed: u64) -> Result<Game, Refusal> {
    let story = door::story(door, keys, utc_offset_minutes, seed)?;
    let header = Header::deserialize(&story).map_err(|_| HouseRefusal::Stuck)?;
    let source = StorySource::deserialize(&story).map_err(|_| HouseRefusal::Stuck)?;
    let mut report = Report::default();
    let mut content = Story::load(&header, source, &mut report).ok_or(HouseRefusal::Stuck)?;
    // A file's chapters always award keys, but a door awards one, at its end.
    for chapter in &mut content.chapters {
        chapter.key_name = None;
    }
    let game = Game::new::<Story>(header, content, false).filter(|_| !report.has_errors());
    game.map(|game| game.with_id(id(door))).ok_or_else(|| HouseRefusal::Stuck.into())
}

/// The same deal as an ordinary story file, answers included, for `check` and for the story bot.
pub fn file(door: usize, keys: &[HeldKey], utc_offset_minutes: i32, seed: u64) -> Result<String, Refusal> {
    let story = door::story(door, keys, utc_offset_minutes, seed)?;
    serde_yaml::to_string(&story).map_err(|_| HouseRefusal::Stuck.into())
}
