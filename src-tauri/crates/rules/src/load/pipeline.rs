//! Takes a file through each step of loading, for one engine.

use serde::de::DeserializeOwned;

use super::media_keys::{self, FindMedia};
use super::node::Node;
use super::report::{Diagnostic, Path, Problem, Report};
use super::shape::Shapes;
use super::{conform, syntax, text, tree};
use crate::extras::ExtrasSource;
use crate::{Engine, Extras, Game, Header, MediaProblem, Players};

/// The outcome of loading a file. There is a game exactly when no diagnostic is an error.
#[derive(Debug)]
pub struct Loaded {
    /// Ready to play, whatever the warnings.
    pub game: Option<Game>,
    /// In the order of the file.
    pub diagnostics: Vec<Diagnostic>,
}

/// The outcome of loading a file with its media. There is a game exactly when no problem is an error.
#[derive(Debug)]
pub struct Checked {
    /// Ready to play, whatever the warnings.
    pub game: Option<Game>,
    /// In the order of the file.
    pub problems: Vec<Problem>,
}

impl From<Checked> for Loaded {
    fn from(Checked { game, problems }: Checked) -> Self {
        Self { game, diagnostics: problems.into_iter().map(|problem| problem.diagnostic).collect() }
    }
}

/// Loads a file into an engine's own type, for that engine's tests and tools.
pub fn load_typed<E: Engine>(bytes: &[u8]) -> (Option<E::Game>, Vec<Diagnostic>) {
    let mut game = None;
    let loaded = load_with(bytes, &mut |_| Err(MediaProblem::Missing), |root, report| {
        if let Some((_, _, read)) = read::<E>(root, report)
            && !report.has_errors()
        {
            game = Some(read);
        }
        None
    });
    (game, Loaded::from(loaded).diagnostics)
}

pub(super) fn load_with(
    bytes: &[u8],
    find: FindMedia<'_>,
    read: impl FnOnce(&Node, &mut Report) -> Option<Game>,
) -> Checked {
    let mut report = Report::default();
    let text = text::decode(bytes, &mut report);
    let root = text.as_deref().and_then(|text| tree::parse(text, &mut report));
    if root.is_none()
        && let Some(diagnostic) = text::other_kind_of_file(bytes)
    {
        return Checked { game: None, problems: vec![diagnostic.into()] };
    }
    let game = root.and_then(|root| {
        report.media = media_keys::find_all(&root, find);
        read(&root, &mut report)
    });
    let game = if report.has_errors() { None } else { game };
    let hidden_values = report.take_hidden_values();
    let problems = report.into_problems();
    let mut diagnostics: Vec<_> = problems.iter().map(|problem| problem.diagnostic.clone()).collect();
    syntax::explain_lookalikes(text.as_deref().unwrap_or_default(), &mut diagnostics);
    syntax::explain_comments(&hidden_values, &mut diagnostics);
    let explained = |diagnostic: Diagnostic| {
        let known = problems.iter().find(|problem| problem.diagnostic == diagnostic);
        known.cloned().unwrap_or_else(|| Problem::from(diagnostic))
    };
    Checked { game, problems: diagnostics.into_iter().map(explained).collect() }
}

pub(crate) fn load_as<E: Engine>(root: &Node, report: &mut Report) -> Option<Game> {
    let game = read::<E>(root, report)
        .and_then(|(header, extras, content)| Some(Game::new::<E>(header, content, false)?.with_extras(extras)));
    if game.is_none() && !report.has_errors() {
        report.error(&Path::ROOT, "The game has nothing to play.", "Add at least one stage.");
    }
    game
}

fn read<E: Engine>(root: &Node, report: &mut Report) -> Option<(Header, Extras, E::Game)> {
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
    let extras = from_yaml::<ExtrasSource>(&value, report)?.check(report);
    let game = E::load(&header, from_yaml(&value, report)?, report)?;
    Some((header, extras, game))
}

pub(super) fn from_yaml<T: DeserializeOwned>(value: &serde_yaml::Value, report: &mut Report) -> Option<T> {
    let read = serde_yaml::with::singleton_map_recursive::deserialize(value);
    // After another error this one would only repeat it, with no place.
    if let Err(error) = &read
        && !report.has_errors()
    {
        let fix = "Compare it with the file that `two-keys-cli new` writes.";
        report.error(&Path::ROOT, format!("The file could not be read: {error}."), fix);
    }
    read.ok()
}
