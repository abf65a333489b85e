//! A device's long-lived certificate, and the hashes by which others recognise it.

use std::fmt;

use data_encoding::HEXLOWER;
use rustls::pki_types::{CertificateDer, PrivateKeyDer};

/// A self-signed certificate and its private key.
pub struct Identity {
    pub(crate) certificate: CertificateDer<'static>,
    pub(crate) key: PrivateKeyDer<'static>,
}

#[derive(Debug, thiserror::Error)]
pub enum IdentityError {
    #[error("could not make a certificate: {0}")]
    Generate(#[from] rcgen::Error),
    #[error("the certificate or its key is damaged")]
    Damaged,
}

impl Identity {
    pub fn generate() -> Result<Self, IdentityError> {
        let made = rcgen::generate_simple_self_signed([crate::tls::SERVER_NAME.to_owned()])?;
        Ok(Self {
            certificate: made.cert.der().clone(),
            key: PrivateKeyDer::Pkcs8(made.signing_key.serialize_der().into()),
        })
    }

    /// The certificate and the private key, a line of hex each. Keep it where only its owner can read it.
    pub fn to_text(&self) -> String {
        format!("{}\n{}\n", HEXLOWER.encode(&self.certificate), HEXLOWER.encode(self.key.secret_der()))
    }

    pub fn from_text(text: &str) -> Result<Self, IdentityError> {
        let mut lines = text.lines().map(|line| HEXLOWER.decode(line.as_bytes()).ok());
        let (certificate, key) = lines.next().flatten().zip(lines.next().flatten()).ok_or(IdentityError::Damaged)?;
        let identity = Self { certificate: certificate.into(), key: PrivateKeyDer::Pkcs8(key.into()) };
        crate::tls::server(&identity).map_err(|_| IdentityError::Damaged)?;
        Ok(identity)
    }

    pub fn fingerprint(&self) -> Fingerprint {
        Fingerprint::of(&self.certificate)
    }
}

/// The SHA-256 hash of a certificate. It displays as hex.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Fingerprint([u8; 32]);

impl Fingerprint {
    pub(crate) fn of(certificate: &CertificateDer<'_>) -> Self {
        Self(sha256(certificate))
    }

    pub fn pin(&self) -> Pin {
        Pin::new(u128::from_be_bytes(std::array::from_fn(|at| self.0[at])), u128::BITS)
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

pub fn sha256(bytes: &[u8]) -> [u8; 32] {
    let digest = ring::digest::digest(&ring::digest::SHA256, bytes);
    std::array::from_fn(|at| digest.as_ref()[at])
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn an_identity_survives_its_file_and_a_damaged_one_is_noticed() {
        let (identity, other) = (Identity::generate().unwrap(), Identity::generate().unwrap());
        let text = identity.to_text();
        assert_eq!(Identity::from_text(&text).unwrap().fingerprint(), identity.fingerprint());

        let wrong_key = format!("{}\n{}", text.lines().next().unwrap(), other.to_text().lines().last().unwrap());
        for damaged in ["", &text[..text.len() - 9], &wrong_key] {
            assert!(Identity::from_text(damaged).is_err());
        }
    }
}
