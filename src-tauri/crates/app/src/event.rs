//! What reaches the driver's task from the others.

use tokio::sync::mpsc;
use two_keys_device::{ConnectionId, DialFailure, Input};

use crate::wire::Established;

pub(crate) type EventSender = mpsc::Sender<Event>;

pub(crate) enum Event {
    Input(Input),
    #[cfg(feature = "relay")]
    Home(two_keys_relay::Home),
    Called(Box<Established>),
    Dialled(ConnectionId, Box<Result<Established, DialFailure>>),
}
