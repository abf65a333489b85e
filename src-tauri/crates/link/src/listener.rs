//! The host's end: one UDP port on which guests arrive.

use std::io;
use std::net::IpAddr;

use crate::{Connection, Identity, socket, tls};

#[derive(Debug)]
pub struct Listener {
    endpoint: quinn::Endpoint,
    port: u16,
}

/// Somebody who has begun a handshake. Dropping it refuses them.
#[derive(Debug)]
pub struct Caller(quinn::Incoming);

impl Listener {
    /// Listens on `only` or on every address. It takes `port` if that is free, and any other if not.
    pub fn open(identity: &Identity, only: Option<IpAddr>, port: u16) -> io::Result<Self> {
        let config = tls::server(identity)?;
        let (endpoint, _) =
            socket::endpoint(only, port, Some(config.clone())).or_else(|_| socket::endpoint(only, 0, Some(config)))?;
        Ok(Self { port: endpoint.local_addr()?.port(), endpoint })
    }

    pub fn port(&self) -> u16 {
        self.port
    }

    pub async fn next_caller(&self) -> Option<Caller> {
        self.endpoint.accept().await.map(Caller)
    }
}

impl Caller {
    /// Completes once the guest has sent something, so the losers of its race of addresses never get here.
    pub async fn answer(self) -> io::Result<Connection> {
        Connection::establish(self.0.await?).await
    }
}
