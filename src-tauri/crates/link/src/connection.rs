//! An established connection: frames in order, each way.

use std::io;
use std::time::Duration;

use bytes::Bytes;
use futures_util::{SinkExt, StreamExt};
use rustls::pki_types::CertificateDer;
use tokio_util::codec::{FramedRead, FramedWrite, LengthDelimitedCodec};
use two_keys_code::Fingerprint;

/// A guest sends moves and a keyring. A host sends views, which can hold most of a game's text.
const MAX_FRAME_TO_HOST: usize = 1 << 20;
const MAX_FRAME_TO_GUEST: usize = 16 << 20;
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

/// The receiving half of a connection.
#[derive(Debug)]
pub struct FrameReader(FramedRead<quinn::RecvStream, LengthDelimitedCodec>);

/// The sending half of a connection.
#[derive(Debug)]
pub struct FrameWriter {
    frames: FramedWrite<quinn::SendStream, LengthDelimitedCodec>,
    connection: quinn::Connection,
}

impl Connection {
    pub(crate) async fn establish(connection: quinn::Connection) -> io::Result<Self> {
        let ((send, receive), sending_limit, receiving_limit) = match connection.side() {
            quinn::Side::Client => (connection.open_bi().await?, MAX_FRAME_TO_HOST, MAX_FRAME_TO_GUEST),
            quinn::Side::Server => (connection.accept_bi().await?, MAX_FRAME_TO_GUEST, MAX_FRAME_TO_HOST),
        };
        let chain = connection.peer_identity().and_then(|identity| identity.downcast::<Vec<CertificateDer<'_>>>().ok());
        let peer = chain
            .and_then(|chain| chain.first().map(|certificate| Fingerprint::of(certificate)))
            .ok_or_else(|| io::Error::other("no certificate"))?;
        let mut shared = [0; 4];
        connection
            .export_keying_material(&mut shared, b"two-keys digits", b"")
            .map_err(|_| io::Error::other("no keys"))?;
        let codec = |limit| LengthDelimitedCodec::builder().max_frame_length(limit).new_codec();
        Ok(Self {
            peer,
            digits: format!("{:04}", u32::from_be_bytes(shared) % 10_000),
            reader: FrameReader(FramedRead::new(receive, codec(receiving_limit))),
            writer: FrameWriter { frames: FramedWrite::new(send, codec(sending_limit)), connection },
        })
    }
}

impl FrameReader {
    /// The next frame, or `None` once the connection has ended or broken a limit. It is safe to cancel.
    pub async fn next(&mut self) -> Option<Bytes> {
        let frame = self.0.next().await?;
        frame.inspect_err(|error| tracing::debug!(%error, "the connection ended")).ok().map(Into::into)
    }
}

impl FrameWriter {
    /// Sends some frames, in as few packets as they fit.
    pub async fn send(&mut self, frames: impl IntoIterator<Item = impl Into<Bytes>>) -> io::Result<()> {
        for frame in frames {
            self.frames.feed(frame.into()).await?;
        }
        SinkExt::<Bytes>::flush(&mut self.frames).await
    }

    /// Ends the connection once the other end has everything sent so far, or has had a moment to get it.
    pub async fn close(self) {
        let mut stream = self.frames.into_inner();
        if stream.finish().is_ok() {
            let _ = tokio::time::timeout(LAST_WORDS_PATIENCE, stream.stopped()).await;
        }
        self.connection.close(0_u8.into(), b"");
    }
}
