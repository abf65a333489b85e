//! Why the app cannot start.

use std::io;
use std::path::PathBuf;

/// Why the app cannot start, in words for the player.
#[derive(Debug, thiserror::Error)]
pub enum StartError {
    #[error("TWO_KEYS_BIND should be an IP address, such as 127.0.0.1, not `{0}`.")]
    BadBind(String),
    #[error("This system names no folder for an app's data. Set TWO_KEYS_DATA to one.")]
    NoDataFolder,
    #[error("Two Keys is already running with the data in {}. Close it, or set TWO_KEYS_DATA to another folder.", .0.display())]
    AlreadyRunning(PathBuf),
    #[error("Two Keys cannot use {}: {}. {}.", path.display(), two_keys_device::cause(cause), two_keys_device::remedy(cause))]
    Storage { path: PathBuf, cause: io::Error },
    #[error("Two Keys {0}.")]
    Identity(#[from] two_keys_link::IdentityError),
}
