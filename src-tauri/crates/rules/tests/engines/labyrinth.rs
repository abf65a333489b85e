//! The labyrinth engine, its validator, its three games and its generator.

mod endless;
mod files;
mod games;
mod rules;
mod secrets;
mod support;
mod validator;
