//! Real devices in memory, with a clock, a network and disks that a test controls. This is one more driver of
//! `two-keys-device`, and like the others it makes no decisions.

mod disk;
mod driver;
mod effects;
mod ledger;
mod network;
mod node;
mod watching;

pub use disk::Disk;
pub use driver::{ALEX, SAM, World};
pub use node::{Hardware, player};
