//! Gets photos, recordings and gifts to where they are wanted: from the store to the screen, and between devices.

mod courier;
mod ends;
mod errands;
mod handover;
mod transfers;

pub(crate) use ends::is_on_screen;
pub(crate) use handover::{give, hidden_gifts};
pub(crate) use transfers::Transfers;
