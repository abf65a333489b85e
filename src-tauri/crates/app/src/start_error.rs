//! Why the app cannot start.

use std::io;
use std::path::PathBuf;

/// Why the app cannot start, in words for the player.
#[derive(Debug, thiserror::Error)]
pub enum StartError {
    /// `TWO_KEYS_BIND` holds this, which is no address.
    #[error("TWO_KEYS_BIND should be an IP address, such as 127.0.0.1, not `{0}`.")]
    BadBind(String),
    /// `TWO_KEYS_RELAY` holds this, which is no relay's address.
    #[error("TWO_KEYS_RELAY should list relays' addresses, such as https://relay.example.org, not `{0}`.")]
    BadRelay(String),
    /// The file that `TWO_KEYS_RELAY_CA` names cannot be read.
    #[error("TWO_KEYS_RELAY_CA names {}, which cannot be read: {}.", .0.display(), two_keys_device::cause(.1))]
    BadAuthority(PathBuf, io::Error),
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
