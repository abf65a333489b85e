//! What a guest's screen says about its link, and why the host cannot be reached.

use super::Destination;
use super::line::Line;
use super::seat::{Joining, OFFER_HELP_AFTER_MS};
use crate::context::Context;
use crate::messages::LinkProblem;
use crate::{Link, LinkStatus, Seating};

impl Joining {
    pub fn link(&self, cx: &Context) -> Link {
        let digits = self.line().filter(|line| line.is_knocking).map(|line| line.digits.clone());
        let status = match self.guest.view() {
            _ if self.guest.is_seated() => LinkStatus::Connected,
            Some(_) => LinkStatus::Reconnecting,
            None => LinkStatus::Connecting,
        };
        let is_overdue = cx.now.ms >= self.trying_since + OFFER_HELP_AFTER_MS;
        let needs_help = is_overdue && status != LinkStatus::Connected && !self.line().is_some_and(Line::has_spoken);
        let host = self.guest.partner();
        let (partner, partner_id) = host.map(|host| (host.called().to_owned(), host.id.clone())).unzip();
        let route = self.line().filter(|_| self.guest.is_seated()).map(|line| line.route);
        Link { status, seating: Seating::Guest, partner, partner_id, digits, route, ..Link::default() }
            .with_problem(needs_help.then(|| self.problem(cx).into()))
    }

    fn problem(&self, cx: &Context) -> LinkProblem {
        let is_dialling_a_relay = self.destination.relay_dial(false, cx).is_some();
        match &self.destination {
            Destination::Spoken(_) if !is_dialling_a_relay => LinkProblem::InternetOff,
            Destination::Spoken(_) if cx.internet.home().is_some() => LinkProblem::SpokenUnanswered,
            _ if is_dialling_a_relay && cx.internet.home().is_some() => LinkProblem::HostSilent,
            _ if cx.internet.is_the_only_way() && !is_dialling_a_relay => LinkProblem::PageIsNotOnline,
            _ if cx.internet.is_the_only_way() => LinkProblem::PageHasNoRelay,
            _ if self.was_denied => LinkProblem::Blocked,
            _ if is_dialling_a_relay => LinkProblem::NoRelay,
            _ if cx.internet.is_refused() && cx.internet.agreed_at.is_some() => LinkProblem::InternetOff,
            _ if !self.destination.leads_over_the_internet() => LinkProblem::LocalCodeUnreachable,
            _ => LinkProblem::Unreachable,
        }
    }
}
