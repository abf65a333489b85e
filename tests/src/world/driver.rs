//! Carries out the devices' effects, and lets a test command them and break things.

use std::sync::Arc;

use rand::{Rng as _, SeedableRng};
use serde_json::{Value, json};
use two_keys_device::{Change, ConnectionId, Effect, Input, Now, Reply, Update};
use two_keys_rules::{Library, Refusal, Rng};
use two_keys_table::{SeatIndex, ToHost};

use super::disk::Disk;
use super::ledger::Ledger;
use super::network::{Endpoint, Network};
use super::node::{Hardware, Node, credentials};
use crate::files::game_from;

/// The host's own seat, and its device.
pub const SAM: SeatIndex = 0;
/// The seat across the network, and its device.
pub const ALEX: SeatIndex = 1;

const STEP_MS: u64 = 25;
const WRITE_MS: u64 = 100;

pub struct World {
    pub now: u64,
    /// One way.
    pub delay: u64,
    /// While set, frames wait where they are, as QUIC makes them when packets are lost.
    pub partitioned: bool,
    /// Whether a write that a device waits for, as for a new key, takes as long as any other. If not, it is instant.
    pub has_slow_disks: bool,
    pub hardware: Vec<Hardware>,
    /// In bytes, of any that a device has sent.
    pub largest_frame: usize,
    pub(super) frames: Vec<Vec<u8>>,
    /// Each command's device and answers, by the ticket that [`World::send`] returned.
    pub(super) tickets: Vec<(usize, Vec<Result<(), Refusal>>)>,
    pub(super) nodes: Vec<Node>,
    pub(super) network: Network,
    /// Kept only where Sam hosts Alex throughout.
    pub(super) ledger: Option<Ledger>,
    library: Library,
    rng: Rng,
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
            partitioned: false,
            has_slow_disks: false,
            hardware: (0..count).map(Hardware::new).collect(),
            largest_frame: 0,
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
            self.network.send(ALEX, id, vec![json!(message).to_string()], self.now + self.delay);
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
    }

    /// Lets everything happen that is due.
    fn settle(&mut self) {
        while (0..self.nodes.len()).filter(|&node| self.step(node)).count() > 0 || self.answer_a_dial() {}
    }

    /// Gives a device one input if any is due, and says whether one was.
    fn step(&mut self, node: usize) -> bool {
        let now = self.time(node);
        let (Node { device, disk, .. }, mut ledger) =
            (&mut self.nodes[node], self.ledger.as_mut().filter(|_| node == SAM));
        if disk.finish(now.ms, device.is_waiting() && !self.has_slow_disks) {
            if let Some(ledger) = ledger {
                ledger.write_finished();
            }
            device.handle(Input::Reply(Reply::Written(Ok(()))), now);
        } else if device.poll_timeout().is_some_and(|due| due <= now.ms) {
            device.handle(Input::Timeout, now);
        } else if device.is_waiting() || self.partitioned {
            return false;
        } else if let Some(input) =
            ledger.as_mut().and_then(|ledger| ledger.postponed.take()).or_else(|| self.network.receive(node, now.ms))
        {
            if let Input::Frame(ConnectionId::Outgoing(_), frame) = &input {
                self.frames.push(frame.clone());
            }
            match ledger {
                Some(ledger) => ledger.deliver(device, input, now),
                None => device.handle(input, now),
            }
        } else {
            return false;
        }
        self.carry_out_effects(node);
        true
    }

    fn answer_a_dial(&mut self) -> bool {
        let endpoint = |(node, hardware): (&Node, &Hardware)| Endpoint {
            address: hardware.address,
            port: if self.partitioned || hardware.has_firewall { None } else { node.port },
            credentials: credentials(&node.disk),
        };
        if !self.network.has_dials() {
            return false;
        }
        let endpoints: Vec<_> = self.nodes.iter().zip(&self.hardware).map(endpoint).collect();
        self.network.answer_a_dial(&endpoints, self.now).map(|(node, input)| self.give(node, input)).is_some()
    }

    fn give(&mut self, node: usize, input: Input) {
        let now = self.time(node);
        self.nodes[node].device.handle(input, now);
        self.carry_out_effects(node);
    }

    fn carry_out_effects(&mut self, node: usize) {
        let (now, arrives_at) = (self.time(node), self.now + self.delay);
        let (Node { device, disk, shown, shown_at, whole_states, port }, hardware) =
            (&mut self.nodes[node], &mut self.hardware[node]);
        while let Some(effect) = device.poll_effect() {
            match effect {
                Effect::Listen { port: kind, preferred } => {
                    let number = if preferred == 0 { self.rng.random_range(1..1000) } else { preferred };
                    *port = Some(number);
                    device.handle(Input::Reply(Reply::Listening(kind, Ok(number))), now);
                }
                Effect::ReadAddresses => device.handle(Input::Reply(Reply::Addresses(vec![hardware.address])), now),
                Effect::ReplaceCertificate => {
                    (disk.certificate, *port) = (self.rng.random(), None);
                    device.handle(Input::Reply(Reply::Certificate(Ok(credentials(disk).fingerprint))), now);
                }
                Effect::Dial(id, target) => self.network.dial(node, id, target, now.ms),
                Effect::Send(id, frames) => {
                    self.largest_frame = frames.iter().map(String::len).fold(self.largest_frame, usize::max);
                    hardware.sent += frames.iter().map(String::len).sum::<usize>();
                    self.network.send(node, id, frames, arrives_at);
                }
                Effect::Close(id) => self.network.close(node, id, arrives_at),
                Effect::Write(write) => {
                    let changes: Vec<_> = write.changes().map(Result::unwrap).collect();
                    for change in &changes {
                        if let Change::Put(_, document) = change {
                            hardware.written += serde_json::to_vec(document).unwrap().len();
                            hardware.documents += 1;
                        }
                    }
                    disk.begin(changes, now.ms, WRITE_MS);
                    if let Some(ledger) = self.ledger.as_mut().filter(|_| node == SAM) {
                        ledger.write_begun(device);
                    }
                }
                Effect::Show(Update::State(mut state)) => {
                    whole_states.fill(&mut state);
                    (*shown, *shown_at) = (state, now.ms);
                }
                Effect::Show(Update::Ok { id }) => self.tickets[ticket(&id)].1.push(Ok(())),
                Effect::Show(Update::Refused { id, refusal }) => self.tickets[ticket(&id)].1.push(Err(refusal)),
                Effect::StopServingBrowsers | Effect::RenewSocket | Effect::Stop => {}
            }
        }
    }

    pub(super) fn time(&self, node: usize) -> Now {
        let unix_seconds = (1_800_000_000 + self.now / 1000).saturating_add_signed(self.hardware[node].clock_error);
        Now { ms: self.now, unix_seconds }
    }
}

fn ticket(id: &Value) -> usize {
    id.as_u64().unwrap() as usize
}
