//! The story engine, from its file format to the shipped stories.

mod checking;
mod clock;
mod locks;
mod media;
mod mysteries;
mod pictures;
mod props;
mod props_search;
mod recipes;
mod shipped;
mod typed;
mod wording;
