//! Puts a device of a test's choosing on the bench.

use std::sync::LazyLock;

use serde_json::{Value, json};
use two_keys_rules::{Game, Grade, Role, Status};
use two_keys_tests::bots::defuse::KIT;
use two_keys_tests::files::{built_in_file, game_from};
use two_keys_tests::playing::Bench;

pub fn together() -> Game {
    game_from(built_in_file("tick-tock-together"))
}

pub fn overtime() -> Game {
    game_from(built_in_file("tick-tock-overtime"))
}

pub fn all_hands() -> Game {
    game_from(built_in_file("tick-tock-all-hands"))
}

/// How many deals a sweep tries: `usual`, or 1,000 with `THOROUGH` set.
pub fn deals(usual: u64) -> u64 {
    if std::env::var_os("THOROUGH").is_some() { 1000 } else { usual }
}

/// The first level of All Hands with these modules. Its rules then say: knobs 1, 2 and 3 for height, peaks and shape,
/// 2 more on the panel's pan, the shell, and keys backwards.
pub fn aboard(modules: &[Value]) -> Bench {
    static GAME: LazyLock<Game> = LazyLock::new(all_hands);
    rigged(&GAME, json!({ "serial": "BCD124", "batteries": 2 }), modules)
}

/// The Expert's manual, as Markdown.
pub fn manual_of(game: &Game) -> String {
    Bench::deal(game, 0, 0).views().b["manual"].as_str().unwrap().to_owned()
}

/// The same game with a one-word manual, for players who have read it already. Its views are far quicker to make.
pub fn without_manual(game: &Game) -> Game {
    let mut saved = json!(game.snapshot());
    saved["content"]["manual"] = "Read.".into();
    Game::restore(serde_json::from_value(saved).unwrap()).unwrap()
}

/// The first level of a game, with this casing and these modules in place of those dealt.
pub fn rigged(game: &Game, casing: Value, modules: &[Value]) -> Bench {
    let mut state = Bench::deal(game, 0, 0).attempt.snapshot();
    state["casing"] = casing;
    state["slots"] = modules.iter().map(|module| json!({ "module": module, "solved": false })).collect();
    Bench { attempt: game.restore_attempt(&state).unwrap(), now: 0 }
}

/// Three minutes, three strikes, the classic rules, an odd serial number and one battery.
pub fn classic(modules: &[Value]) -> Bench {
    rigged(&together(), json!({ "serial": "BCD123", "batteries": 1 }), modules)
}

pub fn wires(colors: &str) -> Value {
    json!({ "kind": "wires", "colors": words(colors), "cut": [] })
}

pub fn button(label: &str, color: &str, strip: &str) -> Value {
    json!({ "kind": "button", "label": label, "color": color, "strip": strip })
}

pub fn keypad(symbols: &str) -> Value {
    json!({ "kind": "keypad", "symbols": words(symbols), "pressed": [] })
}

pub fn words(text: &str) -> Vec<&str> {
    text.split(' ').collect()
}

pub fn cut(index: usize) -> Value {
    json!({ "type": "cut", "index": index })
}

pub fn press(symbol: &str) -> Value {
    json!({ "type": "press", "symbol": symbol })
}

/// The Technician's side of a bench.
pub trait Technician {
    fn make(&mut self, action: Value);
    fn refusal(&mut self, action: Value) -> String;
    fn strikes(&self) -> u64;
    /// The module at this position from 1.
    fn panel(&self, position: usize) -> Value;
    fn is_flawless(&self) -> bool;
}

impl Technician for Bench {
    #[track_caller]
    fn make(&mut self, action: Value) {
        self.act(Role::A, &action).unwrap();
    }

    #[track_caller]
    fn refusal(&mut self, action: Value) -> String {
        self.act(Role::A, &action).unwrap_err().reason
    }

    fn strikes(&self) -> u64 {
        self.views().b["strikes"].as_u64().unwrap()
    }

    fn panel(&self, position: usize) -> Value {
        self.views().a["device"]["modules"][position - 1].clone()
    }

    fn is_flawless(&self) -> bool {
        self.attempt.status() == Status::Won(Grade::Gold)
    }
}

#[track_caller]
pub fn assert_readers_win(game: &Game, stage: usize, seeds: std::ops::Range<u64>) {
    let mut pair = (KIT.bot)("");
    for seed in seeds {
        let status = Bench::deal(game, seed, stage).play(pair.as_mut());
        assert_eq!(status, Status::Won(Grade::Gold), "{}, stage {stage}, seed {seed}", game.id());
    }
}
