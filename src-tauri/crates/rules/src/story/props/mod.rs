//! A chapter's props: a few named values that controls set, and that decide what shows on either screen.
//!
//! `source` is the file, `reader` turns it into the `model`, `moves` works that, `proof` explores it, and `showing`
//! builds what a role sees.

mod condition;
mod model;
mod moves;
mod notation;
mod proof;
mod prop;
mod reader;
mod reading;
mod showing;
mod source;

pub(super) use model::Props;
pub(super) use moves::Worked;
pub use notation::Move;
pub(super) use proof::Prover;
pub(super) use prop::Values;
pub(super) use reader::Reader;
pub use showing::ControlView;
pub(super) use showing::Shown;
pub(super) use source::{CluePropsSource, PropsSource};
