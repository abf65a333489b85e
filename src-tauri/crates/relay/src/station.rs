//! One iroh endpoint: its relays, its callers and its dials.

use std::io;
use std::net::IpAddr;
use std::sync::Arc;
use std::time::Duration;

use futures_util::stream::{self, FuturesUnordered};
use futures_util::{Stream, StreamExt};
use iroh::endpoint::{AckFrequencyConfig, Builder, QuicTransportConfig, presets};
use iroh::{Endpoint, EndpointAddr, EndpointId, NetReportConfig, RelayMode, TransportAddr, Watcher};
use n0_future::time::{sleep, timeout};
use tokio_util::task::TaskTracker;
use two_keys_code::{RelayId, RelayUrl};
use two_keys_link::Identity;

use crate::Connection;
use crate::keys::Key;

const ALPN: &[u8] = b"two-keys/1";
const HANDSHAKE_TIMEOUT: Duration = Duration::from_secs(15);
const MAX_HANDSHAKES: usize = 64;
/// A relay drops what is sent to an absent host, and QUIC then backs off, so a dial starts afresh at these times.
const WAVES_AT_MS: [u64; 3] = [0, 5000, 9000];
const DIAL_TIMEOUT: Duration = Duration::from_secs(14);

/// What holds for every station of a device.
#[derive(Clone, Debug, Default)]
pub struct Options {
    /// The one address to send UDP from. Without it, all of them.
    pub bind: Option<IpAddr>,
    /// In PEM: certificates to trust for relays, besides the public authorities'.
    pub authorities: Vec<u8>,
}

impl Options {
    #[cfg(not(target_family = "wasm"))]
    fn apply(&self, builder: Builder) -> io::Result<Builder> {
        use rustls::pki_types::CertificateDer;
        use rustls::pki_types::pem::PemObject;

        let authorities = CertificateDer::pem_slice_iter(&self.authorities).flatten();
        let builder = builder
            .dns_resolver(iroh::dns::DnsResolver::custom(crate::resolver::SystemResolver))
            .ca_tls_config(iroh::tls::CaTlsConfig::embedded().with_extra_roots(authorities));
        let Some(ip) = self.bind else { return Ok(builder) };
        builder.clear_ip_transports().bind_addr(std::net::SocketAddr::new(ip, 0)).map_err(io::Error::other)
    }

    /// A browser has its own sockets, names and authorities.
    #[cfg(target_family = "wasm")]
    fn apply(&self, builder: Builder) -> io::Result<Builder> {
        Ok(builder)
    }
}

/// Listens and dials under one key. Its clones share it. End it with [`Station::close`].
#[derive(Clone)]
pub(crate) struct Station {
    endpoint: Endpoint,
    identity: Arc<Identity>,
    connections: TaskTracker,
}

impl Station {
    /// It will listen at the nearest of `relays`. This does not wait for any of them.
    pub async fn open(identity: Arc<Identity>, key: Key, relays: &[RelayUrl], options: &Options) -> io::Result<Self> {
        let mut net_report = NetReportConfig::default();
        net_report.captive_portal_check = false;
        let builder = Endpoint::builder(presets::Minimal)
            .secret_key(key.0)
            .alpns(vec![ALPN.to_vec()])
            .relay_mode(RelayMode::Custom(for_iroh(relays).collect()))
            .net_report_config(net_report)
            .transport_config(transport());
        let endpoint = options.apply(builder)?.bind().await.map_err(io::Error::other)?;
        Ok(Self { endpoint, identity, connections: TaskTracker::new() })
    }

    /// The relay at which callers can reach it: now, and at each change.
    pub fn homes(&self) -> impl Stream<Item = Option<RelayUrl>> + use<> {
        let statuses = self.endpoint.home_relay_status().stream();
        statuses.map(|relays| relays.iter().find(|relay| relay.is_connected())?.url().as_str().parse().ok())
    }

    /// Each caller that has proved a certificate.
    pub fn callers(&self) -> impl Stream<Item = Connection> + '_ {
        let answer = move |incoming: iroh::endpoint::Incoming| {
            timeout(HANDSHAKE_TIMEOUT, async move { self.establish(incoming.await.map_err(io::Error::other)?).await })
        };
        let incoming = stream::unfold((), move |()| async move { Some((self.endpoint.accept().await?, ())) });
        incoming.map(answer).buffer_unordered(MAX_HANDSHAKES).filter_map(|outcome| async { outcome.ok()?.ok() })
    }

    /// Tries for some seconds to reach a host that may be at any of `relays`.
    pub async fn dial(&self, host: RelayId, relays: &[RelayUrl]) -> io::Result<Connection> {
        let host = EndpointId::from_bytes(&host).map_err(io::Error::other)?;
        let address = &EndpointAddr::from_parts(host, for_iroh(relays).map(TransportAddr::Relay));
        let wave = |at_ms| async move {
            // Even a sleep of no length waits for the timer's next millisecond.
            if at_ms > 0 {
                sleep(Duration::from_millis(at_ms)).await;
            }
            self.endpoint.connect(address.clone(), ALPN).await
        };
        let mut waves: FuturesUnordered<_> = WAVES_AT_MS.into_iter().map(wave).collect();
        let first = timeout(DIAL_TIMEOUT, waves.next()).await.ok().flatten().ok_or(io::ErrorKind::TimedOut)?;
        drop(waves);
        timeout(HANDSHAKE_TIMEOUT, self.establish(first.map_err(io::Error::other)?)).await.map_err(io::Error::other)?
    }

    pub async fn network_changed(&self) {
        self.endpoint.network_change().await;
    }

    /// Returns once it has no connections.
    pub async fn until_unused(&self) {
        self.connections.close();
        self.connections.wait().await;
    }

    /// Ends its connections, and leaves its relays.
    pub async fn close(&self) {
        self.endpoint.close().await;
    }

    async fn establish(&self, connection: iroh::endpoint::Connection) -> io::Result<Connection> {
        Connection::establish(connection, &self.identity, self.connections.token()).await
    }
}

fn for_iroh(relays: &[RelayUrl]) -> impl Iterator<Item = iroh::RelayUrl> {
    relays.iter().filter_map(|relay| relay.to_string().parse().ok())
}

/// Segmentation offload makes every send fail on some Android kernels. Probing for larger packets costs a slow network
/// more than it could ever save.
fn transport() -> QuicTransportConfig {
    // Acknowledging a move at once would come before answering it, and the answer carries the acknowledgement anyway.
    let mut acknowledgements = AckFrequencyConfig::default();
    acknowledgements.ack_eliciting_threshold(3_u8.into());
    QuicTransportConfig::builder()
        .ack_frequency_config(Some(acknowledgements))
        .enable_segmentation_offload(false)
        .mtu_discovery_config(None)
        .max_concurrent_bidi_streams(1_u8.into())
        .max_concurrent_uni_streams(0_u8.into())
        .datagram_receive_buffer_size(None)
        .build()
}
