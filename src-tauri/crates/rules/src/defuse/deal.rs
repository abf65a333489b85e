//! Builds a device for a level.

use super::game::{Game, Level};
use super::modules::Kind;
use super::random::some_of;
use super::state::{Slot, State};
use super::timer::Timer;
use crate::Rng;
use crate::engine::stage_at;

/// A new attempt at the level with this position from 0.
pub fn deal(game: &Game, stage: usize, rng: &mut Rng) -> State {
    let level = stage_at(&game.levels, stage);
    let casing = game.design.casing.deal(rng);
    let modules = kinds(level, rng).into_iter().filter_map(|kind| game.design.deal(kind, rng));
    let mut state = State {
        casing,
        slots: modules.map(|module| Slot { module, solved: false }).collect(),
        timer: Timer {
            limit_ms: level.time_ms(),
            speed_up_per_strike: game.speed_up_per_strike,
            strikes: Vec::new(),
            stopped_at: None,
            due_at: None,
            overruns: Vec::new(),
        },
        max_strikes: level.max_strikes,
        mistakes: Vec::new(),
    };
    state.update_due(0);
    state
}

/// No kind is drawn twice until every kind has been drawn once.
fn kinds(level: &Level, rng: &mut Rng) -> Vec<Kind> {
    let Some(count) = level.draw else { return level.modules.clone() };
    (0..count).flat_map(|_| some_of(&level.modules, count, rng)).take(count).collect()
}
