//! What a screen hears from its device. None of this crosses the network.

use std::mem::take;

use serde::{Deserialize, Serialize};
use serde_json::Value;
use ts_rs::TS;
use two_keys_rules::load::Diagnostic;
use two_keys_rules::{Locale, Message, Refusal};
use two_keys_table::{Card, Key, Phase, Play, Player, Specials};

use crate::{Finding, Link};

/// One message to the screen.
#[derive(Clone, Debug, Serialize, TS)]
#[serde(tag = "type", rename_all = "kebab-case")]
pub enum Update {
    /// Something has changed.
    State(Box<State>),
    /// Follows the state that the command with this `id` caused.
    Ok {
        /// The command's own.
        id: Value,
    },
    /// `id` is null if the command had none.
    Refused {
        /// The command's own.
        id: Value,
        /// Why it changed nothing.
        #[serde(flatten)]
        refusal: Refusal,
    },
}

/// Everything that a screen shows.
#[derive(Clone, Debug, Serialize, TS)]
#[serde(rename_all = "camelCase")]
pub struct State {
    /// This device's player.
    pub me: Player,
    /// This device's.
    pub settings: Settings,
    /// The relay that the player has named in place of the usual ones.
    pub relay: Option<String>,
    /// The table, and the way to it.
    pub link: Link,
    /// Null outside a game.
    pub play: Option<Play>,
    /// The other seat's, side by side only.
    pub second_play: Option<Play>,
    /// A won game that the partner has left, once this seat has made a move in its ending.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[ts(optional)]
    pub ending: Option<Box<Play>>,
    /// Tonight's game and the house, in the library of a table for two.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[ts(optional)]
    pub specials: Option<Box<Specials>>,
    /// Every key on this device.
    pub keys: Vec<Key>,
    /// The host's games while at a table, and otherwise this device's. Empty during play, to keep a move cheap.
    pub library: Vec<Card>,
    /// Everyone who has played on or with this device.
    pub partners: Vec<Player>,
    /// The owner's own partners, the latest first, and how `reconnect` meets each.
    pub contacts: Vec<Contact>,
    /// Where `reconnect` leads.
    pub last_table: Option<LastTable>,
    /// Trouble with the saves.
    pub notices: Vec<Notice>,
    /// The last game file's report, until it is dismissed.
    pub import: Option<Import>,
    /// The keyring as text, from `export-keys` until the next command.
    pub export: Option<Export>,
    /// Whether `undo-import` would be accepted.
    pub can_undo_import: bool,
    /// The ids of the gifts that were made here and have been given to nobody. Empty during a game.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    #[ts(as = "Option<_>", optional)]
    pub hidden_gifts: Vec<String>,
    /// The gifts that the partner at the table is holding out.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    #[ts(as = "Option<_>", optional)]
    pub gift_offers: Vec<GiftOffer>,
    /// What commands have found since the last state. Their `ok`s follow this one.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    #[ts(as = "Option<_>", optional)]
    pub findings: Vec<Finding>,
    /// The lists that are left empty because they have not changed. [`WholeStates`] fills them in.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    #[ts(as = "Option<_>", optional)]
    pub as_before: Vec<List>,
}

/// A gift that this device does not have yet.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, TS)]
pub struct GiftOffer {
    /// What `accept-gift` takes.
    pub game: String,
    /// The name on its tag.
    pub from: String,
    /// How much of it has arrived, once it has been accepted.
    pub percent: Option<u8>,
}

/// A part of the state that grows with the years, and seldom changes.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, TS)]
#[serde(rename_all = "lowercase")]
pub enum List {
    /// [`State::keys`].
    Keys,
    /// [`State::library`], as it last was outside play.
    Library,
    /// [`State::partners`].
    Partners,
    /// [`State::contacts`].
    Contacts,
}

/// Fills in what each state leaves out, for a screen that would rather have them whole.
#[derive(Debug, Default)]
pub struct WholeStates {
    keys: Vec<Key>,
    library: Vec<Card>,
    partners: Vec<Player>,
    contacts: Vec<Contact>,
}

impl WholeStates {
    /// It must be given every state, in order.
    pub fn fill(&mut self, state: &mut State) {
        self.lend(state);
        self.take_back(state.clone());
    }

    /// As [`WholeStates::fill`] with no copying, for a screen that only looks.
    pub fn show<T>(&mut self, mut update: Update, look: impl FnOnce(&Update) -> T) -> T {
        if let Update::State(state) = &mut update {
            self.lend(state);
        }
        let seen = look(&update);
        if let Update::State(state) = update {
            self.take_back(*state);
        }
        seen
    }

    fn lend(&mut self, state: &mut State) {
        for list in take(&mut state.as_before) {
            match list {
                List::Keys => state.keys = take(&mut self.keys),
                List::Library => state.library = take(&mut self.library),
                List::Partners => state.partners = take(&mut self.partners),
                List::Contacts => state.contacts = take(&mut self.contacts),
            }
        }
    }

    fn take_back(&mut self, state: State) {
        (self.keys, self.partners, self.contacts) = (state.keys, state.partners, state.contacts);
        if state.play.is_none_or(|play| play.phase != Phase::Playing) {
            self.library = state.library;
        }
    }
}

/// A partner, for the list at home.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, TS)]
pub struct Contact {
    /// Who they are.
    pub player: Player,
    /// How the two last played.
    pub way: Way,
}

/// How `reconnect` meets a partner.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, TS)]
#[serde(rename_all = "kebab-case")]
pub enum Way {
    /// Their app needs no code.
    App,
    /// Their browser is invited.
    Browser,
    /// They share this screen.
    OneDevice,
    /// This device has not met theirs, so it shows a code.
    Code,
    /// They have played only with no link.
    Unlinked,
}

/// What the player has chosen on this device.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, TS)]
#[serde(default, rename_all = "camelCase")]
pub struct Settings {
    /// Whether the app makes any.
    pub sound: bool,
    /// From 100 to 200.
    pub text_percent: u16,
    /// Whether play may go over the internet. Null until the player has said.
    pub internet: Option<bool>,
    /// A tag, such as `es`. Until there is one, the device writes English and a screen follows its system.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[ts(as = "Option<String>", optional)]
    pub language: Option<Locale>,
}

impl Default for Settings {
    fn default() -> Self {
        Self { sound: false, text_percent: 100, internet: None, language: None }
    }
}

/// The table that `reconnect` returns to.
#[derive(Clone, Debug, Serialize, TS)]
pub struct LastTable {
    /// Who else was at it.
    pub partner: String,
    /// It was on this device.
    pub hosting: bool,
    /// The title of the game that was on it.
    pub game: Option<String>,
    /// It had no link.
    #[serde(skip_serializing_if = "std::ops::Not::not")]
    #[ts(as = "Option<_>", optional)]
    pub unlinked: bool,
}

/// Something about the saves that the player should know: `unsaved` while writes fail, `damaged` or `too-large`.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, TS)]
pub struct Notice {
    /// For programs.
    pub kind: String,
    /// In the device's language.
    pub message: String,
    /// For the screen to word.
    pub text: Message,
}

impl Notice {
    /// In the current language.
    pub(crate) fn reworded(&self) -> Self {
        Self::new(&self.kind, self.text.clone())
    }

    pub(crate) fn new(kind: &str, text: impl Into<Message>) -> Self {
        let text = text.into();
        Self { kind: kind.to_owned(), message: text.to_string(), text }
    }
}

/// The outcome of `add-game`.
#[derive(Clone, Debug, Serialize, TS)]
pub struct Import {
    /// Its name.
    pub file: String,
    /// The game's id, if it was added.
    pub game: Option<String>,
    /// Its errors and warnings.
    pub diagnostics: Vec<Diagnostic>,
}

/// The outcome of `export-keys`.
#[derive(Clone, Debug, Serialize, TS)]
pub struct Export {
    /// A name to offer for the file.
    pub file: String,
    /// What `import-keys` takes.
    pub text: String,
}
