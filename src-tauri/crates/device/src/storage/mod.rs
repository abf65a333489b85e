//! What a device keeps between runs, and when it is written.

mod documents;
mod loading;
mod saver;
mod write;

pub use documents::Document;
pub(crate) use documents::{Profile, Remembered};
pub use loading::{Reading, Source, Stored, Version, load};
pub(crate) use saver::{Saver, Snapshot};
pub use write::{Change, Write};
