//! Each engine and its built-in games, tried through files, actions and views.

#![cfg(test)]

mod conformance;
mod defuse;
mod house;
mod labyrinth;
mod story;
mod sync;
mod till;
mod translations;
