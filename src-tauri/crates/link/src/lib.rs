//! Connects two devices on a local network, with no server and no name lookup. It knows nothing of games.
//!
//! The host opens a [`Listener`] and shows a [`JoinCode`]. The guest [`dial`]s what the code names. Both then hold a
//! [`Connection`] of length-prefixed frames, and each knows the [`Fingerprint`] of the other's certificate.

mod addresses;
mod code;
mod connection;
mod dial;
mod identity;
mod listener;
mod socket;
mod tls;

pub use addresses::local_addresses;
pub use code::{CodeError, JoinCode, Secret, Target};
pub use connection::{Connection, FrameReader, FrameWriter};
pub use dial::{DialError, dial};
pub use identity::{Fingerprint, Identity, IdentityError, Pin, sha256};
pub use listener::{Caller, Listener};
