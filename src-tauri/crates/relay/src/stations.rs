//! Runs a device's station at the relays, and a second one for a spoken code.

use std::io;
use std::pin::pin;
use std::sync::Arc;
use std::time::Duration;

use futures_util::StreamExt;
use n0_future::task::spawn;
use n0_future::time::sleep;
use tokio::sync::{mpsc, watch};
use tokio_util::sync::{CancellationToken, DropGuard};
use tokio_util::task::TaskTracker;
use two_keys_code::{RelayDial, RelayHost, RelayUrl, SpokenCode};
use two_keys_link::Identity;

use crate::keys::Key;
use crate::station::Station;
use crate::{Connection, Options};

/// How long a station that is closed goes on carrying last words.
const LAST_WORDS_TIMEOUT: Duration = Duration::from_secs(2);

/// Its methods are a device's effects of the same names. What happens is sent as an `Event`.
pub struct Stations<Event> {
    options: Options,
    events: mpsc::Sender<Event>,
    tasks: TaskTracker,
    open: Option<Open>,
}

/// What has happened at a station.
#[derive(Debug)]
pub enum News {
    /// It has found or lost its relay.
    Home(Home),
    /// Somebody has called, and proved a certificate.
    Called(Box<Connection>),
}

/// The relay that a station is connected to.
#[derive(Debug)]
pub struct Home {
    relay: Option<RelayUrl>,
    closed: CancellationToken,
}

/// Dropping it closes both stations.
struct Open {
    identity: Arc<Identity>,
    /// `None` until it is bound.
    own: watch::Receiver<Option<Station>>,
    closed: DropGuard,
    answering_spoken: Option<DropGuard>,
}

impl Home {
    /// `None` if that station has been closed since, and so has no say.
    pub fn if_current(self) -> Option<Option<RelayUrl>> {
        (!self.closed.is_cancelled()).then_some(self.relay)
    }
}

impl<Event: From<News> + Send + 'static> Stations<Event> {
    /// `tasks` is given what a shutdown should wait for.
    pub fn new(options: Options, events: mpsc::Sender<Event>, tasks: TaskTracker) -> Self {
        Self { options, events, tasks, open: None }
    }

    /// Connects to the nearest of these relays, and takes calls there.
    pub fn open(&mut self, identity: Arc<Identity>, relays: Vec<RelayUrl>) {
        let (closed, (publish, own)) = (CancellationToken::new(), watch::channel(None));
        let (me, options, events, until) =
            (Arc::clone(&identity), self.options.clone(), self.events.clone(), closed.clone());
        spawn(self.tasks.track_future(async move {
            let key = Key::of_device(&me);
            let Some(station) = logged(Station::open(me, key, &relays, &options).await) else { return };
            publish.send_replace(Some(station.clone()));
            let report = async {
                let mut homes = pin!(station.homes());
                while let Some(relay) = homes.next().await {
                    let _ = events.send(News::Home(Home { relay, closed: until.clone() }).into()).await;
                }
            };
            tokio::join!(until.run_until_cancelled(report), serve(&station, &events, &until, &until));
        }));
        self.open = Some(Open { identity, own, closed: closed.drop_guard(), answering_spoken: None });
    }

    /// Also takes calls for this spoken code, in place of any other.
    pub fn answer_spoken(&mut self, spoken: Option<(SpokenCode, RelayUrl)>) {
        let Some(open) = &mut self.open else { return };
        open.answering_spoken = spoken.map(|(code, relay)| {
            let (identity, options, events) = (Arc::clone(&open.identity), self.options.clone(), self.events.clone());
            let closed = open.closed.token().clone();
            let expired = closed.child_token();
            let guard = expired.clone().drop_guard();
            spawn(self.tasks.track_future(async move {
                let opening = async { Station::open(identity, Key::of_spoken(code).await?, &[relay], &options).await };
                if let Some(station) = logged(opening.await) {
                    serve(&station, &events, &expired, &closed).await;
                }
            }));
            guard
        });
    }

    /// Leaves the relays, and ends every connection once its frames have gone.
    pub fn close(&mut self) {
        self.open = None;
    }

    /// Says that the device's networks may have changed. On Android, iroh cannot see that by itself.
    pub fn network_changed(&self) {
        if let Some(station) = self.open.as_ref().and_then(|open| open.own.borrow().clone()) {
            spawn(async move { station.network_changed().await });
        }
    }

    /// Tries for some seconds. `None` if nobody answers.
    pub fn dial(&self, RelayDial { host, relays }: RelayDial) -> impl Future<Output = Option<Connection>> + use<Event> {
        let open = self.open.as_ref().map(|open| (open.own.clone(), open.closed.token().clone()));
        async move {
            let (mut own, closed) = open?;
            let host = match host {
                RelayHost::Id(id) => id,
                RelayHost::Spoken(code) => logged(Key::of_spoken(code).await)?.id(),
            };
            let station = own.wait_for(Option::is_some).await.ok()?.clone()?;
            logged(closed.run_until_cancelled(station.dial(host, &relays)).await?)
        }
    }
}

/// Takes calls until `expired`, and carries their connections until they end or the station is `closed`.
async fn serve(
    station: &Station,
    events: &mpsc::Sender<impl From<News>>,
    expired: &CancellationToken,
    closed: &CancellationToken,
) {
    let answer = async {
        let mut callers = pin!(station.callers());
        while let Some(connection) = callers.next().await {
            let _ = events.send(News::Called(Box::new(connection)).into()).await;
        }
    };
    expired.run_until_cancelled(answer).await;
    tokio::select! {
        () = station.until_unused() => {}
        () = async { closed.cancelled().await; sleep(LAST_WORDS_TIMEOUT).await } => {}
    }
    station.close().await;
}

fn logged<T>(outcome: io::Result<T>) -> Option<T> {
    outcome.inspect_err(|error| tracing::debug!(%error, "no way over the internet")).ok()
}
