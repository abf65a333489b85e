//! How far a command has got when it was not refused.

use two_keys_table::{Addition, Player, StoredSource};

use crate::blobs::Blob;
use crate::{Found, Import, Port};

pub(crate) enum Outcome {
    Done,
    /// It is done, with this for the screen.
    Found(Found),
    /// It must be given again once this port is open.
    NeedsPort(Port),
    /// It is done once this is on disk.
    NeedsWrite(LibraryChange),
    /// It is answered once the store or the host has given these. Other commands go on meanwhile.
    NeedsBlobs(Errand),
    /// The device becomes this player's once it has a new certificate.
    NeedsCertificate(Player),
}

/// The library changes only after the store has, so that a refusal leaves both as they were.
pub(crate) enum LibraryChange {
    /// With the `draft` that it replaces.
    Add {
        addition: Addition,
        blobs: Vec<Blob>,
        import: Option<Import>,
        draft: Option<String>,
    },
    Remove(String),
    Store(Blob, Option<Found>),
}

/// What a command is waiting for, and what for.
pub(crate) enum Errand {
    Show {
        media: String,
    },
    Open {
        source: String,
    },
    /// The source is gathered first, and then each of its files.
    Export {
        name: String,
        source: StoredSource,
        gathered: Vec<Blob>,
    },
}
