//! The browser seat's server: the UI over HTTP, and a WebSocket at `/seat` for each player.
//! With `/seat?parts`, a large frame comes in parts.
//!
//! The UI is public. Whether a socket gets a seat is decided above this crate, from its first frame.

mod connection;
mod crowd;
mod deprecated;
mod plain_http;

use std::io;
use std::net::{IpAddr, Ipv4Addr, Ipv6Addr, SocketAddr};

use axum::body::Bytes;
use axum::extract::ws::WebSocketUpgrade;
use axum::extract::{DefaultBodyLimit, Path, RawQuery, Request, State};
use axum::http::uri::Authority;
use axum::http::{HeaderMap, HeaderValue, StatusCode, Uri, header};
use axum::middleware::{self, Next};
use axum::response::{IntoResponse, Response};
use axum::routing::get;
use axum::{Extension, Router};
use socket2::{Domain, Socket, Type};
use tokio::net::TcpListener;
use tokio::sync::mpsc;
use tokio_util::task::AbortOnDropHandle;

pub use connection::{BrowserConnection, TextReader, TextWriter};
use crowd::SeatMark;
pub use deprecated::*;

const MAX_FRAME_BYTES: usize = 128 * 1024;

/// Looks up a file of the built UI by its path, such as `index.html`.
pub type Assets = fn(&str) -> Option<&'static [u8]>;

/// Listens until it is closed or dropped.
#[derive(Debug)]
pub struct Server {
    port: u16,
    task: AbortOnDropHandle<()>,
}

#[derive(Clone)]
struct Site {
    assets: Assets,
    connections: mpsc::Sender<BrowserConnection>,
}

impl Server {
    /// Listens on `only` or on every address, at `port` if that is free. Sockets arrive on the returned channel.
    pub fn open(
        assets: Assets,
        only: Option<IpAddr>,
        port: u16,
    ) -> io::Result<(Self, mpsc::Receiver<BrowserConnection>)> {
        Self::open_with_web_app(assets, String::new(), only, port)
    }

    /// The same, and `/web-app` tells a page this address, where its player can get Two Keys. Empty for none.
    pub fn open_with_web_app(
        assets: Assets,
        web_app: String,
        only: Option<IpAddr>,
        port: u16,
    ) -> io::Result<(Self, mpsc::Receiver<BrowserConnection>)> {
        // One IPv6 socket serves both families, unless the system has IPv6 turned off.
        let listen_at = |port| match only {
            Some(ip) => listen((ip, port).into()),
            None => {
                listen((Ipv6Addr::UNSPECIFIED, port).into()).or_else(|_| listen((Ipv4Addr::UNSPECIFIED, port).into()))
            }
        };
        let listener = listen_at(port).or_else(|_| listen_at(0))?;
        let port = listener.local_addr()?.port();
        let (connections, arrivals) = mpsc::channel(32);
        let router = Router::new()
            .route("/seat", get(seat))
            .route("/seat/{id}", get(open_stream).post(post_frame).layer(DefaultBodyLimit::max(MAX_FRAME_BYTES)))
            .route("/web-app", get(web_app))
            .fallback(get(file))
            .layer(middleware::from_fn(check_host))
            .with_state(Site { assets, connections });
        let task = AbortOnDropHandle::new(tokio::spawn(crowd::serve(listener, router)));
        Ok((Self { port, task }, arrivals))
    }

    /// The port that it got, which may not be the one asked for.
    pub fn port(&self) -> u16 {
        self.port
    }

    /// Returns once the port is free again.
    pub async fn close(self) {
        self.task.abort();
        let _ = self.task.await;
    }
}

fn listen(address: SocketAddr) -> io::Result<TcpListener> {
    let socket = Socket::new(Domain::for_address(address), Type::STREAM, None)?;
    if address.is_ipv6() {
        socket.set_only_v6(false)?;
    }
    // Lets a restarted host have its port back. On Windows it would let anyone else have it too.
    socket.set_reuse_address(cfg!(unix))?;
    socket.set_nonblocking(true)?;
    socket.bind(&address.into())?;
    socket.listen(512)?;
    TcpListener::from_std(socket.into())
}

/// An invitation names an address. A request by any other name is some website's doing (DNS rebinding).
async fn check_host(request: Request, next: Next) -> Response {
    let host = request.headers().get(header::HOST).and_then(|host| Authority::try_from(host.as_bytes()).ok());
    let is_an_address =
        |host: &Authority| host.host() == "localhost" || host.host().trim_matches(['[', ']']).parse::<IpAddr>().is_ok();
    let Some(host) = host.filter(|host| is_an_address(host) && !host.as_str().contains('@')) else {
        return (StatusCode::MISDIRECTED_REQUEST, "Open the address on the host's screen.").into_response();
    };
    // Safari does not take 'self' to cover a WebSocket.
    let policy = format!(
        "default-src 'self'; connect-src 'self' ws://{host}; img-src 'self' data: blob:; font-src 'self' data:; \
         media-src 'self' data:; object-src 'none'; base-uri 'none'; form-action 'none'; frame-ancestors 'none'"
    );
    let mut response = next.run(request).await;
    let headers = response.headers_mut();
    headers.extend(HeaderValue::try_from(policy).map(|policy| (header::CONTENT_SECURITY_POLICY, policy)));
    headers.insert(header::X_CONTENT_TYPE_OPTIONS, HeaderValue::from_static("nosniff"));
    headers.insert(header::REFERRER_POLICY, HeaderValue::from_static("no-referrer"));
    response
}

/// Any website may open a WebSocket to this address, and only its origin tells it from our page.
fn is_from_our_page(headers: &HeaderMap) -> bool {
    let origin = headers.get(header::ORIGIN).and_then(|origin| origin.as_bytes().strip_prefix(b"http://"));
    origin == headers.get(header::HOST).map(HeaderValue::as_bytes)
}

fn forbidden() -> Response {
    (StatusCode::FORBIDDEN, "Only the Two Keys page may take a seat.").into_response()
}

async fn seat(
    State(site): State<Site>,
    RawQuery(query): RawQuery,
    headers: HeaderMap,
    upgrade: WebSocketUpgrade,
) -> Response {
    if !is_from_our_page(&headers) {
        return forbidden();
    }
    upgrade.max_frame_size(MAX_FRAME_BYTES).max_message_size(MAX_FRAME_BYTES).on_upgrade(|socket| async move {
        let _ = site.connections.try_send(BrowserConnection::of_socket(socket, query.as_deref() == Some("parts")));
    })
}

/// A page sends no origin with its own stream, and another site cannot read one without sending its own.
async fn open_stream(
    State(site): State<Site>,
    Extension(mark): Extension<SeatMark>,
    Path(id): Path<String>,
    headers: HeaderMap,
) -> Response {
    if headers.contains_key(header::ORIGIN) && !is_from_our_page(&headers) {
        return forbidden();
    }
    let Some((connection, response)) = plain_http::open(id, move || mark.set()) else {
        return StatusCode::CONFLICT.into_response();
    };
    // If the port has closed, the page must not go on asking by this connection.
    let retry_elsewhere = (StatusCode::SERVICE_UNAVAILABLE, [(header::CONNECTION, "close")]);
    site.connections.try_send(connection).map_or_else(|_| retry_elsewhere.into_response(), |()| response)
}

/// The header is one that no other site may send without asking first, and nothing here answers that question.
async fn post_frame(Path(id): Path<String>, headers: HeaderMap, frame: Bytes) -> Response {
    if headers.get(header::CONTENT_TYPE).is_none_or(|kind| kind != "application/json") {
        return forbidden();
    }
    plain_http::post(&id, frame).await.into_response()
}

async fn file(State(site): State<Site>, uri: Uri) -> Response {
    let path = match uri.path().trim_start_matches('/') {
        "" => "index.html",
        path => path,
    };
    let Some(content) = (site.assets)(path) else { return StatusCode::NOT_FOUND.into_response() };
    let kind = mime_guess::from_path(path).first_raw().unwrap_or("application/octet-stream");
    // The bundler puts a hash of the content in the name of everything under `assets`.
    let caching = if path.starts_with("assets/") { "max-age=31536000, immutable" } else { "no-cache" };
    ([(header::CONTENT_TYPE, kind), (header::CACHE_CONTROL, caching)], content).into_response()
}
