//! Loads a file by the engine that its `engine` key names.

use super::media_keys::FindMedia;
use super::pipeline::{Checked, Loaded, load_with};
use super::{Node, Report, advice, report};
use crate::words::joined;
use crate::{ENGINES, Game, MediaProblem, engine_named};

/// Loads a game of any engine, which has no photos or recordings.
pub fn load(bytes: &[u8]) -> Loaded {
    load_with_media(bytes, &mut |_| Err(MediaProblem::Missing)).into()
}

/// Loads a game of any engine.
pub fn load_with_media(bytes: &[u8], find: FindMedia<'_>) -> Checked {
    load_with(bytes, find, by_its_engine)
}

pub(super) fn by_its_engine(root: &Node, report: &mut Report) -> Option<Game> {
    let names = ENGINES.iter().map(|engine| engine.name);
    let choices = format!("Use one of: {}.", joined(names.clone(), ", "));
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
}
