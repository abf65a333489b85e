//! The table's rules, one at a time, on a host and a guest joined in memory.

#![cfg(test)]

mod table {
    mod commands;
    mod endings;
    mod keys;
    mod names;
    mod resuming;
    mod rig;
    mod time;
}
