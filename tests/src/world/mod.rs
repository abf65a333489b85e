//! A host and a guest joined in memory, with a clock, a wire and a disk that a test controls.

mod disk;
mod wire;

use std::sync::Arc;

use serde_json::Value;
use two_keys_rules::{Library, Refusal};
use two_keys_table::{
    Arrangement, Belongings, Guest, GuestEvent, Host, Keyring, Now, Pass, Play, Player, PlayerId, Reach, SeatIndex,
};

use crate::files::game_from;
use crate::json::through_json;
use disk::Disk;
use wire::Wire;

/// The host's own seat.
pub const SAM: SeatIndex = 0;
/// The seat across the wire.
pub const ALEX: SeatIndex = 1;

const STEP_MS: u64 = 25;

pub struct World {
    pub now: u64,
    /// One way.
    pub delay: u64,
    /// While set, frames wait where they are, as QUIC makes them when packets are lost.
    pub partitioned: bool,
    pub host: Host,
    pub belongings: Belongings,
    pub seats: [Guest<usize>; 2],
    /// Alex's. It survives their restarts, since a key is on disk before it is shown.
    pub guest_keyring: Keyring,
    /// The answers to each command, by the ticket that [`World::send`] returned.
    pub answers: Vec<Vec<Result<(), Refusal>>>,
    /// Alex's commands that the host has dealt with, by epoch and number. A crash rolls it back with the game.
    pub dealt_with: Vec<(u32, u64)>,
    /// Every frame that has crossed to Alex.
    pub frames: Vec<Value>,
    wire: Option<Wire>,
    disk: Disk,
    library: Library,
    entropy: u64,
}

pub fn player(seat: SeatIndex) -> Player {
    Player { id: PlayerId::from_entropy(seat as u128), name: ["Sam", "Alex"][seat].to_owned() }
}

impl World {
    /// Both are seated, and the host has the built-in games and these files.
    pub fn new(seed: u64, files: &[&str]) -> Self {
        let mut library = Library::built_in();
        files.iter().for_each(|file| library.add(Arc::new(game_from(file))));
        Self::with_library(seed, library)
    }

    /// Both are seated, and the host has these games.
    pub fn with_library(seed: u64, library: Library) -> Self {
        let mut belongings = Belongings::new(library.clone(), Keyring::default());
        let host = Host::open(Arrangement::Apart, entropy(seed << 20), &mut belongings);
        let disk = Disk::new(&host);
        let mut world = Self {
            now: 0,
            delay: 0,
            partitioned: false,
            host,
            belongings,
            seats: [SAM, ALEX].map(|seat| Guest::new(player(seat), 1)),
            guest_keyring: Keyring::default(),
            answers: Vec::new(),
            dealt_with: Vec::new(),
            frames: Vec::new(),
            wire: None,
            disk,
            library,
            entropy: seed << 20,
        };
        world.seat_the_hosts_player();
        world.wait(500);
        world
    }

    /// Gives a command, as JSON with an optional `attempt`, and lets whatever is instant happen.
    pub fn send(&mut self, seat: SeatIndex, command: Value) -> usize {
        let ticket = self.answers.len();
        let attempt = command["attempt"].as_u64();
        let refused = self.seats[seat].submit(serde_json::from_value(command).unwrap(), attempt, ticket).err();
        self.answers.push(refused.into_iter().map(Err).collect());
        self.settle();
        ticket
    }

    /// `ok`, the reason for the refusal, or `unanswered`.
    pub fn outcome(&self, ticket: usize) -> &str {
        match &self.answers[ticket][..] {
            [] => "unanswered",
            [Ok(())] => "ok",
            [Err(refusal)] => &refusal.reason,
            _ => panic!("command {ticket} was answered twice"),
        }
    }

    /// What a seat's screen shows of the game.
    pub fn play(&self, seat: SeatIndex) -> Play {
        self.seats[seat].play(self.now).unwrap()
    }

    /// Whether both screens show the game as it stands, and no crash could take any of it back.
    pub fn is_at_rest(&self) -> bool {
        self.seats.iter().all(|seat| seat.is_seated() && seat.is_settled())
            && self.wire.as_ref().is_some_and(|wire| !wire.carries_a_view())
            && self.disk.is_up_to_date()
    }

    /// The engine's own state, as a save would hold it. Null without a game.
    pub fn game_state(&self) -> Value {
        let (_, game) = self.host.save(self.time());
        serde_json::to_value(game.map(|(saved, _)| saved)).unwrap()["state"].take()
    }

    pub fn wait(&mut self, ms: u64) {
        let until = self.now + ms;
        while self.now < until {
            self.now = until.min(self.now + STEP_MS);
            self.settle();
        }
    }

    /// Kills the host, which starts again from its disk.
    pub fn crash_host(&mut self) {
        self.cut();
        self.entropy += 1;
        (self.host, self.belongings, self.dealt_with) = self.disk.restart(self.library.clone(), entropy(self.entropy));
        self.seat_the_hosts_player();
    }

    /// Kills Alex's app, which starts again with only its keyring.
    pub fn crash_guest(&mut self) {
        self.cut();
        self.seats[ALEX] = self.new_guest(ALEX);
        self.guest_keyring = through_json(&self.guest_keyring);
    }

    fn new_guest(&mut self, seat: SeatIndex) -> Guest<usize> {
        let farewells = self.seats[seat].abandon();
        self.note(farewells);
        self.entropy += 1;
        Guest::new(player(seat), self.entropy as u32 + 1)
    }

    fn seat_the_hosts_player(&mut self) {
        self.seats[SAM] = self.new_guest(SAM);
        let (epoch, now) = (self.seats[SAM].hello(Pass::Return).epoch, self.time());
        self.host.connect(SAM, player(SAM), epoch, Reach::Local, &mut self.belongings, now);
        self.settle();
    }

    /// Does what the app's event loop would, until nothing more is due.
    fn settle(&mut self) {
        let now = self.time();
        if self.host.next_tick().is_some_and(|due| due <= now.ms) {
            self.host.tick(&mut self.belongings, now);
        }
        self.keep_connected();
        while self.carry_one_round() {}
        self.disk.keep_up(&mut self.host, &self.belongings, &self.dealt_with, now);
    }

    fn note(&mut self, events: Vec<GuestEvent<usize>>) {
        for event in events {
            if let GuestEvent::Answered(ticket, outcome) = event {
                self.answers[ticket].push(outcome);
            }
        }
    }

    fn time(&self) -> Now {
        Now { ms: self.now, unix_seconds: 1_800_000_000 + self.now / 1000 }
    }
}

fn entropy(number: u64) -> [u8; 32] {
    std::array::from_fn(|at| number.to_le_bytes()[at % 8])
}
