//! The host's end: one UDP port on which guests arrive.

use std::io;
use std::net::IpAddr;
use std::sync::Arc;

use super::socket::PlainSocket;
use super::{Connection, socket, tls};
use crate::Identity;

/// An open QUIC port. Its clones share it.
#[derive(Clone, Debug)]
pub struct Listener {
    socket: Arc<PlainSocket>,
    endpoint: quinn::Endpoint,
    port: u16,
}

/// Somebody who has begun a handshake. Dropping it refuses them.
#[derive(Debug)]
pub struct Incoming(quinn::Incoming);

impl Listener {
    /// Listens on `only` or on every address. It takes `port` if that is free, and any other if not.
    pub fn open(identity: &Identity, only: Option<IpAddr>, port: u16) -> io::Result<Self> {
        let config = tls::server(identity)?;
        let (endpoint, socket) =
            socket::endpoint(only, port, Some(config.clone())).or_else(|_| socket::endpoint(only, 0, Some(config)))?;
        Ok(Self { port: endpoint.local_addr()?.port(), endpoint, socket })
    }

    /// The number that it was given.
    pub fn port(&self) -> u16 {
        self.port
    }

    /// Replaces the socket with a new one on the same port. Connections carry on.
    pub fn reopen(&self) {
        self.socket.reopen();
    }

    /// `None` once the port has closed.
    pub async fn next_caller(&self) -> Option<Incoming> {
        self.endpoint.accept().await.map(Incoming)
    }
}

impl Incoming {
    /// Completes once the guest has sent something, so the losers of its race of addresses never get here.
    pub async fn answer(self) -> io::Result<Connection> {
        Connection::establish(self.0.await?).await
    }
}
