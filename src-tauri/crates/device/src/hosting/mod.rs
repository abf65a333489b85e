//! A table on this device.

mod admission;
mod codes;
mod spoken;
mod status;
mod table;

pub(crate) use spoken::SPOKEN_LIFETIME_MS;
pub(crate) use table::Hosting;
