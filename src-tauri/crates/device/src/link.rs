//! The part of the state that says how a device stands with its partner's.

use serde::Serialize;
use ts_rs::TS;
use two_keys_rules::{Message, Refusal};
use two_keys_table::PlayerId;

/// How this device stands with its partner.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, TS)]
#[serde(rename_all = "camelCase")]
pub struct Link {
    /// Whether the two are together.
    pub status: LinkStatus,
    /// Which seats this screen has.
    pub seating: Seating,
    /// Which way the game goes, while the partner is on another device and there.
    pub route: Option<LinkRoute>,
    /// How this device stands with the relays.
    pub internet: InternetStatus,
    /// Their name.
    pub partner: Option<String>,
    /// Their id.
    pub partner_id: Option<PlayerId>,
    /// What is wrong and what to do. Unless the status is `failed`, the app is still trying.
    pub problem: Option<String>,
    /// The same for programs, in kebab case.
    pub problem_kind: Option<String>,
    /// The same as data, for the screen to word. Absent if it came from an older host.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[ts(optional)]
    pub problem_text: Option<Message>,
    /// For the QR code.
    pub code: Option<String>,
    /// For typing, on the same network. Null without an IPv4 address there.
    pub short_code: Option<String>,
    /// For saying, from anywhere. It is there while a relay is and a seat is free, and changes every ten minutes.
    pub spoken_code: Option<String>,
    /// Those of the first invitation that is not taken, or else of the first, best first.
    pub browser_urls: Vec<String>,
    /// One for each seat that is offered to a browser.
    pub invitations: Vec<Invitation>,
    /// On the host: somebody has typed the short code.
    pub knock: Option<Knock>,
    /// On that guest: the digits that the host should be seeing.
    pub digits: Option<String>,
}

impl Link {
    pub(crate) fn with_problem(self, problem: Option<Refusal>) -> Self {
        let Some(Refusal { reason, message, text, .. }) = problem.map(Refusal::reworded) else {
            return Self { problem: None, problem_kind: None, problem_text: None, ..self };
        };
        Self { problem: Some(message), problem_kind: Some(reason), problem_text: text, ..self }
    }
}

/// Whether the two players are together.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, TS)]
#[serde(rename_all = "kebab-case")]
pub enum LinkStatus {
    /// There is no table, or a table for one.
    #[default]
    Idle,
    /// A seat here is free.
    Waiting,
    /// Looking for a table elsewhere.
    Connecting,
    /// Both are there.
    Connected,
    /// One is away.
    Reconnecting,
    /// The device has stopped trying.
    Failed,
}

/// Which way frames go, shortest first.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Serialize, TS)]
#[serde(rename_all = "kebab-case")]
pub enum LinkRoute {
    /// On one network, with no third party.
    #[default]
    Local,
    /// Straight to the other device, which a relay has introduced.
    Direct,
    /// Through a relay.
    Relay,
}

/// How a device stands with the relays.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, TS)]
#[serde(rename_all = "kebab-case")]
pub enum InternetStatus {
    /// It has no relay that it could use.
    #[default]
    Unavailable,
    /// The player has not agreed.
    Off,
    /// They have, and no relay is needed now.
    Idle,
    /// Looking for a relay.
    Connecting,
    /// Connected to one.
    Ready,
    /// None has answered for a while. The device is still trying.
    Unreachable,
}

/// Which seats this screen has.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, TS)]
#[serde(rename_all = "kebab-case")]
pub enum Seating {
    /// No table.
    #[default]
    None,
    /// One, at a table on this device.
    Host,
    /// One, at a table on another.
    Guest,
    /// Only the UI's own browser adapter reports this.
    Browser,
    /// Both, one at a time.
    PassAndPlay,
    /// Both at once.
    SideBySide,
    /// Both roles, for one player.
    Solo,
    /// Hosting two browsers.
    Serving,
    /// One, with the partner on a device that has no link to this one.
    Unlinked,
}

/// A seat offered to a browser.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, TS)]
pub struct Invitation {
    /// The same invitation at each of the host's addresses, best first.
    pub urls: Vec<String>,
    /// The name of whoever took it, unless they have left or have yet to come back to a reopened table.
    pub player: Option<String>,
    /// The name of whoever it is kept for, while they are away.
    pub awaited: Option<String>,
}

/// Somebody who asks to be let in.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, TS)]
pub struct Knock {
    /// As they gave it.
    pub name: String,
    /// Their screen shows the same four, unless somebody sits between the devices.
    pub digits: String,
}
