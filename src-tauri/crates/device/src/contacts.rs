//! How to meet each partner again. It belongs to this device, so an exported keyring has none of it.

use std::sync::Arc;

use serde::{Deserialize, Serialize};
use two_keys_code::{FullCode, Pin};
use two_keys_table::PlayerId;

/// How many games with no link are remembered for each partner, and for how many partners a hello names them.
const DEALS_KEPT: usize = 4;
const PARTNERS_NAMED: usize = 8;

/// The partner who was met last comes first. A change makes a new `Arc`, by which the saver and the screen notice it.
#[derive(Clone, Debug, Default)]
pub(crate) struct Contacts(pub Arc<Vec<Entry>>);

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct Entry {
    pub player: PlayerId,
    pub route: Route,
    /// The marks of the last games that the two played with no link, newest first.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub deals: Vec<u32>,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub(crate) enum Route {
    App {
        /// That of their certificate, which gets them in without a code.
        pin: String,
        /// Where they listen, as a join code with no secret. An older release never says.
        code: Option<String>,
    },
    Browser,
    OneDevice,
    /// They came with a keyring, and this device has yet to meet theirs.
    Code,
    Unlinked,
}

impl Route {
    /// A code for another certificate is left out.
    pub fn to_app(pin: Pin, code: Option<&str>) -> Self {
        let code = code.and_then(|code| code.parse::<FullCode>().ok()).filter(|code| code.local.target.pin == pin);
        Self::App { pin: pin.to_string(), code: code.map(|code| code.without_secret().to_string()) }
    }

    pub fn target(&self) -> Option<FullCode> {
        let Self::App { code: Some(code), .. } = self else { return None };
        code.parse().ok()
    }

    /// Whether their id was made up on this device, and so is not the one that their own goes by.
    pub fn is_a_stand_in(&self) -> bool {
        matches!(self, Self::OneDevice | Self::Unlinked)
    }

    fn pin(&self) -> Option<&str> {
        if let Self::App { pin, .. } = self { Some(pin) } else { None }
    }
}

impl Contacts {
    pub fn route_to(&self, player: &PlayerId) -> Option<&Route> {
        self.0.iter().find(|entry| entry.player == *player).map(|entry| &entry.route)
    }

    /// Whose certificate this is.
    pub fn owner_of(&self, pin: Pin) -> Option<&PlayerId> {
        let pin = pin.to_string();
        self.0.iter().find(|entry| entry.route.pin() == Some(&pin)).map(|entry| &entry.player)
    }

    /// Notes a meeting. One that tells less than an earlier one does not replace it.
    pub fn met(&mut self, player: &PlayerId, route: Route) {
        let route = match (self.route_to(player), route) {
            (Some(known), Route::OneDevice | Route::Code | Route::Unlinked)
            | (Some(known @ Route::App { .. }), Route::Browser) => known.clone(),
            (Some(known), Route::App { pin, code: None }) if known.pin() == Some(&pin) => known.clone(),
            (_, route) => route,
        };
        let deals = self.0.iter().find(|entry| entry.player == *player).map(|entry| entry.deals.clone());
        let entry = Entry { player: player.clone(), route, deals: deals.unwrap_or_default() };
        if self.0.first() != Some(&entry) {
            let is_replaced = |other: &&Entry| {
                other.player == entry.player || other.route.pin().is_some_and(|pin| entry.route.pin() == Some(pin))
            };
            self.0 = Arc::new(
                [&entry].into_iter().chain(self.0.iter().filter(|other| !is_replaced(other))).cloned().collect(),
            );
        }
    }

    /// Notes a game with no link.
    pub fn dealt(&mut self, player: &PlayerId, mark: u32) {
        if let Some(at) = self.0.iter().position(|entry| entry.player == *player && !entry.deals.contains(&mark)) {
            let mut entries = Vec::clone(&self.0);
            entries[at].deals.insert(0, mark);
            entries[at].deals.truncate(DEALS_KEPT);
            self.0 = Arc::new(entries);
        }
    }

    pub fn who_dealt(&self, mark: u32) -> Option<&PlayerId> {
        self.0.iter().find(|entry| entry.deals.contains(&mark)).map(|entry| &entry.player)
    }

    /// The marks to tell a device that this one meets.
    pub fn recent_deals(&self) -> Vec<u32> {
        let played = self.0.iter().filter(|entry| !entry.deals.is_empty());
        played.take(PARTNERS_NAMED).flat_map(|entry| entry.deals.iter().copied()).collect()
    }

    /// Those who stood in for the player whose device names these marks.
    pub fn stand_ins(&self, deals: &[u32]) -> Vec<PlayerId> {
        let deals = &deals[..deals.len().min(DEALS_KEPT * PARTNERS_NAMED)];
        let is_them =
            |entry: &&Entry| entry.route.is_a_stand_in() && entry.deals.iter().any(|mark| deals.contains(mark));
        self.0.iter().filter(is_them).map(|entry| entry.player.clone()).collect()
    }

    pub fn remove(&mut self, player: &PlayerId) {
        self.0 = Arc::new(self.0.iter().filter(|entry| entry.player != *player).cloned().collect());
    }
}
