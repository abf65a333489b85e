//! How far a command has got when it was not refused.

use std::sync::Arc;

use two_keys_rules::Game;

use crate::{Import, Port};

pub(crate) enum Outcome {
    Done,
    /// It must be given again once this port is open.
    NeedsPort(Port),
    /// It is done once this is on disk.
    NeedsWrite(LibraryChange),
}

/// The library changes only after the store has, so that a refusal leaves both as they were.
pub(crate) enum LibraryChange {
    Add(Arc<Game>, Import),
    Remove(String),
}
