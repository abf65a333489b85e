//! Sam and Alex, with no network between them.

use serde_json::{Value, json};
use two_keys_rules::{ByRole, Grade, Library, Role};
use two_keys_table::{Phase, UnlinkedPlay};
use two_keys_tests::bots::story::{content, right_action};
use two_keys_tests::bots::{Step, kit_for};
use two_keys_tests::world::{ALEX, SAM, World};

use crate::household::Household;

pub const BOTH: [usize; 2] = [SAM, ALEX];

pub fn act(action: Value) -> Value {
    json!({ "type": "act", "action": action })
}

pub fn start(game: &str) -> Value {
    json!({ "type": "start", "game": game })
}

impl Household {
    /// With every built-in game, and each at a table with no link.
    pub fn in_a_cellar(seed: u64) -> Self {
        Self(World::of_strangers(seed, Library::built_in(), 3)).unlinked()
    }

    pub fn unlinked(mut self) -> Self {
        self.ok(SAM, json!({ "type": "unlinked", "partner": "Alex" }));
        self.ok(ALEX, json!({ "type": "unlinked", "partner": "Sam" }));
        self
    }

    pub fn spoken(&self, node: usize) -> UnlinkedPlay {
        self.play(node).unlinked.unwrap()
    }

    /// `ok`, or why the listener's device refuses the reader's code.
    pub fn read_code(&mut self, reader: usize, listener: usize) -> String {
        let code = self.play(reader).deal_code.unwrap();
        assert_eq!(code.len(), 12);
        self.ask(listener, json!({ "type": "join", "code": code }))
    }

    /// Sam chooses, and Alex enters the code.
    #[track_caller]
    pub fn deal(&mut self, choice: Value) {
        self.ok(SAM, choice);
        assert_eq!(self.read_code(SAM, ALEX), "ok");
        assert!(self.is_in_step());
    }

    pub fn is_in_step(&self) -> bool {
        let [sam, alex] = BOTH.map(|node| self.spoken(node));
        (sam.sign, sam.countersign) == (alex.countersign, alex.sign)
    }

    pub fn node_of(&self, role: Role) -> usize {
        if self.play(SAM).role == role { SAM } else { ALEX }
    }

    #[track_caller]
    pub fn count_to_three(&mut self) {
        assert!(self.is_in_step());
        BOTH.into_iter().for_each(|node| self.tap(node, "ready"));
    }

    /// Whoever saw the stage end tells the other.
    #[track_caller]
    pub fn tell_word(&mut self) {
        let word = self.spoken(self.node_of(Role::A)).word.unwrap();
        self.ok(self.node_of(Role::B), json!({ "type": "outcome", "word": word }));
    }

    /// Wins a bomb or a maze on the device that moves. The other knows nothing of it yet.
    pub fn lead_to_a_win(&mut self) {
        let nodes = ByRole::from_fn(|role| self.node_of(role));
        let mut bot = (kit_for(&self.play(SAM).engine).bot)("");
        while self.play(nodes.a).phase == Phase::Playing {
            match bot.step(&ByRole::from_fn(|role| self.play(nodes[role]).view), self.play(nodes.a).clock) {
                Step::Act(role, action) => self.ok(nodes[role], act(action)),
                Step::Wait(ms) => self.wait(ms),
            }
        }
    }

    /// Opens the lock of the story in this file, on one device.
    #[track_caller]
    pub fn open_lock(&mut self, node: usize, file: &str) {
        let (play, story) = (self.play(node), content(file));
        let action = |role| right_action(&story.stage(play.stage - 1).lock.mechanism, role);
        let (mine, theirs) = (action(play.role), action(play.role.other()));
        let halves = json!({ "type": "halves", "mine": mine["text"], "theirs": theirs["text"] });
        self.ok(node, act(if play.view["lock"]["input"]["type"] == "split" { halves } else { mine }));
    }

    /// Plays a round of In Sync, in which each says what `answer` gives for their role and the prompt.
    pub fn play_round(&mut self, mut answer: impl FnMut(Role, &Value) -> Value) {
        while self.play(SAM).phase == Phase::Playing {
            let [prompt, same] = BOTH.map(|node| self.play(node).view["prompt"].take());
            assert_eq!(prompt["text"], same["text"]);
            let answers = ByRole::from_fn(|role| answer(role, &prompt));
            for node in BOTH {
                let role = self.play(node).role;
                self.ok(node, act(json!({ "type": "answer", "value": answers[role] })));
                self.ok(node, act(json!({ "type": "heard", "value": answers[role.other()] })));
                self.ok(node, act(json!({ "type": "next" })));
            }
        }
    }

    /// Each key's game, stage and grade, in order.
    pub fn keys(&self, node: usize) -> Vec<(String, String, Grade)> {
        let mut keys =
            Vec::from_iter(self.state(node).keys.iter().map(|key| (key.game.clone(), key.stage.clone(), key.grade)));
        keys.sort();
        keys
    }
}

/// The first answer on the card.
pub fn first_answer(prompt: &Value) -> Value {
    prompt["items"].as_array().map_or(json!(1), |items| (1..=items.len()).collect())
}
