//! Carries frames over QUIC or a WebSocket, so that the device cannot tell which.

use std::io;
use std::time::Duration;

use bytes::Bytes;
use tokio::sync::mpsc;
use tokio::time::{Instant, sleep_until, timeout};
use tokio_util::task::{AbortOnDropHandle, TaskTracker};
use two_keys_device::{ConnectionId, Input};
use two_keys_link::{FrameReader, FrameWriter};
use two_keys_web::{TextReader, TextWriter};

use crate::event::{Event, EventSender};

/// Past these, reading is slowed. A host sends several frames for each of its seats' commands.
const MAX_FRAMES_A_SECOND_FROM_A_SEAT: u32 = 1000;
const MAX_FRAMES_A_SECOND_FROM_A_HOST: u32 = 20_000;
/// A peer that is this many sends behind is not reading, and is cut off.
const MAX_BACKLOG: usize = 4096;
const SEND_TIMEOUT: Duration = Duration::from_secs(10);

#[derive(Debug)]
pub(crate) enum Reader {
    Quic(FrameReader),
    Web(TextReader),
}

#[derive(Debug)]
pub(crate) enum Writer {
    Quic(FrameWriter),
    Web(TextWriter),
}

/// Dropping it sends what is queued and then ends the connection.
#[derive(Debug)]
pub(crate) struct Connection {
    outgoing: Option<mpsc::Sender<Vec<String>>>,
    _reading: AbortOnDropHandle<()>,
}

impl Connection {
    /// Each frame that arrives becomes an event, and so does the end of the connection.
    pub fn open(id: ConnectionId, reader: Reader, writer: Writer, events: EventSender, writers: &TaskTracker) -> Self {
        let (outgoing, queue) = mpsc::channel(MAX_BACKLOG);
        writers.spawn(writer.pump(queue));
        Self { outgoing: Some(outgoing), _reading: AbortOnDropHandle::new(tokio::spawn(reader.pump(id, events))) }
    }

    pub fn send(&mut self, frames: Vec<String>) {
        // Skipping a frame would break the order that both ends rely on, so the connection ends instead.
        self.outgoing.take_if(|outgoing| outgoing.try_send(frames).is_err());
    }
}

impl Reader {
    async fn next(&mut self) -> Option<Bytes> {
        match self {
            Self::Quic(reader) => reader.next().await,
            Self::Web(reader) => reader.next().await,
        }
    }

    async fn pump(mut self, id: ConnectionId, events: EventSender) {
        let limit = match id {
            ConnectionId::Incoming(_) => MAX_FRAMES_A_SECOND_FROM_A_SEAT,
            ConnectionId::Outgoing(_) => MAX_FRAMES_A_SECOND_FROM_A_HOST,
        };
        let (mut second_ends, mut frames) = (Instant::now(), 0);
        while let Some(frame) = self.next().await {
            if frames >= limit {
                sleep_until(second_ends).await;
            }
            if Instant::now() >= second_ends {
                (second_ends, frames) = (Instant::now() + Duration::from_secs(1), 0);
            }
            frames += 1;
            let _ = events.send(Event::Input(Input::Frame(id, frame.into()))).await;
        }
        let _ = events.send(Event::Input(Input::Closed(id))).await;
    }
}

impl Writer {
    async fn send(&mut self, frames: Vec<String>) -> io::Result<()> {
        match self {
            Self::Quic(writer) => writer.send(frames).await,
            Self::Web(writer) => writer.send(frames).await,
        }
    }

    async fn pump(mut self, mut queue: mpsc::Receiver<Vec<String>>) {
        while let Some(frames) = queue.recv().await {
            if !matches!(timeout(SEND_TIMEOUT, self.send(frames)).await, Ok(Ok(()))) {
                break;
            }
        }
        match self {
            Self::Quic(writer) => writer.close().await,
            Self::Web(writer) => drop(timeout(SEND_TIMEOUT, writer.close()).await),
        }
    }
}
