//! Turns the bytes of a game file into a [`Game`](crate::Game), or into every problem that it has.
//!
//! 1. `text` decodes the bytes.
//! 2. `tree` parses the YAML within fixed limits, keeping each scalar as typed and where it stood.
//! 3. `conform` fits that tree to the JSON Schema of the engine's [`Source`](crate::Engine::Source). It reports what is missing,
//!    unknown or out of range, and puts a valid stand-in there so that the later checks still run.
//! 4. serde_yaml reads the result into the engine's types, and the engine checks what they mean.
//!
//! So a `#[schemars(range, length, regex)]` attribute is a check, and a field's doc comment is the advice given with it.
//! An engine may rely on ranges and on the lengths of lists, stand-ins included.

pub(crate) mod advice;
mod any_engine;
mod brackets;
mod choose;
mod commas;
mod conform;
mod later_keys;
mod media_keys;
mod mismatch;
mod node;
mod pipeline;
mod prose;
mod remark;
mod report;
mod shape;
mod syntax;
#[cfg(test)]
mod tests;
mod text;
mod texts;
mod translated;
mod translation;
mod tree;

pub use advice::nearest;
pub use any_engine::{load, load_with_media};
pub use media_keys::{FindMedia, MediaKeys};
pub(crate) use node::Node;
pub(crate) use pipeline::load_as;
pub use pipeline::{Checked, Loaded, load_typed};
pub(crate) use remark::Remark;
pub(crate) use report::excerpt;
pub use report::{Diagnostic, Path, Problem, Report, Severity};
pub use text::{MAX_FILE_BYTES, text_of};
pub(crate) use translated::load_built_in;
pub use translated::{Translated, load_translated};
pub use translation::{is_a_game, translation_name, updated_translation};
