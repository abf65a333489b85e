//! The defuse engine, tried through its files, actions and views.

#![cfg(test)]

mod defuse {
    mod blind;
    mod endless;
    mod files;
    mod modules;
    mod overtime;
    mod rig;
    mod timing;
    mod together;
}
