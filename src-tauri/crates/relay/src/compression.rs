//! Compresses the longer frames. They share one deflate stream, so a view costs little more than what has changed in it.

use std::io::{self, Write};

use bytes::buf::{Limit, Writer};
use bytes::{BufMut, Bytes};
use flate2::Compression;
use flate2::write::{DeflateDecoder, DeflateEncoder};

/// Compressing a frame this short would take longer than making it did, and save no packet.
const MAX_PLAIN_BYTES: usize = 512;
/// What a compressed frame starts with.
const MARK: u8 = 0;

#[derive(Debug)]
pub(crate) struct Compressor(DeflateEncoder<Vec<u8>>);

#[derive(Debug)]
pub(crate) struct Expander {
    stream: DeflateDecoder<Writer<Limit<Vec<u8>>>>,
    max_frame_bytes: usize,
}

impl Compressor {
    pub fn new() -> Self {
        Self(DeflateEncoder::new(vec![MARK], Compression::new(2)))
    }

    pub fn compress(&mut self, frame: Bytes) -> io::Result<Bytes> {
        if frame.len() <= MAX_PLAIN_BYTES && !frame.starts_with(&[MARK]) {
            return Ok(frame);
        }
        self.0.write_all(&frame)?;
        self.0.flush()?;
        Ok(std::mem::replace(self.0.get_mut(), vec![MARK]).into())
    }
}

impl Expander {
    pub fn new(max_frame_bytes: usize) -> Self {
        Self { stream: DeflateDecoder::new(room_for(max_frame_bytes)), max_frame_bytes }
    }

    /// It stops as soon as the frame has grown past its limit.
    pub fn expand(&mut self, frame: Bytes) -> io::Result<Bytes> {
        let Some(compressed) = frame.strip_prefix(&[MARK]) else { return Ok(frame) };
        self.stream.write_all(compressed)?;
        self.stream.flush()?;
        Ok(std::mem::replace(self.stream.get_mut(), room_for(self.max_frame_bytes)).into_inner().into_inner().into())
    }
}

fn room_for(bytes: usize) -> Writer<Limit<Vec<u8>>> {
    Vec::new().limit(bytes).writer()
}

#[cfg(test)]
mod tests {
    use super::*;

    fn numbers(count: usize) -> Bytes {
        String::from_iter((0..count).map(|at| format!("{},", at * 7919 % 10_007))).into()
    }

    #[test]
    fn frames_of_any_size_come_back_whole_and_a_repeat_costs_little() {
        let (mut compressor, mut expander) = (Compressor::new(), Expander::new(1 << 20));
        let even = Bytes::from(vec![b' '; 1 << 20]);
        let frames = ["", "{}", "\0{}"].map(Bytes::from).into_iter().chain([numbers(100_000), even]);
        let sizes = Vec::from_iter(frames.chain([numbers(1000), "{}".into(), numbers(1000)]).map(|frame| {
            let sent = compressor.compress(frame.clone()).unwrap();
            assert_eq!(expander.expand(sent.clone()).unwrap(), frame);
            sent.len()
        }));
        assert_eq!(sizes[6], 2);
        assert!(sizes[7] < sizes[5] / 10, "{sizes:?}");
    }

    #[test]
    fn a_frame_that_is_damaged_or_grows_past_the_limit_is_an_error() {
        let long = Compressor::new().compress(vec![b' '; 100_001].into()).unwrap();
        for frame in [long, Bytes::from_static(b"\0\xff\xff"), Bytes::from_static(b"\0\x03\0 after the end")] {
            assert!(Expander::new(100_000).expand(frame).is_err());
        }
    }
}
