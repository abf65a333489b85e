//! What the passing of time does at a table: pings, silences, pauses and deadlines.

use super::{Host, Reach};
use crate::{Now, PauseCause, SILENCE_MS, SeatIndex, UserData};

/// How often a running countdown is saved. The host also notices from this that it was frozen.
const COUNTDOWN_SAVED_EVERY_MS: u64 = 800;
/// Any other clock only says how long the game took.
const CLOCK_SAVED_EVERY_MS: u64 = 60_000;

impl Host {
    /// Does whatever has fallen due. Call it at [`Host::next_tick`]; more often does no harm.
    pub fn tick(&mut self, data: &mut UserData, now: Now) {
        self.guarded(|host| host.do_what_is_due(data, now));
    }

    fn do_what_is_due(&mut self, data: &mut UserData, now: Now) {
        let awake_at = std::mem::replace(&mut self.awake_at, now.ms);
        let was_frozen = now.ms.saturating_sub(awake_at) > SILENCE_MS;
        for seat in 0..2 {
            if self.seats[seat].silent_at().is_some_and(|silent_at| silent_at <= now.ms) {
                self.seats[seat].silent = true;
                self.went_away(seat);
            }
        }
        if was_frozen {
            self.pause_a_countdown(awake_at);
        }
        self.run_out_of_time(data, now);
        self.follow_the_date(data, now);
        let deadline = self.deadline();
        for seat in self.seats.iter_mut().filter(|seat| seat.ping_due_at(deadline).is_some_and(|due| due <= now.ms)) {
            seat.ping(now.ms);
        }
        if self.clock_save_due_at().is_none_or(|due| due <= now.ms) {
            self.unsaved |= self.clock_save_due_at().is_some();
            self.clock_saved_at = now.ms;
        }
        if !self.queue.commands.is_empty()
            && (self.queue.gives_up_at <= Some(now.ms) || (0..2).any(|seat| self.is_away(seat)))
        {
            self.run_queue(data, now);
        }
    }

    /// When something falls due, if anything will.
    pub fn next_tick(&self) -> Option<u64> {
        let deadline = self.deadline();
        let of_seats = self.seats.iter().flat_map(|seat| [seat.silent_at(), seat.ping_due_at(deadline)]);
        let deadline = deadline.filter(|&deadline| deadline > self.awake_at);
        let of_table = [self.clock_save_due_at(), deadline, self.queue.gives_up_at, self.next_date_reading()];
        of_seats.chain(of_table).flatten().min()
    }

    /// Notes that part of a message has come from a seat, which is therefore still there.
    pub fn hear(&mut self, seat: SeatIndex, data: &mut UserData, now: Now) {
        self.tick(data, now);
        if self.seats[seat].reach.is_some() {
            self.note_heard(seat, now);
        }
    }

    pub(super) fn note_heard(&mut self, seat: SeatIndex, now: Now) {
        self.seats[seat].heard_at = now.ms;
        if std::mem::take(&mut self.seats[seat].silent) {
            self.release_the_clock(now);
            self.mark_views_stale();
        }
    }

    /// Stops the clock while one device changes hands.
    pub fn hand_over(&mut self, data: &mut UserData, now: Now) {
        self.tick(data, now);
        if let Some(session) = &mut self.session {
            session.pause(PauseCause::Handover, now.ms);
        }
        self.mark_views_stale();
    }

    fn clock_save_due_at(&self) -> Option<u64> {
        let every = if self.deadline().is_some() { COUNTDOWN_SAVED_EVERY_MS } else { CLOCK_SAVED_EVERY_MS };
        self.session.as_ref()?.is_clock_running().then_some(self.clock_saved_at + every)
    }

    /// Restarts a clock that was held, once both players are there.
    pub(super) fn release_the_clock(&mut self, now: Now) {
        if let Some(session) = &mut self.session
            && !self.seats.iter().any(|seat| seat.is_away())
        {
            session.release(now.ms);
        }
    }

    pub(super) fn deadline(&self) -> Option<u64> {
        self.session.as_ref()?.wall_deadline()
    }

    pub(super) fn went_away(&mut self, seat: SeatIndex) {
        let heard = self.seats.iter().filter(|seat| seat.reach != Some(Reach::Local)).map(|seat| seat.heard_at);
        let as_of = heard.min().unwrap_or(self.awake_at);
        self.pause_a_countdown(as_of);
        if let (Some(session), Some(player)) = (&mut self.session, &self.seats[seat].record.player) {
            session.set_ready(session.role_of(&player.id), false);
            session.hold(as_of);
        }
        self.mark_views_stale();
    }

    /// Pauses, and gives back the time since `as_of`. A stage without a countdown is left in view.
    fn pause_a_countdown(&mut self, as_of: u64) {
        if let Some(session) = self.session.as_mut().filter(|session| session.wall_deadline().is_some()) {
            session.pause(PauseCause::Away, as_of);
            self.unsaved = true;
            self.mark_views_stale();
        }
    }

    pub(super) fn run_out_of_time(&mut self, data: &mut UserData, now: Now) {
        let Some(deadline) = self.deadline().filter(|&deadline| deadline <= now.ms) else { return };
        if self.seats.iter().all(|seat| seat.has_passed(deadline))
            && let Some(session) = &mut self.session
        {
            session.expire();
            self.game_changed(data, now);
        }
    }
}
