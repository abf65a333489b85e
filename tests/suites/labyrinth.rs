//! The labyrinth engine, its validator, its three games and its generator.

#![cfg(test)]

mod labyrinth {
    mod endless;
    mod files;
    mod games;
    mod rules;
    mod secrets;
    mod support;
    mod validator;
}
