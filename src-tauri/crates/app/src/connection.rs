//! Pumps one connection's frames in and out, within the limits of a driver.

use std::time::Duration;

use futures_util::StreamExt;
use tokio::sync::mpsc;
use tokio::time::{Instant, sleep_until, timeout};
use tokio_util::task::{AbortOnDropHandle, TaskTracker};
use two_keys_device::{ConnectionId, Input};
use two_keys_link::Received;

use crate::event::{Event, EventSender};
use crate::wire::{Established, Reader, Writer};

/// Past these, reading is slowed. A host sends several frames for each of its seats' commands.
const MAX_FRAMES_A_SECOND_FROM_A_SEAT: u32 = 1000;
const MAX_FRAMES_A_SECOND_FROM_A_HOST: u32 = 20_000;
/// A peer that is this many sends behind is not reading, and is cut off.
const MAX_BACKLOG: usize = 4096;
const SEND_TIMEOUT: Duration = Duration::from_secs(60);
/// A frame that has been arriving for less than this is not worth mentioning.
const PARTS_REPORTED_EVERY: Duration = Duration::from_millis(250);

/// Dropping it sends what is queued and then ends the connection.
#[derive(Debug)]
pub(crate) struct Connection {
    outgoing: Option<mpsc::Sender<Vec<String>>>,
    _reading: AbortOnDropHandle<()>,
    _following: AbortOnDropHandle<()>,
}

impl Connection {
    /// Each frame that arrives becomes an event, and so do a change of route and the end of the connection.
    pub fn open(id: ConnectionId, established: Established, events: EventSender, writers: &TaskTracker) -> Self {
        let Established { reader, writer, mut routes, .. } = established;
        let (outgoing, queue) = mpsc::channel(MAX_BACKLOG);
        writers.spawn(write(writer, queue));
        let reading = AbortOnDropHandle::new(tokio::spawn(read(reader, id, events.clone())));
        let following = tokio::spawn(async move {
            while let Some(route) = routes.next().await {
                let _ = events.send(Event::Input(Input::Rerouted(id, route))).await;
            }
        });
        Self { outgoing: Some(outgoing), _reading: reading, _following: AbortOnDropHandle::new(following) }
    }

    pub fn send(&mut self, frames: Vec<String>) {
        // Skipping a frame would break the order that both ends rely on, so the connection ends instead.
        self.outgoing.take_if(|outgoing| outgoing.try_send(frames).is_err());
    }
}

async fn read(mut reader: Reader, id: ConnectionId, events: EventSender) {
    let limit = match id {
        ConnectionId::Incoming(_) => MAX_FRAMES_A_SECOND_FROM_A_SEAT,
        ConnectionId::Outgoing(_) => MAX_FRAMES_A_SECOND_FROM_A_HOST,
    };
    let (mut second_ends, mut frames, mut reported_at) = (Instant::now(), 0, Instant::now());
    while let Some(received) = reader.receive().await {
        let input = match received {
            Received::Part if reported_at.elapsed() < PARTS_REPORTED_EVERY => continue,
            Received::Part => Input::Receiving(id),
            Received::Frame(frame) => Input::Frame(id, frame.into()),
        };
        if frames >= limit {
            sleep_until(second_ends).await;
        }
        reported_at = Instant::now();
        if reported_at >= second_ends {
            (second_ends, frames) = (reported_at + Duration::from_secs(1), 0);
        }
        frames += 1;
        let _ = events.send(Event::Input(input)).await;
    }
    let _ = events.send(Event::Input(Input::Closed(id))).await;
}

async fn write(mut writer: Writer, mut queue: mpsc::Receiver<Vec<String>>) {
    while let Some(frames) = queue.recv().await {
        if !matches!(timeout(SEND_TIMEOUT, writer.send(frames)).await, Ok(Ok(()))) {
            break;
        }
    }
    writer.close().await;
}
