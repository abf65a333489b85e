//! Pictures in clues. Both kinds are read into plain data, so no markup from a file ever reaches a screen.

mod grid;
mod svg;

pub use grid::{Grid, GridSource};
pub use svg::{Drawing, Figure};
