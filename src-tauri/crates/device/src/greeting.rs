//! What a hello says beyond release `5b4fef8`, which ignores all of it.

use serde::{Deserialize, Serialize};
use ts_rs::TS;
use two_keys_table::{Ability, PlayerId};

/// What an app can do, as host or guest.
pub(crate) const ABILITIES: [Ability; 6] =
    [Ability::ShelfChanges, Ability::Sharing, Ability::Clock, Ability::Media, Ability::Live, Ability::Board];

/// Its fields stand beside the hello's own.
#[derive(Clone, Debug, Default, Serialize, Deserialize, TS)]
#[serde(default)]
#[ts(optional_fields)]
pub(crate) struct Greeting {
    pub abilities: Vec<Ability>,
    /// Where the caller listens when it hosts, as a join code with no secret.
    pub code: Option<String>,
    /// That of its history with the partner whom it expects.
    pub digest: Option<String>,
    pub meeting: Option<Claim>,
    /// Names the last games that the caller played with no link.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    #[ts(as = "Option<_>", optional)]
    pub deals: Vec<u32>,
}

/// The caller is ready to host too, so the two must settle which does.
#[derive(Clone, Debug, Serialize, Deserialize, TS)]
#[serde(rename_all = "camelCase")]
pub(crate) struct Claim {
    /// Whom it wants.
    pub with: PlayerId,
    /// It has reopened the table that the two were last at.
    pub has_table: bool,
}
