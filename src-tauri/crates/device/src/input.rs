//! What a driver tells its device.

use std::io;
use std::net::IpAddr;

use serde_json::Value;
use two_keys_code::{Fingerprint, RelayId, RelayUrl};

use crate::{ConnectionId, Document, LinkRoute, Port};

/// Something that has happened.
#[derive(Debug)]
pub enum Input {
    /// From the screen: a command, or why its text is not JSON.
    Command(serde_json::Result<Value>),
    /// The screen wants the whole state again, as after a reload.
    Refresh,
    /// The app is going to the background, from which it may never return.
    Suspend,
    /// The app is back, or the system has changed networks, and its ports may have been taken from it.
    Resume,
    /// Answer what is outstanding, save, and [`Stop`](crate::Effect::Stop).
    ShutDown,
    /// The time given by [`Device::poll_timeout`](crate::Device::poll_timeout) has come. Too early does no harm.
    Timeout,
    /// Somebody has connected to a port. A browser has no credentials.
    Accepted(ConnectionId, Option<Credentials>),
    /// The outcome of [`Effect::Dial`](crate::Effect::Dial).
    Dialled(ConnectionId, Result<Credentials, DialFailure>),
    /// A frame has arrived.
    Frame(ConnectionId, Vec<u8>),
    /// Part of a frame has arrived. A few a second are enough.
    Receiving(ConnectionId),
    /// A connection over the internet now goes this way.
    Rerouted(ConnectionId, LinkRoute),
    /// The station is connected to this relay, or to none.
    Home(Option<RelayUrl>),
    /// A connection has ended, after its last frame.
    Closed(ConnectionId),
    /// The outcome of [`Effect::Read`](crate::Effect::Read): the name, and the document if it could be read.
    Read(String, Option<Document>),
    /// An effect is done.
    Reply(Reply),
}

/// The outcome of an effect that the device may be waiting for.
#[derive(Debug)]
pub enum Reply {
    /// The number of the port that was opened.
    Listening(Port, io::Result<u16>),
    /// Where a partner might reach this device, best first.
    Addresses(Vec<IpAddr>),
    /// Whether every change is in the store for good.
    Written(io::Result<()>),
    /// Comes before `Written`: the store had lost all that it held. The driver has put the certificate back.
    StoreWasEmptied,
    /// That of the new certificate, and the relay id that goes with it.
    Certificate(io::Result<(Fingerprint, Option<RelayId>)>),
}

/// What a handshake has proved about the other end.
#[derive(Clone, Debug)]
pub struct Credentials {
    /// That of a certificate whose key it holds.
    pub fingerprint: Fingerprint,
    /// On a local network: four digits that are the same on both devices, unless somebody sits between them.
    pub digits: String,
    /// Which way the connection goes at first.
    pub route: LinkRoute,
}

/// Why dialling gave no connection.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum DialFailure {
    /// A device answered, but not with the certificate in the code.
    WrongCertificate,
    /// The system does not allow sending on the local network.
    Denied,
    /// Any other cause.
    NoAnswer,
}
