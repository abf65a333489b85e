//! One browser's WebSocket, as text frames.

use std::io;

use axum::extract::ws::{Message, WebSocket};
use futures_util::stream::{SplitSink, SplitStream};
use futures_util::{SinkExt, StreamExt};

/// A browser's WebSocket.
#[derive(Debug)]
pub struct BrowserConnection {
    /// Frames from the page, of up to 128 KiB each.
    pub reader: TextReader,
    /// Frames to the page.
    pub writer: TextWriter,
}

/// The half of a WebSocket that receives. It skips frames that are not text.
#[derive(Debug)]
pub struct TextReader(SplitStream<WebSocket>);

/// The half of a WebSocket that sends.
#[derive(Debug)]
pub struct TextWriter(SplitSink<WebSocket, Message>);

impl BrowserConnection {
    pub(crate) fn new(socket: WebSocket) -> Self {
        let (writer, reader) = socket.split();
        Self { reader: TextReader(reader), writer: TextWriter(writer) }
    }
}

impl TextReader {
    /// The next text frame, or `None` once the socket has ended or broken a limit. It is safe to cancel.
    pub async fn next(&mut self) -> Option<axum::body::Bytes> {
        loop {
            if let Message::Text(text) = self.0.next().await?.ok()? {
                return Some(text.into());
            }
        }
    }
}

impl TextWriter {
    /// Sends these frames in order, with one flush.
    pub async fn send(&mut self, frames: Vec<String>) -> io::Result<()> {
        for frame in frames {
            self.0.feed(frame.into()).await.map_err(io::Error::other)?;
        }
        self.0.flush().await.map_err(io::Error::other)
    }

    /// Tells the page that the socket is closing, if it is still there to tell.
    pub async fn close(mut self) {
        let _ = self.0.close().await;
    }
}
