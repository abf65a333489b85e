//! The labyrinth engine, its validator, its three games and its generator.

#![cfg(test)]

#[path = "labyrinth/endless.rs"]
mod endless;
#[path = "labyrinth/files.rs"]
mod files;
#[path = "labyrinth/games.rs"]
mod games;
#[path = "labyrinth/rules.rs"]
mod rules;
#[path = "labyrinth/secrets.rs"]
mod secrets;
#[path = "labyrinth/support.rs"]
mod support;
#[path = "labyrinth/validator.rs"]
mod validator;
