//! What a kind of module must also provide if the Expert has an end of it, which takes a link.

use serde::Serialize;
use ts_rs::TS;

use super::module::Module;
use crate::Moment;

const MAX_LAG_MS: u64 = 2000;

/// A kind with an instrument on the Expert's side. [`Module::may_act`] says who holds which control.
///
/// Its rules must be left out of a save while they are empty. A deal code seals the whole of a game, so a new key in
/// a game that has no use for it would part this release from earlier ones.
pub trait LiveModule: Module {
    /// What the Expert sees of it.
    type Instrument: Serialize + TS;

    /// Whether both must act at the same moment, so that they cannot pass one device between them.
    const NEEDS_BOTH_SCREENS: bool = false;

    /// Holds nothing that the Expert may not know.
    fn instrument(&self) -> Self::Instrument;

    /// An instrument as Markdown, complete enough to play from.
    fn print_instrument(instrument: &Self::Instrument) -> String;

    /// For a kind that needs tending while the others are worked: when it next does. From then on the timer races.
    fn due_at(&self) -> Option<u64> {
        None
    }
}

/// How late the link may have made a move: the view that prompted it came one way, and the move went the other.
pub fn lag_allowed(moment: Moment) -> u64 {
    moment.lag.min(MAX_LAG_MS)
}
