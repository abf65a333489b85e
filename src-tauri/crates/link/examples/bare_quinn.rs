//! The benchmark's floor: quinn with mutual TLS and nothing else, between two processes on loopback.
//!
//! `bare_quinn serve DIR` prints its port. `bare_quinn call DIR PORT CONNECTS ECHOES PACE_MS` prints milliseconds as JSON.

use std::error::Error;
use std::net::Ipv4Addr;
use std::path::Path;
use std::sync::Arc;
use std::time::{Duration, Instant};
use std::{env, fs};

use quinn::crypto::rustls::{QuicClientConfig, QuicServerConfig};
use quinn::{ClientConfig, Endpoint, ServerConfig};
use rustls::RootCertStore;
use rustls::pki_types::{CertificateDer, PrivateKeyDer};
use rustls::server::WebPkiClientVerifier;

type Outcome<T> = Result<T, Box<dyn Error>>;

const MESSAGE_BYTES: usize = 100;

#[tokio::main(flavor = "current_thread")]
async fn main() -> Outcome<()> {
    match &env::args().collect::<Vec<_>>()[1..] {
        [mode, folder] if mode == "serve" => serve(folder.as_ref()).await,
        [mode, folder, port, connects, echoes, pace] if mode == "call" => {
            call(
                folder.as_ref(),
                port.parse()?,
                connects.parse()?,
                echoes.parse()?,
                Duration::from_millis(pace.parse()?),
            )
            .await
        }
        _ => Err("usage: bare_quinn serve DIR | call DIR PORT CONNECTS ECHOES PACE_MS".into()),
    }
}

async fn serve(folder: &Path) -> Outcome<()> {
    // The same curve as a device's own.
    let key = rcgen::KeyPair::generate_for(&rcgen::PKCS_ECDSA_P256_SHA256)?;
    let certificate = rcgen::CertificateParams::new(["bench".to_owned()])?.self_signed(&key)?;
    fs::write(folder.join("certificate"), certificate.der())?;
    fs::write(folder.join("key"), key.serialize_der())?;
    let (roots, chain, key) = credentials(folder)?;
    let verifier = WebPkiClientVerifier::builder_with_provider(roots, provider()).build()?;
    let tls = rustls::ServerConfig::builder_with_provider(provider()).with_safe_default_protocol_versions()?;
    let tls = tls.with_client_cert_verifier(verifier).with_single_cert(chain, key)?;
    let config = ServerConfig::with_crypto(Arc::new(QuicServerConfig::try_from(tls)?));
    let endpoint = Endpoint::server(config, (Ipv4Addr::LOCALHOST, 0).into())?;
    println!("{}", endpoint.local_addr()?.port());
    while let Some(incoming) = endpoint.accept().await {
        tokio::spawn(async {
            let (mut send, mut receive) = incoming.await.ok()?.accept_bi().await.ok()?;
            tokio::io::copy(&mut receive, &mut send).await.ok()
        });
    }
    Ok(())
}

async fn call(folder: &Path, port: u16, connects: usize, echoes: usize, pace: Duration) -> Outcome<()> {
    let (mut connect_ms, mut echo_ms) = (Vec::new(), Vec::new());
    for round in 1..=connects {
        let (roots, chain, key) = credentials(folder)?;
        tokio::time::sleep(pace).await;
        let started = Instant::now();
        let tls = rustls::ClientConfig::builder_with_provider(provider()).with_safe_default_protocol_versions()?;
        let tls = tls.with_root_certificates(roots).with_client_auth_cert(chain, key)?;
        let config = ClientConfig::new(Arc::new(QuicClientConfig::try_from(tls)?));
        let endpoint = Endpoint::client((Ipv4Addr::LOCALHOST, 0).into())?;
        let connection = endpoint.connect_with(config, (Ipv4Addr::LOCALHOST, port).into(), "bench")?.await?;
        let (mut send, mut receive) = connection.open_bi().await?;
        let mut echo = async |started: Instant| -> Outcome<f64> {
            send.write_all(&[0; MESSAGE_BYTES]).await?;
            receive.read_exact(&mut [0; MESSAGE_BYTES]).await?;
            Ok(started.elapsed().as_secs_f64() * 1000.0)
        };
        // Only the first echo shows that the server has accepted the client's certificate.
        connect_ms.push(echo(started).await?);
        for _ in 0..if round == connects { echoes } else { 0 } {
            tokio::time::sleep(pace).await;
            echo_ms.push(echo(Instant::now()).await?);
        }
    }
    println!("{{\"joins\":{connect_ms:?},\"moves\":{echo_ms:?}}}");
    Ok(())
}

/// Both ends use one certificate, and trust only that.
fn credentials(folder: &Path) -> Outcome<(Arc<RootCertStore>, Vec<CertificateDer<'static>>, PrivateKeyDer<'static>)> {
    let certificate = CertificateDer::from(fs::read(folder.join("certificate"))?);
    let mut roots = RootCertStore::empty();
    roots.add(certificate.clone())?;
    Ok((Arc::new(roots), vec![certificate], PrivateKeyDer::Pkcs8(fs::read(folder.join("key"))?.into())))
}

#[expect(deprecated, reason = "the same provider as the link's")]
fn provider() -> Arc<rustls::crypto::CryptoProvider> {
    Arc::new(rustls::crypto::ring::default_provider())
}
