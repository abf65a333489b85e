//! Plays an attempt straight against the rules, with no table in between.

use std::sync::{Arc, LazyLock};

use serde::Serialize;
use serde::de::DeserializeOwned;
use serde_json::Value;
use two_keys_rules::load::load;
use two_keys_rules::{
    Attempt, BUILT_IN_FILES, ByRole, ENGINES, Game, Library, Moment, Names, Refusal, Role, Status, Terms,
};

use crate::bots::{Bot, Step};

const MAX_STEPS: usize = 20_000;

/// An attempt and its clock.
pub struct Bench {
    pub attempt: Box<dyn Attempt>,
    pub now: u64,
}

impl Bench {
    pub fn deal(game: &Game, seed: u64, stage: usize) -> Self {
        Self { attempt: game.deal(Terms::fresh(seed, stage)), now: 0 }
    }

    /// The next stage, or a retry.
    pub fn follow(&self, terms: Terms<'_>) -> Self {
        Self { attempt: self.attempt.follow(self.now, terms), now: 0 }
    }

    pub fn views(&self) -> ByRole<Value> {
        ByRole::from_fn(|role| self.attempt.view(role, &names()))
    }

    pub fn act(&mut self, role: Role, action: &Value) -> Result<(), Refusal> {
        self.attempt.act(role, action, Moment { now: self.now, lag: 0 })
    }

    /// Lets time pass, as far as the deadline.
    pub fn wait(&mut self, ms: u64) {
        if self.attempt.status() != Status::Playing {
            return;
        }
        self.now += ms;
        if let Some(deadline) = self.attempt.deadline().filter(|&deadline| deadline <= self.now) {
            self.now = deadline;
            self.attempt.expire(deadline);
        }
    }

    /// Takes one of the bot's steps, which must not be refused.
    pub fn step(&mut self, bot: &mut dyn Bot) {
        match bot.step(&self.views(), self.attempt.clock(self.now)) {
            Step::Act(role, action) => {
                self.act(role, &action).unwrap_or_else(|refusal| panic!("{action}: {refusal:?}"))
            }
            Step::Wait(ms) => self.wait(ms),
        }
    }

    /// Lets the bot play to the end of the stage.
    pub fn play(&mut self, bot: &mut dyn Bot) -> Status {
        for _ in 0..MAX_STEPS {
            if self.attempt.status() != Status::Playing {
                break;
            }
            self.step(bot);
        }
        self.attempt.status()
    }
}

pub fn names() -> Names {
    Names { a: "Sam".into(), b: "Alex".into() }
}

/// Loads a file that must have no errors.
pub fn game_from(file: &str) -> Game {
    let loaded = load(file.as_bytes());
    loaded.game.unwrap_or_else(|| panic!("{:#?}", loaded.diagnostics))
}

/// Each engine's starter game, with the engine's name for its id.
pub fn starters() -> &'static Library {
    static STARTERS: LazyLock<Library> = LazyLock::new(|| {
        let mut library = Library::default();
        ENGINES.iter().for_each(|engine| library.add(Arc::new(game_from(&engine.starter(engine.name)))));
        library
    });
    &STARTERS
}

/// The text of a built-in game.
pub fn built_in_file(id: &str) -> &'static str {
    let (_, bytes) = BUILT_IN_FILES.iter().find(|(name, _)| *name == format!("{id}.yaml")).unwrap();
    str::from_utf8(bytes).unwrap()
}

/// Every value under this field name, at any depth.
pub fn fields<'a>(value: &'a Value, name: &str) -> Vec<&'a Value> {
    match value {
        Value::Object(map) => {
            map.get(name).into_iter().chain(map.values().flat_map(|inner| fields(inner, name))).collect()
        }
        Value::Array(items) => items.iter().flat_map(|item| fields(item, name)).collect(),
        _ => Vec::new(),
    }
}

/// A value as it comes back from a save or off a wire.
pub fn through_json<T: Serialize + DeserializeOwned>(value: &T) -> T {
    serde_json::from_str(&serde_json::to_string(value).unwrap()).unwrap()
}
