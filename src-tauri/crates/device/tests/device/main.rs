//! The device with no real clock, disk or network: alone on a bench, and with others in a simulated world.

#![cfg(test)]

mod alone;
mod anywhere;
mod bench;
mod couples;
mod evenings;
mod household;
mod languages;
mod making;
mod simulation;
mod table;
mod traces;
mod unlinked;
