//! Length-prefixed frames on a stream of bytes, and their limits.

use std::{fmt, io};

use bytes::{Bytes, BytesMut};
use futures_util::{SinkExt, StreamExt};
use tokio::io::{AsyncRead, AsyncWrite};
use tokio_util::codec::{Decoder, FramedRead, FramedWrite, LengthDelimitedCodec};

/// Which way frames travel.
#[derive(Clone, Copy, Debug)]
pub enum Towards {
    /// Moves and a keyring.
    Host,
    /// Views, which can hold most of a game's text.
    Guest,
}

/// What has come in on a connection.
#[derive(Debug, PartialEq, Eq)]
pub enum Received {
    /// A whole frame.
    Frame(Bytes),
    /// More of one that is not yet whole. On a slow network, that shows that the sender is still there.
    Part,
}

/// The receiving half of a connection.
pub struct FrameReader(FramedRead<Box<dyn AsyncRead + Send + Sync + Unpin>, Parts>);

/// Writes frames to a stream.
#[derive(Debug)]
pub struct FrameSink<Stream>(FramedWrite<Stream, LengthDelimitedCodec>);

struct Parts {
    frames: LengthDelimitedCodec,
    reported: usize,
}

impl Towards {
    /// A longer frame ends its connection.
    pub fn max_frame_bytes(self) -> usize {
        match self {
            Self::Host => 1 << 20,
            Self::Guest => 16 << 20,
        }
    }

    fn codec(self) -> LengthDelimitedCodec {
        LengthDelimitedCodec::builder().max_frame_length(self.max_frame_bytes()).new_codec()
    }
}

impl FrameReader {
    /// Reads frames that travel this way.
    pub fn new(stream: impl AsyncRead + Send + Sync + Unpin + 'static, towards: Towards) -> Self {
        Self(FramedRead::new(Box::new(stream), Parts { frames: towards.codec(), reported: 0 }))
    }

    /// `None` once the connection has ended or broken a limit. It is safe to cancel.
    pub async fn receive(&mut self) -> Option<Received> {
        self.0.next().await?.inspect_err(|error| tracing::debug!(%error, "the connection ended")).ok()
    }

    /// The same, for whole frames only.
    pub async fn next(&mut self) -> Option<Bytes> {
        loop {
            if let Received::Frame(frame) = self.receive().await? {
                return Some(frame);
            }
        }
    }
}

impl fmt::Debug for FrameReader {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        formatter.debug_struct("FrameReader").finish_non_exhaustive()
    }
}

impl<Stream: AsyncWrite + Unpin> FrameSink<Stream> {
    /// Writes frames that travel this way.
    pub fn new(stream: Stream, towards: Towards) -> Self {
        Self(FramedWrite::new(stream, towards.codec()))
    }

    /// Sends some frames, in as few packets as they fit.
    pub async fn send(&mut self, frames: impl IntoIterator<Item = impl Into<Bytes>>) -> io::Result<()> {
        for frame in frames {
            self.0.feed(frame.into()).await?;
        }
        SinkExt::<Bytes>::flush(&mut self.0).await
    }

    /// Gives the stream back, to be ended.
    pub fn into_stream(self) -> Stream {
        self.0.into_inner()
    }
}

impl Decoder for Parts {
    type Item = Received;
    type Error = io::Error;

    fn decode(&mut self, buffer: &mut BytesMut) -> io::Result<Option<Received>> {
        if let Some(frame) = self.frames.decode(buffer)? {
            self.reported = 0;
            return Ok(Some(Received::Frame(frame.into())));
        }
        Ok((std::mem::replace(&mut self.reported, buffer.len()) < buffer.len()).then_some(Received::Part))
    }
}

#[cfg(test)]
mod tests {
    use tokio::io::{AsyncWriteExt, duplex};

    use super::*;

    #[tokio::test]
    async fn each_part_of_a_frame_is_news_and_one_past_the_limit_ends_the_connection() {
        let (mut near, far) = duplex(64);
        let mut reader = FrameReader::new(far, Towards::Host);
        for (bytes, received) in [
            (&b"\0\0\0\x05he"[..], Some(Received::Part)),
            (b"l", Some(Received::Part)),
            (b"lo", Some(Received::Frame("hello".into()))),
            (b"\0\x10\0\x01", None),
        ] {
            near.write_all(bytes).await.unwrap();
            assert_eq!(reader.receive().await, received);
        }
    }
}
