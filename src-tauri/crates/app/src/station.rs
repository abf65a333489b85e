//! The way over the internet, in the driver's own terms.

use std::net::IpAddr;

use futures_util::StreamExt;
use tokio_util::task::TaskTracker;
use two_keys_code::RelayId;
use two_keys_device::{Credentials, LinkRoute};
use two_keys_link::Identity;
use two_keys_relay::{Connection, News, Options};

use crate::event::{Event, EventSender};
use crate::wire::{Established, Reader, Writer};

pub(crate) type Stations = two_keys_relay::Stations<Event>;

pub(crate) fn stations(
    bind: Option<IpAddr>,
    authorities: Vec<u8>,
    events: EventSender,
    tasks: TaskTracker,
) -> Stations {
    Stations::new(Options { bind, authorities }, events, tasks)
}

pub(crate) fn relay_id(identity: &Identity) -> Option<RelayId> {
    Some(two_keys_relay::relay_id(identity))
}

impl From<News> for Event {
    fn from(news: News) -> Self {
        match news {
            News::Home(home) => Self::Home(home),
            News::Called(connection) => Self::Called(Box::new((*connection).into())),
        }
    }
}

impl From<Connection> for Established {
    fn from(Connection { peer, reader, writer, paths }: Connection) -> Self {
        let credentials = Credentials { fingerprint: peer, digits: String::new(), route: LinkRoute::Relay };
        let (reader, writer) = (Reader::Relay(Box::new(reader)), Writer::Relay(Box::new(writer)));
        let routes =
            paths.into_directness().map(|is_direct| if is_direct { LinkRoute::Direct } else { LinkRoute::Relay });
        Self { credentials: Some(credentials), reader, writer, routes: routes.boxed() }
    }
}
