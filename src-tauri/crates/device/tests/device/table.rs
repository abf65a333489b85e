//! The table's rules, one at a time, on two devices joined in memory.

mod commands;
mod endings;
mod keys;
mod names;
mod resuming;
mod rig;
mod time;
