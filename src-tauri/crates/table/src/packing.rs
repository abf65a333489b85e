//! Makes large values small: as deflated JSON in base 64, or as a digest.

use data_encoding::{BASE64, HEXLOWER};
use miniz_oxide::deflate::compress_to_vec;
use miniz_oxide::inflate::decompress_to_vec_with_limit;
use serde::Serialize;
use serde::de::{DeserializeOwned, Error as _};
use serde_json::Error;
use sha2::{Digest, Sha256};

/// About the most that one frame carries of anything that travels in pieces.
pub(crate) const PIECE_BYTES: usize = 32 * 1024;
/// A card is a kilobyte or two, and so is the summary of a save, which is mostly its card.
pub(crate) const CARDS_IN_A_PIECE: usize = PIECE_BYTES / 2048;
/// Several times the content of the largest game file.
const MAX_UNPACKED_BYTES: usize = 8 << 20;
const DEFLATE_LEVEL: u8 = 6;

pub(crate) fn pack(value: &impl Serialize) -> String {
    BASE64.encode(&compress_to_vec(&serde_json::to_vec(value).unwrap_or_default(), DEFLATE_LEVEL))
}

pub(crate) fn unpack<T: DeserializeOwned>(packed: &str) -> serde_json::Result<T> {
    let deflated = BASE64.decode(packed.as_bytes()).map_err(Error::custom)?;
    serde_json::from_slice(&decompress_to_vec_with_limit(&deflated, MAX_UNPACKED_BYTES).map_err(Error::custom)?)
}

pub(crate) fn json_bytes(value: &impl Serialize) -> usize {
    serde_json::to_vec(value).map_or(0, |json| json.len())
}

/// 96 bits, in hex.
pub(crate) fn digest(bytes: &[u8]) -> String {
    HEXLOWER.encode(&Sha256::digest(bytes)[..12])
}
