//! The tests that span crates: whole apps on real sockets and files, and checks of the repository itself.

#![cfg(test)]

mod fuzz;
mod generated;
mod imports;
mod manifests;
mod over_quic;
mod pairing;
mod saves;
mod web;
