//! What the host knows of the device at a seat, and how far that device has been kept up to date.

use crate::{Ability, Card, Key, Player, SaveSummary, SeatView};

/// What a seat's hello said of its device. The default is an app of release `5b4fef8`.
#[derive(Clone, Debug, Default)]
pub struct Peer {
    /// It keeps no history, so it is sent none and believed about none.
    pub is_browser: bool,
    /// As it announced them.
    pub abilities: Vec<Ability>,
    /// Its [`Keyring::digest`](crate::Keyring::digest) for the pair that it expects to be in.
    pub digest: Option<String>,
}

impl Peer {
    pub(super) fn shares(&self) -> bool {
        !self.is_browser && self.abilities.contains(&Ability::Sharing)
    }
}

/// What a seat has been sent on its present connection.
#[derive(Debug, Default)]
pub(super) struct Told {
    pub partner: Option<Player>,
    pub keyring_revision: u64,
    /// `None` when the shelf must be sent even during play.
    pub shelf_revision: Option<u64>,
    pub cards: Option<Vec<Card>>,
    pub keys: Option<Vec<Key>>,
    /// Its last whole view, without the engine's.
    pub view: Option<Box<SeatView>>,
}

/// The pair's saves on a seat's device.
#[derive(Debug, Default)]
pub(super) struct Offers {
    pub saves: Vec<SaveSummary>,
    /// Those of a list that is not yet whole, and their size as JSON.
    pub arriving: Vec<SaveSummary>,
    pub arriving_bytes: usize,
    /// The seat has been asked for them and its history, and has not finished.
    pub are_awaited: bool,
}
