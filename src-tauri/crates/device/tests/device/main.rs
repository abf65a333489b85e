//! The device with no real clock, disk or network: alone on a bench, and in pairs in a simulated world.

#![cfg(test)]

mod alone;
mod bench;
mod simulation;
mod table;
mod traces;
