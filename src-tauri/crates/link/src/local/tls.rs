//! TLS for two strangers with no authority between them: a certificate counts by its hash, not its issuer or dates.

use std::io;
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};
use std::time::Duration;

use quinn::crypto::rustls::{QuicClientConfig, QuicServerConfig};
use rustls::client::danger::{HandshakeSignatureValid, ServerCertVerified, ServerCertVerifier};
use rustls::crypto::verify_tls13_signature;
use rustls::pki_types::{CertificateDer, ServerName, UnixTime};
use rustls::server::danger::{ClientCertVerified, ClientCertVerifier};
use rustls::{CertificateError, DigitallySignedStruct, DistinguishedName, Error, PeerIncompatible, SignatureScheme};

use crate::identity::{algorithms, provider};
use crate::{Fingerprint, Identity, Pin};

const ALPN: &[u8] = b"two-keys";

pub(crate) fn server(identity: &Identity) -> io::Result<quinn::ServerConfig> {
    let mut tls = rustls::ServerConfig::builder_with_provider(provider())
        .with_protocol_versions(&[&rustls::version::TLS13])
        .map_err(io::Error::other)?
        .with_client_cert_verifier(Arc::new(AnyKeyHolder))
        .with_single_cert(vec![identity.certificate.clone()], identity.key.clone_key())
        .map_err(io::Error::other)?;
    tls.alpn_protocols = vec![ALPN.to_vec()];
    tls.send_tls13_tickets = 0;
    let mut config =
        quinn::ServerConfig::with_crypto(Arc::new(QuicServerConfig::try_from(tls).map_err(io::Error::other)?));
    config.transport_config(transport(1)).max_incoming(64);
    Ok(config)
}

pub(crate) fn client(identity: &Identity, verifier: Arc<Pinned>) -> io::Result<quinn::ClientConfig> {
    let mut tls = rustls::ClientConfig::builder_with_provider(provider())
        .with_protocol_versions(&[&rustls::version::TLS13])
        .map_err(io::Error::other)?
        .dangerous()
        .with_custom_certificate_verifier(verifier)
        .with_client_auth_cert(vec![identity.certificate.clone()], identity.key.clone_key())
        .map_err(io::Error::other)?;
    tls.alpn_protocols = vec![ALPN.to_vec()];
    let mut config = quinn::ClientConfig::new(Arc::new(QuicClientConfig::try_from(tls).map_err(io::Error::other)?));
    config.transport_config(transport(0));
    Ok(config)
}

/// quinn's defaults expect the internet. A table is a few milliseconds wide, and uses one stream.
fn transport(incoming_streams: u8) -> Arc<quinn::TransportConfig> {
    // A view takes two or three packets, and acknowledging those at once would come before showing it.
    let mut acknowledgements = quinn::AckFrequencyConfig::default();
    acknowledgements.ack_eliciting_threshold(3_u8.into());
    let mut transport = quinn::TransportConfig::default();
    transport
        .ack_frequency_config(Some(acknowledgements))
        .initial_rtt(Duration::from_millis(40))
        .keep_alive_interval(Some(Duration::from_secs(2)))
        .max_idle_timeout(Some(quinn::VarInt::from_u32(10_000).into()))
        .max_concurrent_bidi_streams(incoming_streams.into())
        .max_concurrent_uni_streams(0_u8.into())
        .datagram_receive_buffer_size(None);
    Arc::new(transport)
}

/// A certificate is public, so its hash proves nothing until the peer has signed the handshake with its key.
macro_rules! verify_signatures {
    () => {
        fn verify_tls12_signature(
            &self,
            _: &[u8],
            _: &CertificateDer<'_>,
            _: &DigitallySignedStruct,
        ) -> Result<HandshakeSignatureValid, Error> {
            Err(PeerIncompatible::Tls12NotOffered.into())
        }

        fn verify_tls13_signature(
            &self,
            message: &[u8],
            certificate: &CertificateDer<'_>,
            signature: &DigitallySignedStruct,
        ) -> Result<HandshakeSignatureValid, Error> {
            verify_tls13_signature(message, certificate, signature, &algorithms())
        }

        fn supported_verify_schemes(&self) -> Vec<SignatureScheme> {
            algorithms().supported_schemes()
        }
    };
}

/// Accepts only the host that a code names.
#[derive(Debug)]
pub(crate) struct Pinned {
    pin: Pin,
    met_another: AtomicBool,
}

impl Pinned {
    pub fn new(pin: Pin) -> Arc<Self> {
        Arc::new(Self { pin, met_another: AtomicBool::new(false) })
    }

    /// Whether some device answered with a different certificate.
    pub fn met_another(&self) -> bool {
        self.met_another.load(Ordering::Relaxed)
    }
}

impl ServerCertVerifier for Pinned {
    fn verify_server_cert(
        &self,
        certificate: &CertificateDer<'_>,
        _: &[CertificateDer<'_>],
        _: &ServerName<'_>,
        _: &[u8],
        _: UnixTime,
    ) -> Result<ServerCertVerified, Error> {
        if self.pin.matches(&Fingerprint::of(certificate)) {
            return Ok(ServerCertVerified::assertion());
        }
        self.met_another.store(true, Ordering::Relaxed);
        Err(CertificateError::ApplicationVerificationFailure.into())
    }

    verify_signatures!();
}

/// Accepts any guest who holds their certificate's key. Whether they get a seat is decided above the link.
#[derive(Debug)]
struct AnyKeyHolder;

impl ClientCertVerifier for AnyKeyHolder {
    fn root_hint_subjects(&self) -> &[DistinguishedName] {
        &[]
    }

    fn verify_client_cert(
        &self,
        _: &CertificateDer<'_>,
        _: &[CertificateDer<'_>],
        _: UnixTime,
    ) -> Result<ClientCertVerified, Error> {
        Ok(ClientCertVerified::assertion())
    }

    verify_signatures!();
}

#[cfg(test)]
mod tests {
    use std::net::{IpAddr, Ipv4Addr};

    use rustls::sign::{CertifiedKey, SingleCertAndKey};

    use super::*;
    use crate::identity::SERVER_NAME;

    #[tokio::test]
    async fn the_right_certificate_without_its_key_is_rejected() {
        let [host, impostor, guest] = [(); 3].map(|()| Identity::generate().unwrap());
        let key = provider().key_provider.load_private_key(impostor.key.clone_key()).unwrap();
        let borrowed = SingleCertAndKey::from(CertifiedKey::new(vec![host.certificate.clone()], key));
        let mut tls = rustls::ServerConfig::builder_with_provider(provider())
            .with_safe_default_protocol_versions()
            .unwrap()
            .with_no_client_auth()
            .with_cert_resolver(Arc::new(borrowed));
        tls.alpn_protocols = vec![ALPN.to_vec()];
        let config = quinn::ServerConfig::with_crypto(Arc::new(QuicServerConfig::try_from(tls).unwrap()));
        let loopback = Some(IpAddr::from(Ipv4Addr::LOCALHOST));
        let (server, _) = crate::local::socket::endpoint(loopback, 0, Some(config)).unwrap();
        let (endpoint, _) = crate::local::socket::endpoint(loopback, 0, None).unwrap();

        let config = client(&guest, Pinned::new(host.fingerprint().pin())).unwrap();
        let connecting = endpoint.connect_with(config, server.local_addr().unwrap(), SERVER_NAME).unwrap();
        let (outcome, _) = tokio::join!(connecting, async { server.accept().await.unwrap().await });
        assert!(outcome.unwrap_err().to_string().contains("BadSignature"));
    }
}
