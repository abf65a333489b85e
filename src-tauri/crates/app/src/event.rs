//! What reaches the driver's task from the others.

use tokio::sync::mpsc;
use two_keys_device::{ConnectionId, DialFailure, Input};

use crate::wire::Established;

pub(crate) type EventSender = mpsc::Sender<Event>;

pub(crate) enum Event {
    Input(Input),
    /// News of a station, which counts for nothing once that has been closed.
    #[cfg(feature = "relay")]
    Station(tokio_util::sync::CancellationToken, Input),
    Called(Box<Established>),
    Dialled(ConnectionId, Box<Result<Established, DialFailure>>),
}
