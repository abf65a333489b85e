//! Carries out each numbered command once and in order, waiting where one needs a save that is on another device.

use super::Host;
use super::request::{Fetch, Queued, Request};
use crate::resuming::Held;
use crate::{Now, SeatCommand, ToSeat, UserData};

/// How long a command waits with nothing arriving for it.
pub(super) const PATIENCE_MS: u64 = 10_000;
/// With more behind it than this, a command waits no longer.
const MAX_QUEUED: usize = 32;

impl Host {
    pub(super) fn run_queue(&mut self, data: &mut UserData, now: Now) {
        while let Some(queued) = self.queue.commands.pop_front() {
            let Queued { seq, request, .. } = queued;
            if seq <= self.seats[request.seat].record.seq {
                self.seats[request.seat].answer_again(seq);
                continue;
            }
            let is_patient =
                self.queue.commands.len() < MAX_QUEUED && self.queue.gives_up_at.is_none_or(|at| now.ms < at);
            if is_patient && self.must_wait(&queued.command, data) {
                self.queue.gives_up_at.get_or_insert(now.ms + PATIENCE_MS);
                return self.queue.commands.push_front(queued);
            }
            let outcome = self.handle_command(Request { now, ..request }, queued.command, data);
            self.seats[request.seat].answer(seq, outcome);
            self.queue.gives_up_at = None;
            // A save that is still on its way is left to arrive, so that its pieces are not taken for another's.
            self.queue.fetch.take_if(|fetch| fetch.is_over);
            self.unsaved = true;
        }
        self.queue.gives_up_at = None;
    }

    fn must_wait(&mut self, command: &SeatCommand, data: &UserData) -> bool {
        let game = match command {
            SeatCommand::Continue { game, .. } => Some(game),
            SeatCommand::Start { .. }
            | SeatCommand::Generate { .. }
            | SeatCommand::Tonight { .. }
            | SeatCommand::OpenDoor { .. }
            | SeatCommand::Discard { .. } => None,
            _ => return false,
        };
        if self.seats.iter().any(|seat| seat.offers.are_awaited && !seat.is_away()) {
            return true;
        }
        let needed = game.and_then(|game| self.save_needed_for(game, data));
        let Some(Held { save, seat: Some(seat) }) = needed else { return false };
        if self.seats[seat].is_away() {
            return false;
        }
        self.queue.fetch.take_if(|fetch| fetch.is_over && fetch.version != save.lineage.version);
        if self.queue.fetch.is_none() {
            self.seats[seat].replies.push(ToSeat::SendSave { save: save.id().to_owned() });
        }
        let version = save.lineage.version;
        !self.queue.fetch.get_or_insert(Fetch { seat, version, packed: String::new(), is_over: false }).is_over
    }
}
