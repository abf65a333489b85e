//! What the suites share: a bot for each engine, ways to seat bots at a game, and the fuzz targets.

#![expect(missing_docs, reason = "only the tests use this crate")]
#![expect(clippy::unwrap_used, reason = "in a test harness, a panic is the report")]

pub mod bots;
#[cfg(feature = "devices")]
pub mod devices;
pub mod files;
pub mod fuzzing;
pub mod json;
pub mod photos;
pub mod playing;
pub mod sample_story;
pub mod world;

use std::path::{Path, PathBuf};

/// A path inside the repository.
pub fn repository(path: &str) -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).parent().unwrap().join(path)
}
