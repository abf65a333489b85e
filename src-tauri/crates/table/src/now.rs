//! The time, which always comes from the caller.

/// The time, as the caller has it.
#[derive(Clone, Copy, Debug, Default)]
pub struct Now {
    /// From any steady clock.
    pub ms: u64,
    /// Only for dates: on a key, in the journal, and of tonight's game.
    pub unix_seconds: u64,
}
