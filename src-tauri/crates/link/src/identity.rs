//! A device's long-lived certificate.

use std::sync::Arc;

use data_encoding::HEXLOWER;
use rustls::crypto::{CryptoProvider, WebPkiSupportedAlgorithms};
use rustls::pki_types::{CertificateDer, PrivateKeyDer};
use rustls::sign::CertifiedKey;
use two_keys_code::Fingerprint;

/// Every certificate has this name, which nothing checks.
pub(crate) const SERVER_NAME: &str = "two-keys";

/// A self-signed certificate and its private key.
pub struct Identity {
    pub(crate) certificate: CertificateDer<'static>,
    pub(crate) key: PrivateKeyDer<'static>,
}

/// Why there is no identity to use.
#[derive(Debug, thiserror::Error)]
pub enum IdentityError {
    /// A new one could not be made.
    #[error("could not make a certificate: {0}")]
    Generate(#[from] rcgen::Error),
    /// The stored one cannot be read.
    #[error("the certificate or its key is damaged")]
    Damaged,
}

impl Identity {
    /// A new key, and a certificate that it signs itself.
    pub fn generate() -> Result<Self, IdentityError> {
        // rcgen's default, P-384, takes ten times as long over each handshake.
        Self::generate_for(&rcgen::PKCS_ECDSA_P256_SHA256)
    }

    pub(crate) fn generate_for(algorithm: &'static rcgen::SignatureAlgorithm) -> Result<Self, IdentityError> {
        let key = rcgen::KeyPair::generate_for(algorithm)?;
        let certificate = rcgen::CertificateParams::new([SERVER_NAME.to_owned()])?.self_signed(&key)?;
        Ok(Self { certificate: certificate.into(), key: PrivateKeyDer::Pkcs8(key.serialize_der().into()) })
    }

    /// The certificate and the private key, a line of hex each. Keep it where only its owner can read it.
    pub fn to_text(&self) -> String {
        format!("{}\n{}\n", HEXLOWER.encode(&self.certificate), HEXLOWER.encode(self.key.secret_der()))
    }

    /// Reads what [`Identity::to_text`] wrote.
    pub fn from_text(text: &str) -> Result<Self, IdentityError> {
        let mut lines = text.lines().map(|line| HEXLOWER.decode(line.as_bytes()).ok());
        let (certificate, key) = lines.next().flatten().zip(lines.next().flatten()).ok_or(IdentityError::Damaged)?;
        let identity = Self { certificate: certificate.into(), key: PrivateKeyDer::Pkcs8(key.into()) };
        // This also checks that the key is the certificate's.
        CertifiedKey::from_der(vec![identity.certificate.clone()], identity.key.clone_key(), &provider())
            .map_err(|_| IdentityError::Damaged)?;
        Ok(identity)
    }

    /// What partners know this device by.
    pub fn fingerprint(&self) -> Fingerprint {
        Fingerprint::of(&self.certificate)
    }
}

#[expect(deprecated, reason = "ring has no post-quantum exchange, but it builds for phones with a plain C compiler")]
pub(crate) fn provider() -> Arc<CryptoProvider> {
    Arc::new(rustls::crypto::ring::default_provider())
}

pub(crate) fn algorithms() -> WebPkiSupportedAlgorithms {
    provider().signature_verification_algorithms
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
