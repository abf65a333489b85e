//! A guest's open connection: whether the host is still there, and showing that this device is.

use two_keys_table::{ToHost, ToSeat, patience_ms};

use crate::context::Context;
use crate::{ConnectionId, Credentials, LinkRoute};

/// A host that has just shaken hands is there, and until it speaks nobody knows how slow the network is.
pub(crate) const FIRST_WORD_PATIENCE_MS: u64 = 8000;
/// Pings come twice a second. If other bytes arrive for this long without one, they are stuck behind those.
pub(crate) const REPEAT_PONG_AFTER_MS: u64 = 1000;

pub(super) struct Line {
    pub connection: ConnectionId,
    pub route: LinkRoute,
    pub digits: String,
    /// The host is quiet while its player decides.
    pub is_knocking: bool,
    /// The connection that this one replaces. Closing it before the host has moved too would pause the game.
    replaced: Option<ConnectionId>,
    /// The [`Context::whereabouts_revision`] that the host has been told.
    pub told: u64,
    opened_at: u64,
    heard_at: u64,
    /// That of the hello.
    round_trip: Option<u64>,
    last_ping: u64,
    ponged_at: u64,
}

impl Line {
    pub fn new(
        connection: ConnectionId,
        credentials: Credentials,
        replaced: Option<ConnectionId>,
        cx: &Context,
    ) -> Self {
        Self {
            connection,
            route: credentials.route,
            digits: credentials.digits,
            is_knocking: false,
            replaced,
            told: cx.whereabouts_revision(),
            opened_at: cx.now.ms,
            heard_at: cx.now.ms,
            round_trip: None,
            last_ping: 0,
            ponged_at: cx.now.ms,
        }
    }

    /// Takes note of a message, or of bytes that are not yet one.
    pub fn hear(&mut self, message: Option<&ToSeat>, cx: &mut Context) {
        let now = cx.now.ms;
        let was_knocking = self.is_knocking;
        self.is_knocking = message.map_or(was_knocking, |message| matches!(message, ToSeat::Knocking));
        self.heard_at = now;
        if let Some(replaced) = self.replaced.take() {
            cx.effects.close(replaced);
        }
        if self.round_trip.is_none() || was_knocking {
            (self.round_trip, self.ponged_at) = (self.round_trip.or(Some(now - self.opened_at)), now);
        }
        if let Some(ToSeat::Ping { sent_at }) = message {
            (self.last_ping, self.ponged_at) = (*sent_at, now);
        } else if now >= self.ponged_at + REPEAT_PONG_AFTER_MS {
            cx.effects.send(self.connection, [ToHost::Pong { sent_at: self.last_ping }]);
            self.ponged_at = now;
        }
    }

    pub fn has_spoken(&self) -> bool {
        self.round_trip.is_some()
    }

    pub fn silent_at(&self) -> Option<u64> {
        (!self.is_knocking).then(|| self.heard_at + self.round_trip.map_or(FIRST_WORD_PATIENCE_MS, patience_ms))
    }

    pub fn close(&self, cx: &mut Context) {
        for connection in self.replaced.into_iter().chain([self.connection]) {
            cx.effects.close(connection);
        }
    }
}
