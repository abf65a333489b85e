//! The dials and connections between devices. Each frame waits with the time at which it arrives.

use std::collections::VecDeque;
use std::net::IpAddr;

use two_keys_code::Target;
use two_keys_device::{ConnectionId, Credentials, DialFailure, Input};

/// How long the native driver tries.
const DIAL_MS: u64 = 4000;

#[derive(Default)]
pub(super) struct Network {
    dials: Vec<Dial>,
    /// Each connection has two, until one is closed.
    ends: Vec<End>,
    connections: u64,
}

/// How a node looks from outside.
pub(super) struct Endpoint {
    pub address: IpAddr,
    /// `None` while no call can get in.
    pub port: Option<u16>,
    pub credentials: Credentials,
}

struct Dial {
    node: usize,
    id: ConnectionId,
    target: Target,
    gives_up_at: u64,
}

struct End {
    connection: u64,
    node: usize,
    id: ConnectionId,
    inbox: VecDeque<(u64, Input)>,
}

impl Network {
    pub fn dial(&mut self, node: usize, id: ConnectionId, target: Target, now: u64) {
        self.dials.push(Dial { node, id, target, gives_up_at: now + DIAL_MS });
    }

    pub fn has_dials(&self) -> bool {
        !self.dials.is_empty()
    }

    /// Ends a dial that can reach a node or has run out of time, and returns what its own node is told.
    pub fn answer_a_dial(&mut self, nodes: &[Endpoint], now: u64) -> Option<(usize, Input)> {
        let credentials = |node: usize| nodes[node].credentials.clone();
        let host_of = |Dial { target, .. }: &Dial| {
            nodes.iter().position(|node| target.addresses.contains(&node.address) && node.port == Some(target.port))
        };
        let at = self.dials.iter().position(|dial| host_of(dial).is_some() || dial.gives_up_at <= now)?;
        let dial = self.dials.remove(at);
        let outcome = match host_of(&dial) {
            None => Err(DialFailure::NoAnswer),
            Some(host) if !dial.target.pin.matches(&credentials(host).fingerprint) => {
                Err(DialFailure::WrongCertificate)
            }
            Some(host) => {
                self.connections += 1;
                let (connection, id) = (self.connections, ConnectionId::Incoming(self.connections));
                let accepted = Input::Accepted(id, Some(credentials(dial.node)));
                self.ends.push(End { connection, node: host, id, inbox: [(now, accepted)].into() });
                self.ends.push(End { connection, node: dial.node, id: dial.id, inbox: VecDeque::new() });
                Ok(credentials(host))
            }
        };
        Some((dial.node, Input::Dialled(dial.id, outcome)))
    }

    pub fn send(&mut self, node: usize, id: ConnectionId, frames: Vec<String>, arrives_at: u64) {
        if let Some(far) = self.far_end(node, id) {
            far.inbox.extend(frames.into_iter().map(|frame| (arrives_at, Input::Frame(far.id, frame.into()))));
        }
    }

    pub fn close(&mut self, node: usize, id: ConnectionId, arrives_at: u64) {
        if let Some(far) = self.far_end(node, id) {
            far.inbox.push_back((arrives_at, Input::Closed(far.id)));
        }
        self.ends.retain(|end| (end.node, end.id) != (node, id));
        self.dials.retain(|dial| (dial.node, dial.id) != (node, id));
    }

    /// The next thing that has reached a node.
    pub fn receive(&mut self, node: usize, now: u64) -> Option<Input> {
        let mut ends = self.ends.iter_mut().filter(|end| end.node == node);
        ends.find_map(|end| end.inbox.pop_front_if(|(at, _)| *at <= now)).map(|(_, input)| input)
    }

    /// The frames that are on their way to a node.
    pub fn frames_to(&self, node: usize) -> impl Iterator<Item = &[u8]> {
        let inputs = self.ends.iter().filter(move |end| end.node == node).flat_map(|end| &end.inbox);
        inputs.filter_map(|(_, input)| if let Input::Frame(_, frame) = input { Some(&frame[..]) } else { None })
    }

    /// The connection that a node has open, by its own name for it.
    pub fn connection_of(&self, node: usize) -> Option<ConnectionId> {
        self.ends.iter().rfind(|end| end.node == node).map(|end| end.id)
    }

    /// Loses every connection, with all that was on its way, and tells nobody.
    pub fn cut(&mut self) {
        self.ends.clear();
    }

    /// Loses a node's dials and connections, and tells nobody.
    pub fn forget(&mut self, node: usize) {
        self.ends.retain(|end| end.node != node);
        self.dials.retain(|dial| dial.node != node);
    }

    fn far_end(&mut self, node: usize, id: ConnectionId) -> Option<&mut End> {
        let connection = self.ends.iter().find(|end| (end.node, end.id) == (node, id))?.connection;
        self.ends.iter_mut().find(|end| end.connection == connection && end.node != node)
    }
}
