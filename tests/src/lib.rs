//! What the suites share: a bot for each engine, and ways to seat bots at a game.

#![expect(clippy::unwrap_used, reason = "in a test harness, a panic is the report")]

pub mod bots;
pub mod devices;
pub mod playing;
pub mod world;

use std::path::{Path, PathBuf};

/// A path inside the repository.
pub fn repository(path: &str) -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).parent().unwrap().join(path)
}
