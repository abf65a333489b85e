//! A table on this device.

mod admission;
mod status;
mod table;

pub(crate) use table::Hosting;
