//! Tonight's game: one short deal for each date, which every device works out alike.

use crate::story::{Options, Story};
use crate::{Day, Engine as _, Game, Registered, engine_named};

/// The engines take turns in this order. Changing it, or what one deals, sets releases apart on the same date.
const ROTATION: [&str; 3] = ["story", "defuse", "labyrinth"];
const ID_PREFIX: &str = "tonight:";

/// The game of one date.
#[derive(Clone, Copy, Debug)]
pub struct Tonight(pub Day);

impl Tonight {
    /// The name of the engine whose turn it is.
    pub fn engine(self) -> &'static str {
        ROTATION[self.0.number().rem_euclid(ROTATION.len() as i32) as usize]
    }

    /// No file's id has a colon, so each date has a history of its own.
    pub fn id(self) -> String {
        format!("{ID_PREFIX}{}", self.0)
    }

    /// The date in such an id.
    pub fn date_in(id: &str) -> Option<&str> {
        id.strip_prefix(ID_PREFIX)
    }

    /// For the game and for its deals. Each case follows on from the one before.
    pub fn seed(self) -> u64 {
        let day = self.0.number().unsigned_abs();
        if self.engine() == Story::NAME { Options::seed_in_series(day / ROTATION.len() as u32) } else { day.into() }
    }

    /// It ends after its last stage, and awards no key.
    pub fn game(self) -> Option<Game> {
        let &Registered { daily, .. } = engine_named(self.engine())?;
        Some(daily(self.seed())?.with_id(self.id()))
    }
}
