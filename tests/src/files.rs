//! Game files and games for tests: built-in, starter, edited and generated.

use std::sync::{Arc, LazyLock};

use serde_json::Value;
use two_keys_rules::load::{Diagnostic, Severity, load};
use two_keys_rules::{BUILT_IN_FILES, ENGINES, Game, Library, Refusal, engine_named};

/// Loads a file that must have no errors.
pub fn game_from(file: &str) -> Game {
    let loaded = load(file.as_bytes());
    loaded.game.unwrap_or_else(|| panic!("{:#?}", loaded.diagnostics))
}

/// The text of a built-in game.
pub fn built_in_file(id: &str) -> &'static str {
    let (_, bytes) = BUILT_IN_FILES.iter().find(|(name, _)| *name == format!("{id}.yaml")).unwrap();
    str::from_utf8(bytes).unwrap()
}

/// The id and text of each built-in story.
pub fn stories<'a>() -> impl Iterator<Item = (&'a str, &'a str)> {
    let files =
        BUILT_IN_FILES.iter().map(|(name, bytes)| (name.trim_end_matches(".yaml"), str::from_utf8(bytes).unwrap()));
    files.filter(|(_, file)| file.lines().any(|line| line == "engine: story"))
}

/// An engine's starter file, with the engine's name for its id.
pub fn starter(engine: &str) -> String {
    engine_named(engine).unwrap().starter(engine)
}

/// The game of each [`starter`].
pub fn starters() -> &'static Library {
    static STARTERS: LazyLock<Library> = LazyLock::new(|| {
        let mut library = Library::default();
        ENGINES.iter().for_each(|engine| library.add(Arc::new(game_from(&starter(engine.name)))));
        library
    });
    &STARTERS
}

/// An endless or practice game.
pub fn generated(engine: &str, options: Value, seed: u64) -> Result<Game, Refusal> {
    (engine_named(engine).unwrap().generate)(&options, seed)
}

/// A file with one passage replaced, which it must have.
#[track_caller]
pub fn edited(file: &str, (from, to): (&str, &str)) -> String {
    assert!(file.contains(from), "the file has no `{from}`");
    file.replacen(from, to, 1)
}

/// Asserts that a file has one problem: on a line that holds `blamed`, and with `words` in its message or fix.
/// Only an error may keep it from loading.
#[track_caller]
pub fn only_problem(file: &str, blamed: &str, words: &str) -> Diagnostic {
    let loaded = load(file.as_bytes());
    let [only] = &loaded.diagnostics[..] else { panic!("{words}: {:#?}", loaded.diagnostics) };
    assert!(format!("{:?} {} {}", only.severity, only.message, only.fix).contains(words), "{only:#?}");
    assert!(file.lines().nth(only.line - 1).unwrap().contains(blamed), "{only:#?}");
    assert_eq!(loaded.game.is_none(), only.severity == Severity::Error);
    only.clone()
}
