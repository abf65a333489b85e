//! Carries a seat's frames with no WebSocket: Safari can load a page from a local address and yet fail to open one.
//!
//! The page makes up an unguessable id. `GET /seat/ID` is a stream of server-sent events, and `POST /seat/ID` takes a frame.

use std::collections::HashMap;
use std::convert::Infallible;
use std::io;
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};

use axum::body::Bytes;
use axum::http::StatusCode;
use axum::response::sse::{Event, Sse};
use axum::response::{IntoResponse, Response};
use futures_util::{SinkExt, StreamExt, stream};
use tokio::sync::mpsc;
use tokio_util::sync::PollSender;

use crate::BrowserConnection;

/// Where each open stream's posts go.
#[derive(Clone, Default)]
pub(crate) struct Streams(Arc<Mutex<HashMap<String, mpsc::Sender<Bytes>>>>);

/// Takes a stream off the list when its response ends, which ends its connection.
struct Listing(Streams, String);

impl Streams {
    /// `None` if the id is in use. `on_frame` is called whenever the host speaks.
    pub fn open(&self, id: String, on_frame: impl Fn() + Send + 'static) -> Option<(BrowserConnection, Response)> {
        let ((posts, mut incoming), (outgoing, mut events)) = (mpsc::channel(1), mpsc::channel::<String>(64));
        let mut streams = self.lock();
        (!streams.contains_key(&id)).then(|| streams.insert(id.clone(), posts))?;
        let listing = Listing(self.clone(), id);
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

    pub async fn post(&self, id: &str, frame: Bytes) -> StatusCode {
        let posts = self.lock().get(id).cloned();
        match posts {
            Some(posts) if posts.send(frame).await.is_ok() => StatusCode::NO_CONTENT,
            _ => StatusCode::GONE,
        }
    }

    fn lock(&self) -> MutexGuard<'_, HashMap<String, mpsc::Sender<Bytes>>> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

impl Drop for Listing {
    fn drop(&mut self) {
        self.0.lock().remove(&self.1);
    }
}
