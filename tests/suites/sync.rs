//! The sync engine, In Sync and Deep Cuts.

#![cfg(test)]

mod sync {
    mod checking;
    mod dealing;
    mod over_quic;
    mod rig;
    mod rounds;
    mod shipped;
}
