//! What reaches the driver's task from the others.

use tokio::sync::mpsc;
use two_keys_device::{ConnectionId, Input};
use two_keys_link::DialError;

pub(crate) type EventSender = mpsc::Sender<Event>;

#[derive(Debug)]
pub(crate) enum Event {
    Input(Input),
    AppCalled(Box<two_keys_link::Connection>),
    BrowserCalled(Box<two_keys_web::BrowserConnection>),
    Dialled(ConnectionId, Box<Result<two_keys_link::Connection, DialError>>),
}
