//! The defuse engine, tried through its files, actions and views.

#![cfg(test)]

#[path = "defuse/blind.rs"]
mod blind;
#[path = "defuse/endless.rs"]
mod endless;
#[path = "defuse/files.rs"]
mod files;
#[path = "defuse/modules.rs"]
mod modules;
#[path = "defuse/overtime.rs"]
mod overtime;
#[path = "defuse/rig.rs"]
mod rig;
#[path = "defuse/timing.rs"]
mod timing;
#[path = "defuse/together.rs"]
mod together;
