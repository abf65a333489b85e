//! Connects two devices on any networks, through an iroh relay and then directly where that can be arranged.
//!
//! A device's [`Stations`] both listen and dial, natively or in a web page. Each end of a [`Connection`] proves the same certificate that it presents on a
//! local network, so nothing above this crate needs a second idea of who a device is.
//!
//! It contacts only the relays that it is given, and looks up nothing but their names.

mod compression;
mod connection;
mod keys;
#[cfg(not(target_family = "wasm"))]
mod resolver;
mod station;
mod stations;

pub use connection::{Connection, FrameReader, FrameWriter, Paths};
pub use keys::relay_id;
pub use station::Options;
pub use stations::{Home, News, Stations};
