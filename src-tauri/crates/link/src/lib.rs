//! Connects two devices on a local network, with no server and no name lookup. It knows nothing of games.
//!
//! The host opens a [`Listener`] and shows a [`JoinCode`]. The guest [`dial`]s what the code names. Both then hold a
//! [`Connection`] of length-prefixed frames, and each knows the [`Fingerprint`] of the other's certificate.
//!
//! A web page has no sockets, and gets only the certificates, their proofs and the frames.

#[cfg(not(target_family = "wasm"))]
mod deprecated;
mod frames;
mod identity;
#[cfg(not(target_family = "wasm"))]
mod local;
mod proof;

#[cfg(not(target_family = "wasm"))]
#[expect(deprecated, reason = "this is where the old names are exported")]
pub use deprecated::Caller;
pub use frames::{FrameReader, FrameSink, Received, Towards};
pub use identity::{Identity, IdentityError};
#[cfg(not(target_family = "wasm"))]
pub use local::{Connection, DialError, FrameWriter, Incoming, Listener, dial, local_addresses, on_each_socket};
pub use proof::Proof;
pub use two_keys_code::{CodeError, Fingerprint, JoinCode, Pin, Secret, Target, sha256};
