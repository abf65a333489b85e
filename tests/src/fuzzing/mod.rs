//! What must hold of everything that reads outside input, whatever the bytes.
//!
//! `suites/fuzz` runs these targets on seeded mutations, and `scripts/fuzz` runs them under libFuzzer.

mod answers;
mod codes;
mod files;
mod frames;
mod mutation;

pub use mutation::mutate;

pub static TARGETS: &[Target] = &[
    codes::JOIN_CODE,
    codes::MANUAL_CODE,
    frames::TO_HOST,
    frames::TO_SEAT,
    answers::ANSWER,
    files::MAZE_MAP,
    files::GAME_FILE,
];

pub struct Target {
    pub name: &'static str,
    /// Inputs that are accepted, to mutate from.
    pub samples: fn() -> Vec<String>,
    /// Panics at a fault. Otherwise says whether the input got past the parser.
    pub run: fn(&[u8]) -> bool,
}

pub fn target_named(name: &str) -> &'static Target {
    TARGETS.iter().find(|target| target.name == name).unwrap_or_else(|| panic!("there is no fuzz target called {name}"))
}
