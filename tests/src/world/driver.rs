//! Carries out two devices' effects, and lets a test command them and break things.

use std::sync::Arc;

use rand::SeedableRng;
use serde_json::{Value, json};
use two_keys_device::{Effect, Input, Now, Reply, Update};
use two_keys_rules::{Library, Refusal, Rng};
use two_keys_table::{SeatIndex, ToHost};

use super::ledger::Ledger;
use super::network::Network;
use super::node::{Node, address};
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
    pub(super) frames: Vec<Vec<u8>>,
    /// Each command's device and answers, by the ticket that [`World::send`] returned.
    pub(super) tickets: Vec<(usize, Vec<Result<(), Refusal>>)>,
    pub(super) nodes: [Node; 2],
    pub(super) network: Network,
    pub(super) ledger: Ledger,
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
        let mut rng = Rng::seed_from_u64(seed);
        let mut world = Self {
            now: 0,
            delay: 0,
            partitioned: false,
            has_slow_disks: false,
            frames: Vec::new(),
            tickets: Vec::new(),
            nodes: [SAM, ALEX].map(|node| Node::install(node, &library, &mut rng, Now::default())),
            network: Network::default(),
            ledger: Ledger::default(),
            library,
            rng,
        };
        world.send(SAM, json!({ "type": "host" }));
        world.send(ALEX, json!({ "type": "join", "code": world.state(SAM).link.code }));
        world.wait(500);
        world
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
        self.network.forget_dials_of(node);
        for (_, answers) in self.tickets.iter_mut().filter(|(of, answers)| *of == node && answers.is_empty()) {
            answers.push(Err(Refusal::new("killed", "")));
        }
        if node == SAM {
            self.ledger.crash();
        }
        let (mut disk, now) = (std::mem::take(&mut self.nodes[node].disk), self.time());
        disk.crash(self.now);
        self.nodes[node] = Node::start(node, disk, &self.library, &mut self.rng, now);
        let ticket = self.send(node, json!({ "type": "reconnect" }));
        assert_eq!(self.outcome(ticket), "ok");
    }

    /// Lets everything happen that is due.
    fn settle(&mut self) {
        while self.step(SAM) | self.step(ALEX) | self.answer_a_dial() {}
    }

    /// Gives a device one input if any is due, and says whether one was.
    fn step(&mut self, node: usize) -> bool {
        let now = self.time();
        let Node { device, disk, .. } = &mut self.nodes[node];
        if disk.finish(now.ms, device.is_waiting() && !self.has_slow_disks) {
            if node == SAM {
                self.ledger.write_finished();
            }
            device.handle(Input::Reply(Reply::Written(Ok(()))), now);
        } else if device.poll_timeout().is_some_and(|due| due <= now.ms) {
            device.handle(Input::Timeout, now);
        } else if device.is_waiting() || self.partitioned {
            return false;
        } else if let Some(input) =
            self.ledger.postponed.take_if(|_| node == SAM).or_else(|| self.network.receive(node, now.ms))
        {
            if node == SAM {
                self.ledger.deliver(device, input, now);
            } else {
                if let Input::Frame(_, frame) = &input {
                    self.frames.push(frame.clone());
                }
                device.handle(input, now);
            }
        } else {
            return false;
        }
        self.carry_out_effects(node);
        true
    }

    fn answer_a_dial(&mut self) -> bool {
        let listeners: Vec<_> = (0..2).filter(|&node| self.nodes[node].is_listening && !self.partitioned).collect();
        self.network.answer_a_dial(&listeners, self.now).map(|(node, input)| self.give(node, input)).is_some()
    }

    fn give(&mut self, node: usize, input: Input) {
        let now = self.time();
        self.nodes[node].device.handle(input, now);
        self.carry_out_effects(node);
    }

    fn carry_out_effects(&mut self, node: usize) {
        let (now, arrives_at) = (self.time(), self.now + self.delay);
        let Node { device, disk, shown, shown_at, is_listening } = &mut self.nodes[node];
        while let Some(effect) = device.poll_effect() {
            match effect {
                Effect::Listen { port, .. } => {
                    *is_listening = true;
                    device.handle(Input::Reply(Reply::Listening(port, Ok(1))), now);
                }
                Effect::ReadAddresses => device.handle(Input::Reply(Reply::Addresses(vec![address(node)])), now),
                Effect::Dial(id, target) => self.network.dial(node, id, target, now.ms),
                Effect::Send(id, frames) => self.network.send(node, id, frames, arrives_at),
                Effect::Close(id) => self.network.close(node, id, arrives_at),
                Effect::Write(write) => {
                    disk.begin(&write, now.ms, WRITE_MS);
                    if node == SAM {
                        self.ledger.write_begun();
                    }
                }
                Effect::Show(Update::State(state)) => (*shown, *shown_at) = (state, now.ms),
                Effect::Show(Update::Ok { id }) => self.tickets[ticket(&id)].1.push(Ok(())),
                Effect::Show(Update::Refused { id, refusal }) => self.tickets[ticket(&id)].1.push(Err(refusal)),
                Effect::StopServingBrowsers | Effect::RenewSocket | Effect::Stop => {}
            }
        }
    }

    pub(super) fn time(&self) -> Now {
        Now { ms: self.now, unix_seconds: 1_800_000_000 + self.now / 1000 }
    }
}

fn ticket(id: &Value) -> usize {
    id.as_u64().unwrap() as usize
}
