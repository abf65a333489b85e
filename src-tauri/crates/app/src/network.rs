//! The device's ports, dials and connections.

use std::collections::HashMap;
use std::io;
use std::net::IpAddr;
use std::sync::Arc;
use std::time::Duration;

use tokio::time::{sleep, timeout};
use tokio_util::task::{AbortOnDropHandle, TaskTracker};
use two_keys_device::{ConnectionId, Credentials, DialFailure, Input, Port};
use two_keys_link::{DialError, Identity, Target, dial, local_addresses};
use two_keys_web::Assets;

use crate::connection::{Connection, Reader, Writer};
use crate::event::{Event, EventSender};
use crate::ports::{QuicPort, WebPort};

/// How long a shutdown waits for its last frames to arrive.
const LAST_FRAMES_TIMEOUT: Duration = Duration::from_secs(1);

pub(crate) struct Network {
    identity: Arc<Identity>,
    bind: Option<IpAddr>,
    assets: Assets,
    events: EventSender,
    quic: Option<QuicPort>,
    web: Option<WebPort>,
    dials: HashMap<ConnectionId, AbortOnDropHandle<()>>,
    connections: HashMap<ConnectionId, Connection>,
    accepted: u64,
    /// These outlive their connections until the last frame has gone.
    writers: TaskTracker,
}

impl Network {
    pub fn new(identity: Identity, bind: Option<IpAddr>, assets: Assets, events: EventSender) -> Self {
        Self {
            identity: Arc::new(identity),
            bind,
            assets,
            events,
            quic: None,
            web: None,
            dials: HashMap::new(),
            connections: HashMap::new(),
            accepted: 0,
            writers: TaskTracker::new(),
        }
    }

    /// What an event means to the device, once any connection in it is being pumped.
    pub fn take_in(&mut self, event: Event) -> Option<Input> {
        Some(match event {
            Event::Input(input) => {
                if let Input::Closed(id) = input {
                    self.close(id);
                }
                input
            }
            Event::AppCalled(connection) => {
                let id = self.next_incoming();
                Input::Accepted(id, Some(self.open_quic(id, *connection)))
            }
            Event::BrowserCalled(browser) => {
                let id = self.next_incoming();
                self.open(id, Reader::Web(browser.reader), Writer::Web(browser.writer));
                Input::Accepted(id, None)
            }
            Event::Dialled(id, outcome) => {
                // The device may have closed it while its outcome was on the way.
                drop(self.dials.remove(&id)?);
                Input::Dialled(id, outcome.map(|connection| self.open_quic(id, connection)).map_err(dial_failure))
            }
        })
    }

    pub fn listen(&mut self, port: Port, preferred: u16) -> io::Result<u16> {
        let events = self.events.clone();
        Ok(match port {
            Port::Quic => {
                self.quic.insert(QuicPort::open(&self.identity, self.bind, preferred, events)?).listener.port()
            }
            Port::Web => self.web.insert(WebPort::open(self.assets, self.bind, preferred, events)?).server.port(),
        })
    }

    pub async fn stop_serving_browsers(&mut self) {
        if let Some(web) = self.web.take() {
            web.server.close().await;
        }
    }

    /// The port presents the old certificate, so it closes.
    pub fn replace_identity(&mut self, identity: Identity) {
        (self.identity, self.quic) = (Arc::new(identity), None);
    }

    pub fn renew_socket(&self) {
        if let Some(quic) = &self.quic {
            quic.listener.reopen();
        }
    }

    pub fn addresses(&self) -> Vec<IpAddr> {
        local_addresses(self.bind)
    }

    pub fn dial(&mut self, id: ConnectionId, target: Target) {
        let (identity, bind, events) = (Arc::clone(&self.identity), self.bind, self.events.clone());
        let task = tokio::spawn(async move {
            let outcome = dial(&identity, bind, &target).await;
            let _ = events.send(Event::Dialled(id, Box::new(outcome))).await;
        });
        self.dials.insert(id, AbortOnDropHandle::new(task));
    }

    pub fn send(&mut self, id: ConnectionId, frames: Vec<String>) {
        if let Some(connection) = self.connections.get_mut(&id) {
            connection.send(frames);
        }
    }

    pub fn close(&mut self, id: ConnectionId) {
        self.dials.remove(&id);
        self.connections.remove(&id);
    }

    /// Ends every connection, and gives the last frames a moment to arrive.
    pub async fn shut_down(&mut self) {
        self.connections.clear();
        self.writers.close();
        if timeout(LAST_FRAMES_TIMEOUT, self.writers.wait()).await.is_ok() {
            // The frames that close the connections leave from other tasks.
            sleep(Duration::from_millis(5)).await;
        }
    }

    fn next_incoming(&mut self) -> ConnectionId {
        self.accepted += 1;
        ConnectionId::Incoming(self.accepted)
    }

    fn open_quic(&mut self, id: ConnectionId, connection: two_keys_link::Connection) -> Credentials {
        self.open(id, Reader::Quic(connection.reader), Writer::Quic(connection.writer));
        Credentials { fingerprint: connection.peer, digits: connection.digits }
    }

    fn open(&mut self, id: ConnectionId, reader: Reader, writer: Writer) {
        self.connections.insert(id, Connection::open(id, reader, writer, self.events.clone(), &self.writers));
    }
}

fn dial_failure(error: DialError) -> DialFailure {
    tracing::debug!(%error, "dialling failed");
    match error {
        DialError::WrongCertificate => DialFailure::WrongCertificate,
        DialError::Denied => DialFailure::Denied,
        DialError::NoAnswer | DialError::Socket(_) => DialFailure::NoAnswer,
    }
}
