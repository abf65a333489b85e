//! How to meet each partner again. It belongs to this device, so an exported keyring has none of it.

use std::sync::Arc;

use serde::{Deserialize, Serialize};
use two_keys_code::{FullCode, Pin};
use two_keys_table::PlayerId;

/// The partner who was met last comes first. A change makes a new `Arc`, by which the saver and the screen notice it.
#[derive(Clone, Debug, Default)]
pub(crate) struct Contacts(pub Arc<Vec<Entry>>);

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct Entry {
    pub player: PlayerId,
    pub route: Route,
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
            (Some(known), Route::OneDevice | Route::Code) | (Some(known @ Route::App { .. }), Route::Browser) => {
                known.clone()
            }
            (Some(known), Route::App { pin, code: None }) if known.pin() == Some(&pin) => known.clone(),
            (_, route) => route,
        };
        let entry = Entry { player: player.clone(), route };
        if self.0.first() != Some(&entry) {
            let is_replaced = |other: &&Entry| {
                other.player == entry.player || other.route.pin().is_some_and(|pin| entry.route.pin() == Some(pin))
            };
            self.0 = Arc::new(
                [&entry].into_iter().chain(self.0.iter().filter(|other| !is_replaced(other))).cloned().collect(),
            );
        }
    }

    pub fn remove(&mut self, player: &PlayerId) {
        self.0 = Arc::new(self.0.iter().filter(|entry| entry.player != *player).cloned().collect());
    }
}
