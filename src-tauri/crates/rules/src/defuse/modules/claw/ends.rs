//! What each player sees of the claw: the bars that stand in the other's way.

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};
use ts_rs::TS;

use crate::defuse::cases::Verdict;
use crate::defuse::grid::{Square, listed};
use crate::words::worded;
use crate::{Argument, Conjunction, Message, messages};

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
        Placed { prize: &'static str, square: Square } => "defuse-print-prize",
    }
}

messages! {
    enum EndText {
        Front { claw: Square, prizes: Argument, bars: String } => "defuse-print-claw",
        Monitor { claw: Square, bars: String } => "defuse-print-claw-monitor",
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
    /// As Markdown.
    pub fn print(&self) -> String {
        let placed = |it: &PlacedPrize| PrizeText::Placed { prize: it.prize.key(), square: it.square };
        let prizes = Argument::list(self.prizes.iter().map(placed), Conjunction::Comma);
        worded(EndText::Front { claw: self.claw, prizes, bars: listed(&self.floors) })
    }
}

impl ClawInstrument {
    /// As Markdown.
    pub fn print(&self) -> String {
        worded(EndText::Monitor { claw: self.claw, bars: listed(&self.walls) })
    }
}
