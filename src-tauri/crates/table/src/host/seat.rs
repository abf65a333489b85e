//! The host's record of one seat: who has it, how far their commands have got, and when they were last heard.

use std::collections::VecDeque;

use serde::{Deserialize, Serialize};
use two_keys_rules::{Locale, Refusal};

use super::peer::{Offers, Peer, Told};
use crate::{Player, ToSeat, patience_ms};

const PING_EVERY_MS: u64 = 500;
/// How long after a deadline a seat's moves may still have been made before it, beyond its round trip.
const GRACE_MS: u64 = 750;
const MAX_GRACE_MS: u64 = 3000;
const NOTICEABLE_DELAY_MS: u64 = 200;
const REFUSALS_KEPT: usize = 64;
/// A refusal may quote the command, which can be far longer.
const MAX_REFUSAL_CHARS: usize = 400;

/// How a seat's messages travel.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Reach {
    /// Within the host's own process, so it never falls silent.
    Local,
    /// Over a connection, so it is pinged.
    Remote,
}

/// The part of a seat that is saved, in the same file as the game that its commands changed.
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub(super) struct SeatRecord {
    pub player: Option<Player>,
    pub epoch: u32,
    /// The last command dealt with.
    pub seq: u64,
    /// The latest commands that were refused, so that a resend gets the same answer.
    refusals: VecDeque<(u64, Refusal)>,
}

#[derive(Debug, Default)]
pub(super) struct Seat {
    pub record: SeatRecord,
    /// `None` without a connection.
    pub reach: Option<Reach>,
    /// Connected, but not heard for too long.
    pub silent: bool,
    pub heard_at: u64,
    pub has_answered: bool,
    pinged_at: u64,
    /// When the latest answered ping was sent.
    answered_ping: u64,
    /// A pong for a ping before this time is a repeat, and measures nothing.
    unanswered_from: u64,
    round_trips: [u64; 2],
    pub saved_seq: u64,
    pub greeting: Option<ToSeat>,
    pub peer: Peer,
    pub language: Locale,
    pub told: Told,
    pub offers: Offers,
    /// Its player has only just sat down, and is shown nothing until their saves can be on the shelf.
    pub is_arriving: bool,
    /// Its player has said goodbye.
    pub has_left: bool,
    pub needs_view: bool,
    /// Its last view may have been held up, and so carried an old reading of the clock.
    pub needs_clock: bool,
    /// It has made a move in the ending that its partner left, and is shown that ending.
    pub reads_the_ending: bool,
    /// What is sent after the next view.
    pub replies: Vec<ToSeat>,
}

impl Seat {
    pub fn restore(record: SeatRecord) -> Self {
        Self { saved_seq: record.seq, record, ..Self::default() }
    }

    pub fn connect(&mut self, player: Player, epoch: u32, reach: Reach, table: u32, now: u64) {
        let same_run = self.record.epoch == epoch;
        let record = if same_run { std::mem::take(&mut self.record) } else { SeatRecord::default() };
        let saved_seq = if same_run { self.saved_seq } else { 0 };
        let saves = if same_run { std::mem::take(&mut self.offers.saves) } else { Vec::new() };
        *self = Self {
            offers: Offers { saves, ..Offers::default() },
            language: if same_run { self.language } else { Locale::ENGLISH },
            is_arriving: self.is_arriving || !same_run,
            record: SeatRecord { player: Some(player), epoch, ..record },
            reach: Some(reach),
            heard_at: now,
            unanswered_from: now,
            saved_seq,
            greeting: Some(ToSeat::Welcome { table }),
            replies: vec![ToSeat::Saved { seq: saved_seq }],
            ..Self::default()
        };
        self.ping(now);
    }

    pub fn is_away(&self) -> bool {
        self.record.player.is_some() && (self.reach.is_none() || self.silent)
    }

    /// When it will count as silent, unless it is heard first.
    pub fn silent_at(&self) -> Option<u64> {
        (self.reach == Some(Reach::Remote) && !self.silent).then_some(self.heard_at + patience_ms(self.lag()))
    }

    /// A ping goes out at a deadline too, so that time runs out a round trip later at most.
    pub fn ping_due_at(&self, deadline: Option<u64>) -> Option<u64> {
        let at_deadline = deadline.filter(|&deadline| deadline > self.pinged_at).unwrap_or(u64::MAX);
        (self.reach == Some(Reach::Remote)).then_some(at_deadline.min(self.pinged_at + PING_EVERY_MS))
    }

    pub fn ping(&mut self, now: u64) {
        if self.reach == Some(Reach::Remote) {
            self.pinged_at = now;
            self.replies.push(ToSeat::Ping { sent_at: now });
        }
    }

    pub fn pong(&mut self, sent_at: u64, now: u64) {
        if sent_at < self.unanswered_from {
            return;
        }
        self.answered_ping = sent_at.min(now);
        self.unanswered_from = self.answered_ping + 1;
        self.round_trips = [now - self.answered_ping, self.round_trips[0]];
        self.needs_clock |= self.round_trips[1] > self.round_trips[0] + NOTICEABLE_DELAY_MS;
    }

    pub fn lag(&self) -> u64 {
        self.round_trips[0].max(self.round_trips[1])
    }

    /// Whether every move that this seat made before `deadline` has arrived.
    pub fn has_passed(&self, deadline: u64) -> bool {
        let grace = (GRACE_MS + self.lag()).min(MAX_GRACE_MS);
        self.reach != Some(Reach::Remote) || self.answered_ping >= deadline || self.heard_at > deadline + grace
    }

    pub fn answer(&mut self, seq: u64, outcome: Result<(), Refusal>) {
        self.record.seq = seq;
        if let Err(mut refusal) = outcome {
            if let Some((end, _)) = refusal.message.char_indices().nth(MAX_REFUSAL_CHARS) {
                refusal = Refusal::new(&refusal.reason, format!("{}…", &refusal.message[..end]));
            } else if refusal.text.is_some() {
                // A save holds the data, from which the words are made again.
                refusal.message.clear();
            }
            self.record.refusals.push_back((seq, refusal));
        }
        if self.record.refusals.len() > REFUSALS_KEPT {
            self.record.refusals.pop_front();
        }
        self.answer_again(seq);
    }

    pub fn answer_again(&mut self, seq: u64) {
        let kept = self.record.refusals.iter().find(|(refused, _)| *refused == seq);
        let refusal = kept.map(|(_, why)| match &why.text {
            Some(text) => Refusal::with_text(&why.reason, text.clone()),
            None => why.clone(),
        });
        self.replies.push(ToSeat::Answer { seq, refusal });
    }
}
