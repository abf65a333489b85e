//! One device, with its disk and its screen.

use std::net::{IpAddr, Ipv4Addr};

use rand::Rng as _;
use serde_json::{from_value, json};
use two_keys_code::Fingerprint;
use two_keys_device::{Change, Credentials, Device, Effect, Now, Setup, State, Update, load};
use two_keys_rules::{Library, Rng};
use two_keys_table::{Player, PlayerId};

use super::disk::Disk;

pub(super) struct Node {
    pub device: Device,
    pub disk: Disk,
    pub shown: Box<State>,
    pub shown_at: u64,
    pub is_listening: bool,
}

/// The owner of the device of this number.
pub fn player(node: usize) -> Player {
    Player { id: PlayerId::from_entropy(node as u128), name: ["Sam", "Alex"][node].to_owned() }
}

/// From the range that is kept for documentation. Nothing is sent to it.
pub(super) fn address(node: usize) -> IpAddr {
    Ipv4Addr::new(192, 0, 2, node as u8 + 1).into()
}

pub(super) fn credentials(node: usize) -> Credentials {
    Credentials { fingerprint: Fingerprint::of(&node.to_be_bytes()), digits: "0000".to_owned() }
}

impl Node {
    /// A device whose owner has given their name, and done nothing else.
    pub fn install(node: usize, library: &Library, rng: &mut Rng, now: Now) -> Self {
        let mut disk = Disk::default();
        let profile = json!({ "format": 1, "data": { "player": player(node) } });
        disk.apply(Change::Put("profile".to_owned(), from_value(profile).unwrap()));
        Self::start(node, disk, library, rng, now)
    }

    pub fn start(node: usize, mut disk: Disk, library: &Library, rng: &mut Rng, now: Now) -> Self {
        let Ok(stored) = load(&mut disk, library.clone());
        let setup = Setup {
            fingerprint: credentials(node).fingerprint,
            seed: rng.random(),
            is_bound: false,
            games: Vec::new(),
        };
        let mut device = Device::open(stored, setup, now);
        let Some(Effect::Show(Update::State(shown))) = device.poll_effect() else { panic!("no first state") };
        assert_eq!(shown.notices, []);
        Self { device, disk, shown, shown_at: now.ms, is_listening: false }
    }
}
