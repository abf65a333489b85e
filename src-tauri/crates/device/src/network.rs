//! This device's ports and addresses, as far as the driver has reported them.

use std::net::IpAddr;

use crate::effect::Effects;
use crate::{Effect, Port};

/// How often the addresses in the code are looked up again while a seat is waiting, as when a hotspot comes on.
const ADDRESSES_EVERY_MS: u64 = 2000;

#[derive(Debug, Default)]
pub(crate) struct Network {
    pub quic_port: Option<u16>,
    pub web_port: Option<u16>,
    pub addresses: Vec<IpAddr>,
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
        !self.is_bound && self.addresses.iter().all(IpAddr::is_loopback)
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

    pub fn renew_socket(&self, effects: &mut Effects) {
        if self.quic_port.is_some() {
            effects.push(Effect::RenewSocket);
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

    pub fn addresses_read(&mut self, addresses: Vec<IpAddr>, effects: &mut Effects) {
        self.replies_due = self.replies_due.saturating_sub(1);
        // On Android a socket stays tied to the network that there was when it opened.
        if !self.addresses.is_empty() && self.addresses != addresses {
            self.renew_socket(effects);
        }
        self.addresses = addresses;
    }
}
