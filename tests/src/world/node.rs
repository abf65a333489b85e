//! One device, with its disk and its screen.

use std::net::{IpAddr, Ipv4Addr};

use rand::Rng as _;
use serde_json::{from_value, json};
use two_keys_code::{Fingerprint, RelayId, RelayUrl, SpokenCode, sha256};
use two_keys_device::{
    Change, Credentials, Device, Effect, InternetSetup, LinkRoute, Now, Setup, State, Update, WholeStates, load,
};
use two_keys_rules::{Library, Rng};
use two_keys_table::{Player, PlayerId};

use super::disk::Disk;

pub(super) struct Node {
    pub device: Device,
    pub disk: Disk,
    pub shown: Box<State>,
    pub shown_at: u64,
    pub whole_states: WholeStates,
    pub port: Option<u16>,
    /// The relays of its station, while that is open, and the one that it has been told it is at.
    pub station: Vec<RelayUrl>,
    pub home: Option<RelayUrl>,
    pub spoken: Option<SpokenCode>,
}

/// What a device has apart from its app, and so keeps when that restarts.
#[derive(Clone)]
pub struct Hardware {
    pub address: IpAddr,
    /// Only devices in one room reach each other without a relay.
    pub room: u8,
    /// The relays that answer it, nearest first.
    pub reachable_relays: Vec<RelayUrl>,
    /// How often it has turned to a relay.
    pub relay_uses: usize,
    /// How many seconds its date is out by.
    pub clock_error: i64,
    /// Minutes east of UTC. It is read when the app starts.
    pub zone: i32,
    /// It can call out, but no call gets in.
    pub has_firewall: bool,
    /// The bytes of all that it has written, and of all that it has sent.
    pub written: usize,
    pub sent: usize,
    /// How many documents it has written.
    pub documents: usize,
}

/// The first owner of the device of this number.
pub fn player(node: usize) -> Player {
    Player { id: PlayerId::from_entropy(node as u128), name: ["Sam", "Alex", "Kim", "Jo"][node].to_owned() }
}

impl Hardware {
    /// Its address is from the range that is kept for documentation. Nothing is sent to it.
    pub(super) fn new(node: usize) -> Self {
        let address = Ipv4Addr::new(192, 0, 2, node as u8 + 1).into();
        Self {
            address,
            room: 0,
            reachable_relays: RelayUrl::public(),
            relay_uses: 0,
            clock_error: 0,
            zone: 0,
            has_firewall: false,
            written: 0,
            sent: 0,
            documents: 0,
        }
    }
}

impl Node {
    /// The disk of a device whose owner has given their name, and done nothing else.
    pub fn first_disk(node: usize, rng: &mut Rng) -> Disk {
        let mut disk = Disk::new(rng.random());
        let profile = json!({ "format": 1, "data": { "player": player(node) } });
        disk.apply(Change::Put("profile".to_owned(), from_value(profile).unwrap()));
        disk
    }

    pub fn start(mut disk: Disk, library: &Library, rng: &mut Rng, now: Now) -> Self {
        let Ok(stored) = load(&mut disk, || library.clone());
        let setup = Setup {
            fingerprint: credentials(&disk).fingerprint,
            seed: rng.random(),
            is_bound: false,
            internet: Some(InternetSetup {
                id: relay_id(&disk),
                relays: Vec::new(),
                site: None,
                is_the_only_way: false,
            }),
            games: Vec::new(),
        };
        let mut device = Device::open(stored, setup, now);
        let Some(Effect::Show(Update::State(mut shown))) = device.poll_effect() else { panic!("no first state") };
        assert_eq!(shown.notices, []);
        let mut whole_states = WholeStates::default();
        whole_states.fill(&mut shown);
        Self {
            device,
            disk,
            shown,
            shown_at: now.ms,
            whole_states,
            port: None,
            station: Vec::new(),
            home: None,
            spoken: None,
        }
    }
}

pub(super) fn credentials(disk: &Disk) -> Credentials {
    Credentials {
        fingerprint: Fingerprint::of(&disk.certificate.to_be_bytes()),
        digits: "0000".to_owned(),
        route: LinkRoute::Local,
    }
}

pub(super) fn relay_id(disk: &Disk) -> RelayId {
    sha256(&disk.certificate.to_le_bytes())
}
