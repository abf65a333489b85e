//! Lets a test command the devices, pass time and break things.

use std::collections::HashMap;
use std::sync::Arc;

use rand::SeedableRng;
use serde_json::{Value, json};
use two_keys_device::{Input, Now};
use two_keys_rules::{Library, Refusal, Rng};
use two_keys_table::{SeatIndex, ToHost};

use super::disk::Disk;
use super::ledger::Ledger;
use super::network::Network;
use super::node::{Hardware, Node};
use crate::files::game_from;

/// The host's own seat, and its device.
pub const SAM: SeatIndex = 0;
/// The seat across the network, and its device.
pub const ALEX: SeatIndex = 1;

const STEP_MS: u64 = 25;

pub struct World {
    pub now: u64,
    /// One way.
    pub delay: u64,
    /// In bytes a second each way, if there is a limit.
    pub speed: Option<u64>,
    /// While set, frames wait where they are, as QUIC makes them when packets are lost.
    pub partitioned: bool,
    /// Whether a write that a device waits for, as for a new key, takes as long as any other. If not, it is instant.
    pub has_slow_disks: bool,
    pub hardware: Vec<Hardware>,
    /// In bytes, of any that a device has sent.
    pub largest_frame: usize,
    /// What each command found, by its ticket.
    pub found: HashMap<usize, Value>,
    /// Those that answer no command.
    pub unasked_refusals: Vec<Refusal>,
    pub(super) frames: Vec<Vec<u8>>,
    /// Each command's device and answers, by the ticket that [`World::send`] returned.
    pub(super) tickets: Vec<(usize, Vec<Result<(), Refusal>>)>,
    pub(super) nodes: Vec<Node>,
    pub(super) network: Network,
    /// Kept only where Sam hosts Alex throughout.
    pub(super) ledger: Option<Ledger>,
    library: Library,
    pub(super) rng: Rng,
}

impl World {
    /// Both are seated, and have the built-in games and these files.
    pub fn new(seed: u64, files: &[&str]) -> Self {
        let mut library = Library::built_in();
        files.iter().for_each(|file| library.add(Arc::new(game_from(file))));
        Self::with_library(seed, library)
    }

    /// Both are seated, and have these games.
    pub fn with_library(seed: u64, library: Library) -> Self {
        let mut world = Self { ledger: Some(Ledger::default()), ..Self::of_strangers(seed, library, 2) };
        world.send(SAM, json!({ "type": "host" }));
        world.send(ALEX, json!({ "type": "join", "code": world.state(SAM).link.code }));
        world.wait(500);
        world
    }

    /// This many new devices, each at home.
    pub fn of_strangers(seed: u64, library: Library, count: usize) -> Self {
        let mut rng = Rng::seed_from_u64(seed);
        let install = |node| Node::start(Node::first_disk(node, &mut rng), &library, &mut rng, Now::default());
        Self {
            now: 0,
            delay: 0,
            speed: None,
            partitioned: false,
            has_slow_disks: false,
            hardware: (0..count).map(Hardware::new).collect(),
            largest_frame: 0,
            found: HashMap::new(),
            unasked_refusals: Vec::new(),
            frames: Vec::new(),
            tickets: Vec::new(),
            nodes: (0..count).map(install).collect(),
            network: Network::default(),
            ledger: None,
            library,
            rng,
        }
    }

    /// Gives a command as a screen does, and lets whatever is instant happen.
    pub fn send(&mut self, node: usize, mut command: Value) -> usize {
        let ticket = self.tickets.len();
        self.tickets.push((node, Vec::new()));
        command["id"] = ticket.into();
        self.give(node, Input::Command(Ok(command)));
        self.settle();
        ticket
    }

    pub fn wait(&mut self, ms: u64) {
        let until = self.now + ms;
        while self.now < until {
            self.now = until.min(self.now + STEP_MS);
            self.settle();
        }
    }

    /// Puts a frame on its way to the host as if from Alex, whose device knows nothing of it.
    pub fn inject(&mut self, message: &ToHost) {
        if let Some(id) = self.network.connection_of(ALEX) {
            self.network.send(ALEX, id, vec![json!(message).to_string()], self.now + self.delay, None);
        }
    }

    /// Ends the connection, losing whatever was on its way. Only Alex's device is told.
    pub fn cut(&mut self) {
        let connection = self.network.connection_of(ALEX);
        self.network.cut();
        if let Some(id) = connection {
            self.give(ALEX, Input::Closed(id));
        }
    }

    /// A phone brings the app back from the background.
    pub fn resume(&mut self, node: usize) {
        self.give(node, Input::Resume);
        self.settle();
    }

    /// Kills a device. It starts again from its disk, and its owner goes back to the table.
    pub fn crash(&mut self, node: usize) {
        self.cut();
        self.kill(node);
        let ticket = self.send(node, json!({ "type": "reconnect" }));
        assert_eq!(self.outcome(ticket), "ok");
    }

    /// Kills a device, perhaps in the middle of a write. It starts again at home.
    pub fn kill(&mut self, node: usize) {
        self.restore(node, self.backup(node));
    }

    /// What a device's disk would hold if it were killed now.
    pub fn backup(&self, node: usize) -> Disk {
        let mut disk = self.nodes[node].disk.clone();
        disk.crash(self.now);
        disk
    }

    /// Kills a device, and starts it with another disk.
    pub fn restore(&mut self, node: usize, disk: Disk) {
        self.network.forget(node);
        for (_, answers) in self.tickets.iter_mut().filter(|(of, answers)| *of == node && answers.is_empty()) {
            answers.push(Err(Refusal::new("killed", "")));
        }
        if let Some(ledger) = self.ledger.as_mut().filter(|_| node == SAM) {
            ledger.crash();
        }
        let now = self.time(node);
        self.nodes[node] = Node::start(disk, &self.library, &mut self.rng, now);
        self.nodes[node].device.set_utc_offset(self.hardware[node].zone);
    }

    pub fn time(&self, node: usize) -> Now {
        let unix_seconds = (1_800_000_000 + self.now / 1000).saturating_add_signed(self.hardware[node].clock_error);
        Now { ms: self.now, unix_seconds }
    }
}
