//! What a screen says to the app and hears back. None of this crosses the network.

use serde::{Deserialize, Serialize};
use serde_json::Value;
use ts_rs::TS;
use two_keys_rules::Refusal;
use two_keys_rules::load::Diagnostic;
use two_keys_rules::typescript::Declarations;
use two_keys_table::{Card, Key, Play, Player, PlayerId, SeatCommand, SeatIndex, ToHost, ToSeat};

/// What only the device's owner can ask for.
#[derive(Clone, Debug, Deserialize, TS)]
#[serde(tag = "type", rename_all = "kebab-case", rename_all_fields = "camelCase")]
pub enum DeviceCommand {
    Name {
        name: String,
    },
    Settings {
        #[ts(optional)]
        sound: Option<bool>,
        #[ts(optional)]
        text_percent: Option<u16>,
    },
    /// Opens a table, unless one is open.
    Host,
    /// Offers the free seat to a browser, or with `both`, a new table's two seats.
    InviteBrowser {
        #[ts(optional)]
        both: Option<bool>,
    },
    Join {
        code: String,
    },
    /// Lets in whoever typed the short code.
    Admit,
    Decline,
    /// Returns to the last table, as its host or its guest.
    Reconnect,
    /// Opens a table with both seats on this device. `partner` is a name.
    OneDevice {
        #[ts(optional)]
        layout: Option<Layout>,
        #[ts(optional)]
        partner: Option<String>,
    },
    /// In pass-and-play, stops the clock and turns to the other seat.
    HandOver,
    CloseTable,
    /// Says that the partner at this table is that earlier one, on another device.
    Recognise {
        player: PlayerId,
    },
    Forget {
        player: PlayerId,
    },
    /// Imports a game file, given by its name and its bytes.
    AddGame {
        file: String,
        base64: String,
    },
    RemoveGame {
        game: String,
    },
    /// Puts the keyring in the state's `export`, as text for a file or a message.
    ExportKeys,
    /// Merges an exported keyring into this one, and takes on the identity of the player who exported it.
    ImportKeys {
        text: String,
    },
    /// Clears the notices, the import, the export and a failed join.
    Dismiss,
}

#[derive(Clone, Copy, Debug, Deserialize, TS)]
#[serde(rename_all = "kebab-case")]
pub enum Layout {
    PassAndPlay,
    SideBySide,
}

/// A command, with what may accompany any seat command.
#[derive(Debug)]
pub(crate) enum Command {
    Seat { command: SeatCommand, attempt: Option<u64>, seat: Option<SeatIndex> },
    Device(DeviceCommand),
}

impl Command {
    pub fn read(value: &Value) -> Result<Self, Refusal> {
        #[derive(Deserialize)]
        struct Envelope {
            r#type: String,
            attempt: Option<u64>,
            seat: Option<SeatIndex>,
        }

        if !value.is_object() {
            return Err(unreadable("a command is an object with a `type`"));
        }
        let Envelope { r#type, attempt, seat } = Envelope::deserialize(value).map_err(unreadable)?;
        let is_another_type =
            |error: &serde_json::Error| error.to_string().starts_with(&format!("unknown variant `{type}`"));
        let command = match SeatCommand::deserialize(value) {
            Err(error) if is_another_type(&error) => DeviceCommand::deserialize(value).map(Self::Device),
            read => read.map(|command| Self::Seat { command, attempt, seat }),
        };
        command.map_err(|error| match is_another_type(&error) {
            true => unreadable(format!("there is no `{type}` command")),
            false => unreadable(error),
        })
    }
}

pub(crate) fn unreadable(cause: impl std::fmt::Display) -> Refusal {
    Refusal::new("bad-command", format!("That command cannot be read: {cause}."))
}

#[derive(Clone, Debug, Serialize, TS)]
#[serde(tag = "type", rename_all = "kebab-case")]
pub enum Update {
    State(Box<State>),
    /// Follows the state that the command with this `id` caused.
    Ok {
        id: Value,
    },
    /// `id` is null if the command had none.
    Refused {
        id: Value,
        #[serde(flatten)]
        refusal: Refusal,
    },
}

/// Everything that a screen shows.
#[derive(Clone, Debug, Serialize, TS)]
#[serde(rename_all = "camelCase")]
pub struct State {
    pub me: Player,
    pub settings: Settings,
    pub link: Link,
    pub play: Option<Play>,
    /// The other seat's, side by side only.
    pub second_play: Option<Play>,
    /// A won game that the partner has left, once this seat has made a move in its ending.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[ts(optional)]
    pub ending: Option<Box<Play>>,
    /// Every key on this device.
    pub keys: Vec<Key>,
    /// The host's games while at a table, and otherwise this device's. Empty during play, to keep a move cheap.
    pub library: Vec<Card>,
    pub partners: Vec<Player>,
    /// Where `reconnect` leads.
    pub last_table: Option<LastTable>,
    pub notices: Vec<Notice>,
    pub import: Option<Import>,
    pub export: Option<Export>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, TS)]
#[serde(default, rename_all = "camelCase")]
pub struct Settings {
    pub sound: bool,
    /// From 100 to 200.
    pub text_percent: u16,
}

impl Default for Settings {
    fn default() -> Self {
        Self { sound: false, text_percent: 100 }
    }
}

/// How this device stands with its partner.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, TS)]
#[serde(rename_all = "camelCase")]
pub struct Link {
    pub status: LinkStatus,
    pub seating: Seating,
    pub partner: Option<String>,
    pub partner_id: Option<PlayerId>,
    /// What is wrong and what to do. Unless the status is `failed`, the app is still trying.
    pub problem: Option<String>,
    pub problem_kind: Option<String>,
    /// For the QR code.
    pub code: Option<String>,
    pub short_code: Option<String>,
    /// Those of the first invitation that is not taken, or else of the first, best first.
    pub browser_urls: Vec<String>,
    pub invitations: Vec<Invitation>,
    /// On the host: somebody has typed the short code.
    pub knock: Option<Knock>,
    /// On that guest: the digits that the host should be seeing.
    pub digits: Option<String>,
}

impl Link {
    pub(crate) fn with_problem(self, problem: Option<Refusal>) -> Self {
        let (problem_kind, problem) = problem.map(|problem| (problem.reason, problem.message)).unzip();
        Self { problem, problem_kind, ..self }
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, TS)]
#[serde(rename_all = "kebab-case")]
pub enum LinkStatus {
    #[default]
    Idle,
    Waiting,
    Connecting,
    Connected,
    Reconnecting,
    Failed,
}

/// Which seats this screen has.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, TS)]
#[serde(rename_all = "kebab-case")]
pub enum Seating {
    #[default]
    None,
    Host,
    Guest,
    /// Only the UI's own browser adapter reports this.
    Browser,
    PassAndPlay,
    SideBySide,
    Solo,
    /// Hosting two browsers.
    Serving,
}

/// A seat offered to a browser.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, TS)]
pub struct Invitation {
    pub urls: Vec<String>,
    /// The name of whoever took it.
    pub player: Option<String>,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, TS)]
pub struct Knock {
    pub name: String,
    pub digits: String,
}

#[derive(Clone, Debug, Serialize, TS)]
pub struct LastTable {
    pub partner: String,
    pub hosting: bool,
    /// The title of the game that was on it.
    pub game: Option<String>,
}

/// Something about the saves that the player should know: `unsaved` while writes fail, or `damaged`.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, TS)]
pub struct Notice {
    pub kind: String,
    pub message: String,
}

/// The outcome of `add-game`.
#[derive(Clone, Debug, Serialize, TS)]
pub struct Import {
    pub file: String,
    /// The game's id, if it was added.
    pub game: Option<String>,
    pub diagnostics: Vec<Diagnostic>,
}

/// The outcome of `export-keys`.
#[derive(Clone, Debug, Serialize, TS)]
pub struct Export {
    /// A name to offer for the file.
    pub file: String,
    pub text: String,
}

/// The TypeScript for everything that the UI sends and receives, in a window or as a browser seat.
pub fn typescript() -> String {
    let declarations =
        Declarations::default().with::<Update>().with::<DeviceCommand>().with::<ToHost>().with::<ToSeat>();
    declarations.into_file()
        + "\nexport type Command = (SeatCommand | DeviceCommand) & { id?: number; attempt?: number; seat?: number };\n"
}
