//! Why the app cannot start.

use std::io;
use std::path::PathBuf;

/// Why the app cannot start, in words for the player.
#[derive(Debug, thiserror::Error)]
pub enum StartError {
    /// `TWO_KEYS_BIND` holds this, which is no address.
    #[error("TWO_KEYS_BIND should be an IP address, such as 127.0.0.1, not `{0}`.")]
    BadBind(String),
    /// The system names no folder for application data.
    #[error("This system names no folder for an app's data. Set TWO_KEYS_DATA to one.")]
    NoDataFolder,
    /// Another program holds this folder's lock.
    #[error("Two Keys is already running with the data in {}. Close it, or set TWO_KEYS_DATA to another folder.", .0.display())]
    AlreadyRunning(PathBuf),
    /// The data folder cannot be used.
    #[error("Two Keys cannot use {}: {}. {}.", path.display(), two_keys_device::cause(cause), two_keys_device::remedy(cause))]
    Storage {
        /// The file or folder.
        path: PathBuf,
        /// What the system said.
        cause: io::Error,
    },
    /// No certificate could be made.
    #[error("Two Keys {0}.")]
    Identity(#[from] two_keys_link::IdentityError),
}
