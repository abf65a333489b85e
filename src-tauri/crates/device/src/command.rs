//! What a screen says to its device. None of this crosses the network.

use std::fmt::Display;

use serde::Deserialize;
use serde_json::Value;
use strum::VariantNames;
use ts_rs::TS;
use two_keys_rules::MediaFiles;
use two_keys_table::{PlayerId, SeatCommand, SeatIndex};

use crate::messages::DeviceRefusal;
use crate::source::GameSource;

/// What only the device's owner can ask for.
#[derive(Clone, Debug, Deserialize, TS, VariantNames)]
#[serde(tag = "type", rename_all = "kebab-case", rename_all_fields = "camelCase")]
#[strum(serialize_all = "kebab-case")]
pub enum DeviceCommand {
    /// Names this device's player.
    Name {
        /// As typed.
        name: String,
    },
    /// Changes the settings that are given.
    Settings {
        /// On or off.
        #[ts(optional)]
        sound: Option<bool>,
        /// From 100 to 200.
        #[ts(optional)]
        text_percent: Option<u16>,
        /// Whether play may go over the internet.
        #[ts(optional)]
        internet: Option<bool>,
        /// The address of a relay to use in place of the usual ones, or nothing to go back to those.
        #[ts(optional)]
        relay: Option<String>,
        /// A tag, such as `es`, for this device's seats and all that it writes.
        #[ts(optional)]
        language: Option<String>,
    },
    /// Opens a table, unless one is open.
    Host,
    /// Offers the free seat to a browser, or with `both`, a new table's two seats.
    InviteBrowser {
        /// This device takes no seat.
        #[ts(optional)]
        both: Option<bool>,
    },
    /// Goes to another device's table.
    Join {
        /// A link, a short or spoken code, a browser's invitation, or a deal code.
        code: String,
    },
    /// Lets in whoever typed the short code.
    Admit,
    /// Turns them away.
    Decline,
    /// Meets a partner again. The two devices settle which of them hosts.
    Reconnect {
        /// One of the state's `contacts`. Without it, whoever was at the last table.
        #[ts(optional)]
        player: Option<PlayerId>,
    },
    /// Opens a table with both seats on this device. `partner` is a name.
    OneDevice {
        /// Pass and play, unless given.
        #[ts(optional)]
        layout: Option<Layout>,
        /// A partner who is known by this name keeps their keys.
        #[ts(optional)]
        partner: Option<String>,
    },
    /// Opens a table whose partner plays on a device of their own, with no link. At a table whose partner is out of
    /// reach, the game goes on from its stage.
    Unlinked {
        /// A name. Without it, whoever this device is waiting for.
        #[ts(optional)]
        partner: Option<String>,
    },
    /// In pass-and-play, stops the clock and turns to the other seat.
    HandOver,
    /// Leaves the table, or stops looking for one.
    CloseTable,
    /// Says that the partner at this table is that earlier one, on another device.
    Recognise {
        /// The earlier one.
        player: PlayerId,
    },
    /// Removes a partner, with the keys and saves that are shared with them.
    Forget {
        /// One of the state's `partners`.
        player: PlayerId,
    },
    /// Imports a game file or a bundle, given by its name and its bytes.
    AddGame {
        /// For the report.
        file: String,
        /// The file's bytes.
        base64: String,
        /// What `add-media` gave for each file that lies beside a YAML file, by its name.
        #[ts(optional)]
        beside: Option<MediaFiles>,
    },
    /// Finds a bundle of an added game.
    ExportGame {
        /// Its id.
        game: String,
    },
    /// Stores a photo or recording for a draft, and finds its file. One that nothing names is removed at the next launch.
    AddMedia {
        /// Its bytes.
        base64: String,
    },
    /// Finds a photo or recording that this screen is being shown.
    FetchMedia {
        /// Its id.
        media: String,
    },
    /// Finds the drafts and the added games.
    ListMade,
    /// Finds the source of a draft, or else of an added game.
    OpenDraft {
        /// Its id.
        game: String,
    },
    /// Keeps a draft, and finds its problems.
    SaveDraft {
        /// Its id.
        game: String,
        /// For the list.
        title: String,
        /// For the list.
        engine: String,
        /// As it stands.
        source: GameSource,
    },
    /// Plays a draft as practice, with both seats on this device.
    PreviewDraft {
        /// Its id.
        game: String,
        /// From 1.
        stage: usize,
        /// Pass and play, unless given.
        #[ts(optional)]
        layout: Option<Layout>,
    },
    /// Makes a draft into an added game. A gift stays hidden until it is given.
    PublishDraft {
        /// Its id.
        game: String,
    },
    /// Drops a draft. An added game that it was an edit of stays as it was.
    RemoveDraft {
        /// Its id.
        game: String,
    },
    /// Brings a gift out for the partner at the table.
    GiveGift {
        /// Its id.
        game: String,
    },
    /// Fetches one of the state's `giftOffers`, and adds it.
    AcceptGift {
        /// Its id.
        game: String,
    },
    /// Removes an added game. Its keys and saves stay.
    RemoveGame {
        /// Its id.
        game: String,
    },
    /// Finds the evenings that this device's player has had with a partner.
    ReadJournal {
        /// One of the state's `partners`.
        player: PlayerId,
    },
    /// Finds the evening on which one of the state's `keys` was won.
    RecallKey {
        /// The key's.
        game: String,
        /// The key's.
        stage: String,
        /// The key's, which tells one partner's from another's.
        won_at: u64,
    },
    /// Puts the keyring in the state's `export` until the next command, as text for a file or a message.
    ExportKeys,
    /// Merges an exported keyring into this one, and takes on the identity of the player who exported it.
    ImportKeys {
        /// What `export-keys` gave.
        text: String,
        /// Whether the player has agreed to become the exporter. Unless it is given, they are taken to have if they have
        /// nothing here to lose.
        #[ts(optional)]
        confirmed: Option<bool>,
    },
    /// Goes back to the player and the keyring from before an import, until this device next plays.
    UndoImport,
    /// Gives this device to somebody else, with a new certificate. Every key and save stays on it.
    NewPlayer {
        /// One of the state's `partners`, who then has their keys and saves here. Without it, a stranger.
        #[ts(optional)]
        player: Option<PlayerId>,
        /// A stranger's name. Without it, they are asked.
        #[ts(optional)]
        name: Option<String>,
    },
    /// Clears the notices, the import, the export and a failed join.
    Dismiss,
}

/// How two players share one screen.
#[derive(Clone, Copy, Debug, Deserialize, TS)]
#[serde(rename_all = "kebab-case")]
pub enum Layout {
    /// One seat at a time.
    PassAndPlay,
    /// Both seats at once, as practice.
    SideBySide,
}

/// A command, with what may accompany any seat command.
#[derive(Debug)]
pub(crate) enum Command {
    Seat { command: SeatCommand, attempt: Option<u64>, seat: Option<SeatIndex> },
    Device(DeviceCommand),
}

impl Command {
    pub fn read(value: &Value) -> Result<Self, DeviceRefusal> {
        #[derive(Deserialize)]
        struct Envelope {
            r#type: String,
            attempt: Option<u64>,
            seat: Option<SeatIndex>,
        }

        if !value.is_object() {
            return Err(DeviceRefusal::NotAnObject);
        }
        let Envelope { r#type, attempt, seat } = Envelope::deserialize(value).map_err(unreadable)?;
        if SeatCommand::VARIANTS.contains(&r#type.as_str()) {
            Ok(Self::Seat { command: SeatCommand::deserialize(value).map_err(unreadable)?, attempt, seat })
        } else if DeviceCommand::VARIANTS.contains(&r#type.as_str()) {
            DeviceCommand::deserialize(value).map(Self::Device).map_err(unreadable)
        } else {
            Err(DeviceRefusal::NoSuchCommand { name: r#type })
        }
    }
}

pub(crate) fn unreadable(cause: impl Display) -> DeviceRefusal {
    DeviceRefusal::Unreadable { cause: cause.to_string() }
}
