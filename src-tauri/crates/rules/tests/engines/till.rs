//! The till engine and Ticket Booth.

mod checking;
mod rules;
mod shifts;
