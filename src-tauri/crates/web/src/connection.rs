//! One browser's WebSocket, as text frames.

use std::io;

use axum::extract::ws::{Message, WebSocket};
use futures_util::stream::{SplitSink, SplitStream};
use futures_util::{SinkExt, StreamExt};

/// A browser's WebSocket.
#[derive(Debug)]
pub struct BrowserConnection {
    pub reader: TextReader,
    pub writer: TextWriter,
}

#[derive(Debug)]
pub struct TextReader(SplitStream<WebSocket>);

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
    pub async fn send(&mut self, frames: Vec<String>) -> io::Result<()> {
        for frame in frames {
            self.0.feed(frame.into()).await.map_err(io::Error::other)?;
        }
        self.0.flush().await.map_err(io::Error::other)
    }

    pub async fn close(mut self) {
        let _ = self.0.close().await;
    }
}
