//! Picks the few addresses of this device that a partner in the same room is most likely to reach.

use std::net::{IpAddr, Ipv4Addr};

use two_keys_code::MAX_ADDRESSES;

/// IPv6 gets this many of the places even when IPv4 could fill them all, and no more, since each is four times the size.
const MAX_IPV6: usize = 2;

/// How the names of interfaces start. Mobile data cannot be told by its flags: Qualcomm's is an ordinary /29.
const MOBILE: &[&str] = &["rmnet", "r_rmnet", "rev_rmnet", "ccmni", "seth_", "sipa_eth", "pdp_ip", "ww", "cellular"];
const HOTSPOT: &[&str] = &["ap0", "ap_br_", "softap", "swlan", "wlan1", "wlan2"];
const TUNNEL: &[&str] = &["tun", "utun", "tap", "wg", "ipsec", "tailscale", "zt"];
const VIRTUAL: &[&str] =
    &["docker", "br-", "bridge", "veth", "virbr", "lxc", "lxd", "cni", "podman", "vbox", "vmnet", "vmware", "vnic"];
/// What an iPhone and Windows call themselves on their own hotspots.
const HOTSPOT_ADDRESSES: [Ipv4Addr; 2] = [Ipv4Addr::new(172, 20, 10, 1), Ipv4Addr::new(192, 168, 137, 1)];

pub(crate) struct Candidate {
    /// The interface's.
    pub name: String,
    pub ip: IpAddr,
    pub prefix_length: u8,
    pub is_running: bool,
    pub is_point_to_point: bool,
    /// A default route leads through its interface.
    pub is_routed: bool,
    /// Replies would leave from another address.
    pub is_spare: bool,
}

/// Best first.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Kind {
    /// Switching one on is as good as saying where the partner is.
    Hotspot,
    Routed,
    Other,
    Virtual,
    Tunnel,
    /// Two devices on one link with no DHCP.
    SelfAssigned,
    /// No partner can reach it, and trying would send packets out of their network, so it is left out.
    Mobile,
}

impl Candidate {
    fn kind(&self) -> Kind {
        let name = self.name.to_lowercase();
        let is_named = |starts: &[&str]| starts.iter().any(|start| name.starts_with(start));
        match self.ip {
            _ if is_named(MOBILE) => Kind::Mobile,
            IpAddr::V4(ip) if ip.is_link_local() => Kind::SelfAssigned,
            IpAddr::V4(_) if self.prefix_length > 29 => Kind::Tunnel,
            _ if self.is_point_to_point || is_named(TUNNEL) => Kind::Tunnel,
            IpAddr::V4(ip) if HOTSPOT_ADDRESSES.contains(&ip) => Kind::Hotspot,
            _ if self.is_routed => Kind::Routed,
            _ if is_named(HOTSPOT) => Kind::Hotspot,
            _ if is_named(VIRTUAL) => Kind::Virtual,
            _ => Kind::Other,
        }
    }

    fn is_of_use(&self) -> bool {
        match self.ip {
            // 192.0.0.0/29 is a phone's private bridge to an IPv6-only carrier.
            IpAddr::V4(ip) => !(ip.is_loopback() || matches!(ip.octets(), [192, 0, 0, 0..8])),
            // A link-local address means nothing without the guest's own interface number.
            IpAddr::V6(ip) => !(ip.is_loopback() || ip.is_unicast_link_local()),
        }
    }

    fn range(&self) -> u8 {
        match self.ip {
            // Container bridges favour 172.16/12.
            IpAddr::V4(ip) if ip.is_private() => u8::from(ip.octets()[0] == 172 && self.prefix_length < 24),
            IpAddr::V4(_) => 2,
            IpAddr::V6(_) => 3,
        }
    }
}

/// Loopback alone means that there is no local network.
pub(crate) fn rank(mut candidates: Vec<Candidate>) -> Vec<IpAddr> {
    candidates.retain(|candidate| candidate.is_of_use() && candidate.kind() != Kind::Mobile);
    if candidates.is_empty() {
        return vec![Ipv4Addr::LOCALHOST.into()];
    }
    candidates.sort_by_cached_key(|it| (!it.is_running, it.kind(), it.range(), it.is_spare));
    let mut ranked: Vec<IpAddr> = Vec::new();
    let ipv6_places = candidates.iter().filter(|candidate| candidate.ip.is_ipv6()).count().min(MAX_IPV6);
    for Candidate { ip, .. } in candidates {
        let places = if ip.is_ipv6() { ipv6_places } else { MAX_ADDRESSES - ipv6_places };
        if !ranked.contains(&ip) && ranked.iter().filter(|taken| taken.is_ipv6() == ip.is_ipv6()).count() < places {
            ranked.push(ip);
        }
    }
    ranked
}

#[cfg(test)]
mod tests;
