//! Picks the few addresses of this device that a partner in the same room is most likely to reach.

use std::net::{IpAddr, Ipv4Addr, Ipv6Addr, UdpSocket};

use if_addrs::IfAddr;
use two_keys_code::MAX_ADDRESSES;

/// IPv6 gets this many of the places even when IPv4 could fill them all, and no more, since each is four times the size.
const MAX_IPV6: usize = 2;

/// The addresses to advertise, best first: just `only` if it names one, and loopback if there is nothing else.
pub fn local_addresses(only: Option<IpAddr>) -> Vec<IpAddr> {
    if let Some(only) = only.filter(|ip| !ip.is_unspecified()) {
        return vec![only];
    }
    let candidate = |interface: if_addrs::Interface| Candidate {
        ip: interface.ip(),
        is_running: interface.is_oper_up(),
        is_tunnel: interface.is_p2p(),
        is_spare: is_spare(interface.ip()),
        prefix_length: match interface.addr {
            IfAddr::V4(address) => address.prefixlen,
            IfAddr::V6(address) => address.prefixlen,
        },
    };
    let usable = |candidate: &Candidate| only.is_none_or(|any| any.is_ipv6() || candidate.ip.is_ipv4());
    rank(if_addrs::get_if_addrs().unwrap_or_default().into_iter().map(candidate).filter(usable).collect())
}

struct Candidate {
    ip: IpAddr,
    is_running: bool,
    /// Point to point, as VPNs and mobile data are.
    is_tunnel: bool,
    is_spare: bool,
    prefix_length: u8,
}

/// An interface often has several IPv6 addresses, and replies leave from just one. QUIC ignores a reply from any but
/// the address that was dialled. Connecting a UDP socket asks the system which it would use, and sends nothing.
fn is_spare(ip: IpAddr) -> bool {
    let IpAddr::V6(own) = ip else { return false };
    let neighbour = Ipv6Addr::from_bits(own.to_bits() ^ 0x5555);
    let source = UdpSocket::bind((Ipv6Addr::UNSPECIFIED, 0)).and_then(|socket| {
        socket.connect((neighbour, 9))?;
        socket.local_addr()
    });
    source.is_ok_and(|source| source.ip() != ip)
}

fn rank(mut candidates: Vec<Candidate>) -> Vec<IpAddr> {
    candidates.retain(|candidate| match candidate.ip {
        // 192.0.0.0/29 is a phone's private bridge to an IPv6-only carrier.
        IpAddr::V4(ip) => !(ip.is_loopback() || ip.is_link_local() || matches!(ip.octets(), [192, 0, 0, 0..8])),
        // A link-local address means nothing without the guest's own interface number.
        IpAddr::V6(ip) => !(ip.is_loopback() || ip.is_unicast_link_local()),
    });
    candidates.sort_by_key(|&Candidate { ip, is_running, is_tunnel, is_spare, prefix_length }| {
        let (range, has_no_neighbours) = match ip {
            // Container bridges favour 172.16/12, but so does an iPhone's hotspot, with a small subnet.
            IpAddr::V4(ip) if ip.is_private() => {
                (u8::from(ip.octets()[0] == 172 && prefix_length < 24), prefix_length > 29)
            }
            IpAddr::V4(_) => (2, prefix_length > 29),
            IpAddr::V6(_) => (3, false),
        };
        (!is_running, is_tunnel || has_no_neighbours, range, is_spare)
    });
    let mut ranked: Vec<IpAddr> = Vec::new();
    let ipv6_places = candidates.iter().filter(|candidate| candidate.ip.is_ipv6()).count().min(MAX_IPV6);
    for Candidate { ip, .. } in candidates {
        let places = if ip.is_ipv6() { ipv6_places } else { MAX_ADDRESSES - ipv6_places };
        if !ranked.contains(&ip) && ranked.iter().filter(|taken| taken.is_ipv6() == ip.is_ipv6()).count() < places {
            ranked.push(ip);
        }
    }
    if ranked.is_empty() { vec![Ipv4Addr::LOCALHOST.into()] } else { ranked }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn ranked(interfaces: &[&str]) -> Vec<String> {
        let candidate = |text: &&str| {
            let words: Vec<&str> = text.split(['/', ' ']).collect();
            let (is_running, is_tunnel) = (!words.contains(&"down"), words.contains(&"tunnel"));
            Candidate {
                ip: words[0].parse().unwrap(),
                prefix_length: words[1].parse().unwrap(),
                is_running,
                is_tunnel,
                is_spare: false,
            }
        };
        rank(interfaces.iter().map(candidate).collect()).iter().map(IpAddr::to_string).collect()
    }

    #[test]
    fn the_room_comes_before_bridges_tunnels_and_dead_interfaces() {
        let all = ["10.9.0.1/24 down", "10.8.0.2/24 tunnel", "2001:db8::5/64", "172.17.0.1/16", "172.20.10.1/28"];
        assert_eq!(ranked(&all), ["172.20.10.1", "172.17.0.1", "2001:db8::5", "10.8.0.2", "10.9.0.1"]);
    }

    #[test]
    fn loopback_is_offered_only_when_nothing_else_is_of_use() {
        assert_eq!(ranked(&["127.0.0.1/8", "169.254.3.4/16", "192.0.0.4/29", "fe80::1/64", "::1/128"]), ["127.0.0.1"]);
        assert_eq!(ranked(&["127.0.0.1/8", "192.168.1.7/24"]), ["192.168.1.7"]);
    }

    #[test]
    fn thirty_interfaces_leave_room_for_wifi_and_ipv6() {
        let mut many: Vec<String> =
            (0..30).flat_map(|n| [format!("172.18.{n}.1/20"), format!("fd00::{n}/64")]).collect();
        many.push("192.168.1.7/24".into());
        let ranked = ranked(&many.iter().map(String::as_str).collect::<Vec<_>>());
        assert_eq!(ranked, ["192.168.1.7", "172.18.0.1", "172.18.1.1", "172.18.2.1", "fd00::", "fd00::1"]);
    }
}
