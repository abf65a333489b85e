//! What a code holds.

use std::net::IpAddr;

use crate::Pin;

/// The most addresses that a code holds. More would make the QR code too fine to scan across a dim table.
pub const MAX_ADDRESSES: usize = 6;

/// Where a host may be, and how to recognise it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Target {
    /// Best first.
    pub addresses: Vec<IpAddr>,
    /// Its QUIC port.
    pub port: u16,
    /// What its certificate's fingerprint starts with.
    pub pin: Pin,
}

/// Proof that a guest has seen the host's screen.
pub type Secret = u128;

/// It displays as a `twokeys://` link, and parses from any form of code.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct JoinCode {
    /// Whom to dial.
    pub target: Target,
    /// A short code has none.
    pub secret: Option<Secret>,
}
