//! What a device asks its driver to do.

use std::collections::VecDeque;

use serde::Serialize;
use two_keys_code::{RelayDial, RelayUrl, SpokenCode, Target};
use two_keys_rules::Refusal;
use two_keys_table::ToSeat;

use crate::{Port, Update, Write};

/// Something for the driver to do. Those that name a [`Reply`](crate::Reply) must get exactly one.
#[derive(Debug)]
pub enum Effect {
    /// Open a port, and reply with `Listening`.
    Listen {
        /// Which.
        port: Port,
        /// The number to take if it is free, or 0 for any.
        preferred: u16,
    },
    /// Close the port for browsers before the next effect. Their connections carry on.
    StopServingBrowsers,
    /// Replace the QUIC port's socket with a new one of the same number, and have the station look at the networks again.
    /// Connections carry on.
    RenewSockets,
    /// Connect to the nearest of these relays, and take calls there. Report [`Input::Home`](crate::Input::Home).
    OpenStation(Vec<RelayUrl>),
    /// Also take calls for this spoken code at this relay, in place of any other code. Connections carry on.
    AnswerSpoken(Option<(SpokenCode, RelayUrl)>),
    /// Leave the relays, and end every connection over the internet once its frames have gone.
    CloseStation,
    /// Reply with `Addresses`.
    ReadAddresses,
    /// Try for a few seconds to connect, and report [`Input::Dialled`](crate::Input::Dialled).
    Dial(ConnectionId, Target),
    /// The same from the station, which is open. The device checks the certificate.
    DialRelay(ConnectionId, RelayDial),
    /// Send these frames in order. If any cannot be sent, the connection must end.
    Send(ConnectionId, Vec<String>),
    /// End a connection once its frames have gone, or stop dialling it.
    Close(ConnectionId),
    /// Make and store a new certificate, close the QUIC port, and reply with `Certificate`. On failure, change nothing.
    ReplaceCertificate,
    /// Make these changes to the store, and reply with `Written`.
    Write(Box<Write>),
    /// Read the current version of the document of this name, and report [`Input::Read`](crate::Input::Read).
    Read(String),
    /// Pass this to the screen.
    Show(Update),
    /// The last effect: the device has shut down.
    Stop,
}

/// Names a connection. No name is used twice in one run.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum ConnectionId {
    /// Numbered by the driver.
    Incoming(u64),
    /// Numbered by the device.
    Outgoing(u64),
}

/// The effects that the driver has yet to take.
#[derive(Debug, Default)]
pub(crate) struct Effects {
    queue: VecDeque<Effect>,
    dials: u64,
}

impl Effects {
    pub fn push(&mut self, effect: Effect) {
        self.queue.push_back(effect);
    }

    pub fn is_empty(&self) -> bool {
        self.queue.is_empty()
    }

    pub fn pop(&mut self) -> Option<Effect> {
        self.queue.pop_front()
    }

    pub fn dial(&mut self, target: &Target) -> ConnectionId {
        self.next_dial(|connection| Effect::Dial(connection, target.clone()))
    }

    pub fn dial_relay(&mut self, dial: RelayDial) -> ConnectionId {
        self.next_dial(|connection| Effect::DialRelay(connection, dial))
    }

    fn next_dial(&mut self, effect: impl FnOnce(ConnectionId) -> Effect) -> ConnectionId {
        self.dials += 1;
        let connection = ConnectionId::Outgoing(self.dials);
        self.push(effect(connection));
        connection
    }

    pub fn send(&mut self, connection: ConnectionId, messages: impl IntoIterator<Item = impl Serialize>) {
        let frames: Vec<_> = messages.into_iter().filter_map(|message| serde_json::to_string(&message).ok()).collect();
        if !frames.is_empty() {
            self.push(Effect::Send(connection, frames));
        }
    }

    pub fn close(&mut self, connection: ConnectionId) {
        self.push(Effect::Close(connection));
    }

    /// Tells a caller or a seat why not, and hangs up.
    pub fn turn_away(&mut self, connection: ConnectionId, why: impl Into<Refusal>) {
        self.send(connection, [ToSeat::TurnedAway(why.into())]);
        self.close(connection);
    }
}
