//! The sync engine, and its three built-in games.

mod checking;
mod clues;
mod dealing;
mod fuzzing;
mod keeping;
mod rig;
mod rounds;
mod shipped;
