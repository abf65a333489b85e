//! Stands in for `station` in a build without the `relay` feature. The device is told that it has no id there, so it
//! asks for none of this.

use std::net::IpAddr;
use std::sync::Arc;

use tokio_util::task::TaskTracker;
use two_keys_code::{RelayId, RelayUrl, SpokenCode};
use two_keys_device::RelayDial;
use two_keys_link::Identity;

use crate::event::EventSender;
use crate::wire::Established;

pub(crate) struct Stations;

pub(crate) fn stations(_: Option<IpAddr>, _: Vec<u8>, _: EventSender, _: TaskTracker) -> Stations {
    Stations
}

pub(crate) fn relay_id(_: &Identity) -> Option<RelayId> {
    None
}

impl Stations {
    pub fn open(&mut self, _: Arc<Identity>, _: Vec<RelayUrl>) {}

    pub fn answer_spoken(&mut self, _: Option<(SpokenCode, RelayUrl)>) {}

    pub fn close(&mut self) {}

    pub fn network_changed(&self) {}

    pub fn dial(&self, _: RelayDial) -> impl Future<Output = Option<Established>> + use<> {
        std::future::ready(None)
    }
}
