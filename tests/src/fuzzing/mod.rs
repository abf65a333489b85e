//! What must hold of everything that reads outside input, whatever the bytes.
//!
//! `suites/fuzz` runs these targets on seeded mutations, and `scripts/fuzz` runs them under libFuzzer.

mod answers;
mod codes;
mod files;
mod frames;
mod mutation;
mod target;

pub use mutation::mutate;
pub use target::Target;

pub static TARGETS: &[Target] = &[
    codes::JOIN_CODE,
    codes::MANUAL_CODE,
    frames::TO_HOST,
    frames::TO_SEAT,
    answers::ANSWER,
    files::MAZE_MAP,
    files::GAME_FILE,
];

pub fn target_named(name: &str) -> &'static Target {
    TARGETS.iter().find(|target| target.name == name).unwrap_or_else(|| panic!("there is no fuzz target called {name}"))
}
