//! The defuse engine, tried through its files, actions and views.

mod all_hands;
mod blind;
mod endless;
mod files;
mod live_endless;
mod live_files;
mod live_modules;
mod live_timing;
mod messages;
mod modules;
mod overtime;
mod released;
mod rig;
mod timing;
mod together;
