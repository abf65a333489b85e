//! Listens for guests and browsers, and hands each to the event loop once it has said hello.

use std::io;
use std::net::IpAddr;
use std::time::Duration;

use serde::Deserialize;
use tokio::sync::mpsc;
use tokio::task::JoinSet;
use tokio::time::timeout;
use tokio_util::task::AbortOnDropHandle;
use two_keys_link::{Identity, Listener};
use two_keys_rules::Refusal;
use two_keys_table::{Door, Hello, ToHost, ToSeat};
use two_keys_web::{Assets, Server};

use crate::device::Event;
use crate::wire::{Peer, Switchboard, Transport, Wire};

const HELLO_PATIENCE: Duration = Duration::from_secs(5);
const MAX_UNINTRODUCED: usize = 64;

/// Somebody who wants a seat.
#[derive(Debug)]
pub(crate) struct Arrival {
    pub transport: Transport,
    pub hello: Result<Hello, Refusal>,
    /// `None` for a browser.
    pub device: Option<Credentials>,
}

#[derive(Debug)]
pub(crate) struct Credentials {
    pub fingerprint: String,
    pub digits: String,
}

/// The QUIC port. It stays open between tables, so that it is still there for `reconnect`.
#[derive(Debug)]
pub(crate) struct QuicPort {
    listener: Listener,
    _accepting: AbortOnDropHandle<()>,
}

/// The HTTP port, open only while a browser is invited.
#[derive(Debug)]
pub(crate) struct WebPort {
    pub server: Server,
    _accepting: AbortOnDropHandle<()>,
}

impl QuicPort {
    pub fn open(identity: &Identity, bind: Option<IpAddr>, port: u16, events: mpsc::Sender<Event>) -> io::Result<Self> {
        let listener = Listener::open(identity, bind, port)?;
        let accepted_on = listener.clone();
        let accepting = tokio::spawn(async move {
            let mut greetings = JoinSet::new();
            while let Some(caller) = accepted_on.next_caller().await {
                greet(&mut greetings, events.clone(), async {
                    let connection = caller.answer().await.ok()?;
                    let credentials =
                        Credentials { fingerprint: connection.peer.to_string(), digits: connection.digits.clone() };
                    Some((connection.into(), Some(credentials)))
                });
            }
        });
        Ok(Self { listener, _accepting: AbortOnDropHandle::new(accepting) })
    }

    pub fn number(&self) -> u16 {
        self.listener.port()
    }

    pub fn reopen(&self) {
        self.listener.reopen();
    }
}

impl WebPort {
    pub fn open(assets: Assets, bind: Option<IpAddr>, port: u16, events: mpsc::Sender<Event>) -> io::Result<Self> {
        let (server, mut callers) = Server::open(assets, bind, port)?;
        let accepting = tokio::spawn(async move {
            let mut greetings = JoinSet::new();
            while let Some(caller) = callers.recv().await {
                greet(&mut greetings, events.clone(), async { Some((caller.into(), None)) });
            }
        });
        Ok(Self { server, _accepting: AbortOnDropHandle::new(accepting) })
    }
}

/// Tells a caller why not, and hangs up.
pub(crate) fn turn_away(transport: Transport, why: Refusal, switchboard: &Switchboard) {
    Wire::open(transport, Peer::Seat, switchboard).send([ToSeat::TurnedAway(why)]);
}

fn greet(
    greetings: &mut JoinSet<Option<()>>,
    events: mpsc::Sender<Event>,
    connecting: impl Future<Output = Option<(Transport, Option<Credentials>)>> + Send + 'static,
) {
    while greetings.try_join_next().is_some() {}
    if greetings.len() >= MAX_UNINTRODUCED {
        return;
    }
    let introduction = async {
        let (mut transport, device) = connecting.await?;
        let hello = read_hello(&transport.first_frame().await?);
        Some(Arrival { transport, hello, device })
    };
    greetings.spawn(async move {
        let arrival = timeout(HELLO_PATIENCE, introduction).await.ok()??;
        events.send(Event::Arrived(Box::new(arrival))).await.ok()
    });
}

/// The version is read by itself first, since another version's hello may have another shape.
fn read_hello(frame: &[u8]) -> Result<Hello, Refusal> {
    #[derive(Deserialize)]
    struct Versioned {
        protocol: u32,
    }

    match (
        serde_json::from_slice(frame).ok().and_then(|Versioned { protocol }| Door::mismatch(protocol)),
        serde_json::from_slice(frame),
    ) {
        (Some(mismatch), _) => Err(mismatch),
        (None, Ok(ToHost::Hello(hello))) => Ok(hello),
        (None, _) => Err(Refusal::new("bad-hello", "The host did not understand this device. Scan the code again.")),
    }
}
