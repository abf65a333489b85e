//! Carries JSON messages over QUIC or a WebSocket, so that the rest of the app cannot tell which.

use std::io;
use std::sync::atomic::{AtomicU64, Ordering};
use std::time::Duration;

use bytes::Bytes;
use serde::Serialize;
use tokio::sync::mpsc;
use tokio::time::{Instant, sleep_until, timeout};
use tokio_util::task::{AbortOnDropHandle, TaskTracker};
use two_keys_link::{Connection, FrameReader, FrameWriter};
use two_keys_table::ToSeat;
use two_keys_web::{TextReader, TextWriter};

use crate::device::Event;

const MAX_FRAMES_A_SECOND: u32 = 1000;
/// A peer that is this many sends behind is not reading, and is cut off.
const MAX_BACKLOG: usize = 4096;
const SEND_PATIENCE: Duration = Duration::from_secs(10);

/// Tells the events of one wire from those of the wire that it replaced.
pub(crate) type WireId = u64;

/// Both halves of a connection that is not yet being pumped.
#[derive(Debug)]
pub(crate) struct Transport {
    reader: Reader,
    writer: Writer,
}

#[derive(Debug)]
enum Reader {
    Quic(FrameReader),
    Web(TextReader),
}

#[derive(Debug)]
enum Writer {
    Quic(FrameWriter),
    Web(TextWriter),
}

impl From<Connection> for Transport {
    fn from(connection: Connection) -> Self {
        Self { reader: Reader::Quic(connection.reader), writer: Writer::Quic(connection.writer) }
    }
}

impl From<two_keys_web::Caller> for Transport {
    fn from(caller: two_keys_web::Caller) -> Self {
        Self { reader: Reader::Web(caller.reader), writer: Writer::Web(caller.writer) }
    }
}

impl Transport {
    pub async fn first_frame(&mut self) -> Option<Bytes> {
        self.reader.next().await
    }
}

/// The way to the app's event loop from its background tasks.
#[derive(Clone, Debug)]
pub(crate) struct Switchboard {
    pub events: mpsc::Sender<Event>,
    /// The wires that are still sending, which a shutdown waits for.
    pub senders: TaskTracker,
}

/// Who is at the other end of a wire.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Peer {
    Seat,
    Host,
}

/// A connection being pumped. Dropping it sends what is queued and then ends the connection.
#[derive(Debug)]
pub(crate) struct Wire {
    pub id: WireId,
    outgoing: Option<mpsc::Sender<Vec<String>>>,
    _reading: AbortOnDropHandle<()>,
}

impl Wire {
    /// Each message that arrives becomes an event, and the end of the connection becomes [`Event::WireEnded`].
    pub fn open(transport: Transport, peer: Peer, switchboard: &Switchboard) -> Self {
        static NEXT_ID: AtomicU64 = AtomicU64::new(0);
        let id = NEXT_ID.fetch_add(1, Ordering::Relaxed);
        let (outgoing, queue) = mpsc::channel(MAX_BACKLOG);
        switchboard.senders.spawn(transport.writer.pump(queue));
        let reading = tokio::spawn(transport.reader.pump(id, peer, switchboard.events.clone()));
        Self { id, outgoing: Some(outgoing), _reading: AbortOnDropHandle::new(reading) }
    }

    pub fn send(&mut self, messages: impl IntoIterator<Item = impl Serialize>) {
        let frames: Vec<String> =
            messages.into_iter().filter_map(|message| serde_json::to_string(&message).ok()).collect();
        // Skipping a frame would break the order that both ends rely on, so the connection ends instead.
        if !frames.is_empty() && self.outgoing.as_ref().is_some_and(|outgoing| outgoing.try_send(frames).is_err()) {
            self.outgoing = None;
        }
    }
}

impl Reader {
    async fn next(&mut self) -> Option<Bytes> {
        match self {
            Self::Quic(reader) => reader.next().await,
            Self::Web(reader) => reader.next().await,
        }
    }

    async fn pump(mut self, id: WireId, peer: Peer, events: mpsc::Sender<Event>) {
        let (mut second_ends, mut frames) = (Instant::now(), 0);
        while let Some(frame) = self.next().await {
            if frames >= MAX_FRAMES_A_SECOND {
                sleep_until(second_ends).await;
            }
            if Instant::now() >= second_ends {
                (second_ends, frames) = (Instant::now() + Duration::from_secs(1), 0);
            }
            let event = match peer {
                Peer::Seat => serde_json::from_slice(&frame).map(|message| Event::FromSeat(id, message)),
                Peer::Host => ToSeat::from_frame(&frame).map(|message| Event::FromHost(id, message)),
            };
            // Only seats are slowed. A host sends several frames for each command.
            frames += u32::from(peer == Peer::Seat || event.is_err());
            match event {
                Ok(event) => drop(events.send(event).await),
                Err(error) => tracing::debug!(%error, "a message was ignored"),
            }
        }
        let _ = events.send(Event::WireEnded(id)).await;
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
            if !matches!(timeout(SEND_PATIENCE, self.send(frames)).await, Ok(Ok(()))) {
                break;
            }
        }
        match self {
            Self::Quic(writer) => writer.close().await,
            Self::Web(writer) => drop(timeout(SEND_PATIENCE, writer.close()).await),
        }
    }
}
