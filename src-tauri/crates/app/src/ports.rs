//! Listens for apps and browsers, and hands each connection to the driver.

use std::io;
use std::net::IpAddr;
use std::time::Duration;

use tokio::task::JoinSet;
use tokio::time::timeout;
use tokio_util::task::AbortOnDropHandle;
use two_keys_link::{Identity, Listener};
use two_keys_web::{Assets, Server};

use crate::event::{Event, EventSender};

const HANDSHAKE_TIMEOUT: Duration = Duration::from_secs(10);
const MAX_HANDSHAKES: usize = 64;

#[derive(Debug)]
pub(crate) struct QuicPort {
    pub listener: Listener,
    _accepting: AbortOnDropHandle<()>,
}

#[derive(Debug)]
pub(crate) struct WebPort {
    pub server: Server,
    _accepting: AbortOnDropHandle<()>,
}

/// What the web port serves.
pub(crate) struct Pages {
    pub assets: Assets,
    /// The web app's address, or empty.
    pub web_app: String,
}

impl QuicPort {
    pub fn open(identity: &Identity, bind: Option<IpAddr>, port: u16, events: EventSender) -> io::Result<Self> {
        let listener = Listener::open(identity, bind, port)?;
        let accepting = tokio::spawn(accept_apps(listener.clone(), events));
        Ok(Self { listener, _accepting: AbortOnDropHandle::new(accepting) })
    }
}

impl WebPort {
    pub fn open(pages: &Pages, bind: Option<IpAddr>, port: u16, events: EventSender) -> io::Result<Self> {
        let (server, mut browsers) = Server::open_with_web_app(pages.assets, pages.web_app.clone(), bind, port)?;
        let accepting = tokio::spawn(async move {
            while let Some(browser) = browsers.recv().await {
                let _ = events.send(Event::Called(Box::new(browser.into()))).await;
            }
        });
        Ok(Self { server, _accepting: AbortOnDropHandle::new(accepting) })
    }
}

async fn accept_apps(listener: Listener, events: EventSender) {
    let mut handshakes = JoinSet::new();
    while let Some(incoming) = listener.next_caller().await {
        while handshakes.try_join_next().is_some() {}
        if handshakes.len() < MAX_HANDSHAKES {
            let events = events.clone();
            handshakes.spawn(async move {
                if let Ok(Ok(connection)) = timeout(HANDSHAKE_TIMEOUT, incoming.answer()).await {
                    let _ = events.send(Event::Called(Box::new(connection.into()))).await;
                }
            });
        }
    }
}
