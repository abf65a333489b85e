//! Carries a seat's frames with no WebSocket: Safari can load a page from a local address and yet fail to open one.
//!
//! The page makes up an unguessable id. `GET /seat/ID` is a stream of server-sent events, and `POST /seat/ID` takes a frame.

use std::collections::BTreeMap;
use std::convert::Infallible;
use std::io;
use std::sync::{Mutex, MutexGuard, PoisonError};

use axum::body::Bytes;
use axum::http::StatusCode;
use axum::response::sse::{Event, Sse};
use axum::response::{IntoResponse, Response};
use futures_util::{SinkExt, StreamExt, stream};
use tokio::sync::mpsc;
use tokio_util::sync::PollSender;

use crate::BrowserConnection;

/// Where each open stream's posts go. A stream outlasts the port that it came by, so every port shares these.
static STREAMS: Mutex<BTreeMap<String, mpsc::Sender<Bytes>>> = Mutex::new(BTreeMap::new());

/// Takes a stream off the list when its response ends, which ends its connection.
struct Listing(String);

/// `None` if the id is in use. `on_frame` is called whenever the host speaks.
pub(crate) fn open(id: String, on_frame: impl Fn() + Send + 'static) -> Option<(BrowserConnection, Response)> {
    let ((posts, mut incoming), (outgoing, mut events)) = (mpsc::channel(1), mpsc::channel::<String>(64));
    let mut open = streams();
    if open.contains_key(&id) {
        return None;
    }
    open.insert(id.clone(), posts);
    let listing = Listing(id);
    let events = stream::poll_fn(move |context| events.poll_recv(context)).map(move |text| {
        let _open_until_this_stream_ends = &listing;
        on_frame();
        Ok::<_, Infallible>(Event::default().data(text))
    });
    let incoming = stream::poll_fn(move |context| incoming.poll_recv(context));
    let outgoing = PollSender::new(outgoing).sink_map_err(|_| io::ErrorKind::BrokenPipe.into());
    // Some browsers report a stream as open only once it has a body.
    let opening = stream::iter([Ok(Event::default().comment("open"))]);
    Some((BrowserConnection::new(incoming, outgoing, true), Sse::new(opening.chain(events)).into_response()))
}

pub(crate) async fn post(id: &str, frame: Bytes) -> StatusCode {
    let posts = streams().get(id).cloned();
    match posts {
        Some(posts) if posts.send(frame).await.is_ok() => StatusCode::NO_CONTENT,
        _ => StatusCode::GONE,
    }
}

fn streams() -> MutexGuard<'static, BTreeMap<String, mpsc::Sender<Bytes>>> {
    STREAMS.lock().unwrap_or_else(PoisonError::into_inner)
}

impl Drop for Listing {
    fn drop(&mut self) {
        streams().remove(&self.0);
    }
}
