//! Pictures in clues. Every kind is read into plain data, so no markup from a file ever reaches a screen.

mod grid;
mod scrap;
mod svg;

pub use grid::{Grid, GridSource, Meaning, Shade};
pub use scrap::Scrap;
pub use svg::{Drawing, Element, Figure};
