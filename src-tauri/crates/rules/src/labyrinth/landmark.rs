//! The name of a landmark: an author's own words, or one of the engine's.

use serde::{Deserialize, Serialize};

use super::messages::LabyrinthLine;
use crate::{Message, Names};

/// What the digits `1` to `9` stand for when nobody has named them.
pub(super) static STOCK_LANDMARKS: [LabyrinthLine; 9] = [
    LabyrinthLine::Fountain,
    LabyrinthLine::Bell,
    LabyrinthLine::Skull,
    LabyrinthLine::Anchor,
    LabyrinthLine::Crown,
    LabyrinthLine::Clock,
    LabyrinthLine::Book,
    LabyrinthLine::Sword,
    LabyrinthLine::Cat,
];

#[derive(Debug, Serialize, Deserialize)]
#[serde(untagged)]
pub(super) enum Landmark {
    Authored(String),
    Stock(Message),
}

impl Landmark {
    pub fn stock(name: &LabyrinthLine) -> Self {
        Self::Stock(name.clone().into())
    }

    /// As the author wrote it, or in the current language.
    pub fn name(&self, names: &Names) -> String {
        match self {
            Self::Authored(name) => names.fill_plain(name),
            Self::Stock(name) => name.to_string(),
        }
    }

    pub fn text(&self) -> Option<Message> {
        match self {
            Self::Authored(_) => None,
            Self::Stock(name) => Some(name.clone()),
        }
    }
}
