//! What each player sees of the claw: the bars that stand in the other's way.

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};
use ts_rs::TS;

use crate::defuse::cases::Verdict;
use crate::defuse::grid::{Square, listed};
use crate::words::joined;
use crate::{Message, messages};

const GRID: &str = "Columns A to D run left to right, and rows 1 to 4 top to bottom.";

/// Something for the claw to pick up.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema, TS)]
#[serde(rename_all = "camelCase")]
pub enum Prize {
    Fish,
    Shell,
    Anchor,
}

/// A prize, and where it lies.
#[derive(Clone, Copy, Debug, Serialize, Deserialize, TS)]
pub struct PlacedPrize {
    pub prize: Prize,
    pub square: Square,
}

/// The cabinet from the front.
#[derive(Serialize, TS)]
pub struct ClawFace {
    /// Where the claw is.
    pub claw: Square,
    /// The squares with a bar below them.
    pub floors: Vec<Square>,
    /// All three.
    pub prizes: Vec<PlacedPrize>,
}

/// The cabinet on the Expert's monitor.
#[derive(Serialize, TS)]
pub struct ClawInstrument {
    /// Where the claw is.
    pub claw: Square,
    /// The squares with a bar on their right.
    pub walls: Vec<Square>,
}

messages! {
    enum PrizeText {
        Then { prize: &'static str } => "defuse-claw-then",
    }
}

impl Prize {
    /// Every cabinet has one of each.
    pub const ALL: [Self; 3] = [Self::Fish, Self::Shell, Self::Anchor];

    /// What files and messages call it.
    pub fn key(self) -> &'static str {
        ["fish", "shell", "anchor"][self as usize]
    }
}

impl Verdict for Prize {
    fn clause(self) -> Message {
        PrizeText::Then { prize: self.key() }.into()
    }
}

impl ClawFace {
    /// As English Markdown.
    pub fn print(&self) -> String {
        let prizes = self.prizes.iter().map(|placed| format!("{} at {}", placed.prize.key(), placed.square));
        format!(
            "{GRID}\n\n- The claw: {}\n- Prizes: {}\n- Squares with a flat bar along their bottom edge: {}\n\n\
             You cannot see the upright bars. Your moves: `A:steer,way=left`, `A:steer,way=right` and `A:grab`.",
            self.claw,
            joined(prizes, ", "),
            listed(&self.floors)
        )
    }
}

impl ClawInstrument {
    /// As English Markdown.
    pub fn print(&self) -> String {
        format!(
            "{GRID}\n\n- The claw: {}\n- Squares with an upright bar along their right edge: {}\n\n\
             You cannot see the flat bars or the prizes. Your moves: `B:steer,way=up` and `B:steer,way=down`.",
            self.claw,
            listed(&self.walls)
        )
    }
}
