//! The list of engines, and what finds one by its name. A new engine adds one line here.

use serde_json::Value;

use crate::game::read_options;
use crate::load::{Node, Report};
use crate::{Engine, Game, Refusal, Snapshot, TextKey, Unlinked, Wording, load, schema, typescript};

/// Every engine. A deal code holds its position here, so a new one goes last.
#[rustfmt::skip]
pub static ENGINES: &[Registered] = &[
    Registered::of::<crate::story::Story>(),
    Registered::of::<crate::defuse::Defuse>(),
    Registered::of::<crate::sync::InSync>(),
    Registered::of::<crate::till::Till>(),
    Registered::of::<crate::labyrinth::Labyrinth>(),
];

/// Finds an engine by its name, in any letter case.
pub fn engine_named(name: &str) -> Option<&'static Registered> {
    ENGINES.iter().find(|engine| engine.name.eq_ignore_ascii_case(name.trim()))
}

impl Game {
    /// Rebuilds a saved game, by the engine that its header names.
    pub fn restore(snapshot: Snapshot) -> serde_json::Result<Self> {
        let unknown = || serde::de::Error::custom(format!("there is no `{}` engine", snapshot.header.engine));
        (engine_named(&snapshot.header.engine).ok_or_else(unknown)?.restore)(snapshot)
    }
}

/// An [`Engine`] with its types hidden.
#[derive(Debug)]
pub struct Registered {
    /// The value of `engine:` in a game file.
    pub name: &'static str,
    /// The JSON Schema of a whole game file.
    pub schema: fn() -> Value,
    /// TypeScript declarations of its view, actions and options.
    pub typescript: fn() -> String,
    /// Makes an endless or practice game from options and a seed.
    pub generate: fn(&Value, u64) -> Result<Game, Refusal>,
    /// How two devices with no link play it, if they can.
    pub unlinked: Option<Unlinked>,
    /// Gives options the number that a deal code holds.
    pub number_options: fn(&Value) -> Result<u32, Refusal>,
    /// As `generate`, from such a number, if this release knows it.
    pub generate_numbered: fn(u32, u64) -> Option<Game>,
    pub(crate) daily: fn(u64) -> Option<Game>,
    pub(crate) wording: fn(&TextKey<'_>) -> Option<Wording>,
    template: &'static str,
    pub(crate) load: fn(&Node, &mut Report) -> Option<Game>,
    pub(crate) restore: fn(Snapshot) -> serde_json::Result<Game>,
}

impl Registered {
    /// Erases an engine's types, for a line of [`ENGINES`].
    pub const fn of<E: Engine>() -> Self {
        Self {
            name: E::NAME,
            schema: schema::of_file::<E>,
            typescript: typescript::of_engine::<E>,
            generate: Game::generate_as::<E>,
            unlinked: E::UNLINKED,
            number_options: |options| E::number_options(read_options::<E>(options)?),
            generate_numbered: |number, seed| Game::generate_from::<E>(E::numbered_options(number)?, seed).ok(),
            daily: Game::daily_of::<E>,
            wording: E::wording,
            template: E::TEMPLATE,
            load: load::load_as::<E>,
            restore: Game::restore_as::<E>,
        }
    }

    /// A commented, playable starter file with this id.
    pub fn starter(&self, id: &str) -> String {
        self.template.replacen("id: my-game", &format!("id: {id}"), 1)
    }
}
