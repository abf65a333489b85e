//! What a seat is shown.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};
use serde_json::Value;
use ts_rs::TS;
use two_keys_rules::{ByRole, Clock, Deduction, Grade, Message, Names, Players, Role, RoleInfo, Stage, Theme};

use crate::Player;

/// The table from one seat.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, TS)]
#[serde(rename_all = "camelCase")]
pub struct SeatView {
    pub me: Player,
    pub partner: Option<Player>,
    pub partner_away: bool,
    pub play: Option<Play>,
    /// A won game that the partner has left, once this seat has made a move in its ending.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    #[ts(optional)]
    pub ending: Option<Box<Play>>,
}

/// The game on the table, from one seat.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, TS)]
#[serde(rename_all = "camelCase")]
pub struct Play {
    pub game: String,
    pub engine: String,
    pub title: String,
    pub theme: Theme,
    pub roles: ByRole<RoleInfo>,
    /// Markdown, in the briefing only.
    pub intro: String,
    pub role: Role,
    pub names: Names,
    pub phase: Phase,
    pub pause: Option<PauseCause>,
    /// From 1.
    pub stage: usize,
    /// Null in an endless game.
    pub stage_count: Option<usize>,
    pub stage_info: StageInfo,
    /// In a debrief only.
    pub next_stage: Option<StageInfo>,
    /// Goes up with each deal at this table.
    pub attempt: u64,
    /// Names the deal. Unlike `attempt` it is random, so a host that lost its last moments cannot reuse it.
    pub deal: u32,
    /// What `deal` was when this puzzle was dealt. It outlasts a save, so notes on the puzzle can be filed under it.
    /// Null from an older host.
    #[serde(default)]
    pub puzzle: Option<u32>,
    pub ready: ByRole<bool>,
    pub clock: Clock,
    /// The engine's view. Empty in a briefing or a pause.
    pub view: Value,
    pub scratch: BTreeMap<String, Value>,
    /// The key just won.
    pub award: Option<Award>,
    /// All that kept that key from gold.
    #[serde(default)]
    pub deductions: Vec<Deduction>,
    /// In an endless game only.
    pub streak: Option<Streak>,
    /// No keys are awarded.
    pub practice: bool,
    /// Leaving ends it, with nothing to continue.
    #[serde(default)]
    pub disposable: bool,
    /// One player holds both roles.
    pub solo: bool,
    pub can_swap: bool,
    pub partner_away: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, TS)]
#[serde(rename_all = "lowercase")]
pub enum Phase {
    Briefing,
    Playing,
    Paused,
    /// A stage is won, and another follows.
    Debrief,
    /// The last stage is won.
    Won,
    Lost,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, TS)]
#[serde(rename_all = "lowercase")]
pub enum PauseCause {
    Asked,
    /// Somebody fell silent during a countdown.
    Away,
    /// One device is changing hands.
    Handover,
    /// The game came out of a save.
    Resumed,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, TS)]
#[serde(rename_all = "camelCase")]
pub struct StageInfo {
    pub title: String,
    /// `title` as data. Absent from an older host, and where the words are an author's.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    #[ts(optional)]
    pub title_text: Option<Message>,
    /// Markdown.
    pub brief: String,
    /// `brief` as data. Absent from an older host, and where the words are an author's.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    #[ts(optional)]
    pub brief_text: Option<Message>,
    pub key_name: Option<String>,
}

impl StageInfo {
    pub(crate) fn new(stage: &Stage, names: &Names) -> Self {
        let (title, brief) = (names.fill_plain(&stage.title), names.fill_markdown(&stage.brief));
        Self {
            title,
            title_text: stage.title_text.clone(),
            brief,
            brief_text: stage.brief_text.clone(),
            key_name: stage.key_name.as_ref().map(|name| names.fill_plain(name)),
        }
    }
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, TS)]
pub struct Award {
    pub name: String,
    pub grade: Grade,
}

/// Stages won in a row.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, TS)]
pub struct Streak {
    pub current: usize,
    pub best: usize,
}

/// A game in the library.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, TS)]
#[serde(rename_all = "camelCase")]
pub struct Card {
    pub id: String,
    pub engine: String,
    pub category: String,
    pub title: String,
    pub tagline: String,
    pub estimated_minutes: u32,
    pub difficulty: u8,
    pub players: Players,
    pub theme: Theme,
    pub roles: ByRole<RoleInfo>,
    pub stage_count: usize,
    pub keys: Vec<KeySlot>,
    /// The host's owner imported it.
    pub added: bool,
    /// Set when `continue` works.
    pub resume: Option<Resume>,
    /// Only a save is left of it: an endless run, or a game whose file was removed.
    pub resume_only: bool,
}

impl Card {
    /// With `{A}` and `{B}` filled in as `viewer` would play it: in their saved role, or else as A.
    #[must_use]
    pub fn with_names(mut self, viewer: &str, partner: &str) -> Self {
        let playing = |role| Names::from_fn(|of| if of == role { viewer } else { partner }.to_owned());
        let names = playing(self.resume.and_then(|resume| resume.role).unwrap_or(Role::A));
        let keys = self.keys.iter_mut().map(|key| &mut key.name);
        for text in keys.chain([&mut self.title, &mut self.tagline]) {
            *text = names.fill_plain(text);
        }
        // Each role is described as it would be if the viewer chose it.
        for role in Role::BOTH {
            let RoleInfo { name, blurb } = &mut self.roles[role];
            (*name, *blurb) = (playing(role).fill_plain(name), playing(role).fill_plain(blurb));
        }
        self
    }
}

/// A key that a game has to give, with the best grade so far.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, TS)]
pub struct KeySlot {
    pub stage: String,
    pub name: String,
    pub grade: Option<Grade>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, TS)]
pub struct Resume {
    /// From 1.
    pub stage: usize,
    /// Null when going on from a key rather than a save.
    pub role: Option<Role>,
}

/// A key on the keyring.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, TS)]
#[serde(rename_all = "camelCase")]
pub struct Key {
    pub game: String,
    pub game_title: String,
    pub stage: String,
    pub name: String,
    pub grade: Grade,
    /// Unix seconds.
    pub won_at: u64,
    /// Null for a key won alone.
    pub partner: Option<String>,
}

impl Key {
    /// A key is saved with its names filled in, unless an older release saved it. Who had which role is then unknown.
    #[must_use]
    pub fn with_names(self, owner: &str) -> Self {
        if !self.name.contains('{') && !self.game_title.contains('{') {
            return self;
        }
        let names = Names { a: owner.to_owned(), b: self.partner.as_deref().unwrap_or(owner).to_owned() };
        Self { name: names.fill_plain(&self.name), game_title: names.fill_plain(&self.game_title), ..self }
    }
}
