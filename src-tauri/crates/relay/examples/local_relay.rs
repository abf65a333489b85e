//! The stock relay, for development and tests. It prints the variables that point Two Keys at it, on one line.

use std::fs;
use std::net::{IpAddr, SocketAddr};
use std::path::{Path, PathBuf};
use std::sync::Arc;

use anyhow::{Context, Result};
use clap::Parser;
use iroh::defaults::DEFAULT_RELAY_QUIC_PORT;
use iroh_relay::server::{CertConfig, QuicConfig, RelayConfig, Server, ServerConfig, TlsConfig};
use rustls::pki_types::pem::PemObject;
use rustls::pki_types::{CertificateDer, PrivateKeyDer};

#[derive(Parser)]
struct Arguments {
    /// The one address to listen on.
    #[arg(long, default_value = "127.0.0.1")]
    address: IpAddr,
    /// 0 takes any.
    #[arg(long, default_value_t = 3340)]
    port: u16,
    /// Serves HTTPS with a certificate kept in this folder, and UDP 7842. Devices need both to go direct.
    #[arg(long, value_name = "FOLDER")]
    tls: Option<PathBuf>,
}

#[tokio::main(flavor = "current_thread")]
async fn main() -> Result<()> {
    let Arguments { address, port, tls } = Arguments::parse();
    let (mut config, mut relay) = (ServerConfig::default(), RelayConfig::new((address, port)));
    if let Some(folder) = &tls {
        let server_config = certified(address, folder)?;
        relay.tls = Some(TlsConfig::new((address, port), CertConfig::Manual { server_config }));
        relay.http_bind_addr = SocketAddr::new(address, 0);
        config.quic = Some(QuicConfig::new((address, DEFAULT_RELAY_QUIC_PORT)));
    }
    config.relay = Some(relay);
    let mut server = Server::spawn(config).await?;
    let (scheme, address) = if tls.is_some() { ("https", server.https_addr()) } else { ("http", server.http_addr()) };
    let url = format!("{scheme}://{}", address.context("the relay has no address")?);
    let authority = tls.map(|folder| format!(" TWO_KEYS_RELAY_CA={}", folder.join("certificate.pem").display()));
    println!("TWO_KEYS_RELAY={url}{}", authority.unwrap_or_default());
    Ok(server.join().await??)
}

/// The certificate is made once, so that devices still trust a relay that has restarted.
fn certified(address: IpAddr, folder: &Path) -> Result<rustls::ServerConfig> {
    let (certificate, key) = (folder.join("certificate.pem"), folder.join("key.pem"));
    if !key.exists() {
        let made = rcgen::generate_simple_self_signed([address.to_string()])?;
        fs::write(&certificate, made.cert.pem())?;
        fs::write(&key, made.signing_key.serialize_pem())?;
    }
    #[expect(deprecated, reason = "the same provider as the link's")]
    let builder = rustls::ServerConfig::builder_with_provider(Arc::new(rustls::crypto::ring::default_provider()));
    let builder = builder.with_safe_default_protocol_versions()?.with_no_client_auth();
    Ok(builder
        .with_single_cert(vec![CertificateDer::from_pem_file(certificate)?], PrivateKeyDer::from_pem_file(key)?)?)
}
