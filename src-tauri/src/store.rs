//! Reads and writes the app's documents through tauri-plugin-store.
//!
//! The plugin overwrites a file in place, opens a damaged one as empty, and rewrites every open store at exit.
//! So a store here is opened empty, with autosave off, for one read or write, and is then closed.
//! The app's data folder adds the temporary file, the sync and the rename.

use std::io::{self, ErrorKind};
use std::path::Path;

use tauri::{AppHandle, Wry};
use tauri_plugin_store::{Error, Store, StoreBuilder};
use two_keys_app::{Document, PlainFiles};

pub struct StorePlugin(pub AppHandle);

impl StorePlugin {
    fn with_store<T>(&self, path: &Path, work: impl FnOnce(&Store<Wry>) -> Result<T, Error>) -> io::Result<T> {
        let outcome = StoreBuilder::new(&self.0, path).disable_auto_save().create_new().build().and_then(|store| {
            let outcome = work(&store);
            store.close_resource();
            outcome
        });
        outcome.map_err(|error| match error {
            Error::Io(error) => error,
            Error::Deserialize(cause) => io::Error::new(ErrorKind::InvalidData, cause),
            error => io::Error::other(error),
        })
    }
}

impl two_keys_app::Store for StorePlugin {
    fn read(&self, path: &Path) -> io::Result<Document> {
        self.with_store(path, |store| store.reload().map(|()| store.entries().into_iter().collect()))
    }

    fn read_json(&self, path: &Path) -> Option<Vec<u8>> {
        PlainFiles.read_json(path)
    }

    fn write(&self, path: &Path, document: Document) -> io::Result<()> {
        self.with_store(path, |store| {
            for (key, value) in document {
                store.set(key, value);
            }
            store.save()
        })
    }
}
