//! What a seat is shown.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};
use serde_json::Value;
use ts_rs::TS;
use two_keys_rules::{
    ByRole, Clock, Deduction, Game, Grade, Letter, Media, Message, Names, Players, Role, RoleInfo, Theme,
};

use crate::{Player, Specials};

/// The table from one seat.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, TS)]
#[serde(rename_all = "camelCase")]
pub struct SeatView {
    /// Whoever has this seat.
    pub me: Player,
    /// Null while the other seat is free.
    pub partner: Option<Player>,
    /// The other seat's player is disconnected or silent.
    pub partner_away: bool,
    /// They are away because they chose to leave.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    #[ts(as = "Option<_>", optional)]
    pub partner_left: bool,
    /// Null in the library.
    pub play: Option<Play>,
    /// A won game that the partner has left, once this seat has made a move in its ending.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    #[ts(optional)]
    pub ending: Option<Box<Play>>,
    /// In the library of two players with a link or one device. An older host has none.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    #[ts(optional)]
    pub specials: Option<Box<Specials>>,
}

/// The game on the table, from one seat.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, TS)]
#[serde(rename_all = "camelCase")]
pub struct Play {
    /// Its id.
    pub game: String,
    /// The engine whose board draws `view`.
    pub engine: String,
    /// With names filled in, like all the text here.
    pub title: String,
    /// Its colours and fonts.
    pub theme: Theme,
    /// What each role is called, and does.
    pub roles: ByRole<RoleInfo>,
    /// Markdown, in the briefing only.
    pub intro: String,
    /// This seat's.
    pub role: Role,
    /// Who plays each role.
    pub names: Names,
    /// Which screen to show.
    pub phase: Phase,
    /// Why it is paused, if it is.
    pub pause: Option<PauseCause>,
    /// From 1.
    pub stage: usize,
    /// Null in an endless game.
    pub stage_count: Option<usize>,
    /// The stage in hand, which in a debrief is the one just won.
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
    /// Who has turned their key.
    pub ready: ByRole<bool>,
    /// As it read when this was built.
    pub clock: Clock,
    /// The engine's view. Empty in a briefing or a pause.
    pub view: Value,
    /// This seat's own notes.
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
    /// Whether `swap` would be accepted.
    pub can_swap: bool,
    /// The other seat, or the way to it, is out of reach.
    pub partner_away: bool,
    /// With no link: what the partner gives to `join`. After a stage has ended, it is for the deal that comes next.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    #[ts(optional)]
    pub deal_code: Option<String>,
    /// Set when there is no link.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    #[ts(optional)]
    pub unlinked: Option<UnlinkedPlay>,
    /// The game's own, in the briefing only.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    #[ts(optional)]
    pub cover: Option<Box<Media>>,
    /// A gift's, once the game is won.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    #[ts(optional)]
    pub letter: Option<Box<Letter>>,
    /// In the briefing, the roles whose players read a language that the game lacks.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    #[ts(as = "Option<_>", optional)]
    pub untranslated_for: Vec<Role>,
}

/// Whether a seat's screens hold a photo or recording. Its own notes do not count, since it can write anything there.
pub(crate) fn shows_media(view: &SeatView, cards: &[Card], id: &str) -> bool {
    let in_play = |play: &Play| {
        let attached = play.letter.iter().flat_map(|letter| &letter.attached);
        attached.chain(play.cover.as_deref()).any(|it| it.media == id) || Media::ids_in(&play.view).contains(id)
    };
    view.play.iter().chain(view.ending.as_deref()).any(in_play) || cards.iter().any(|card| card.shows_media(id))
}

/// What two players with no link say to each other.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, TS)]
#[serde(rename_all = "camelCase")]
pub struct UnlinkedPlay {
    /// This player's word for the deal in [`Play::deal_code`].
    pub sign: String,
    /// The partner's, if they have that deal and the other role.
    pub countersign: String,
    /// The deal came from the partner's code, so they have it already.
    pub is_joined: bool,
    /// Both devices are given every move, so they can drift apart within a stage. `give-up` is the way out.
    pub is_mirrored: bool,
    /// Only the partner's device will see this stage end, so `outcome` ends it here.
    pub follows: bool,
    /// How the stage ended, for a partner whose device cannot see that.
    pub word: Option<String>,
    /// The stage ended by the partner's word or was given up, so `view` has no debrief.
    pub is_told: bool,
}

/// Where a game stands.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, TS)]
#[serde(rename_all = "lowercase")]
pub enum Phase {
    /// Before its first stage.
    Briefing,
    /// The clock runs.
    Playing,
    /// The clock is stopped, and the puzzle hidden.
    Paused,
    /// A stage is won, and another follows.
    Debrief,
    /// The last stage is won.
    Won,
    /// The stage is lost, and can be tried again.
    Lost,
}

/// Why a game is paused.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, TS)]
#[serde(rename_all = "lowercase")]
pub enum PauseCause {
    /// A player paused it.
    Asked,
    /// Somebody fell silent during a countdown.
    Away,
    /// One device is changing hands.
    Handover,
    /// The game came out of a save.
    Resumed,
}

/// What both seats are told about a stage.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, TS)]
#[serde(rename_all = "camelCase")]
pub struct StageInfo {
    /// Plain text.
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
    /// Null if it awards no key.
    pub key_name: Option<String>,
    /// See [`Key::original_name`].
    #[serde(default, skip_serializing_if = "Option::is_none")]
    #[ts(optional)]
    pub original_key_name: Option<String>,
}

impl StageInfo {
    /// In the current language.
    pub(crate) fn new(game: &Game, index: usize, names: &Names) -> Self {
        let (stage, original) = (game.shown_stage(index), &game.stage(index).key_name);
        let words =
            |text: &Option<Message>, own: &String| text.as_ref().map_or_else(|| own.clone(), Message::to_string);
        let title = names.fill_plain(&words(&stage.title_text, &stage.title));
        let brief = names.fill_markdown(&words(&stage.brief_text, &stage.brief));
        Self {
            title,
            title_text: stage.title_text.clone(),
            brief,
            brief_text: stage.brief_text.clone(),
            key_name: stage.key_name.as_ref().map(|name| names.fill_plain(name)),
            original_key_name: original
                .as_ref()
                .filter(|_| *original != stage.key_name)
                .map(|name| names.fill_plain(name)),
        }
    }
}

/// A key as it is won.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, TS)]
pub struct Award {
    /// Plain text.
    pub name: String,
    /// That of this win, which may not be the pair's best.
    pub grade: Grade,
}

/// Stages won in a row.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, TS)]
pub struct Streak {
    /// In this run.
    pub current: usize,
    /// In any of this pair's runs on the same terms.
    pub best: usize,
}

/// A game in the library.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, TS)]
#[serde(rename_all = "camelCase")]
pub struct Card {
    /// What `start` and `continue` take.
    pub id: String,
    /// The engine that plays it.
    pub engine: String,
    /// The author's word for its kind.
    pub category: String,
    /// Plain text.
    pub title: String,
    /// Plain text.
    pub tagline: String,
    /// For the whole game.
    pub estimated_minutes: u32,
    /// From 1 to 5.
    pub difficulty: u8,
    /// How many it takes.
    pub players: Players,
    /// Its colours and fonts.
    pub theme: Theme,
    /// What each role is called, and does.
    pub roles: ByRole<RoleInfo>,
    /// An endless game goes on past it.
    pub stage_count: usize,
    /// In the order of its stages.
    pub keys: Vec<KeySlot>,
    /// The host's owner imported it.
    pub added: bool,
    /// Set when `continue` works.
    pub resume: Option<Resume>,
    /// Only a save is left of it: an endless run, or a game whose file was removed.
    pub resume_only: bool,
    /// What its keys have for `game`, where that is not `id`.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    #[ts(optional)]
    pub filed_as: Option<String>,
    /// This pair's saves of it on either device, newest first. An older host lists none.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    #[ts(as = "Option<_>", optional)]
    pub saves: Vec<SaveChoice>,
    /// They were played on apart, so `continue` must name one of them.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    #[ts(as = "Option<_>", optional)]
    pub must_choose: bool,
    /// It cannot be played at an unlinked table.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    #[ts(as = "Option<_>", optional)]
    pub needs_link: bool,
    /// Both players act at the same moment, so it cannot be played by passing one device.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    #[ts(as = "Option<_>", optional)]
    pub needs_both_screens: bool,
    /// A seat is on a release that cannot draw it.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    #[ts(as = "Option<_>", optional)]
    pub needs_update: bool,
    /// It lacks the language that its viewer reads.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    #[ts(as = "Option<_>", optional)]
    pub is_untranslated: bool,
    /// In place of its engine's.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    #[ts(optional)]
    pub cover: Option<Box<Media>>,
    /// Set if it is one. While it is wrapped, the rest of the card gives nothing away.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    #[ts(optional)]
    pub gift: Option<Box<GiftCard>>,
}

/// A gift's tag.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, TS)]
#[serde(rename_all = "camelCase")]
pub struct GiftCard {
    /// The giver's name.
    pub from: String,
    /// Whoever sees this card gave it.
    pub is_by_viewer: bool,
    /// It cannot be started until `unwrap`.
    pub is_wrapped: bool,
    /// The first day for that, as `YYYY-MM-DD`.
    pub opens_on: Option<String>,
    /// How many more keys the pair must win first.
    pub keys_to_go: usize,
    /// Once it has been won.
    pub letter: Option<Letter>,
}

/// One save, as the players would tell it from another.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, TS)]
#[serde(rename_all = "camelCase")]
pub struct SaveChoice {
    /// What `continue` and `discard` take.
    pub id: String,
    /// From 1.
    pub stage: usize,
    /// The viewer's.
    pub role: Role,
    /// Unix seconds, by the clock of the device that hosted it. Nothing is decided by it.
    pub played_at: u64,
    /// The name of the player whose device has it. Null for a host with no seat.
    pub holder: Option<String>,
    /// It is the one that `continue` opens, given the game's id.
    pub is_next: bool,
}

impl Card {
    /// Whether this is its cover, or belongs to its letter.
    pub fn shows_media(&self, id: &str) -> bool {
        let attached = self.gift.iter().flat_map(|gift| &gift.letter).flat_map(|letter| &letter.attached);
        attached.chain(self.cover.as_deref()).any(|it| it.media == id)
    }

    /// With `{A}` and `{B}` filled in as `viewer` would play it: in their saved role, or else as A.
    #[must_use]
    pub fn with_names(mut self, viewer: &str, partner: &str) -> Self {
        let playing = |role| Names::from_fn(|of| if of == role { viewer } else { partner }.to_owned());
        // Whoever is given a gift plays A, unless they choose otherwise.
        let usual = if self.gift.as_ref().is_some_and(|gift| gift.is_by_viewer) { Role::B } else { Role::A };
        let names = playing(self.resume.and_then(|resume| resume.role).unwrap_or(usual));
        if let Some(gift) = &mut self.gift {
            gift.letter = gift.letter.take().map(|letter| letter.with_names(&playing(usual)));
        }
        let keys = self.keys.iter_mut().flat_map(|key| key.original_name.iter_mut().chain([&mut key.name]));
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
#[serde(rename_all = "camelCase")]
pub struct KeySlot {
    /// The id of the stage that awards it.
    pub stage: String,
    /// Plain text.
    pub name: String,
    /// Null until it is won.
    pub grade: Option<Grade>,
    /// See [`Key::original_name`].
    #[serde(default, skip_serializing_if = "Option::is_none")]
    #[ts(optional)]
    pub original_name: Option<String>,
}

/// Where `continue` leads.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, TS)]
pub struct Resume {
    /// From 1.
    pub stage: usize,
    /// The viewer's. Null when going on from a key that an older release awarded.
    pub role: Option<Role>,
}

/// A key on the keyring.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, TS)]
#[serde(rename_all = "camelCase")]
pub struct Key {
    /// The id that its game's history is filed under.
    pub game: String,
    /// It outlasts the game's file.
    pub game_title: String,
    /// The id of the stage that awarded it.
    pub stage: String,
    /// Plain text.
    pub name: String,
    /// The pair's best.
    pub grade: Grade,
    /// Unix seconds.
    pub won_at: u64,
    /// Null for a key won alone.
    pub partner: Option<String>,
    /// Set if `name` is a translation. The key is drawn from this, so that it has one shape on both screens.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    #[ts(optional)]
    pub original_name: Option<String>,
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
