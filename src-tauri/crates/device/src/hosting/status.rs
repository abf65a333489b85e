//! What the host's screen says about its table: the codes to show, who is there, and why nobody has come.

use two_keys_code::{FullCode, JoinCode, Target};
use two_keys_rules::Refusal;

use super::Hosting;
use crate::context::Context;
use crate::messages::LinkProblem;
use crate::{InternetStatus, Invitation, Knock, Link, LinkStatus, Seating};

const OFFER_HELP_AFTER_MS: u64 = 40_000;

impl Hosting {
    pub fn link(&self, cx: &Context) -> Link {
        let status = match self.seating {
            Seating::Solo => LinkStatus::Idle,
            _ if (0..2).any(|seat| self.host.player(seat).is_none() || self.host.has_left(seat)) => LinkStatus::Waiting,
            _ if (0..2).any(|seat| self.host.is_away(seat)) => LinkStatus::Reconnecting,
            _ if self.is_anybody_arriving() => match self.visitors.iter().any(|visitor| visitor.is_returning) {
                true => LinkStatus::Reconnecting,
                false => LinkStatus::Waiting,
            },
            _ => LinkStatus::Connected,
        };
        let port = if self.is_networked() { cx.network.quic_port } else { None };
        let code = port.map(|port| JoinCode {
            target: Target { addresses: cx.network.addresses.clone(), port, pin: cx.fingerprint.pin() },
            secret: u128::from_str_radix(self.door.secret(), 16).ok(),
        });
        let invitations = code.as_ref().map(|code| self.invitations(&code.target, cx)).unwrap_or_default();
        let next_invitation = invitations.iter().find(|invitation| invitation.player.is_none()).or(invitations.first());
        let knock = self.knocker.as_ref().and_then(|knocker| {
            Some(Knock {
                name: knocker.hello.player.as_ref()?.called().to_owned(),
                digits: knocker.credentials.as_ref()?.digits.clone(),
            })
        });
        let (partner, internet) = (self.partner(), cx.internet.is_on().then(|| cx.internet.target()).flatten());
        let written = code.map(|local| self.codes.write(FullCode { local, internet }, &cx.internet));
        let (code, short) = written.map(|written| (written.invitation, written.short)).unzip();
        let link = Link {
            status,
            seating: self.seating,
            partner: partner.map(|partner| partner.called().to_owned()),
            partner_id: partner.map(|partner| partner.id.clone()),
            short_code: short.flatten().filter(|_| !cx.network.is_offline() || !cx.internet.is_on()),
            code,
            spoken_code: self
                .spoken
                .code()
                .filter(|_| !cx.internet.is_out_of_reach(cx.now.ms))
                .map(|code| code.to_string()),
            route: self.route(),
            browser_urls: next_invitation.map(|invitation| invitation.urls.clone()).unwrap_or_default(),
            invitations,
            knock,
            ..Link::default()
        };
        link.with_problem(self.problem(status, cx).map(Refusal::from))
    }

    fn is_anybody_arriving(&self) -> bool {
        (0..2).any(|seat| self.host.is_arriving(seat))
    }

    fn invitations(&self, target: &Target, cx: &Context) -> Vec<Invitation> {
        let Some(web_port) = cx.network.web_port else { return Vec::new() };
        let invitation = |(seat, token): (usize, &str)| {
            let name = self.host.player(seat).map(|player| player.called().to_owned());
            Invitation {
                urls: target.browser_urls(web_port, u128::from_str_radix(token, 16).unwrap_or_default()),
                player: name.clone().filter(|_| self.visitors[seat].has_come && !self.host.has_left(seat)),
                awaited: name.filter(|_| self.host.is_away(seat)),
            }
        };
        self.door.tokens().map(invitation).collect()
    }

    fn problem(&self, status: LinkStatus, cx: &Context) -> Option<LinkProblem> {
        let has_waited_long = cx.now.ms >= self.opened_at + OFFER_HELP_AFTER_MS;
        let departed = (0..2).filter(|&seat| self.host.has_left(seat)).find_map(|seat| self.host.player(seat));
        if let Some(departed) = departed {
            return Some(LinkProblem::PartnerLeft { name: departed.called().to_owned() });
        }
        let is_for_browsers = self.door.tokens().next().is_some();
        let is_online = !is_for_browsers
            && matches!(cx.internet.status(cx.now.ms), InternetStatus::Connecting | InternetStatus::Ready);
        match status {
            LinkStatus::Waiting | LinkStatus::Reconnecting if cx.internet.is_the_only_way() && !is_online => None,
            LinkStatus::Waiting | LinkStatus::Reconnecting if cx.network.is_offline() && !is_online => {
                Some(LinkProblem::NoNetwork)
            }
            LinkStatus::Waiting if self.knocker.is_none() && !self.is_anybody_arriving() && has_waited_long => {
                Some(match is_online {
                    true if cx.internet.is_the_only_way() => LinkProblem::NobodyCameToThePage,
                    true => LinkProblem::NobodyCameOnline,
                    false => LinkProblem::NobodyCame,
                })
            }
            _ => None,
        }
    }
}
