//! The story engine, from its file format to the shipped stories.

#![cfg(test)]

mod story {
    mod checking;
    mod clock;
    mod locks;
    mod over_quic;
    mod pictures;
    mod sample;
    mod shipped;
    mod typed;
    mod wording;
}
