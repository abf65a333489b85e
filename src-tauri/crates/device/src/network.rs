//! This device's ports and addresses, as far as the driver has reported them.

use std::net::IpAddr;

use two_keys_code::Target;

use crate::effect::Effects;
use crate::{Effect, Port};

/// How often the addresses in the code are looked up again while a seat is waiting or the internet is in use.
const ADDRESSES_EVERY_MS: u64 = 2000;

#[derive(Debug, Default)]
pub(crate) struct Network {
    pub quic_port: Option<u16>,
    pub web_port: Option<u16>,
    pub addresses: Vec<IpAddr>,
    /// Goes up when they change.
    pub revision: u64,
    /// The user chose the address, so being on loopback alone is no fault.
    is_bound: bool,
    addresses_read_at: u64,
    replies_due: usize,
}

impl Network {
    pub fn new(is_bound: bool) -> Self {
        Self { is_bound, ..Self::default() }
    }

    pub fn is_waiting(&self) -> bool {
        self.replies_due > 0
    }

    pub fn is_offline(&self) -> bool {
        !self.is_bound && self.addresses.iter().all(|ip| ip.is_loopback() || ip.is_unspecified())
    }

    /// Whether a host's addresses look like this device's own, so that the two may be on one network.
    pub fn is_near(&self, host: &Target) -> bool {
        let is_near = |own: &IpAddr, theirs: &IpAddr| match (own, theirs) {
            (IpAddr::V4(own), IpAddr::V4(theirs)) => own.octets()[..2] == theirs.octets()[..2],
            (IpAddr::V6(own), IpAddr::V6(theirs)) => own.segments()[..4] == theirs.segments()[..4],
            _ => false,
        };
        !self.is_offline() && self.addresses.iter().any(|own| host.addresses.iter().any(|theirs| is_near(own, theirs)))
    }

    pub fn listen(&mut self, port: Port, preferred: u16, effects: &mut Effects) {
        self.replies_due += 1;
        effects.push(Effect::Listen { port, preferred });
    }

    /// `None` if the port could not be opened.
    pub fn listening(&mut self, port: Port, number: Option<u16>) {
        self.replies_due = self.replies_due.saturating_sub(1);
        match port {
            Port::Quic => self.quic_port = number,
            Port::Web => self.web_port = number,
        }
    }

    pub fn stop_serving_browsers(&mut self, effects: &mut Effects) {
        if self.web_port.take().is_some() {
            effects.push(Effect::StopServingBrowsers);
        }
    }

    pub fn addresses_due_at(&self) -> u64 {
        self.addresses_read_at + ADDRESSES_EVERY_MS
    }

    pub fn read_addresses(&mut self, now: u64, effects: &mut Effects) {
        self.replies_due += 1;
        self.addresses_read_at = now;
        effects.push(Effect::ReadAddresses);
    }

    /// Returns whether the device has moved to other networks.
    pub fn addresses_read(&mut self, addresses: Vec<IpAddr>) -> bool {
        self.replies_due = self.replies_due.saturating_sub(1);
        let earlier = std::mem::replace(&mut self.addresses, addresses);
        self.revision += u64::from(earlier != self.addresses);
        !earlier.is_empty() && earlier != self.addresses
    }
}
