//! "Play with": this device keeps a table open for one partner and calls them too, until one call or the other gets
//! through. So it does not matter who asks first, or whether the partner simply hosts.
//!
//! When both ask, the device that has their last table hosts, or else the one with the higher fingerprint. The other
//! turns its calls away and calls back, and gives in only if it cannot get through.

use two_keys_code::FullCode;
use two_keys_rules::Refusal;
use two_keys_table::{GuestEvent, Player};

use crate::callers::Arrival;
use crate::contacts::Route;
use crate::context::Context;
use crate::greeting::Claim;
use crate::joining::{Destination, Joining, OFFER_HELP_AFTER_MS};
use crate::messages::LinkProblem;
use crate::{ConnectionId, Credentials, DialFailure};

/// How long after being turned away a device calls again.
const RETRY_MS: u64 = 1000;
/// How long a device that should be the guest goes on trying to be.
const GIVE_IN_AFTER_MS: u64 = 3000;
/// A partner who cannot be reached has most likely not opened the app yet, so advice about networks waits.
const SUSPECT_THE_NETWORK_AFTER_MS: u64 = 45_000;

pub(crate) struct Meeting {
    pub partner: Player,
    /// The open table is the one that the two were last at.
    pub has_table: bool,
    /// `None` for a partner who must come here.
    target: Option<FullCode>,
    call: Option<Joining>,
    call_at: u64,
    began_at: u64,
    first_declined_at: Option<u64>,
    /// Why the last call that was answered got no seat, and when.
    answer: Option<(Refusal, u64)>,
}

/// What a frame on the call leads to.
pub(crate) enum Progress {
    None,
    /// The partner hosts.
    Welcomed(Box<Joining>),
    /// Calling again will not help.
    Refused(Refusal),
}

impl Meeting {
    pub fn new(partner: Player, target: Option<FullCode>, has_table: bool, now: u64) -> Self {
        Self {
            partner,
            has_table,
            target,
            call: None,
            call_at: now,
            began_at: now,
            first_declined_at: None,
            answer: None,
        }
    }

    /// Whether the screen should show a guest on their way, rather than the table here.
    pub fn looks_like_joining(&self) -> bool {
        !self.has_table && self.target.is_some()
    }

    /// Starts a call if one is due.
    pub fn keep_calling(&mut self, cx: &mut Context) {
        if let Some(target) = self.target.clone().filter(|_| self.call.is_none() && self.call_at <= cx.now.ms) {
            let call = self.call.insert(Joining::new(Destination::Code(target), true, cx));
            call.claim = Some(Claim { with: self.partner.id.clone(), has_table: self.has_table });
        }
        if let Some(call) = &mut self.call {
            call.keep_up(cx);
        }
    }

    pub fn hang_up(&mut self, cx: &mut Context) {
        if let Some(call) = self.call.take() {
            call.close(false, cx);
        }
        self.call_at = cx.now.ms + RETRY_MS;
    }

    /// Whether this caller is the partner, and should host instead.
    pub fn declines(&mut self, arrival: &Arrival, cx: &mut Context) -> bool {
        let Some((claim, Credentials { fingerprint, .. })) =
            arrival.greeting.meeting.as_ref().zip(arrival.credentials.as_ref())
        else {
            return false;
        };
        let is_the_partner = cx.contacts.owner_of(fingerprint.pin()) == Some(&self.partner.id);
        if !is_the_partner || (self.has_table, cx.fingerprint.to_string()) > (claim.has_table, fingerprint.to_string())
        {
            return false;
        }
        // A hello that is on its way may be accepted, and then neither would host.
        if self.call.as_ref().is_some_and(Joining::is_open) {
            return true;
        }
        if let Some(first) = self.first_declined_at {
            return cx.now.ms < first + GIVE_IN_AFTER_MS;
        }
        self.first_declined_at = Some(cx.now.ms);
        self.target =
            Route::to_app(fingerprint.pin(), arrival.greeting.code.as_deref()).target().or(self.target.take());
        self.hang_up(cx);
        self.call_at = cx.now.ms;
        self.target.is_some()
    }

    pub fn dialled(&mut self, connection: ConnectionId, outcome: Result<Credentials, DialFailure>, cx: &mut Context) {
        // Another device may have the partner's old address, and the partner can still call here.
        if self.call.as_mut().is_some_and(|call| call.dialled(connection, outcome, cx).is_err()) {
            self.hang_up(cx);
        }
    }

    pub fn receive(&mut self, connection: ConnectionId, frame: &[u8], cx: &mut Context) -> Progress {
        let events = self.call.as_mut().map(|call| call.receive(connection, frame, cx)).unwrap_or_default();
        if let Some(call) = self.call.take_if(|call| call.claim.is_none()) {
            return Progress::Welcomed(Box::new(call));
        }
        let Some(GuestEvent::TurnedAway(why)) = events.into_iter().next() else { return Progress::None };
        self.hang_up(cx);
        if !self.has_table && matches!(why.reason.as_str(), "needs-code" | "wrong-version" | "own-code") {
            return Progress::Refused(why);
        }
        self.answer = Some((why, cx.now.ms));
        Progress::None
    }

    /// The call to the partner, while there is one.
    pub fn call_mut(&mut self) -> Option<&mut Joining> {
        self.call.as_mut()
    }

    pub fn next_tick(&self, now: u64) -> Option<u64> {
        match &self.call {
            Some(call) => call.next_tick(now),
            None => Some(self.call_at).filter(|&at| at > now && self.target.is_some()),
        }
    }

    /// A partner who has yet to ask is no problem.
    pub fn problem(&self, cx: &Context) -> Option<Refusal> {
        let name = self.partner.called().to_owned();
        let is_online = cx.internet.home().is_some() && self.target.as_ref().is_some_and(|it| it.internet.is_some());
        let waited = cx.now.ms.saturating_sub(self.answer.as_ref().map_or(self.began_at, |(_, at)| *at));
        match &self.answer {
            Some((why, _)) if waited < OFFER_HELP_AFTER_MS => {
                (!matches!(why.reason.as_str(), "table-closed" | "busy")).then(|| why.clone())
            }
            _ if is_online => {
                (waited >= SUSPECT_THE_NETWORK_AFTER_MS).then(|| LinkProblem::PartnerSilent { name }.into())
            }
            _ if self.call.as_ref().is_some_and(|call| call.was_denied) => Some(LinkProblem::Blocked.into()),
            _ if waited < SUSPECT_THE_NETWORK_AFTER_MS || self.target.is_none() => None,
            _ if cx.internet.is_the_only_way() => cx.internet.is_open().then(|| LinkProblem::PageHasNoRelay.into()),
            _ if cx.internet.is_out_of_reach(cx.now.ms) => Some(LinkProblem::NoRelay.into()),
            _ => Some(LinkProblem::NotFound { name }.into()),
        }
    }
}
