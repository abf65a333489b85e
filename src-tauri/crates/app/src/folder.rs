//! The data folder: each document is replaced in one step, and the version before it is kept.

use std::collections::BTreeSet;
use std::fs::{self, File, OpenOptions, TryLockError};
use std::io::{self, ErrorKind, Write as _};
use std::path::{Path, PathBuf};
use std::sync::{Arc, Mutex, PoisonError};

use two_keys_device::{Change, Document, Reading, Source, Version, Write};
use two_keys_link::Identity;

use crate::{StartError, Store};

const QUARANTINE: &str = "set-aside";
const LOCK: &str = "lock";
const IDENTITY: &str = "identity.key";

/// Holds the folder's lock for as long as it lives.
pub(crate) struct Folder {
    path: PathBuf,
    store: Arc<dyn Store>,
    own: Mutex<OwnFiles>,
}

/// What the driver has in the folder besides the device's documents.
struct OwnFiles {
    /// Held for as long as it is open.
    lock: File,
    identity: String,
}

impl Folder {
    pub fn open(path: &Path, store: Arc<dyn Store>) -> Result<Self, StartError> {
        let failed = |cause| StartError::Storage { path: path.to_owned(), cause };
        let mut builder = fs::DirBuilder::new();
        #[cfg(unix)]
        std::os::unix::fs::DirBuilderExt::mode(&mut builder, 0o700);
        builder.recursive(true).create(path).map_err(failed)?;
        let lock = lock(path).map_err(|error| match error {
            TryLockError::WouldBlock => StartError::AlreadyRunning(path.to_owned()),
            TryLockError::Error(cause) => failed(cause),
        })?;
        let own = Mutex::new(OwnFiles { lock, identity: String::new() });
        Ok(Self { path: std::path::absolute(path).map_err(failed)?, store, own })
    }

    /// The device's certificate, which is made if it is missing, and whether it replaces one that was damaged.
    pub fn identity(&self) -> Result<(Identity, bool), StartError> {
        let path = self.path.join(IDENTITY);
        let was_damaged = match fs::read(&path).map(|bytes| Identity::from_text(&String::from_utf8_lossy(&bytes))) {
            Ok(Ok(identity)) => {
                self.own().identity = identity.to_text();
                return Ok((identity, false));
            }
            Ok(Err(_)) => self.quarantine_file(&path).map(|_| true)?,
            Err(error) if error.kind() == ErrorKind::NotFound => false,
            Err(cause) => return Err(StartError::Storage { path, cause }),
        };
        let identity = Identity::generate()?;
        // On a full disk the game can still be played tonight. It takes a new scan next time.
        if let Err(error) = self.store_identity(&identity) {
            tracing::warn!(%error, "the certificate was not saved");
            self.own().identity = identity.to_text();
        }
        Ok((identity, was_damaged))
    }

    pub fn store_identity(&self, identity: &Identity) -> io::Result<()> {
        let mut own = self.own();
        self.write_private(&self.path.join(IDENTITY), &identity.to_text())?;
        own.identity = identity.to_text();
        Ok(())
    }

    /// If the folder has been emptied, or replaced by an empty one, locks it and puts the certificate back. Says whether.
    pub fn reclaim(&self) -> io::Result<bool> {
        if self.path.join(IDENTITY).try_exists()? {
            return Ok(false);
        }
        let mut own = self.own();
        if !self.path.join(LOCK).try_exists()? {
            own.lock = lock(&self.path)?;
        }
        self.write_private(&self.path.join(IDENTITY), &own.identity).map(|()| true)
    }

    fn own(&self) -> std::sync::MutexGuard<'_, OwnFiles> {
        self.own.lock().unwrap_or_else(PoisonError::into_inner)
    }

    /// `None` if it cannot be read.
    pub fn current(&self, name: &str) -> Option<Document> {
        self.store.read(&self.file(name, Version::Current)).ok()
    }

    pub fn apply(&self, write: &Write) -> io::Result<()> {
        write.changes().try_for_each(|change| match change? {
            Change::Put(name, document) => self.put(&name, document),
            Change::Remove(name) => self.remove(&name),
        })
    }

    /// A crash at any point leaves either the old document or the new one to be read.
    fn put(&self, name: &str, document: Document) -> io::Result<()> {
        let (new, current) = (self.draft(name), self.file(name, Version::Current));
        self.store.write(&new, document)?;
        OpenOptions::new().write(true).open(&new)?.sync_all()?;
        unless_absent(fs::rename(&current, self.file(name, Version::Previous)))?;
        fs::rename(&new, &current)?;
        self.sync()
    }

    fn remove(&self, name: &str) -> io::Result<()> {
        let files = [self.draft(name), self.file(name, Version::Previous), self.file(name, Version::Current)];
        files.iter().try_for_each(|file| unless_absent(fs::remove_file(file)))
    }

    fn draft(&self, name: &str) -> PathBuf {
        self.path.join(format!("{name}.new.json"))
    }

    fn file(&self, name: &str, version: Version) -> PathBuf {
        self.path.join(match version {
            Version::Current => format!("{name}.json"),
            Version::Previous => format!("{name}.previous.json"),
        })
    }

    /// Writes a file that only its owner can read, past the store.
    fn write_private(&self, path: &Path, text: &str) -> io::Result<()> {
        let new = path.with_extension("new");
        let mut options = OpenOptions::new();
        #[cfg(unix)]
        std::os::unix::fs::OpenOptionsExt::mode(&mut options, 0o600);
        let mut file = options.write(true).create(true).truncate(true).open(&new)?;
        file.write_all(text.as_bytes())?;
        file.sync_all()?;
        fs::rename(new, path)?;
        self.sync()
    }

    /// Moves a file to where nothing will overwrite it.
    fn quarantine_file(&self, path: &Path) -> Result<PathBuf, StartError> {
        let (folder, name) = (self.path.join(QUARANTINE), path.file_name().unwrap_or_default().display());
        let kept = (1_u32..)
            .map(|number| folder.join(format!("{number}-{name}")))
            .find(|path| !path.exists())
            .unwrap_or_default();
        let moved = fs::create_dir_all(&folder).and_then(|()| fs::rename(path, &kept));
        moved.map(|()| kept).map_err(|cause| StartError::Storage { path: path.to_owned(), cause })
    }

    /// Makes a rename last. Windows cannot open a folder for this.
    fn sync(&self) -> io::Result<()> {
        if cfg!(unix) { File::open(&self.path)?.sync_all() } else { Ok(()) }
    }
}

impl Source for Folder {
    type Error = StartError;

    fn names(&self) -> BTreeSet<String> {
        let files = fs::read_dir(&self.path).into_iter().flatten().flatten();
        files.filter_map(|file| Some(file.file_name().to_str()?.split_once('.')?.0.to_owned())).collect()
    }

    fn read(&mut self, name: &str, version: Version) -> Result<Reading, StartError> {
        let path = self.file(name, version);
        match self.store.read(&path) {
            Ok(document) => Ok(Reading::Found(document)),
            Err(error) if error.kind() == ErrorKind::NotFound => Ok(Reading::Missing),
            Err(error) if error.kind() == ErrorKind::InvalidData => Ok(Reading::Damaged),
            Err(cause) => Err(StartError::Storage { path, cause }),
        }
    }

    fn read_json(&mut self, name: &str) -> Option<Vec<u8>> {
        self.store.read_json(&self.file(name, Version::Current))
    }

    fn quarantine(&mut self, name: &str, version: Version) -> Result<String, StartError> {
        Ok(self.quarantine_file(&self.file(name, version))?.display().to_string())
    }

    fn quarantined_text(&self) -> Option<String> {
        match fs::read_dir(self.path.join(QUARANTINE)) {
            Err(error) if error.kind() == ErrorKind::NotFound => Some(String::new()),
            files => files
                .ok()?
                .map(|file| Some(String::from_utf8_lossy(&fs::read(file.ok()?.path()).ok()?).into_owned()))
                .collect(),
        }
    }

    fn discard(&mut self, name: &str) {
        let _ = self.remove(name);
    }
}

/// Some file systems have no locks, and the folder is then used without one.
fn lock(folder: &Path) -> Result<File, TryLockError> {
    let file = File::create(folder.join(LOCK)).map_err(TryLockError::Error)?;
    match file.try_lock() {
        Err(TryLockError::Error(error)) if error.kind() == ErrorKind::Unsupported => Ok(file),
        outcome => outcome.map(|()| file),
    }
}

fn unless_absent(outcome: io::Result<()>) -> io::Result<()> {
    outcome.or_else(|error| if error.kind() == ErrorKind::NotFound { Ok(()) } else { Err(error) })
}

#[cfg(test)]
mod tests;
