//! How far a command has got when it was not refused.

use two_keys_table::{Addition, Player};

use crate::{Import, Port};

pub(crate) enum Outcome {
    Done,
    /// It must be given again once this port is open.
    NeedsPort(Port),
    /// It is done once this is on disk.
    NeedsWrite(LibraryChange),
    /// The device becomes this player's once it has a new certificate.
    NeedsCertificate(Player),
}

/// The library changes only after the store has, so that a refusal leaves both as they were.
pub(crate) enum LibraryChange {
    Add(Addition, Import),
    Remove(String),
}
