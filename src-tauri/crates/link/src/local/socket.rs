//! A UDP socket for quinn that uses only plain sends and receives, and replaces itself when it breaks.
//!
//! quinn's own socket uses segmentation offload and ECN, which make every send fail on some Android kernels.
//! And a socket that iOS has reclaimed from a suspended app fails for ever, so it has to be opened again.

use std::io::{self, ErrorKind, IoSliceMut};
use std::net::{IpAddr, Ipv4Addr, Ipv6Addr, SocketAddr};
use std::pin::Pin;
use std::sync::{Arc, Mutex, MutexGuard, OnceLock, PoisonError};
use std::task::{Context, Poll, Waker, ready};
use std::time::Duration;

use quinn::udp::{RecvMeta, Transmit};
use quinn::{AsyncUdpSocket, UdpPoller};
use socket2::{Domain, SockRef, Socket, Type};
use tokio::io::ReadBuf;
use tokio::net::UdpSocket;
use tokio::time::{Sleep, sleep};

/// The same number on every Unix, and no `ErrorKind` of its own.
const EIO: i32 = 5;
const REOPEN_AFTER: Duration = Duration::from_millis(200);

type SocketHook = Box<dyn Fn(std::net::UdpSocket) + Send + Sync>;
static SOCKET_HOOK: OnceLock<SocketHook> = OnceLock::new();

/// Has a second handle on each new socket passed to `hook`, which should drop it soon. Only the first call counts.
///
/// Android sends by mobile data while the Wi-Fi has no internet, unless a socket is tied to that Wi-Fi.
pub fn on_each_socket(hook: impl Fn(std::net::UdpSocket) + Send + Sync + 'static) {
    let _ = SOCKET_HOOK.set(Box::new(hook));
}

/// Opens an endpoint on one address, or on all of them with IPv4 and IPv6 together where the system allows.
pub(crate) fn endpoint(
    only: Option<IpAddr>,
    port: u16,
    server: Option<quinn::ServerConfig>,
) -> io::Result<(quinn::Endpoint, Arc<PlainSocket>)> {
    let open_on = |ip: IpAddr| open((ip, port).into());
    let socket = match only {
        Some(ip) => open_on(ip)?,
        None => open_on(Ipv6Addr::UNSPECIFIED.into()).or_else(|_| open_on(Ipv4Addr::UNSPECIFIED.into()))?,
    };
    let address = socket.local_addr()?;
    let inner = Inner { condition: Condition::Open(socket), receiver: None, denied: false };
    let socket = Arc::new(PlainSocket { address, inner: Mutex::new(inner) });
    let (config, runtime) = (quinn::EndpointConfig::default(), Arc::new(quinn::TokioRuntime));
    Ok((quinn::Endpoint::new_with_abstract_socket(config, server, socket.clone(), runtime)?, socket))
}

#[derive(Debug)]
pub(crate) struct PlainSocket {
    address: SocketAddr,
    inner: Mutex<Inner>,
}

#[derive(Debug)]
struct Inner {
    condition: Condition,
    /// The receiving task does the reopening, so a failed send must wake it.
    receiver: Option<Waker>,
    denied: bool,
}

#[derive(Debug)]
enum Condition {
    Open(UdpSocket),
    Broken(Pin<Box<Sleep>>),
}

impl PlainSocket {
    /// Whether the system has forbidden a send. quinn itself treats that as a lost packet.
    pub fn was_denied(&self) -> bool {
        self.lock().denied
    }

    pub fn reopen(&self) {
        self.lock().reopen_after(Duration::ZERO);
    }

    fn lock(&self) -> MutexGuard<'_, Inner> {
        self.inner.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

impl Inner {
    fn break_down(&mut self, error: &io::Error) {
        tracing::warn!(%error, "reopening the UDP socket");
        self.reopen_after(REOPEN_AFTER);
    }

    fn reopen_after(&mut self, pause: Duration) {
        self.condition = Condition::Broken(Box::pin(sleep(pause)));
        if let Some(receiver) = self.receiver.take() {
            receiver.wake();
        }
    }
}

impl AsyncUdpSocket for PlainSocket {
    fn create_io_poller(self: Arc<Self>) -> Pin<Box<dyn UdpPoller>> {
        Box::pin(AlwaysWritable)
    }

    /// A packet that cannot be sent is a lost packet, which QUIC repairs.
    fn try_send(&self, transmit: &Transmit<'_>) -> io::Result<()> {
        let mut inner = self.lock();
        let Condition::Open(socket) = &inner.condition else { return Ok(()) };
        if let Err(error) = SockRef::from(socket).send_to(transmit.contents, &transmit.destination.into()) {
            match error.kind() {
                ErrorKind::NotConnected | ErrorKind::BrokenPipe => inner.break_down(&error),
                _ if cfg!(unix) && error.raw_os_error() == Some(EIO) => inner.break_down(&error),
                kind if is_a_denial(kind, transmit.destination.ip(), cfg!(target_vendor = "apple")) => {
                    inner.denied = true
                }
                _ => tracing::debug!(%error, to = %transmit.destination, "a packet was not sent"),
            }
        }
        Ok(())
    }

    fn poll_recv(
        &self,
        context: &mut Context<'_>,
        buffers: &mut [IoSliceMut<'_>],
        meta: &mut [RecvMeta],
    ) -> Poll<io::Result<usize>> {
        let mut inner = self.lock();
        inner.receiver = Some(context.waker().clone());
        loop {
            let outcome = match &mut inner.condition {
                Condition::Open(socket) => {
                    let mut buffer = ReadBuf::new(&mut buffers[0]);
                    match ready!(socket.poll_recv_from(context, &mut buffer)) {
                        Ok(addr) => {
                            let len = buffer.filled().len();
                            meta[0] = RecvMeta { addr, len, stride: len, ..RecvMeta::default() };
                            return Poll::Ready(Ok(1));
                        }
                        // Windows reports an earlier packet's ICMP reply here.
                        Err(error) if error.kind() == ErrorKind::ConnectionReset => continue,
                        Err(error) => Err(error),
                    }
                }
                Condition::Broken(pause) => {
                    ready!(pause.as_mut().poll(context));
                    open(self.address)
                }
            };
            match outcome {
                Ok(socket) => inner.condition = Condition::Open(socket),
                Err(error) => inner.break_down(&error),
            }
        }
    }

    fn local_addr(&self) -> io::Result<SocketAddr> {
        Ok(self.address)
    }
}

/// Apple's systems report a refused Local Network permission as if there were no route to the neighbour.
fn is_a_denial(kind: ErrorKind, to: IpAddr, is_apple: bool) -> bool {
    let is_a_neighbour = matches!(to.to_canonical(), IpAddr::V4(ip) if ip.is_private() || ip.is_link_local());
    kind == ErrorKind::PermissionDenied || (is_apple && is_a_neighbour && kind == ErrorKind::HostUnreachable)
}

#[derive(Debug)]
struct AlwaysWritable;

impl UdpPoller for AlwaysWritable {
    fn poll_writable(self: Pin<&mut Self>, _: &mut Context<'_>) -> Poll<io::Result<()>> {
        Poll::Ready(Ok(()))
    }
}

fn open(address: SocketAddr) -> io::Result<UdpSocket> {
    let socket = Socket::new(Domain::for_address(address), Type::DGRAM, None)?;
    if address.is_ipv6() {
        socket.set_only_v6(false)?;
    }
    socket.set_nonblocking(true)?;
    socket.bind(&address.into())?;
    if let Some(hook) = SOCKET_HOOK.get() {
        hook(socket.try_clone()?.into());
    }
    UdpSocket::from_std(socket.into())
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::Identity;
    use crate::local::tls;

    #[test]
    fn no_route_to_a_neighbour_is_a_denial_only_on_apple_systems() {
        let is_denied = |to: &str, is_apple| is_a_denial(ErrorKind::HostUnreachable, to.parse().unwrap(), is_apple);
        assert!(is_denied("::ffff:192.168.1.7", true));
        assert!(!is_denied("192.168.1.7", false) && !is_denied("2001:db8::7", true));
    }

    #[tokio::test]
    async fn a_broken_socket_reopens_on_its_port() {
        let identity = Identity::generate().unwrap();
        let loopback = Some(Ipv4Addr::LOCALHOST.into());
        let (server, socket) = endpoint(loopback, 0, Some(tls::server(&identity).unwrap())).unwrap();
        socket.lock().break_down(&ErrorKind::NotConnected.into());

        let config = tls::client(&identity, tls::Pinned::new(identity.fingerprint().pin())).unwrap();
        let (client, _) = endpoint(loopback, 0, None).unwrap();
        let connecting = client.connect_with(config, socket.address, crate::identity::SERVER_NAME).unwrap();
        let (dialled, accepted) = tokio::join!(connecting, async { server.accept().await.unwrap().await });
        assert!(dialled.is_ok() && accepted.is_ok());
    }
}
