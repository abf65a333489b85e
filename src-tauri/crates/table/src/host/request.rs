//! Commands that have arrived, and their circumstances.

use std::collections::VecDeque;

use crate::legs::Version;
use crate::{Now, SeatCommand, SeatIndex, Stamp};

/// Who gave a command, on which screen, and when it is carried out.
#[derive(Clone, Copy, Debug)]
pub(super) struct Request {
    pub seat: SeatIndex,
    pub attempt: Option<u64>,
    pub stamp: Option<Stamp>,
    pub now: Now,
}

/// Commands in the order that they came. They stay here only while the first waits for a seat's saves.
#[derive(Debug, Default)]
pub(super) struct Queue {
    pub commands: VecDeque<Queued>,
    /// When the first stops waiting.
    pub gives_up_at: Option<u64>,
    pub fetch: Option<Fetch>,
}

#[derive(Debug)]
pub(super) struct Queued {
    pub seq: u64,
    pub request: Request,
    pub command: SeatCommand,
}

/// A save that a seat has been asked for.
#[derive(Debug)]
pub(super) struct Fetch {
    pub seat: SeatIndex,
    pub version: Version,
    pub packed: String,
    /// It is here now, or never will be.
    pub is_over: bool,
}

impl Queue {
    pub fn push(&mut self, seq: u64, request: Request, command: SeatCommand) {
        self.commands.push_back(Queued { seq, request, command });
    }

    /// A seat's connection has ended. It sends its commands again on the next.
    pub fn forget(&mut self, seat: SeatIndex) {
        self.commands.retain(|queued| queued.request.seat != seat);
        self.fetch.take_if(|fetch| fetch.seat == seat);
        self.gives_up_at.take_if(|_| self.commands.is_empty());
    }
}
