//! Whom to ask a relay for.

use crate::{RelayId, RelayUrl, SpokenCode};

/// How to reach a host over the internet.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct RelayDial {
    /// Whom to ask for.
    pub host: RelayHost,
    /// It may be at any of these.
    pub relays: Vec<RelayUrl>,
}

/// What a host answers to at a relay.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum RelayHost {
    /// Its own key.
    Id(RelayId),
    /// The throwaway key of this code.
    Spoken(SpokenCode),
}
