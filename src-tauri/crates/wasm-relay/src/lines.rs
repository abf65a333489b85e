//! The page's dials and connections.

use std::collections::HashMap;
use std::sync::Arc;

use n0_future::task::{AbortOnDropHandle, spawn};
use tokio::sync::mpsc;
use tokio_util::task::TaskTracker;
use two_keys_code::{RelayDial, RelayHost, RelayUrl};
use two_keys_link::{Identity, Received};
use two_keys_relay::{Connection, FrameReader, FrameWriter, News, Options, Stations};
use two_keys_wasm_wire::{Line, Order, Report};

/// A peer that is this many sends behind is not reading, and is cut off.
const MAX_BACKLOG: usize = 4096;

type Queue = mpsc::Sender<Vec<String>>;

pub(crate) struct Lines {
    stations: Stations<Event>,
    events: mpsc::Sender<Event>,
    /// Each one's dial or reader, and once it is open, its writer's queue.
    open: HashMap<Line, (AbortOnDropHandle<()>, Option<Queue>)>,
    accepted: Line,
}

enum Event {
    Station(News),
    Dialled(Line, Option<Box<Connection>>),
    Report(Report),
}

impl From<News> for Event {
    fn from(news: News) -> Self {
        Self::Station(news)
    }
}

impl Lines {
    pub async fn run(mut orders: mpsc::UnboundedReceiver<Order>, report: impl Fn(Report)) {
        let (events, mut inbox) = mpsc::channel(256);
        let stations = Stations::new(Options::default(), events.clone(), TaskTracker::new());
        let mut lines = Self { stations, events, open: HashMap::new(), accepted: 0 };
        loop {
            tokio::select! {
                biased;
                order = orders.recv() => match order {
                    Some(order) => drop(lines.carry_out(order)),
                    None => return,
                },
                Some(event) = inbox.recv() => lines.take_in(event).into_iter().for_each(&report),
            }
        }
    }

    /// `None` if the order cannot be read, which the device's own never are.
    fn carry_out(&mut self, order: Order) -> Option<()> {
        match order {
            Order::OpenStation { identity, relays } => {
                self.stations.open(Arc::new(Identity::from_text(&identity).ok()?), urls(&relays));
            }
            Order::AnswerSpoken(spoken) => {
                self.stations.answer_spoken(spoken.and_then(|(code, relay)| code.parse().ok().zip(relay.parse().ok())));
            }
            Order::CloseStation => self.stations.close(),
            Order::RenewSockets => self.stations.network_changed(),
            Order::DialId(line, id, relays) => self.dial(line, RelayHost::Id(id), &relays),
            Order::DialSpoken(line, code, relays) => self.dial(line, RelayHost::Spoken(code.parse().ok()?), &relays),
            // Skipping a frame would break the order that both ends rely on, so the connection ends instead.
            Order::Send(line, frames) => {
                drop(self.open.get_mut(&line)?.1.take_if(|queue| queue.try_send(frames).is_err()))
            }
            Order::Close(line) => drop(self.open.remove(&line)),
        }
        Some(())
    }

    fn take_in(&mut self, event: Event) -> Option<Report> {
        Some(match event {
            Event::Station(News::Home(home)) => Report::Home(home.if_current()?.map(|relay| relay.to_string())),
            Event::Station(News::Called(connection)) => {
                self.accepted += 1;
                Report::Accepted(self.accepted, self.pump(self.accepted, *connection))
            }
            Event::Dialled(line, connection) => {
                // The device may have closed it while its outcome was on the way.
                drop(self.open.remove(&line)?);
                Report::Dialled(line, connection.map(|connection| self.pump(line, *connection)))
            }
            Event::Report(report) => {
                if let Report::Closed(line) = report {
                    self.open.remove(&line);
                }
                report
            }
        })
    }

    fn dial(&mut self, line: Line, host: RelayHost, relays: &[String]) {
        let (dialling, events) = (self.stations.dial(RelayDial { host, relays: urls(relays) }), self.events.clone());
        let task = spawn(async move { drop(events.send(Event::Dialled(line, dialling.await.map(Box::new))).await) });
        self.open.insert(line, (AbortOnDropHandle::new(task), None));
    }

    fn pump(&mut self, line: Line, Connection { peer, reader, writer, .. }: Connection) -> [u8; 32] {
        let (queue, outgoing) = mpsc::channel(MAX_BACKLOG);
        spawn(write(writer, outgoing));
        self.open.insert(line, (AbortOnDropHandle::new(spawn(read(reader, line, self.events.clone()))), Some(queue)));
        peer.into()
    }
}

fn urls(relays: &[String]) -> Vec<RelayUrl> {
    relays.iter().filter_map(|relay| relay.parse().ok()).collect()
}

async fn read(mut reader: FrameReader, line: Line, events: mpsc::Sender<Event>) {
    while let Some(received) = reader.receive().await {
        let report = match received {
            Received::Part => Report::Receiving(line),
            Received::Frame(frame) => Report::Frame(line, String::from_utf8_lossy(&frame).into_owned()),
        };
        let _ = events.send(Event::Report(report)).await;
    }
    let _ = events.send(Event::Report(Report::Closed(line))).await;
}

async fn write(mut writer: FrameWriter, mut outgoing: mpsc::Receiver<Vec<String>>) {
    while let Some(frames) = outgoing.recv().await
        && writer.send(frames).await.is_ok()
    {}
    writer.close().await;
}
