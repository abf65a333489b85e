//! QUIC on a local network.

mod addresses;
mod connection;
mod dial;
mod listener;
mod ranking;
mod socket;
mod tls;

pub use addresses::local_addresses;
pub use connection::{Connection, FrameWriter};
pub use dial::{DialError, dial};
pub use listener::{Incoming, Listener};
pub use socket::on_each_socket;
