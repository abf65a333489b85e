//! The till engine and Ticket Booth.

#![cfg(test)]

mod till {
    mod checking;
    mod rules;
    mod shifts;
}
