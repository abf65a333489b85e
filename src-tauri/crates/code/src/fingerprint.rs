//! The hashes by which devices recognise each other's certificates.

use std::fmt;

use data_encoding::HEXLOWER;
use sha2::{Digest, Sha256};

/// The SHA-256 hash of a certificate. It displays as hex.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Fingerprint([u8; 32]);

impl Fingerprint {
    /// That of a certificate in DER form.
    pub fn of(certificate: &[u8]) -> Self {
        Self(sha256(certificate))
    }

    /// As much of it as a QR code holds.
    pub fn pin(&self) -> Pin {
        Pin::new(u128::from_be_bytes(std::array::from_fn(|at| self.0[at])), u128::BITS)
    }
}

impl From<[u8; 32]> for Fingerprint {
    fn from(hash: [u8; 32]) -> Self {
        Self(hash)
    }
}

impl From<Fingerprint> for [u8; 32] {
    fn from(Fingerprint(hash): Fingerprint) -> Self {
        hash
    }
}

impl fmt::Display for Fingerprint {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        HEXLOWER.encode_write(&self.0, formatter)
    }
}

/// The leading bits of the fingerprint that a host must have: 128 from a QR code, fewer from a short code.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Pin {
    /// The bits, at the low end.
    pub(crate) value: u128,
    bits: u32,
}

impl Pin {
    pub(crate) fn new(value: u128, bits: u32) -> Self {
        Self { value, bits }
    }

    /// Whether it is the start of this fingerprint.
    pub fn matches(&self, fingerprint: &Fingerprint) -> bool {
        self.agrees_with(fingerprint.pin())
    }

    /// Whether the two can be pins of one certificate.
    pub fn agrees_with(self, other: Self) -> bool {
        self.shortened(other.bits) == other.shortened(self.bits)
    }

    pub(crate) fn shortened(self, bits: u32) -> Self {
        let bits = bits.min(self.bits);
        Self { value: self.value >> (self.bits - bits), bits }
    }
}

/// As hex, so a whole pin reads as the start of its fingerprint.
impl fmt::Display for Pin {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(formatter, "{:032x}", self.value)
    }
}

/// The hash that fingerprints and checksums use.
pub fn sha256(bytes: &[u8]) -> [u8; 32] {
    Sha256::digest(bytes).into()
}
