//! The keys that every game file has. The comments on its fields appear in editors and in `check`.

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};
use ts_rs::TS;

use crate::ByRole;
use crate::schema::markdown;

const COLOUR: &str = "^#([0-9a-fA-F]{3}){1,2}$";

/// What the library and the briefing say about a game.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[serde(rename_all = "camelCase")]
pub struct Header {
    /// A name for keys and saves, of letters, digits and hyphens, such as `my-game`.
    #[schemars(regex(pattern = "^[A-Za-z0-9][A-Za-z0-9_-]*$"), length(max = 64))]
    pub id: String,
    /// The kind of game.
    pub engine: String,
    /// The shelf it goes on, such as `co-op` or `murder-mystery`.
    #[serde(default)]
    #[schemars(length(max = 64))]
    pub category: String,
    /// The name on the cover.
    #[schemars(length(min = 1, max = 200))]
    pub title: String,
    /// One line under the title.
    #[serde(default)]
    #[schemars(length(max = 400))]
    pub tagline: String,
    /// How long a first play takes, in minutes.
    #[schemars(range(min = 1, max = 1440))]
    pub estimated_minutes: u32,
    /// From 1 (anyone) to 5 (fiendish).
    #[schemars(range(min = 1, max = 5))]
    pub difficulty: u8,
    /// How many can play, as `{ min: 2, max: 2 }`.
    #[serde(default)]
    pub players: Players,
    /// The game's colours: `primary`, `accent` and `background`.
    #[serde(default)]
    pub theme: Theme,
    /// A `name` and a `blurb` for each of `A` and `B`.
    pub roles: ByRole<RoleInfo>,
    /// Markdown that both players read first. `{A}` and `{B}` become their names.
    #[serde(default)]
    #[schemars(transform = markdown)]
    pub intro: String,
}

/// How many can play.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema, TS)]
#[serde(default)]
pub struct Players {
    /// 1 if one player may take both roles, else 2.
    #[schemars(range(min = 1, max = 2))]
    pub min: u8,
    /// A table seats two.
    #[schemars(range(min = 1, max = 2))]
    pub max: u8,
}

impl Default for Players {
    fn default() -> Self {
        Self { min: 2, max: 2 }
    }
}

/// The look of a game. Text colours are derived from it, so any theme stays readable.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema, TS)]
#[serde(rename_all = "camelCase")]
pub struct Theme {
    /// A colour in straight quotes, such as `"#b3261e"`. Without them, `#` starts a comment.
    #[schemars(regex(pattern = COLOUR))]
    pub primary: String,
    /// A colour in straight quotes, such as `"#ffcc00"`. Without them, `#` starts a comment.
    #[schemars(regex(pattern = COLOUR))]
    pub accent: String,
    /// A colour in straight quotes, such as `"#0e0e0e"`. Without them, `#` starts a comment.
    #[schemars(regex(pattern = COLOUR))]
    pub background: String,
    /// A bundled face, such as `Playfair Display` or `JetBrains Mono`.
    #[serde(default = "default_heading_font")]
    #[schemars(length(max = 64))]
    pub heading_font: String,
}

impl Theme {
    /// These colours, each as `#rrggbb`, with the default heading font.
    pub fn new(primary: &str, accent: &str, background: &str) -> Self {
        let [primary, accent, background] = [primary, accent, background].map(str::to_owned);
        Self { primary, accent, background, heading_font: default_heading_font() }
    }

    /// Spells every colour as `#rrggbb`.
    pub(crate) fn normalise(&mut self) {
        for colour in [&mut self.primary, &mut self.accent, &mut self.background] {
            if colour.len() == "#rgb".len() {
                *colour = colour.chars().flat_map(|digit| [digit, digit]).skip(1).collect();
            }
            colour.make_ascii_lowercase();
        }
    }
}

impl Default for Theme {
    fn default() -> Self {
        Self::new("#a8742a", "#f2c879", "#14100c")
    }
}

fn default_heading_font() -> String {
    "Playfair Display".to_owned()
}

/// How a role is introduced.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema, TS)]
pub struct RoleInfo {
    /// What this player is called in the game, such as `Technician`.
    #[schemars(length(min = 1, max = 100))]
    pub name: String,
    /// A sentence or two on what they see and do.
    #[serde(default)]
    #[schemars(length(max = 1000))]
    pub blurb: String,
}

impl RoleInfo {
    /// A role of a generated game, which has no file to read it from.
    pub fn new(name: &str, blurb: &str) -> Self {
        Self { name: name.to_owned(), blurb: blurb.to_owned() }
    }
}
