//! What the host's screen says about its table: the codes to show, who is there, and why nobody has come.

use std::net::IpAddr;

use two_keys_link::{JoinCode, Pin, Target};
use two_keys_rules::Refusal;

use super::Hosting;
use crate::{Invitation, Knock, Link, LinkStatus, Seating};

const OFFER_HELP_AFTER_MS: u64 = 40_000;

impl Hosting {
    /// `port` is the QUIC port, if it is open.
    pub fn link(&self, pin: Pin, port: Option<u16>, now: u64) -> Link {
        let status = match self.seating {
            Seating::Solo => LinkStatus::Idle,
            _ if (0..2).any(|seat| self.host.player(seat).is_none()) => LinkStatus::Waiting,
            _ if (0..2).any(|seat| self.host.is_away(seat)) => LinkStatus::Reconnecting,
            _ => LinkStatus::Connected,
        };
        let code = port.filter(|_| self.is_networked()).map(|port| JoinCode {
            target: Target { addresses: self.addresses.clone(), port, pin },
            secret: u128::from_str_radix(self.door.secret(), 16).ok(),
        });
        let invitations = code.as_ref().map(|code| self.invitations(&code.target)).unwrap_or_default();
        let next_invitation = invitations.iter().find(|invitation| invitation.player.is_none()).or(invitations.first());
        let knock = self.knocker.as_ref().and_then(|knocker| {
            Some(Knock {
                name: knocker.hello.player.as_ref()?.called().to_owned(),
                digits: knocker.credentials.digits.clone(),
            })
        });
        // The owner's partner, whoever holds a shared device.
        let partner = self.local().and(self.host.player(1));
        let link = Link {
            status,
            seating: self.seating,
            partner: partner.map(|partner| partner.called().to_owned()),
            partner_id: partner.map(|partner| partner.id.clone()),
            code: code.as_ref().map(JoinCode::to_string),
            short_code: code.and_then(|code| code.short()),
            browser_urls: next_invitation.map(|invitation| invitation.urls.clone()).unwrap_or_default(),
            invitations,
            knock,
            ..Link::default()
        };
        link.with_problem(self.problem(status, now))
    }

    fn invitations(&self, target: &Target) -> Vec<Invitation> {
        let Some(web) = &self.web else { return Vec::new() };
        let invitation = |(seat, token)| Invitation {
            urls: target.browser_urls(web.server.port(), u128::from_str_radix(token, 16).unwrap_or_default()),
            player: self.host.player(seat).map(|player| player.called().to_owned()),
        };
        self.door.tokens().map(invitation).collect()
    }

    fn problem(&self, status: LinkStatus, now: u64) -> Option<Refusal> {
        if !matches!(status, LinkStatus::Waiting | LinkStatus::Reconnecting) {
            None
        } else if self.bind.is_none() && self.addresses.iter().all(IpAddr::is_loopback) {
            Some(Refusal::new(
                "no-network",
                "This device is on no network. Join a Wi-Fi network, or switch on its hotspot.",
            ))
        } else if status == LinkStatus::Waiting && self.knocker.is_none() && now >= self.opened_at + OFFER_HELP_AFTER_MS
        {
            let message = "Nobody has arrived yet. If your partner has scanned the code, the network is probably keeping \
                your devices apart. One phone's hotspot cures that.";
            Some(Refusal::new("nobody-came", message))
        } else {
            None
        }
    }
}
