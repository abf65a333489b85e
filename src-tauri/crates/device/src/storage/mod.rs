//! What a device keeps between runs, and when it is written.

mod changelog;
mod documents;
mod format_1;
mod loading;
mod on_disk;
mod reader;
mod saver;
mod write;

pub use documents::Document;
pub(crate) use documents::{BeforeImport, Profile, Remembered, blob_in, blob_name};
pub use loading::{Stored, load};
pub(crate) use on_disk::Snapshot;
pub use reader::{Reading, Source, Version};
pub(crate) use saver::Saver;
pub use write::{Change, Write};
