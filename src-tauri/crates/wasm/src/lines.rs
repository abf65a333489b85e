//! Turns a device's effects into orders for the relay's module, and that module's reports into inputs.

use two_keys_code::{RelayDial, RelayHost, RelayUrl};
use two_keys_device::{ConnectionId, Credentials, DialFailure, Effect, Input, LinkRoute};
use two_keys_link::Identity;
use two_keys_wasm_wire::{Line, Order, Report};

/// `None` for an effect that is not the relay's. A page never answers a local dial, and the device ends that in time.
pub(crate) fn order_of(effect: Effect, identity: &Identity) -> Option<Order> {
    let names = |relays: Vec<RelayUrl>| relays.iter().map(RelayUrl::to_string).collect();
    Some(match effect {
        Effect::OpenStation(relays) => Order::OpenStation { identity: identity.to_text(), relays: names(relays) },
        Effect::AnswerSpoken(spoken) => {
            Order::AnswerSpoken(spoken.map(|(code, relay)| (code.to_string(), relay.to_string())))
        }
        Effect::CloseStation => Order::CloseStation,
        Effect::RenewSockets => Order::RenewSockets,
        Effect::DialRelay(id, RelayDial { host, relays }) => match host {
            RelayHost::Id(host) => Order::DialId(line_of(id), host, names(relays)),
            RelayHost::Spoken(code) => Order::DialSpoken(line_of(id), code.to_string(), names(relays)),
        },
        Effect::Send(id, frames) => Order::Send(line_of(id), frames),
        Effect::Close(id) => Order::Close(line_of(id)),
        _ => return None,
    })
}

pub(crate) fn input_of(report: Report) -> Input {
    let credentials =
        |peer: [u8; 32]| Credentials { fingerprint: peer.into(), digits: String::new(), route: LinkRoute::Relay };
    match report {
        Report::Home(relay) => Input::Home(relay.and_then(|relay| relay.parse().ok())),
        Report::Accepted(line, peer) => Input::Accepted(id_of(line), Some(credentials(peer))),
        Report::Dialled(line, peer) => Input::Dialled(id_of(line), peer.map(credentials).ok_or(DialFailure::NoAnswer)),
        Report::Frame(line, frame) => Input::Frame(id_of(line), frame.into()),
        Report::Receiving(line) => Input::Receiving(id_of(line)),
        Report::Closed(line) => Input::Closed(id_of(line)),
    }
}

fn line_of(id: ConnectionId) -> Line {
    match id {
        ConnectionId::Incoming(number) => number.cast_signed(),
        ConnectionId::Outgoing(number) => -number.cast_signed(),
    }
}

fn id_of(line: Line) -> ConnectionId {
    let kind = if line > 0 { ConnectionId::Incoming } else { ConnectionId::Outgoing };
    kind(line.unsigned_abs())
}
