//! The games that are dealt for a date or for a pair, and so stand beside the library: tonight's, and the house's.

use serde::{Deserialize, Serialize};
use ts_rs::TS;
use two_keys_rules::Grade;

/// What a pair can play beside the library.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, TS)]
#[serde(rename_all = "camelCase")]
pub struct Specials {
    /// The host's, as `YYYY-MM-DD`.
    pub date: String,
    /// That of the game which `tonight` begins, and of its card while it is unfinished.
    pub tonight: String,
    /// The engine that plays it.
    pub engine: String,
    /// The dates whose game the pair have won, the latest first.
    pub days_won: Vec<String>,
    /// Those whose game they began, and did not win.
    pub days_tried: Vec<String>,
    /// How many the pair have won together.
    pub keys: usize,
    /// In the order of their story.
    pub doors: Vec<HouseDoor>,
}

/// One door of the house.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, TS)]
#[serde(rename_all = "camelCase")]
pub struct HouseDoor {
    /// The id of its chapter, and of its card while that is unfinished.
    pub game: String,
    /// How many keys open it.
    pub keys_needed: usize,
    /// That of the key behind it, once the pair have won that.
    pub grade: Option<Grade>,
}
