//! A host and a guest joined in memory, with a clock, a wire and a disk that a test controls.

use std::collections::VecDeque;
use std::sync::Arc;

use serde::Serialize;
use serde::de::DeserializeOwned;
use serde_json::Value;
use two_keys_rules::{Game, Library, Refusal};
use two_keys_table::{
    Arrangement, Belongings, Guest, GuestEvent, Host, Keyring, Now, Pass, Play, Player, PlayerId, Reach, SILENCE_MS,
    SavedGame, SavedTable, SeatIndex, ToHost, ToSeat,
};

use crate::playing::game_from;

/// The host's own seat.
pub const SAM: SeatIndex = 0;
/// The seat across the wire.
pub const ALEX: SeatIndex = 1;

const STEP_MS: u64 = 25;
const WRITE_MS: u64 = 100;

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
    writing: Option<(u64, Disk)>,
    is_behind: bool,
    library: Library,
    entropy: u64,
}

#[derive(Default)]
struct Wire {
    opened_at: u64,
    /// Set once the hello has arrived.
    epoch: Option<u32>,
    to_host: VecDeque<(u64, ToHost)>,
    to_seat: VecDeque<(u64, ToSeat)>,
}

#[derive(Clone)]
struct Disk {
    table: SavedTable,
    games: Vec<(SavedGame, Arc<Game>)>,
    keyring: Keyring,
    dealt_with: Vec<(u32, u64)>,
}

pub fn player(seat: SeatIndex) -> Player {
    Player { id: PlayerId::from_entropy(seat as u128), name: ["Sam", "Alex"][seat].to_owned() }
}

impl World {
    /// Both are seated, and the host has the built-in games and these files.
    pub fn new(seed: u64, files: &[&str]) -> Self {
        let mut library = Library::built_in();
        files.iter().for_each(|file| library.add(Arc::new(game_from(file))));
        let mut belongings = Belongings::new(library.clone(), Keyring::default());
        let host = Host::open(Arrangement::Apart, entropy(seed << 20), &mut belongings);
        let disk = Disk { table: host.table(), games: Vec::new(), keyring: Keyring::default(), dealt_with: Vec::new() };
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
            writing: None,
            is_behind: false,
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

    pub fn wait(&mut self, ms: u64) {
        let until = self.now + ms;
        while self.now < until {
            self.now = until.min(self.now + STEP_MS);
            self.settle();
        }
    }

    /// Ends the connection, losing whatever was on its way. Alex dials again by themselves.
    pub fn cut(&mut self) {
        self.wire = None;
        self.seats[ALEX].disconnected();
    }

    /// Makes a frame that is on its way to the host, or was, arrive once more.
    pub fn repeat(&mut self, message: ToHost) {
        if let Some(wire) = self.wire.as_mut().filter(|wire| wire.epoch.is_some()) {
            wire.to_host.push_back((self.now + self.delay, message));
        }
    }

    /// The commands that are on their way to the host.
    pub fn commands_in_flight(&self) -> Vec<ToHost> {
        let all = self.wire.iter().flat_map(|wire| &wire.to_host).map(|(_, message)| message);
        all.filter(|message| matches!(message, ToHost::Command { .. })).cloned().collect()
    }

    /// Kills the host, which starts again from its disk.
    pub fn crash_host(&mut self) {
        self.cut();
        self.writing = None;
        let Disk { table, games, keyring, dealt_with } = self.disk.clone();
        self.belongings = Belongings::new(self.library.clone(), through_json(&keyring));
        for (saved, game) in games {
            self.belongings.restore_game(&through_json(&saved), game).unwrap();
        }
        self.entropy += 1;
        self.host = Host::reopen(through_json(&table), entropy(self.entropy), &mut self.belongings);
        self.dealt_with = dealt_with;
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
        if self.wire.as_ref().is_some_and(|wire| wire.opened_at.max(self.seats[ALEX].heard_at()) + SILENCE_MS <= now.ms)
        {
            self.cut();
        }
        if self.wire.is_none() && !self.partitioned {
            let hello = ToHost::Hello(self.seats[ALEX].hello(Pass::Return));
            self.wire =
                Some(Wire { opened_at: now.ms, to_host: [(now.ms + self.delay, hello)].into(), ..Wire::default() });
        }
        while self.carry_one_round() {}
        self.write();
    }

    fn carry_one_round(&mut self) -> bool {
        let (now, due) = (self.time(), self.now + self.delay);
        let is_due = |at: u64| at <= now.ms && !self.partitioned;
        let (mut for_host, mut for_alex) = (None, None);
        if let Some(wire) = &mut self.wire {
            wire.to_host.extend(self.seats[ALEX].take_outgoing().iter().map(|message| (due, through_json(message))));
            for_host = wire.to_host.pop_front_if(|(at, _)| is_due(*at));
            for_alex = wire.to_seat.pop_front_if(|(at, _)| is_due(*at));
        }
        let carried = for_host.is_some() || for_alex.is_some();
        for_host.into_iter().for_each(|(_, message)| self.host_hears(message));
        if let Some((_, message)) = for_alex {
            self.frames.push(serde_json::to_value(&message).unwrap());
            let events = self.seats[ALEX].receive(through_json(&message), &mut self.guest_keyring, now.ms);
            self.note(events);
        }
        for message in self.seats[SAM].take_outgoing() {
            self.host.receive(SAM, message, &mut self.belongings, now);
        }
        let told = self.host.flush(&self.belongings, now);
        let said_something = !told.is_empty();
        for (seat, message) in told {
            if seat == SAM {
                let events = self.seats[SAM].receive(message, &mut self.belongings.keyring, now.ms);
                self.note(events);
            } else if let Some(wire) = self.wire.as_mut().filter(|wire| wire.epoch.is_some()) {
                wire.to_seat.push_back((due, message));
            }
        }
        carried || said_something
    }

    fn host_hears(&mut self, message: ToHost) {
        let (now, Some(wire)) = (self.time(), &mut self.wire) else { return };
        if let ToHost::Hello(hello) = message {
            wire.epoch = Some(hello.epoch);
            return self.host.connect(ALEX, player(ALEX), hello.epoch, Reach::Remote, &mut self.belongings, now);
        }
        let (epoch, ToHost::Command { seq, .. }) = (wire.epoch.unwrap(), &message) else {
            return self.host.receive(ALEX, message, &mut self.belongings, now);
        };
        // Judged from outside: a command has been dealt with if it changed what the host would save.
        // A stray hello first does nothing, but lets the host catch up with the time.
        let seq = *seq;
        self.host.receive(ALEX, ToHost::Hello(self.seats[ALEX].hello(Pass::Return)), &mut self.belongings, now);
        let saved = |host: &Host| {
            let (table, game) = host.save(now);
            serde_json::to_string(&(table, game.map(|(saved, _)| saved))).unwrap()
        };
        let before = saved(&self.host);
        self.host.receive(ALEX, message, &mut self.belongings, now);
        if saved(&self.host) != before {
            self.dealt_with.push((epoch, seq));
        }
    }

    fn note(&mut self, events: Vec<GuestEvent<usize>>) {
        for event in events {
            if let GuestEvent::Answered(ticket, outcome) = event {
                self.answers[ticket].push(outcome);
            }
        }
    }

    /// A write takes a while, and a crash loses it. A new key is written at once.
    fn write(&mut self) {
        self.is_behind |= self.host.take_unsaved();
        self.disk.keyring.clone_from(&self.belongings.keyring);
        if let Some((_, written)) = self.writing.take_if(|(done_at, _)| *done_at <= self.now) {
            self.host.saved(written.table.mark());
            self.disk = Disk { keyring: self.disk.keyring.clone(), ..written };
        }
        if self.writing.is_none() && std::mem::take(&mut self.is_behind) {
            let (table, on_the_table) = self.host.save(self.time());
            let games =
                self.belongings.saved_games().chain(on_the_table).map(|(saved, game)| (saved, Arc::clone(game)));
            let image = Disk {
                table,
                games: games.collect(),
                keyring: Keyring::default(),
                dealt_with: self.dealt_with.clone(),
            };
            self.writing = Some((self.now + WRITE_MS, image));
        }
    }

    fn time(&self) -> Now {
        Now { ms: self.now, unix_seconds: 1_800_000_000 + self.now / 1000 }
    }
}

fn entropy(number: u64) -> [u8; 32] {
    std::array::from_fn(|at| number.to_le_bytes()[at % 8])
}

fn through_json<T: Serialize + DeserializeOwned>(value: &T) -> T {
    serde_json::from_str(&serde_json::to_string(value).unwrap()).unwrap()
}
