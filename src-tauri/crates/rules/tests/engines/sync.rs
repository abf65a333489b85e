//! The sync engine, In Sync and Deep Cuts.

mod checking;
mod dealing;
mod rig;
mod rounds;
mod shipped;
