//! The labyrinth engine, its validator, its four games and its generator.

mod endless;
mod files;
mod games;
mod rules;
mod secrets;
mod support;
mod validator;
mod works;
mod works_games;
mod works_validator;
