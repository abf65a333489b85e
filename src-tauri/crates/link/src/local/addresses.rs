//! Asks the system which addresses this device has, and what kind of interface each is on.

use std::net::{IpAddr, Ipv4Addr, Ipv6Addr, UdpSocket};

use if_addrs::IfAddr;

use super::ranking::{Candidate, rank};

/// Kept for documentation, so only a default route leads to them.
const FAR_AWAY: [IpAddr; 2] =
    [IpAddr::V4(Ipv4Addr::new(203, 0, 113, 1)), IpAddr::V6(Ipv6Addr::new(0x2001, 0xdb8, 0xffff, 0, 0, 0, 0, 1))];

/// The addresses to advertise, best first: just `only` if it names one, and loopback if there is no local network.
pub fn local_addresses(only: Option<IpAddr>) -> Vec<IpAddr> {
    if let Some(only) = only.filter(|ip| !ip.is_unspecified()) {
        return vec![only];
    }
    let (interfaces, sources) = (if_addrs::get_if_addrs().unwrap_or_default(), FAR_AWAY.map(source_towards));
    let candidate = |interface: &if_addrs::Interface| Candidate {
        name: interface.name.clone(),
        ip: interface.ip(),
        prefix_length: match &interface.addr {
            IfAddr::V4(address) => address.prefixlen,
            IfAddr::V6(address) => address.prefixlen,
        },
        is_running: interface.is_oper_up(),
        is_point_to_point: interface.is_p2p(),
        is_routed: interfaces.iter().any(|other| other.name == interface.name && sources.contains(&Some(other.ip()))),
        is_spare: is_spare(interface.ip()),
    };
    let usable = |candidate: &Candidate| only.is_none_or(|any| any.is_ipv6() || candidate.ip.is_ipv4());
    rank(interfaces.iter().map(candidate).filter(usable).collect())
}

/// An interface often has several IPv6 addresses, and replies leave from just one. QUIC ignores a reply from any but
/// the address that was dialled.
fn is_spare(ip: IpAddr) -> bool {
    let IpAddr::V6(own) = ip else { return false };
    source_towards(Ipv6Addr::from_bits(own.to_bits() ^ 0x5555).into()).is_some_and(|source| source != ip)
}

/// Connecting a UDP socket asks the system which address it would use, and sends nothing.
fn source_towards(destination: IpAddr) -> Option<IpAddr> {
    let any: IpAddr = if destination.is_ipv4() { Ipv4Addr::UNSPECIFIED.into() } else { Ipv6Addr::UNSPECIFIED.into() };
    let socket = UdpSocket::bind((any, 0)).ok()?;
    socket.connect((destination, 9)).ok()?;
    Some(socket.local_addr().ok()?.ip())
}
