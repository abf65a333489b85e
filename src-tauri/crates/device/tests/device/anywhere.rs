//! Two devices that share no network, or stop sharing one, or share a very slow one.

mod consent;
mod routes;
mod slow;
mod spoken;

use std::net::Ipv4Addr;

use serde_json::json;
use two_keys_device::LinkRoute;
use two_keys_tests::world::{ALEX, SAM};

use crate::household::Household;

impl Household {
    /// Sam has agreed to internet play, and each of the three is on a network of their own.
    fn apart() -> Self {
        let mut home = Self::new(0);
        (0..3).for_each(|node| home.move_to(node, node as u8));
        home.set_internet(SAM, true);
        home
    }

    fn move_to(&mut self, node: usize, room: u8) {
        (self.hardware[node].room, self.hardware[node].address) =
            (room, Ipv4Addr::new(10, room, 0, node as u8 + 1).into());
    }

    fn set_internet(&mut self, node: usize, is_on: bool) {
        self.ok(node, json!({ "type": "settings", "internet": is_on }));
    }

    fn routes(&self) -> [Option<LinkRoute>; 2] {
        [SAM, ALEX].map(|node| self.state(node).link.route)
    }
}
