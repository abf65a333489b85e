//! JSON Schemas of game files, generated from the types that the loader fills.

mod editors;
mod file;
mod keywords;

pub use editors::for_editors;
pub(crate) use file::of_file;
pub(crate) use keywords::{MEDIA_TYPE, markdown};
