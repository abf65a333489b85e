//! While a game goes over the internet, looks now and then for the host on the local network.

use std::net::IpAddr;

use two_keys_code::Target;

use crate::ConnectionId;
use crate::context::Context;

/// The gap doubles with each try, so a network that only seems to work cannot keep interrupting a game.
const FIRST_GAP_MS: u64 = 2000;
const LONGEST_GAP_MS: u64 = 120_000;

#[derive(Default)]
pub(super) struct Shortcut {
    dial: Option<ConnectionId>,
    due_at: Option<u64>,
    gap: u64,
    /// Where the two devices were when the gap was last reset.
    own_addresses: Vec<IpAddr>,
    hosts_addresses: Vec<IpAddr>,
}

impl Shortcut {
    /// The addresses are read every few seconds meanwhile, which is often enough to call this.
    pub fn keep_up(&mut self, host: &Target, cx: &mut Context) {
        if self.own_addresses != cx.network.addresses || self.hosts_addresses != host.addresses {
            self.end(cx);
            self.own_addresses.clone_from(&cx.network.addresses);
            self.hosts_addresses.clone_from(&host.addresses);
            self.gap = FIRST_GAP_MS;
        }
        if self.dial.is_none()
            && cx.network.is_near(host)
            && *self.due_at.get_or_insert(cx.now.ms + self.gap) <= cx.now.ms
        {
            (self.dial, self.due_at) = (Some(cx.effects.dial(host)), None);
            self.gap = LONGEST_GAP_MS.min(2 * self.gap);
        }
    }

    /// Whether this dial, which has ended, was its own.
    pub fn dialled(&mut self, connection: ConnectionId) -> bool {
        self.dial.take_if(|dial| *dial == connection).is_some()
    }

    pub fn end(&mut self, cx: &mut Context) {
        self.due_at = None;
        if let Some(connection) = self.dial.take() {
            cx.effects.close(connection);
        }
    }
}
