//! One browser's connection, as text frames. It is a WebSocket, or plain HTTP where a WebSocket fails.

use std::pin::Pin;
use std::{fmt, io};

use axum::body::Bytes;
use axum::extract::ws::{Message, WebSocket};
use futures_util::future::ready;
use futures_util::{Sink, SinkExt, Stream, StreamExt, stream};

/// At 64 kbit/s, a quarter of a second.
const PART_BYTES: usize = 2048;
/// One of these starts each part of a frame.
const MORE_FOLLOWS: char = '+';
const LAST: char = '=';

/// A browser's connection.
#[derive(Debug)]
pub struct BrowserConnection {
    /// Frames from the page, of up to 128 KiB each.
    pub reader: TextReader,
    /// Frames to the page.
    pub writer: TextWriter,
}

/// The half that receives. It skips frames that are not text.
pub struct TextReader(Pin<Box<dyn Stream<Item = Bytes> + Send + Sync>>);

/// The half that sends.
pub struct TextWriter {
    /// `None` once it has failed, since a sink may panic if it is used again.
    messages: Option<Pin<Box<dyn Sink<String, Error = io::Error> + Send + Sync>>>,
    /// A page hears nothing of a message until it is whole, so on a slow network a large one looks like silence.
    sends_parts: bool,
}

impl BrowserConnection {
    pub(crate) fn new(
        incoming: impl Stream<Item = Bytes> + Send + Sync + 'static,
        outgoing: impl Sink<String, Error = io::Error> + Send + Sync + 'static,
        sends_parts: bool,
    ) -> Self {
        Self {
            reader: TextReader(Box::pin(incoming)),
            writer: TextWriter { messages: Some(Box::pin(outgoing)), sends_parts },
        }
    }

    pub(crate) fn of_socket(socket: WebSocket, sends_parts: bool) -> Self {
        let (writer, reader) = socket.split();
        let text = |message| ready(if let Ok(Message::Text(text)) = message { Some(text.into()) } else { None });
        let incoming = reader.take_while(|message| ready(message.is_ok())).filter_map(text);
        let outgoing = writer.sink_map_err(io::Error::other).with(|text: String| ready(Ok(Message::from(text))));
        Self::new(incoming, outgoing, sends_parts)
    }
}

impl TextReader {
    /// The next text frame, or `None` once the connection has ended or broken a limit. It is safe to cancel.
    pub async fn next(&mut self) -> Option<Bytes> {
        self.0.next().await
    }
}

impl TextWriter {
    /// Sends these frames in order, with one flush.
    pub async fn send(&mut self, frames: Vec<String>) -> io::Result<()> {
        let messages = if self.sends_parts { frames.iter().flat_map(|frame| parts(frame)).collect() } else { frames };
        let sink = self.messages.as_mut().ok_or(io::ErrorKind::BrokenPipe)?;
        sink.send_all(&mut stream::iter(messages).map(Ok)).await.inspect_err(|_| self.messages = None)
    }

    /// Tells the page that the connection is closing, if it is still there to tell.
    pub async fn close(self) {
        if let Some(mut sink) = self.messages {
            let _ = sink.close().await;
        }
    }
}

fn parts(mut frame: &str) -> Vec<String> {
    let mut parts = Vec::new();
    while frame.len() > PART_BYTES {
        let (part, rest) = frame.split_at(frame.floor_char_boundary(PART_BYTES));
        parts.push(format!("{MORE_FOLLOWS}{part}"));
        frame = rest;
    }
    parts.push(format!("{LAST}{frame}"));
    parts
}

impl fmt::Debug for TextReader {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        formatter.debug_struct("TextReader").finish_non_exhaustive()
    }
}

impl fmt::Debug for TextWriter {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        formatter.debug_struct("TextWriter").finish_non_exhaustive()
    }
}

#[cfg(test)]
mod tests {
    use futures_util::FutureExt;
    use tokio_util::sync::PollSender;

    use super::*;

    #[test]
    fn a_page_that_has_gone_fails_every_send_and_can_still_be_closed() {
        let (gone, _) = tokio::sync::mpsc::channel(1);
        let outgoing = PollSender::new(gone).sink_map_err(|_| io::ErrorKind::BrokenPipe.into());
        let mut writer = BrowserConnection::new(stream::empty(), outgoing, false).writer;
        for _ in 0..2 {
            assert!(writer.send(vec!["a frame".into()]).now_or_never().unwrap().is_err());
        }
        assert_eq!(writer.close().now_or_never(), Some(()));
    }

    #[test]
    fn a_large_frame_is_cut_between_characters() {
        let frame = format!("a{}", "é".repeat(PART_BYTES));
        let parts = parts(&frame);
        assert_eq!(String::from_iter(parts.iter().map(|part| &part[..1])), "++=");
        assert_eq!(String::from_iter(parts.iter().map(|part| &part[1..])), frame);
    }
}
