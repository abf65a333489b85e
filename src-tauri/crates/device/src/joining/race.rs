//! Dials a host on the local network and through its relay, again and again, until one or the other answers.

use super::Destination;
use crate::context::Context;
use crate::{ConnectionId, DialFailure};

/// Keeps a host that hangs up at once from being dialled in a tight loop.
pub(crate) const REDIAL_GAP_MS: u64 = 200;
/// A host that may be in the room has this long to answer there, before any relay hears of the call.
const HEAD_START_MS: u64 = 300;
/// Handshakes with a host that is probably elsewhere would fill a slow uplink, so they are few and brief.
const GLANCE_MS: u64 = 400;
const GLANCE_GAP_MS: u64 = 5000;

pub(super) struct Race {
    began_at: u64,
    local: Dial,
    /// `None` until it is first needed.
    relay: Option<Dial>,
    has_relay_failed: bool,
}

#[derive(Clone, Copy)]
enum Dial {
    Due { at: u64 },
    UnderWay { connection: ConnectionId, until: Option<u64> },
}

impl Race {
    pub fn new(at: u64) -> Self {
        Self { began_at: at, local: Dial::Due { at }, relay: None, has_relay_failed: false }
    }

    /// Starts and ends whichever dials are due.
    pub fn keep_up(&mut self, destination: &Destination, cx: &mut Context) {
        let now = cx.now.ms;
        let relay_dial = destination.relay_dial(self.has_relay_failed, cx);
        let is_near = destination.local().is_some_and(|target| cx.network.is_near(target));
        if let Dial::UnderWay { connection, until: Some(until) } = self.local
            && until <= now
        {
            cx.effects.close(connection);
            self.local = Dial::Due { at: now + GLANCE_GAP_MS };
        }
        if let Some(target) = destination.local().filter(|_| self.local.is_due(now)) {
            let is_a_glance = !is_near && relay_dial.is_some() && !cx.internet.is_out_of_reach(now);
            self.local =
                Dial::UnderWay { connection: cx.effects.dial(target), until: is_a_glance.then_some(now + GLANCE_MS) };
            if cx.network.addresses_due_at() <= now {
                cx.network.read_addresses(now, &mut cx.effects);
            }
        }
        let Some(dial) = relay_dial else {
            if let Some(relay) = self.relay.take() {
                relay.end(cx);
            }
            return;
        };
        let relay = self.relay.get_or_insert(Dial::Due { at: self.began_at + if is_near { HEAD_START_MS } else { 0 } });
        if relay.is_due(now) {
            cx.internet.open_to_dial(&dial.relays, now, &mut cx.effects);
            *relay = Dial::UnderWay { connection: cx.effects.dial_relay(dial), until: None };
        }
    }

    pub fn has(&self, connection: ConnectionId) -> bool {
        self.dials().any(|dial| dial.is(connection))
    }

    /// Whether it is the local dial, and a relay may yet get through.
    pub fn has_another_way_than(&self, connection: ConnectionId) -> bool {
        self.local.is(connection) && self.relay.is_some()
    }

    /// Returns whether the system forbids the local network, if this was the dial to tell.
    pub fn failed(&mut self, connection: ConnectionId, failure: DialFailure, now: u64) -> Option<bool> {
        if self.local.is(connection) {
            let gap = if failure == DialFailure::WrongCertificate { GLANCE_GAP_MS } else { REDIAL_GAP_MS };
            self.local = Dial::Due { at: now + gap };
            return Some(failure == DialFailure::Denied);
        }
        (self.relay, self.has_relay_failed) = (Some(Dial::Due { at: now + REDIAL_GAP_MS }), true);
        None
    }

    /// Ends every dial but the winner's.
    pub fn end(&self, winner: Option<ConnectionId>, cx: &mut Context) {
        self.dials().filter(|dial| winner.is_none_or(|winner| !dial.is(winner))).for_each(|dial| dial.end(cx));
    }

    pub fn next_tick(&self, now: u64) -> Option<u64> {
        let due_at = |dial| match dial {
            Dial::Due { at } => Some(at),
            Dial::UnderWay { until, .. } => until,
        };
        self.dials().filter_map(due_at).filter(|&at| at > now).min()
    }

    fn dials(&self) -> impl Iterator<Item = Dial> + use<> {
        [Some(self.local), self.relay].into_iter().flatten()
    }
}

impl Dial {
    fn is(self, other: ConnectionId) -> bool {
        matches!(self, Self::UnderWay { connection, .. } if connection == other)
    }

    fn is_due(self, now: u64) -> bool {
        matches!(self, Self::Due { at } if at <= now)
    }

    fn end(self, cx: &mut Context) {
        if let Self::UnderWay { connection, .. } = self {
            cx.effects.close(connection);
        }
    }
}
