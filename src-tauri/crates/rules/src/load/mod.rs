//! Turns the bytes of a game file into a [`Game`], or into every problem that it has.
//!
//! 1. `text` decodes the bytes.
//! 2. `tree` parses the YAML within fixed limits, keeping each scalar as typed and where it stood.
//! 3. `conform` fits that tree to the JSON Schema of the engine's [`Engine::Source`]. It reports what is missing,
//!    unknown or out of range, and puts a valid stand-in there so that the later checks still run.
//! 4. serde_yaml reads the result into the engine's types, and the engine checks what they mean.
//!
//! So a `#[schemars(range, length, regex)]` attribute is a check, and a field's doc comment is the advice given with it.
//! An engine may rely on ranges and on the lengths of lists, stand-ins included.

pub(crate) mod advice;
mod brackets;
mod choose;
mod commas;
mod conform;
mod misfit;
mod prose;
mod report;
mod shape;
mod syntax;
#[cfg(test)]
mod tests;
mod text;
mod tree;

use serde::de::DeserializeOwned;

pub use advice::nearest;
pub use report::{Diagnostic, Path, Report, Severity};
pub(crate) use tree::Node;

use crate::{ENGINES, Engine, Game, Header, Players, engine_named};
use shape::Shapes;

/// The largest game file, in bytes.
pub const MAX_FILE_BYTES: usize = 1 << 20;

/// The outcome of loading a file. There is a game exactly when no diagnostic is an error.
#[derive(Debug)]
pub struct Loaded {
    pub game: Option<Game>,
    /// In the order of the file.
    pub diagnostics: Vec<Diagnostic>,
}

/// Loads a game of any engine.
pub fn load(bytes: &[u8]) -> Loaded {
    load_with(bytes, |root, report| {
        let names = ENGINES.iter().map(|engine| engine.name);
        let choices = format!("Use one of: {}.", names.clone().collect::<Vec<_>>().join(", "));
        let Some((node, name)) = root.get("engine").and_then(|node| Some((node, node.text()?))) else {
            report.error_at(root.place, "The file does not say which `engine` it is for.", choices);
            return None;
        };
        let Some(engine) = engine_named(name) else {
            let fix = advice::did_you_mean(name, names).unwrap_or(choices);
            report.error_at(node.place, format!("There is no `{}` engine.", report::excerpt(name)), fix);
            return None;
        };
        (engine.load)(root, report)
    })
}

/// Loads a file into an engine's own type, for that engine's tests and tools.
pub fn load_typed<E: Engine>(bytes: &[u8]) -> (Option<E::Game>, Vec<Diagnostic>) {
    let mut game = None;
    let loaded = load_with(bytes, |root, report| {
        game = read::<E>(root, report).map(|(_, game)| game).filter(|_| !report.has_errors());
        None
    });
    (game, loaded.diagnostics)
}

fn load_with(bytes: &[u8], read: impl FnOnce(&Node, &mut Report) -> Option<Game>) -> Loaded {
    let mut report = Report::default();
    let text = text::decode(bytes, &mut report);
    let root = text.as_deref().and_then(|text| tree::parse(text, &mut report));
    if let Some(diagnostic) = root.is_none().then(|| text::other_kind_of_file(bytes)).flatten() {
        return Loaded { game: None, diagnostics: vec![diagnostic] };
    }
    let game = root.and_then(|root| read(&root, &mut report)).filter(|_| !report.has_errors());
    let mut diagnostics = report.into_diagnostics();
    syntax::blame_lookalikes(text.as_deref().unwrap_or_default(), &mut diagnostics);
    syntax::blame_comments(&mut diagnostics);
    Loaded { game, diagnostics }
}

pub(crate) fn load_as<E: Engine>(root: &Node, report: &mut Report) -> Option<Game> {
    let game = read::<E>(root, report).and_then(|(header, game)| Game::new::<E>(header, game, false));
    if game.is_none() && !report.has_errors() {
        report.error(&Path::ROOT, "The game has nothing to play.", "Add at least one stage.");
    }
    game
}

fn read<E: Engine>(root: &Node, report: &mut Report) -> Option<(Header, E::Game)> {
    let value = conform::conform(root, &Shapes::of_file::<E>(), report);
    let mut header: Header = from_yaml(&value, report)?;
    header.engine = E::NAME.to_owned();
    header.theme.normalise();
    if header.players.min > header.players.max {
        report.error(&crate::path!("players"), "`min` is more than `max`.", "Write `players: { min: 2, max: 2 }`.");
    }
    if header.players.min == 1 && !E::PLAYS_SOLO {
        let message = format!("A {} game takes two players.", E::NAME);
        report.warning(&crate::path!("players", "min"), message, "Write `players: { min: 2, max: 2 }`.");
        header.players = Players::default();
    }
    let game = E::load(&header, from_yaml(&value, report)?, report)?;
    Some((header, game))
}

fn from_yaml<T: DeserializeOwned>(value: &serde_yaml::Value, report: &mut Report) -> Option<T> {
    let read = serde_yaml::with::singleton_map_recursive::deserialize(value);
    if let (Err(error), false) = (&read, report.has_errors()) {
        let fix = "Compare it with the file that `two-keys-cli new` writes.";
        report.error(&Path::ROOT, format!("The file could not be read: {error}."), fix);
    }
    read.ok()
}
