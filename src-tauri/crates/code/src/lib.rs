//! What a guest needs to find a host: a link for a QR code, or a code to type. Nothing here does I/O.

mod crockford;
mod deal;
mod error;
mod fingerprint;
mod full;
mod invitation;
mod long;
mod relay_dial;
mod relay_url;
mod short;
mod spoken;
mod target;
mod text;

pub use deal::DealCode;
pub use error::CodeError;
pub use fingerprint::{Fingerprint, Pin, sha256};
pub use full::{FullCode, RelayId, RelayTarget};
pub use relay_dial::{RelayDial, RelayHost};
pub use relay_url::{NotARelay, RelayUrl};
pub use spoken::SpokenCode;
pub use target::{JoinCode, MAX_ADDRESSES, Secret, Target};
