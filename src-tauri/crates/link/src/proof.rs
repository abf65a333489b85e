//! Shows whose certificate a device holds, on a connection whose own handshake did not use it.

use std::io;

use rustls::pki_types::CertificateDer;
use two_keys_code::{Fingerprint, sha256};
use webpki::EndEntityCert;

use crate::Identity;
use crate::identity::{algorithms, provider};

/// What TLS has a key sign starts with spaces, so a proof can never stand in for a handshake.
const CONTEXT: &[u8] = b"two-keys proof ";

/// A certificate, and its key's signature on a challenge.
#[derive(Debug)]
pub struct Proof {
    /// In DER form.
    pub certificate: Vec<u8>,
    /// By any scheme that TLS would take from that key.
    pub signature: Vec<u8>,
}

impl Identity {
    /// The challenge must be particular to one end of one connection.
    pub fn prove(&self, challenge: &[u8]) -> io::Result<Proof> {
        let key = provider().key_provider.load_private_key(self.key.clone_key()).map_err(io::Error::other)?;
        let signer = key.choose_scheme(&algorithms().supported_schemes()).ok_or(io::ErrorKind::Unsupported)?;
        let signature = signer.sign(&[CONTEXT, challenge].concat()).map_err(io::Error::other)?;
        Ok(Proof { certificate: self.certificate.to_vec(), signature })
    }

    /// The private key by which relays know this device. It is derived, so it is kept, lost and replaced with the
    /// certificate, and it tells nothing of the certificate's key.
    pub fn relay_key(&self) -> [u8; 32] {
        sha256(&[&b"two-keys relay"[..], &sha256(self.key.secret_der())].concat())
    }
}

impl Proof {
    /// That of the certificate, if its key signed this challenge.
    pub fn check(&self, challenge: &[u8]) -> Option<Fingerprint> {
        let (certificate, message) = (CertificateDer::from(&self.certificate[..]), [CONTEXT, challenge].concat());
        let holder = EndEntityCert::try_from(&certificate).ok()?;
        // As in TLS 1.3, a scheme means its first algorithm, and so a curve is tried with one hash.
        let mut schemes = algorithms().mapping.iter().filter_map(|(_, algorithms)| algorithms.first());
        let is_signed = schemes.any(|&by| holder.verify_signature(by, &message, &self.signature).is_ok());
        is_signed.then(|| Fingerprint::of(&self.certificate))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_proof_holds_only_for_its_own_challenge_and_certificate() {
        let [sam, alex] = [(); 2].map(|()| Identity::generate().unwrap());
        let proof = sam.prove(b"tonight").unwrap();
        assert_eq!([proof.check(b"tonight"), proof.check(b"last night")], [Some(sam.fingerprint()), None]);
        assert_eq!(Proof { certificate: alex.certificate.to_vec(), ..proof }.check(b"tonight"), None);
    }

    #[test]
    fn so_does_one_from_a_certificate_of_the_first_release() {
        let sam = Identity::generate_for(&rcgen::PKCS_ECDSA_P384_SHA384).unwrap();
        let proof = sam.prove(b"tonight").unwrap();
        assert_eq!([proof.check(b"tonight"), proof.check(b"last night")], [Some(sam.fingerprint()), None]);
    }

    #[test]
    fn the_relay_key_follows_its_identity() {
        let [sam, alex] = [(); 2].map(|()| Identity::generate().unwrap());
        assert_eq!(sam.relay_key(), Identity::from_text(&sam.to_text()).unwrap().relay_key());
        assert_ne!(sam.relay_key(), alex.relay_key());
    }
}
