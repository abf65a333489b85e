//! Something that one role holds, and what it looks like.

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};
use ts_rs::TS;

use super::picture::{Drawing, Grid, Scrap};
use crate::Media;

/// Something that one role holds.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize, TS)]
pub struct Clue {
    /// What a lock's `needs` call it.
    pub id: String,
    /// What the thing is, in plain text.
    pub title: String,
    /// What it is drawn as, such as a letter or a receipt.
    #[serde(rename = "type")]
    pub look: Look,
    /// Markdown.
    pub body: String,
    /// A picture made of square cells.
    pub grid: Option<Grid>,
    /// A picture that was read from SVG.
    pub drawing: Option<Drawing>,
    /// Its photo and its recording.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    #[ts(as = "Option<_>", optional)]
    pub attached: Vec<Media>,
    /// Pieces of photos.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    #[ts(as = "Option<_>", optional)]
    pub scraps: Vec<Scrap>,
}

/// What a clue looks like.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize, JsonSchema, TS)]
#[serde(rename_all = "lowercase")]
pub enum Look {
    #[default]
    Document,
    Log,
    Report,
    Note,
    Table,
    Transcript,
    Diagram,
    Letter,
    Telegram,
    Chat,
    Newspaper,
    Receipt,
    Sign,
    Card,
    Whiteboard,
    Chalkboard,
    Screen,
    Parchment,
    Map,
    Photo,
    Panel,
}

impl Look {
    /// Whether a new line in the file is a new line on the screen. Otherwise the text reflows as prose.
    pub fn keeps_line_breaks(self) -> bool {
        use Look::{Card, Chalkboard, Chat, Log, Receipt, Screen, Sign, Telegram, Transcript, Whiteboard};
        matches!(self, Log | Transcript | Telegram | Chat | Receipt | Sign | Card | Whiteboard | Chalkboard | Screen)
    }
}
