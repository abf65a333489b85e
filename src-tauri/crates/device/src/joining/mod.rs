//! A seat at another device's table.

mod destination;
mod line;
mod race;
mod seat;
mod shortcut;
mod status;

pub(crate) use destination::Destination;
pub(crate) use line::{FIRST_WORD_PATIENCE_MS, REPEAT_PONG_AFTER_MS};
pub(crate) use race::REDIAL_GAP_MS;
pub(crate) use seat::{Joining, OFFER_HELP_AFTER_MS};
