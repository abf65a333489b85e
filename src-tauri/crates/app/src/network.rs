//! The device's ports, dials and connections.

use std::collections::HashMap;
use std::io;
use std::net::IpAddr;
use std::sync::Arc;
use std::time::Duration;

use tokio::time::{sleep, timeout};
use tokio_util::task::{AbortOnDropHandle, TaskTracker};
use two_keys_code::RelayUrl;
use two_keys_device::{ConnectionId, DialFailure, Input, Port, RelayDial};
use two_keys_link::{DialError, Identity, Target, dial, local_addresses};

use crate::connection::Connection;
use crate::event::{Event, EventSender};
use crate::ports::{Pages, QuicPort, WebPort};
use crate::station::{Stations, stations};
use crate::wire::Established;

/// How long a shutdown waits for its last frames to arrive.
const LAST_FRAMES_TIMEOUT: Duration = Duration::from_secs(1);

pub(crate) struct Network {
    identity: Arc<Identity>,
    bind: Option<IpAddr>,
    pages: Pages,
    events: EventSender,
    quic: Option<QuicPort>,
    web: Option<WebPort>,
    pub stations: Stations,
    dials: HashMap<ConnectionId, AbortOnDropHandle<()>>,
    connections: HashMap<ConnectionId, Connection>,
    accepted: u64,
    /// These outlive their connections until the last frame has gone.
    writers: TaskTracker,
}

impl Network {
    pub fn new(
        identity: Identity,
        bind: Option<IpAddr>,
        pages: Pages,
        authorities: Vec<u8>,
        events: EventSender,
    ) -> Self {
        let writers = TaskTracker::new();
        Self {
            stations: stations(bind, authorities, events.clone(), writers.clone()),
            identity: Arc::new(identity),
            bind,
            pages,
            events,
            quic: None,
            web: None,
            dials: HashMap::new(),
            connections: HashMap::new(),
            accepted: 0,
            writers,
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
            #[cfg(feature = "relay")]
            Event::Home(home) => Input::Home(home.if_current()?),
            Event::Called(established) => {
                self.accepted += 1;
                let (id, credentials) = (ConnectionId::Incoming(self.accepted), established.credentials.clone());
                self.open(id, *established);
                Input::Accepted(id, credentials)
            }
            Event::Dialled(id, outcome) => {
                // The device may have closed it while its outcome was on the way.
                drop(self.dials.remove(&id)?);
                let open = |established: Established| {
                    let credentials = established.credentials.clone().ok_or(DialFailure::NoAnswer)?;
                    self.open(id, established);
                    Ok(credentials)
                };
                Input::Dialled(id, outcome.and_then(open))
            }
        })
    }

    pub fn listen(&mut self, port: Port, preferred: u16) -> io::Result<u16> {
        let events = self.events.clone();
        Ok(match port {
            Port::Quic => {
                self.quic.insert(QuicPort::open(&self.identity, self.bind, preferred, events)?).listener.port()
            }
            Port::Web => self.web.insert(WebPort::open(&self.pages, self.bind, preferred, events)?).server.port(),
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

    pub fn open_station(&mut self, relays: Vec<RelayUrl>) {
        self.stations.open(Arc::clone(&self.identity), relays);
    }

    pub fn renew_sockets(&self) {
        self.stations.network_changed();
        if let Some(quic) = &self.quic {
            quic.listener.reopen();
        }
    }

    pub fn addresses(&self) -> Vec<IpAddr> {
        local_addresses(self.bind)
    }

    pub fn dial(&mut self, id: ConnectionId, target: Target) {
        let (identity, bind) = (Arc::clone(&self.identity), self.bind);
        self.await_dial(id, async move { Ok(dial(&identity, bind, &target).await.map_err(dial_failure)?.into()) });
    }

    #[cfg_attr(
        not(feature = "relay"),
        expect(clippy::useless_conversion, reason = "the stand-in has no type of its own")
    )]
    pub fn dial_relay(&mut self, id: ConnectionId, dial: RelayDial) {
        let dialling = self.stations.dial(dial);
        self.await_dial(id, async { dialling.await.map(Established::from).ok_or(DialFailure::NoAnswer) });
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

    fn await_dial(
        &mut self,
        id: ConnectionId,
        dial: impl Future<Output = Result<Established, DialFailure>> + Send + 'static,
    ) {
        let events = self.events.clone();
        let task = tokio::spawn(async move { drop(events.send(Event::Dialled(id, Box::new(dial.await))).await) });
        self.dials.insert(id, AbortOnDropHandle::new(task));
    }

    fn open(&mut self, id: ConnectionId, established: Established) {
        self.connections.insert(id, Connection::open(id, established, self.events.clone(), &self.writers));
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
