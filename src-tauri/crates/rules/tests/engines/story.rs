//! The story engine, from its file format to the shipped stories.

mod checking;
mod clock;
mod locks;
mod pictures;
mod shipped;
mod typed;
mod wording;
