//! Those who have connected and have yet to say hello.

use std::collections::BTreeMap;

use serde::Deserialize;
use two_keys_rules::Refusal;
use two_keys_table::{Door, Hello, ToHost};

use crate::effect::Effects;
use crate::greeting::Greeting;
use crate::messages::Dismissal;
use crate::{ConnectionId, Credentials, LinkRoute};

const HELLO_TIMEOUT_MS: u64 = 8000;
/// For apps and for browsers apart, so that a crowd on one port leaves the other open. Past it, the one who has been silent
/// longest goes.
const MAX_CALLERS: usize = 64;

/// Somebody who has asked for a seat.
#[derive(Debug)]
pub(crate) struct Arrival {
    pub connection: ConnectionId,
    pub hello: Hello,
    pub greeting: Greeting,
    /// `None` for a browser.
    pub credentials: Option<Credentials>,
}

#[derive(Debug, Default)]
pub(crate) struct Callers(BTreeMap<ConnectionId, Silent>);

#[derive(Debug)]
struct Silent {
    credentials: Option<Credentials>,
    deadline: u64,
}

impl Callers {
    pub fn accept(
        &mut self,
        connection: ConnectionId,
        credentials: Option<Credentials>,
        now: u64,
        effects: &mut Effects,
    ) {
        let is_alike = |(_, caller): &(_, &Silent)| caller.credentials.is_some() == credentials.is_some();
        let alike = || self.0.iter().filter(is_alike).map(|(connection, _)| *connection);
        if let Some(oldest) = alike().next().filter(|_| alike().count() >= MAX_CALLERS) {
            self.0.remove(&oldest);
            effects.close(oldest);
        }
        self.0.insert(connection, Silent { credentials, deadline: now + HELLO_TIMEOUT_MS });
    }

    /// Reads a caller's first frame. `None` if the connection is not a caller's.
    pub fn greet(&mut self, connection: ConnectionId, frame: &[u8]) -> Option<Result<Arrival, Refusal>> {
        let Silent { credentials, .. } = self.0.remove(&connection)?;
        let greeting = serde_json::from_slice(frame).unwrap_or_default();
        Some(read_hello(frame).map(|hello| Arrival { connection, hello, greeting, credentials }))
    }

    pub fn rerouted(&mut self, connection: ConnectionId, route: LinkRoute) {
        if let Some(credentials) = self.0.get_mut(&connection).and_then(|caller| caller.credentials.as_mut()) {
            credentials.route = route;
        }
    }

    pub fn closed(&mut self, connection: ConnectionId) {
        self.0.remove(&connection);
    }

    pub fn next_tick(&self) -> Option<u64> {
        self.0.values().map(|caller| caller.deadline).min()
    }

    pub fn tick(&mut self, now: u64, effects: &mut Effects) {
        for (connection, _) in self.0.extract_if(.., |_, caller| caller.deadline <= now) {
            effects.close(connection);
        }
    }
}

/// The version is read by itself first, since another version's hello may have another shape.
fn read_hello(frame: &[u8]) -> Result<Hello, Refusal> {
    #[derive(Deserialize)]
    struct Versioned {
        protocol: u32,
    }

    let version = serde_json::from_slice(frame).ok();
    match (version.and_then(|Versioned { protocol }| Door::mismatch(protocol)), serde_json::from_slice(frame)) {
        (Some(mismatch), _) => Err(mismatch),
        (None, Ok(ToHost::Hello(hello))) => Ok(hello),
        (None, _) => Err(Dismissal::BadHello.into()),
    }
}
