//! An established connection: frames in order, each way.

use std::io;
use std::time::Duration;

use bytes::Bytes;
use rustls::pki_types::CertificateDer;
use two_keys_code::Fingerprint;

use crate::{FrameReader, FrameSink, Towards};

const LAST_WORDS_PATIENCE: Duration = Duration::from_secs(1);

/// The connection ends when both halves are dropped.
#[derive(Debug)]
pub struct Connection {
    /// That of the certificate which the other end proved to be its own.
    pub peer: Fingerprint,
    /// Four digits that are the same on both devices, unless somebody sits between them.
    pub digits: String,
    /// The frames that arrive.
    pub reader: FrameReader,
    /// The frames to send.
    pub writer: FrameWriter,
}

/// The sending half of a connection.
#[derive(Debug)]
pub struct FrameWriter {
    frames: FrameSink<quinn::SendStream>,
    connection: quinn::Connection,
}

impl Connection {
    pub(crate) async fn establish(connection: quinn::Connection) -> io::Result<Self> {
        let ((send, receive), outward, inward) = match connection.side() {
            quinn::Side::Client => (connection.open_bi().await?, Towards::Host, Towards::Guest),
            quinn::Side::Server => (connection.accept_bi().await?, Towards::Guest, Towards::Host),
        };
        let chain = connection.peer_identity().and_then(|identity| identity.downcast::<Vec<CertificateDer<'_>>>().ok());
        let peer = chain
            .and_then(|chain| chain.first().map(|certificate| Fingerprint::of(certificate)))
            .ok_or_else(|| io::Error::other("no certificate"))?;
        let mut shared = [0; 4];
        connection
            .export_keying_material(&mut shared, b"two-keys digits", b"")
            .map_err(|_| io::Error::other("no keys"))?;
        Ok(Self {
            peer,
            digits: format!("{:04}", u32::from_be_bytes(shared) % 10_000),
            reader: FrameReader::new(receive, inward),
            writer: FrameWriter { frames: FrameSink::new(send, outward), connection },
        })
    }
}

impl FrameWriter {
    /// Sends some frames, in as few packets as they fit.
    pub async fn send(&mut self, frames: impl IntoIterator<Item = impl Into<Bytes>>) -> io::Result<()> {
        self.frames.send(frames).await
    }

    /// Ends the connection once the other end has everything sent so far, or has had a moment to get it.
    pub async fn close(self) {
        let mut stream = self.frames.into_stream();
        if stream.finish().is_ok() {
            let _ = tokio::time::timeout(LAST_WORDS_PATIENCE, stream.stopped()).await;
        }
        self.connection.close(0_u8.into(), b"");
    }
}
