//! The dials and connections between devices. Each frame waits with the time at which it arrives.

use std::collections::VecDeque;
use std::net::IpAddr;

use two_keys_code::{RelayId, RelayUrl, SpokenCode, Target};
use two_keys_device::{ConnectionId, Credentials, DialFailure, Input, LinkRoute, RelayDial, RelayHost};

/// How long the native driver tries, on the local network and through a relay.
const DIAL_MS: u64 = 4000;
const RELAY_DIAL_MS: u64 = 14_000;
/// How often it reports a frame that is still arriving.
const PART_MS: u64 = 250;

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
    pub room: u8,
    /// `None` while no call can get in.
    pub port: Option<u16>,
    pub credentials: Credentials,
    pub id: RelayId,
    /// The relay that its station is connected to.
    pub home: Option<RelayUrl>,
    pub spoken: Option<SpokenCode>,
}

pub(super) enum Way {
    Local(Target),
    Relay(RelayDial),
}

struct Dial {
    node: usize,
    id: ConnectionId,
    way: Way,
    gives_up_at: u64,
}

struct End {
    connection: u64,
    node: usize,
    far_node: usize,
    id: ConnectionId,
    route: LinkRoute,
    inbox: VecDeque<(u64, Input)>,
}

impl Dial {
    fn reaches(&self, from: &Endpoint, host: &Endpoint) -> bool {
        match &self.way {
            Way::Local(target) => {
                from.room == host.room && target.addresses.contains(&host.address) && host.port == Some(target.port)
            }
            Way::Relay(dial) => {
                let is_theirs = match dial.host {
                    RelayHost::Id(id) => id == host.id,
                    RelayHost::Spoken(code) => Some(code) == host.spoken,
                };
                is_theirs && from.home.is_some() && host.home.as_ref().is_some_and(|home| dial.relays.contains(home))
            }
        }
    }
}

impl Network {
    pub fn dial(&mut self, node: usize, id: ConnectionId, way: Way, now: u64) {
        let patience = if let Way::Local(_) = way { DIAL_MS } else { RELAY_DIAL_MS };
        self.dials.push(Dial { node, id, way, gives_up_at: now + patience });
    }

    pub fn has_dials(&self) -> bool {
        !self.dials.is_empty()
    }

    /// Ends a dial that can reach a node or has run out of time, and returns what its own node is told.
    pub fn answer_a_dial(&mut self, nodes: &[Endpoint], now: u64) -> Option<(usize, Input)> {
        let host_of = |dial: &Dial| nodes.iter().position(|host| dial.reaches(&nodes[dial.node], host));
        let at = self.dials.iter().position(|dial| host_of(dial).is_some() || dial.gives_up_at <= now)?;
        let dial = self.dials.remove(at);
        let route = if let Way::Local(_) = dial.way { LinkRoute::Local } else { LinkRoute::Relay };
        let credentials = |node: usize| Credentials { route, ..nodes[node].credentials.clone() };
        let outcome = match (host_of(&dial), &dial.way) {
            (None, _) => Err(DialFailure::NoAnswer),
            (Some(host), Way::Local(target)) if !target.pin.matches(&credentials(host).fingerprint) => {
                Err(DialFailure::WrongCertificate)
            }
            (Some(host), _) => {
                self.connections += 1;
                let (connection, id) = (self.connections, ConnectionId::Incoming(self.connections));
                let inbox = [(now, Input::Accepted(id, Some(credentials(dial.node))))].into();
                self.ends.push(End { connection, node: host, far_node: dial.node, id, route, inbox });
                self.ends.push(End {
                    connection,
                    node: dial.node,
                    far_node: host,
                    id: dial.id,
                    route,
                    inbox: [].into(),
                });
                Ok(credentials(host))
            }
        };
        Some((dial.node, Input::Dialled(dial.id, outcome)))
    }

    /// With a `speed`, in bytes a second, each frame waits for those before it and arrives bit by bit.
    pub fn send(&mut self, node: usize, id: ConnectionId, frames: Vec<String>, arrives_at: u64, speed: Option<u64>) {
        let Some(far) = self.far_end(node, id) else { return };
        for frame in frames {
            let begins_at =
                far.inbox.back().filter(|_| speed.is_some()).map_or(arrives_at, |(at, _)| arrives_at.max(*at));
            let ends_at = begins_at + speed.map_or(0, |speed| frame.len() as u64 * 1000 / speed);
            let parts = (begins_at + PART_MS..ends_at).step_by(PART_MS as usize);
            far.inbox.extend(parts.map(|at| (at, Input::Receiving(far.id))));
            far.inbox.push_back((ends_at, Input::Frame(far.id, frame.into())));
        }
    }

    pub fn close(&mut self, node: usize, id: ConnectionId, arrives_at: u64) {
        if let Some(far) = self.far_end(node, id) {
            far.inbox.push_back((arrives_at, Input::Closed(far.id)));
        }
        self.ends.retain(|end| (end.node, end.id) != (node, id));
        self.dials.retain(|dial| (dial.node, dial.id) != (node, id));
    }

    /// Ends a node's connections and dials through a relay, and returns what it is told of that.
    pub fn close_station(&mut self, node: usize, arrives_at: u64) -> Vec<Input> {
        let ends = self.ends.iter().filter(|end| end.node == node && end.route != LinkRoute::Local);
        let dials = self.dials.iter().filter(|dial| dial.node == node && matches!(dial.way, Way::Relay(_)));
        let ended = ends.map(|end| (end.id, Input::Closed(end.id)));
        let ended: Vec<_> =
            ended.chain(dials.map(|dial| (dial.id, Input::Dialled(dial.id, Err(DialFailure::NoAnswer))))).collect();
        ended.into_iter().map(|(id, input)| (self.close(node, id, arrives_at), input).1).collect()
    }

    /// The next thing that has reached a node, on a connection whose route to the far node `is_clear`.
    pub fn receive(&mut self, node: usize, now: u64, is_clear: impl Fn(LinkRoute, usize) -> bool) -> Option<Input> {
        let mut ends = self.ends.iter_mut().filter(|end| end.node == node && is_clear(end.route, end.far_node));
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
