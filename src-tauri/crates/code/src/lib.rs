//! What a guest needs to find a host, as a link for a QR code or as a short code to type. Nothing here does I/O.

mod error;
mod fingerprint;
mod invitation;
mod long;
mod short;
mod target;
mod text;

pub use error::CodeError;
pub use fingerprint::{Fingerprint, Pin, sha256};
pub use target::{JoinCode, MAX_ADDRESSES, Secret, Target};
