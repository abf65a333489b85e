//! The circumstances of a command.

use crate::{Now, SeatIndex, Stamp};

/// Who gave a command, on which screen, and when it arrived.
#[derive(Clone, Copy)]
pub(super) struct Request {
    pub seat: SeatIndex,
    pub attempt: Option<u64>,
    pub stamp: Option<Stamp>,
    pub now: Now,
}
