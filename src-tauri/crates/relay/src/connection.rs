//! An established connection: two proofs, and then the same frames as on a local network, compressed.

use std::io;
use std::time::Duration;

use bytes::Bytes;
use futures_util::{Stream, StreamExt, stream};
use iroh::endpoint::{SendStream, Side};
use tokio_util::task::task_tracker::TaskTrackerToken;
use two_keys_code::Fingerprint;
use two_keys_link::{FrameSink, Identity, Proof, Received, Towards};

use crate::compression::{Compressor, Expander};

const LAST_WORDS_PATIENCE: Duration = Duration::from_secs(3);

/// The connection ends when its writer is closed, or all of it is dropped.
#[derive(Debug)]
pub struct Connection {
    /// That of the certificate which the other end proved to be its own.
    pub peer: Fingerprint,
    /// The frames that arrive.
    pub reader: FrameReader,
    /// The frames to send.
    pub writer: FrameWriter,
    /// Which way they go.
    pub paths: Paths,
}

/// The receiving half of a connection.
#[derive(Debug)]
pub struct FrameReader {
    frames: two_keys_link::FrameReader,
    expander: Expander,
}

/// The sending half of a connection.
#[derive(Debug)]
pub struct FrameWriter {
    frames: FrameSink<SendStream>,
    compressor: Compressor,
    connection: iroh::endpoint::Connection,
    _keeps_the_station: TaskTrackerToken,
}

/// Tells whether a connection goes through its relay.
#[derive(Debug)]
pub struct Paths(iroh::endpoint::Connection);

impl Connection {
    pub(crate) async fn establish(
        connection: iroh::endpoint::Connection,
        identity: &Identity,
        token: TaskTrackerToken,
    ) -> io::Result<Self> {
        let side = connection.side();
        let ((send, receive), outward, inward) = match side {
            Side::Client => (connection.open_bi().await?, Towards::Host, Towards::Guest),
            Side::Server => (connection.accept_bi().await?, Towards::Guest, Towards::Host),
        };
        let mut frames = FrameSink::new(send, outward);
        let mut reader = two_keys_link::FrameReader::new(receive, inward);
        let Proof { certificate, signature } = identity.prove(&challenge(&connection, side)?)?;
        frames.send([certificate, signature]).await?;
        let (certificate, signature) =
            reader.next().await.zip(reader.next().await).ok_or(io::ErrorKind::UnexpectedEof)?;
        let proof = Proof { certificate: certificate.into(), signature: signature.into() };
        let peer = proof.check(&challenge(&connection, !side)?).ok_or_else(|| io::Error::other("a false proof"))?;
        Ok(Self {
            peer,
            paths: Paths(connection.clone()),
            reader: FrameReader { frames: reader, expander: Expander::new(inward.max_frame_bytes()) },
            writer: FrameWriter { frames, compressor: Compressor::new(), connection, _keeps_the_station: token },
        })
    }
}

/// Only the two ends know it, and each signs its own, so a proof can be neither passed on nor sent back.
fn challenge(connection: &iroh::endpoint::Connection, prover: Side) -> io::Result<[u8; 32]> {
    let (mut shared, side) = ([0; 32], if prover.is_client() { "guest" } else { "host" });
    let exported = connection.export_keying_material(&mut shared, b"two-keys proof", side.as_bytes());
    exported.map(|()| shared).map_err(|_| io::Error::other("no keys"))
}

impl FrameReader {
    /// `None` once the connection has ended or broken a limit. It is safe to cancel.
    pub async fn receive(&mut self) -> Option<Received> {
        match self.frames.receive().await? {
            Received::Frame(frame) => self.expander.expand(frame).ok().map(Received::Frame),
            Received::Part => Some(Received::Part),
        }
    }
}

impl FrameWriter {
    /// Sends some frames, in as few packets as they fit.
    pub async fn send(&mut self, frames: impl IntoIterator<Item = impl Into<Bytes>>) -> io::Result<()> {
        let compressed = frames.into_iter().map(|frame| self.compressor.compress(frame.into()));
        let compressed: Vec<_> = compressed.collect::<io::Result<_>>()?;
        self.frames.send(compressed).await
    }

    /// Ends the connection once the other end has everything sent so far, or has had a moment to get it.
    pub async fn close(self) {
        let mut stream = self.frames.into_stream();
        if stream.finish().is_ok() {
            let _ = n0_future::time::timeout(LAST_WORDS_PATIENCE, stream.stopped()).await;
        }
        self.connection.close(0_u8.into(), b"");
    }
}

impl Paths {
    /// Whether packets go straight to the other device: now, and whenever that may have changed.
    pub fn into_directness(self) -> impl Stream<Item = bool> + Send {
        // Subscribing first leaves no moment in which a change could be missed.
        let changes = stream::once(async {}).chain(self.0.path_events().map(drop));
        changes.map(move |()| self.0.paths().iter().any(|path| path.is_selected() && path.is_ip()))
    }
}
