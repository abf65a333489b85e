//! What an engine keeps from a seat is not on the wire either.

mod story;
mod sync;
