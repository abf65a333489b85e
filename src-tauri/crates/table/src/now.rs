//! The time, which always comes from the caller.

/// The time, as the caller has it.
#[derive(Clone, Copy, Debug, Default)]
pub struct Now {
    /// From any steady clock.
    pub ms: u64,
    /// Only for the date on a key.
    pub unix_seconds: u64,
}
