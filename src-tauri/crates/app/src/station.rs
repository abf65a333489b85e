//! Runs the device's station at the relays, and a second one for a spoken code.

use std::io;
use std::net::IpAddr;
use std::pin::pin;
use std::sync::Arc;
use std::time::Duration;

use futures_util::StreamExt;
use tokio::sync::watch;
use tokio::time::sleep;
use tokio_util::sync::{CancellationToken, DropGuard};
use tokio_util::task::TaskTracker;
use two_keys_code::{RelayId, RelayUrl, SpokenCode};
use two_keys_device::{Credentials, Input, LinkRoute, RelayDial, RelayHost};
use two_keys_link::Identity;
use two_keys_relay::{Connection, Key, Options, Station};

use crate::event::{Event, EventSender};
use crate::wire::{Established, Reader, Writer};

/// How long a station that is closed goes on carrying last words.
const LAST_WORDS_TIMEOUT: Duration = Duration::from_secs(2);

pub(crate) struct Stations {
    options: Options,
    events: EventSender,
    tasks: TaskTracker,
    open: Option<Open>,
}

/// Dropping it closes both stations.
struct Open {
    identity: Arc<Identity>,
    /// `None` until it is bound.
    own: watch::Receiver<Option<Station>>,
    closed: DropGuard,
    answering_spoken: Option<DropGuard>,
}

impl Stations {
    pub fn new(bind: Option<IpAddr>, authorities: Vec<u8>, events: EventSender, tasks: TaskTracker) -> Self {
        Self { options: Options { bind, authorities }, events, tasks, open: None }
    }

    pub fn id_of(identity: &Identity) -> Option<RelayId> {
        Some(two_keys_relay::relay_id(identity))
    }

    pub fn open(&mut self, identity: Arc<Identity>, relays: Vec<RelayUrl>) {
        let (closed, (publish, own)) = (CancellationToken::new(), watch::channel(None));
        let (me, options, events, until) =
            (Arc::clone(&identity), self.options.clone(), self.events.clone(), closed.clone());
        self.tasks.spawn(async move {
            let key = Key::of_device(&me);
            let Some(station) = logged(Station::open(me, key, &relays, &options).await) else { return };
            publish.send_replace(Some(station.clone()));
            let report = async {
                let mut homes = pin!(station.homes());
                while let Some(home) = homes.next().await {
                    let _ = events.send(Event::Station(until.clone(), Input::Home(home))).await;
                }
            };
            tokio::join!(until.run_until_cancelled(report), serve(&station, &events, &until, &until));
        });
        self.open = Some(Open { identity, own, closed: closed.drop_guard(), answering_spoken: None });
    }

    pub fn answer_spoken(&mut self, spoken: Option<(SpokenCode, RelayUrl)>) {
        let Some(open) = &mut self.open else { return };
        open.answering_spoken = spoken.map(|(code, relay)| {
            let (identity, options, events) = (Arc::clone(&open.identity), self.options.clone(), self.events.clone());
            let closed = open.closed.token().clone();
            let expired = closed.child_token();
            let guard = expired.clone().drop_guard();
            self.tasks.spawn(async move {
                let opening = async { Station::open(identity, Key::of_spoken(code).await?, &[relay], &options).await };
                if let Some(station) = logged(opening.await) {
                    serve(&station, &events, &expired, &closed).await;
                }
            });
            guard
        });
    }

    pub fn close(&mut self) {
        self.open = None;
    }

    pub fn network_changed(&self) {
        if let Some(station) = self.open.as_ref().and_then(|open| open.own.borrow().clone()) {
            tokio::spawn(async move { station.network_changed().await });
        }
    }

    /// `None` if nobody answers.
    pub fn dial(&self, RelayDial { host, relays }: RelayDial) -> impl Future<Output = Option<Established>> + use<> {
        let open = self.open.as_ref().map(|open| (open.own.clone(), open.closed.token().clone()));
        async move {
            let (mut own, closed) = open?;
            let host = match host {
                RelayHost::Id(id) => id,
                RelayHost::Spoken(code) => logged(Key::of_spoken(code).await)?.id(),
            };
            let station = own.wait_for(Option::is_some).await.ok()?.clone()?;
            logged(closed.run_until_cancelled(station.dial(host, &relays)).await?).map(established)
        }
    }
}

/// Takes calls until `expired`, and carries their connections until they end or the station is `closed`.
async fn serve(station: &Station, events: &EventSender, expired: &CancellationToken, closed: &CancellationToken) {
    let answer = async {
        let mut callers = pin!(station.callers());
        while let Some(connection) = callers.next().await {
            let _ = events.send(Event::Called(Box::new(established(connection)))).await;
        }
    };
    expired.run_until_cancelled(answer).await;
    tokio::select! {
        () = station.until_unused() => {}
        () = async { closed.cancelled().await; sleep(LAST_WORDS_TIMEOUT).await } => {}
    }
    station.close().await;
}

fn established(Connection { peer, reader, writer, paths }: Connection) -> Established {
    let credentials = Credentials { fingerprint: peer, digits: String::new(), route: LinkRoute::Relay };
    let (reader, writer) = (Reader::Quic(reader), Writer::Relay(Box::new(writer)));
    let routes = paths.into_directness().map(|is_direct| if is_direct { LinkRoute::Direct } else { LinkRoute::Relay });
    Established { credentials: Some(credentials), reader, writer, routes: routes.boxed() }
}

fn logged<T>(outcome: io::Result<T>) -> Option<T> {
    outcome.inspect_err(|error| tracing::debug!(%error, "no way over the internet")).ok()
}
