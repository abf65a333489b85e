//! Connects two devices on a local network, with no server and no name lookup. It knows nothing of games.
//!
//! The host opens a [`Listener`] and shows a [`JoinCode`]. The guest [`dial`]s what the code names. Both then hold a
//! [`Connection`] of length-prefixed frames, and each knows the [`Fingerprint`] of the other's certificate.

mod addresses;
mod connection;
mod deprecated;
mod dial;
mod frames;
mod identity;
mod listener;
mod proof;
mod ranking;
mod socket;
mod tls;

pub use addresses::local_addresses;
pub use connection::{Connection, FrameWriter};
#[expect(deprecated, reason = "this is where the old names are exported")]
pub use deprecated::Caller;
pub use dial::{DialError, dial};
pub use frames::{FrameReader, FrameSink, Received, Towards};
pub use identity::{Identity, IdentityError};
pub use listener::{Incoming, Listener};
pub use proof::Proof;
pub use socket::on_each_socket;
pub use two_keys_code::{CodeError, Fingerprint, JoinCode, Pin, Secret, Target, sha256};
