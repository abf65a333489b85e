//! The two halves of a connection, whether it is QUIC, iroh or a browser's, so that nothing else can tell which.

use std::io;
use std::time::Duration;

use futures_util::StreamExt;
use futures_util::stream::{self, BoxStream};
use tokio::time::timeout;
use two_keys_device::{Credentials, LinkRoute};
use two_keys_link::{FrameReader, FrameWriter, Received};
use two_keys_web::{BrowserConnection, TextReader, TextWriter};

const CLOSE_TIMEOUT: Duration = Duration::from_secs(10);

/// A connection that the device has yet to hear of.
pub(crate) struct Established {
    /// `None` for a browser.
    pub credentials: Option<Credentials>,
    pub reader: Reader,
    pub writer: Writer,
    /// Each way that it goes from now on.
    pub routes: BoxStream<'static, LinkRoute>,
}

pub(crate) enum Reader {
    Quic(FrameReader),
    #[cfg(feature = "relay")]
    Relay(Box<two_keys_relay::FrameReader>),
    Web(TextReader),
}

pub(crate) enum Writer {
    Quic(FrameWriter),
    #[cfg(feature = "relay")]
    Relay(Box<two_keys_relay::FrameWriter>),
    Web(TextWriter),
}

impl From<two_keys_link::Connection> for Established {
    fn from(two_keys_link::Connection { peer, digits, reader, writer }: two_keys_link::Connection) -> Self {
        let credentials = Some(Credentials { fingerprint: peer, digits, route: LinkRoute::Local });
        Self {
            credentials,
            reader: Reader::Quic(reader),
            writer: Writer::Quic(writer),
            routes: stream::empty().boxed(),
        }
    }
}

impl From<BrowserConnection> for Established {
    fn from(BrowserConnection { reader, writer }: BrowserConnection) -> Self {
        Self {
            credentials: None,
            reader: Reader::Web(reader),
            writer: Writer::Web(writer),
            routes: stream::empty().boxed(),
        }
    }
}

impl Reader {
    pub async fn receive(&mut self) -> Option<Received> {
        match self {
            Self::Quic(reader) => reader.receive().await,
            #[cfg(feature = "relay")]
            Self::Relay(reader) => reader.receive().await,
            Self::Web(reader) => reader.next().await.map(Received::Frame),
        }
    }
}

impl Writer {
    pub async fn send(&mut self, frames: Vec<String>) -> io::Result<()> {
        match self {
            Self::Quic(writer) => writer.send(frames).await,
            #[cfg(feature = "relay")]
            Self::Relay(writer) => writer.send(frames).await,
            Self::Web(writer) => writer.send(frames).await,
        }
    }

    pub async fn close(self) {
        match self {
            Self::Quic(writer) => writer.close().await,
            #[cfg(feature = "relay")]
            Self::Relay(writer) => writer.close().await,
            Self::Web(writer) => drop(timeout(CLOSE_TIMEOUT, writer.close()).await),
        }
    }
}
