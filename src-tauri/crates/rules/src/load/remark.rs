//! Words for somebody who has never seen their game as YAML, in place of the diagnostics that speak of it.

use crate::messages;

messages! {
    /// The words are in `maker.ftl`.
    pub(crate) enum Remark {
        NoDescription => "maker-no-description",
        EmptyClue => "maker-empty-clue",
        NoClue => "maker-no-clue",
        SameChoice => "maker-same-choice",
        NoStart => "maker-no-start",
        NoExit => "maker-no-exit",
        TooManyLanterns { limit: usize } => "maker-too-many-lanterns",
        Unreachable { row: usize, column: usize } => "maker-unreachable",
        Stuck { row: usize, column: usize } => "maker-stuck",
        TooLittleOil { steps: u32 } => "maker-too-little-oil",
    }
}
