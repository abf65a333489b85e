//! The messages between a seat and its host. They are the only ones that cross the network, each as one JSON frame.
//!
//! A connection delivers them in order, but can end at any point. Either end ignores a message that it cannot read.

use serde::{Deserialize, Serialize};
use serde_json::Value;
use strum::VariantNames;
use ts_rs::TS;
use two_keys_rules::{Clock, Locale, Refusal, Role};

use crate::{Card, CommandRefusal, History, Key, Phase, Player, SaveSummary, SeatView, Transfer};

/// Goes up when an older device could no longer play with a newer one.
pub const PROTOCOL: u32 = 1;

/// The most that one command may take, as JSON.
pub const MAX_COMMAND_BYTES: usize = 100 * 1024;
/// How many levels of lists and objects a command may have, itself included.
pub const MAX_COMMAND_DEPTH: usize = 16;

/// What a device can do beyond release `5b4fef8`. Each end uses only what the other has announced.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, TS)]
#[serde(rename_all = "kebab-case")]
pub enum Ability {
    /// It takes `shelf-changes` in place of `shelf`.
    ShelfChanges,
    /// It catches up on the pair's history in pieces, and offers and sends its saves.
    Sharing,
    /// It takes `clock` in place of a second view, when one was held up.
    Clock,
    /// It fetches photos and recordings, and takes gifts.
    Media,
    /// It draws what `5b4fef8` cannot: props, and the games in which both roles have controls or make clues.
    Live,
    /// It takes `board` in place of a view in which nothing else has changed.
    Board,
    /// One from a later release.
    #[serde(other)]
    Unknown,
}

/// What a player can ask of the table. Nothing here reaches the host's files, settings or other partners.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, TS, VariantNames)]
#[serde(tag = "type", rename_all = "kebab-case")]
#[strum(serialize_all = "kebab-case")]
pub enum SeatCommand {
    /// Begins a game afresh, in place of the save that `continue` would open. `role` is the sender's. With `stage` (from 1) it is a preview, and awards no keys.
    Start {
        /// A [`Card::id`].
        game: String,
        /// A, unless given.
        #[ts(optional)]
        role: Option<Role>,
        /// Random, unless given.
        #[ts(optional)]
        seed: Option<u64>,
        /// The stage to preview.
        #[ts(optional)]
        stage: Option<usize>,
    },
    /// Begins an endless or practice game.
    Generate {
        /// The engine's name.
        engine: String,
        /// As that engine defines them.
        options: Value,
        /// The sender's. A, unless given.
        #[ts(optional)]
        role: Option<Role>,
        /// Random, unless given.
        #[ts(optional)]
        seed: Option<u64>,
    },
    /// Goes on from this pair's newest save on either device, or else from their first stage without a key.
    Continue {
        /// A [`Card::id`], or the id of one of its saves.
        game: String,
        /// The sender's. It is refused if the roles are not these and cannot be swapped now.
        #[ts(optional)]
        role: Option<Role>,
    },
    /// Turns the sender's key. With both turned, play goes on.
    Ready,
    /// Makes a move.
    Act {
        /// As the engine defines it.
        action: Value,
    },
    /// Stops the clock and hides the puzzle.
    Pause,
    /// Trades roles. After the last stage it starts the game again.
    Swap,
    /// Keeps something of this seat's own, such as a notepad, with the game. Null removes it.
    Scratch {
        /// Its name in [`crate::Play::scratch`].
        key: String,
        /// Anything.
        value: Value,
    },
    /// Puts the game away, for both.
    Leave,
    /// Removes a save from both devices. Its keys stay.
    Discard {
        /// The id of one of a [`Card::saves`].
        save: String,
    },
    /// With no link, ends the stage as it ended for the partner.
    Outcome {
        /// Their [`crate::UnlinkedPlay::word`].
        word: String,
    },
    /// With no link, loses a stage in which the two devices have drifted apart, so that it can be dealt again.
    GiveUp,
    /// Unwraps a gift, once its day has come and the pair have its keys.
    Unwrap {
        /// A [`Card::id`].
        game: String,
    },
    /// Begins the game of the host's date.
    Tonight {
        /// The sender's. A, unless given.
        #[ts(optional)]
        role: Option<Role>,
    },
    /// Begins the chapter behind a door of the house, once the pair have its keys and have been through the door before.
    OpenDoor {
        /// From 1.
        door: usize,
        /// The sender's. A, unless given.
        #[ts(optional)]
        role: Option<Role>,
    },
}

impl SeatCommand {
    /// Refuses what would not fit in a frame, or is nested so deep that a save holding it could not be read back.
    pub(crate) fn check_size(&self) -> Result<(), Refusal> {
        fn is_within(value: &Value, depth: usize) -> bool {
            match value {
                Value::Array(items) => depth > 0 && items.iter().all(|item| is_within(item, depth - 1)),
                Value::Object(map) => depth > 0 && map.values().all(|item| is_within(item, depth - 1)),
                _ => true,
            }
        }
        let is_shallow = match self {
            Self::Act { action: value } | Self::Generate { options: value, .. } | Self::Scratch { value, .. } => {
                is_within(value, MAX_COMMAND_DEPTH - 1)
            }
            _ => true,
        };
        let fits = is_shallow && serde_json::to_vec(self).is_ok_and(|text| text.len() <= MAX_COMMAND_BYTES);
        if fits { Ok(()) } else { Err(CommandRefusal::TooLong.into()) }
    }
}

/// A seat's first message.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, TS)]
pub struct Hello {
    /// The caller's [`PROTOCOL`].
    pub protocol: u32,
    /// Random for each run of the guest. Its commands are numbered within it.
    pub epoch: u32,
    /// Why it should be let in.
    pub pass: Pass,
    /// Null from a browser, whose player the host keeps.
    pub player: Option<Player>,
}

/// Why a caller should be given a seat.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, TS)]
#[serde(tag = "type", rename_all = "kebab-case")]
pub enum Pass {
    /// From a browser's invitation. `browser` tells a reload from somebody else with the same link.
    Token {
        /// The end of the invitation's address.
        token: String,
        /// A random id that the browser keeps.
        #[ts(optional)]
        browser: Option<String>,
    },
    /// From the QR code.
    Secret {
        /// In hex.
        secret: String,
    },
    /// From the short code, which has no secret. The host is asked.
    Knock,
    /// The table's own partner, known by their certificate.
    Return,
}

/// The screen on which a command was made.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, TS)]
pub struct Stamp {
    /// Its [`crate::Play::deal`].
    pub deal: u32,
    /// Its phase.
    pub phase: Phase,
}

/// All that most moves change of a seat's [`crate::Play`].
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, TS)]
pub struct Board {
    /// The engine's view.
    pub view: Value,
    /// As it read when this was built.
    pub clock: Clock,
}

/// What a seat sends.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, TS)]
#[serde(tag = "type", rename_all = "kebab-case", rename_all_fields = "camelCase")]
pub enum ToHost {
    /// The first message on each connection.
    Hello(Hello),
    /// Sent again on each new connection until `saved` covers it.
    Command {
        /// From 1, within the hello's epoch.
        seq: u64,
        /// What is asked.
        command: SeatCommand,
        /// The [`crate::Play::attempt`] that it is meant for.
        attempt: Option<u64>,
        /// What was on screen.
        stamp: Option<Stamp>,
    },
    /// The player has changed their name.
    Name {
        /// As typed.
        name: String,
    },
    /// A piece of what this device knows of the pair beyond what the host said.
    History {
        /// To be merged.
        #[ts(type = "unknown")]
        history: History,
    },
    /// Answers a ping. It is repeated while the next ping is stuck behind a large frame, to show that the seat is there.
    Pong {
        /// The ping's own.
        sent_at: u64,
    },
    /// Some of the saves that this device has of the pair's games. They take effect together, at `caught-up`.
    Saves {
        /// No more than a frame should carry.
        #[ts(type = "unknown")]
        saves: Vec<SaveSummary>,
    },
    /// The host has now been told all of this device's history and saves.
    CaughtUp,
    /// Answers `send-save`.
    SavePiece {
        /// The next part of the packed save.
        text: String,
        /// No more follows.
        is_last: bool,
    },
    /// The player is leaving on purpose, and will not dial again.
    Goodbye,
    /// Where this device would be found as a host has changed since its hello.
    Whereabouts {
        /// A join code with no secret.
        code: String,
    },
    /// About a photo, a recording or a gift.
    Transfer {
        /// The device deals with it, not the table.
        transfer: Transfer,
    },
    /// The seat is read in this language. It follows each welcome, and until then a new player reads English.
    Language {
        /// A tag, such as `es`.
        #[ts(type = "string")]
        language: Locale,
    },
}

/// What a host sends.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, TS)]
#[serde(tag = "type", rename_all = "kebab-case", rename_all_fields = "camelCase")]
pub enum ToSeat {
    /// The seat is yours. Commands made at a different `table` are dropped, not resent.
    Welcome {
        /// Random, and the same when a table is reopened.
        table: u32,
    },
    /// The host is being asked.
    Knocking,
    /// The last word on this connection. Trying again will not help.
    TurnedAway(Refusal),
    /// Comes before any view that shows a new key, so that the key can be on disk first. A seat with
    /// [`Ability::Sharing`] is sent only what it lacks, in pieces.
    History {
        /// The other half of the pair.
        partner: Player,
        /// To be merged.
        #[ts(type = "unknown")]
        history: History,
    },
    /// The host's games, and this pair's keys.
    Shelf {
        /// With this seat's names filled in.
        library: Vec<Card>,
        /// For a seat that keeps none of its own.
        keys: Vec<Key>,
    },
    /// The table as this seat may see it.
    View(Box<SeatView>),
    /// Follows the view that the command caused. A resend is answered again.
    Answer {
        /// The command's.
        seq: u64,
        /// Null if it was carried out.
        refusal: Option<Refusal>,
    },
    /// Every command up to `seq` is on the host's disk.
    Saved {
        /// A command's.
        seq: u64,
    },
    /// Asks for a pong at once.
    Ping {
        /// On the host's clock.
        sent_at: u64,
    },
    /// Comes before `welcome`, to a caller who announced any ability.
    Introduction {
        /// The host's own.
        abilities: Vec<Ability>,
        /// A join code with no secret, for another evening.
        code: Option<String>,
        /// Names the last games that the host played with no link, for a partner who did too.
        #[serde(default, skip_serializing_if = "Vec::is_empty")]
        #[ts(as = "Option<_>", optional)]
        deals: Vec<u32>,
    },
    /// The seat has now been told all of the pair's history, and should send what it knows beyond that.
    CaughtUp {
        /// The other half of the pair.
        partner: Player,
        /// None was sent, since the digest in the hello was the host's too.
        is_same: bool,
    },
    /// Asks for a save that the seat offered.
    SendSave {
        /// As a card lists it.
        save: String,
    },
    /// What has changed in `shelf` since the last of these on this connection.
    ShelfChanges {
        /// Each replaces any with its id.
        cards: Vec<Card>,
        /// Each replaces any for its game and stage. Only a browser is sent any.
        keys: Vec<Key>,
        /// The id of every card, if that has changed.
        order: Option<Vec<String>>,
        /// The keys sent so far are another pair's.
        is_fresh: bool,
        /// No more follows, so the shelf can be shown.
        is_last: bool,
    },
    /// Tells a browser, which has no disk of its own, whether the host's is failing.
    Storage {
        /// The latest keys are not saved.
        is_failing: bool,
    },
    /// A fresh reading for the last view, which was held up on its way.
    Clock {
        /// In place of the view's.
        clock: Clock,
    },
    /// The last view on this connection, with another board and clock.
    Board(Board),
    /// The code in the `introduction` is out of date.
    Whereabouts {
        /// A join code with no secret.
        code: String,
    },
    /// About a photo, a recording or a gift.
    Transfer {
        /// The device deals with it, not the table.
        transfer: Transfer,
    },
}
