//! The defuse engine, tried through its files, actions and views.

mod blind;
mod endless;
mod files;
mod messages;
mod modules;
mod overtime;
mod rig;
mod timing;
mod together;
