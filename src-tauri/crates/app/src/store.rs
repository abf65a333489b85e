//! How a document gets to and from its file: plainly, or through the shell's store plugin.

use std::fs;
use std::io::{self, ErrorKind};
use std::path::Path;

use two_keys_device::Document;

/// Moves whole documents to and from files. It need not be safe against crashes: the folder sees to that.
pub trait Store: Send + Sync {
    /// A file that is not a document is [`ErrorKind::InvalidData`].
    fn read(&self, path: &Path) -> io::Result<Document>;
    /// The document as JSON, if the store keeps it so. A large one then takes a fraction of the time and memory.
    fn read_json(&self, _path: &Path) -> Option<Vec<u8>> {
        None
    }
    /// Replaces whatever is at the path.
    fn write(&self, path: &Path, document: Document) -> io::Result<()>;
}

/// JSON files, which the shell's store plugin reads and writes too.
#[derive(Debug)]
pub struct PlainFiles;

impl Store for PlainFiles {
    fn read(&self, path: &Path) -> io::Result<Document> {
        serde_json::from_slice(&fs::read(path)?).map_err(|error| io::Error::new(ErrorKind::InvalidData, error))
    }

    fn read_json(&self, path: &Path) -> Option<Vec<u8>> {
        fs::read(path).ok()
    }

    fn write(&self, path: &Path, document: Document) -> io::Result<()> {
        fs::write(path, serde_json::to_vec(&document)?)
    }
}
