//! A game file with its photos and recordings, from a folder or from a `.twokeys` bundle.
//!
//! Everything here works on bytes in memory, within limits that are checked before anything is unpacked or decoded.

mod archive;
mod opened;
mod photo;
mod prepared;
#[cfg(test)]
mod tests;

pub use archive::{EXTENSION, MAX_BUNDLE_BYTES, is_bundle, open_bundle, pack};
pub use opened::{Opened, ReadBeside, open_yaml};
pub use prepared::{MAX_INPUT_BYTES, Prepared, id_of, prepare};
