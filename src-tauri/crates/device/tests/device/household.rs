//! Devices that meet, play short stories and part, as their owners would have them.

use std::ops::{Deref, DerefMut};
use std::sync::{Arc, LazyLock};

use serde_json::{Value, json};
use two_keys_device::{LinkStatus, Seating};
use two_keys_rules::story::Content;
use two_keys_rules::{Library, Role};
use two_keys_table::{Card, Phase, PlayerId};
use two_keys_tests::bots::story::{content, right_action};
use two_keys_tests::files::{edited, game_from, starter};
use two_keys_tests::world::World;

pub const KIM: usize = 2;
/// The built-in games. Each has three stages with the same locks, and `timed` has a countdown.
pub const STORIES: [&str; 2] = ["untimed", "timed"];

pub struct Household(pub World);

/// A story with the locks of the built-in ones.
pub fn story(id: &str, title: &str) -> String {
    let file = edited(&starter("story"), ("id: story", &format!("id: {id}")));
    edited(&file, ("The Missing Cake", title))
}

pub fn add_game(file: &str, text: &str) -> Value {
    json!({ "type": "add-game", "file": file, "base64": data_encoding::BASE64.encode(text.as_bytes()) })
}

pub fn go_on(game: &str) -> Value {
    json!({ "type": "continue", "game": game })
}

impl Household {
    /// Sam, Alex and Kim, who have never met.
    pub fn new(seed: u64) -> Self {
        static LIBRARY: LazyLock<Library> = LazyLock::new(|| {
            let timed = edited(&story("timed", "Timed"), ("rules:\n", "rules:\n  timeLimitSeconds: 7200\n"));
            let files = [story("untimed", "Untimed"), timed, starter("sync"), starter("till")];
            Library::with_built_in(files.map(|file| Arc::new(game_from(&file))).into())
        });
        Self(World::of_strangers(seed, LIBRARY.clone(), 3))
    }

    /// Two who are at a table that the first hosts.
    pub fn seated(host: usize, guest: usize) -> Self {
        let mut home = Self::new(0);
        home.sit_down(host, guest);
        home
    }

    /// `ok`, or the reason for the refusal.
    pub fn ask(&mut self, node: usize, command: Value) -> String {
        let ticket = self.send(node, command);
        self.until(|home| home.outcome(ticket) != "unanswered");
        let delay = self.delay;
        self.wait(2 * delay);
        self.outcome(ticket).to_owned()
    }

    #[track_caller]
    pub fn ok(&mut self, node: usize, command: Value) {
        assert_eq!(self.ask(node, command.clone()), "ok", "{command}");
    }

    /// For a command with no fields.
    #[track_caller]
    pub fn tap(&mut self, node: usize, command: &str) {
        self.ok(node, json!({ "type": command }));
    }

    /// Waits up to half a minute.
    #[track_caller]
    pub fn until(&mut self, is_so: impl Fn(&Self) -> bool) {
        for _ in 0..600 {
            if is_so(self) {
                return;
            }
            self.wait(50);
        }
        panic!("stuck at {:#?}", [0, 1, 2].map(|node| &self.state(node).link));
    }

    #[track_caller]
    pub fn until_together(&mut self, one: usize, other: usize) {
        self.until(|home| home.is_with(one, other) && home.is_with(other, one));
        let delay = self.delay;
        self.wait(4 * delay);
    }

    pub fn id(&self, node: usize) -> PlayerId {
        self.state(node).me.id.clone()
    }

    pub fn hosts(&self, node: usize) -> bool {
        self.state(node).link.seating == Seating::Host
    }

    pub fn problem(&self, node: usize) -> Option<&str> {
        self.state(node).link.problem_kind.as_deref()
    }

    #[track_caller]
    pub fn sit_down(&mut self, host: usize, guest: usize) {
        self.tap(host, "host");
        self.scan(guest, host);
        self.until_together(host, guest);
    }

    pub fn scan(&mut self, guest: usize, host: usize) {
        self.ok(guest, json!({ "type": "join", "code": self.state(host).link.code }));
    }

    #[track_caller]
    pub fn ask_to_meet(&mut self, node: usize, partner: usize) {
        self.ok(node, json!({ "type": "reconnect", "player": self.id(partner) }));
    }

    /// Everybody goes home, and every app is closed and opened again.
    pub fn next_evening(&mut self) {
        for node in 0..3 {
            self.tap(node, "close-table");
        }
        self.wait(1000);
        (0..3).for_each(|node| self.kill(node));
    }

    #[track_caller]
    pub fn card(&self, node: usize, id: &str) -> Card {
        self.state(node).library.iter().find(|card| card.id == id).cloned().unwrap()
    }

    /// The stage that Continue offers.
    #[track_caller]
    pub fn offered(&self, node: usize, id: &str) -> Option<usize> {
        self.card(node, id).resume.map(|resume| resume.stage)
    }

    /// The players of `table` start a story, with the first as A, and win this many stages.
    #[track_caller]
    pub fn begin(&mut self, table: &[usize], game: &str, stages: usize) {
        self.ok(table[0], json!({ "type": "start", "game": game, "role": "A" }));
        self.advance(table, stages);
    }

    /// Wins this many stages, and goes into the next if there is one.
    #[track_caller]
    pub fn advance(&mut self, table: &[usize], stages: usize) {
        static LOCKS: LazyLock<Content> = LazyLock::new(|| content(&starter("story")));
        for _ in 0..stages {
            self.turn_keys(table);
            for seat in 0..2 {
                let node = table[seat % table.len()];
                if seat == 1 && table.len() == 1 && self.play(node).phase == Phase::Playing {
                    self.tap(node, "hand-over");
                    self.turn_keys(table);
                }
                let play = self.play(node);
                if play.phase == Phase::Playing {
                    self.ok(node, json!({ "type": "act", "action": right_action(&LOCKS.stage(play.stage - 1).lock.mechanism, play.role) }));
                }
            }
        }
        self.turn_keys(table);
    }

    #[track_caller]
    pub fn turn_keys(&mut self, table: &[usize]) {
        if !matches!(self.play(table[0]).phase, Phase::Playing | Phase::Won) {
            table.iter().for_each(|&node| self.tap(node, "ready"));
        }
    }

    #[track_caller]
    pub fn note(&mut self, node: usize, text: &str) {
        self.ok(node, json!({ "type": "scratch", "key": text, "value": true }));
    }

    /// The stage, role and notes on a screen.
    pub fn place(&self, node: usize) -> (usize, Role, String) {
        let play = self.play(node);
        (play.stage, play.role, Vec::from_iter(play.scratch.into_keys()).join(" "))
    }

    fn is_with(&self, node: usize, partner: usize) -> bool {
        let link = &self.state(node).link;
        link.status == LinkStatus::Connected && link.partner_id == Some(self.id(partner))
    }
}

impl Deref for Household {
    type Target = World;

    fn deref(&self) -> &World {
        &self.0
    }
}

impl DerefMut for Household {
    fn deref_mut(&mut self) -> &mut World {
        &mut self.0
    }
}
