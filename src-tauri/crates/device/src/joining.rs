//! A seat at another device's table: dials the host, and dials again for as long as it is missing.

use serde_json::Value;
use two_keys_code::{JoinCode, Target};
use two_keys_rules::Refusal;
use two_keys_table::{Guest, GuestEvent, Pass, SILENCE_MS, ToHost, ToSeat};

use crate::context::{Context, secret_text};
use crate::effect::Effects;
use crate::messages::LinkProblem;
use crate::storage::Remembered;
use crate::{ConnectionId, Credentials, DialFailure, Link, LinkStatus, Seating};

/// How long the host may be out of reach before the screen says what to try.
pub(crate) const OFFER_HELP_AFTER_MS: u64 = 8000;
/// Keeps a host that hangs up at once from being dialled in a tight loop.
pub(crate) const REDIAL_GAP_MS: u64 = 200;

pub(crate) struct Joining {
    pub guest: Guest<Value>,
    target: Target,
    pass: Pass,
    line: Line,
    /// When the seat was asked for, or lost.
    trying_since: u64,
    was_denied: bool,
}

enum Line {
    Idle { redial_at: u64 },
    Dialling(ConnectionId),
    Open { connection: ConnectionId, digits: String, opened_at: u64, is_knocking: bool },
}

impl Joining {
    /// `is_returning` is for a code that was remembered, and so has no secret.
    pub fn new(code: JoinCode, is_returning: bool, cx: &mut Context) -> Self {
        Self {
            guest: Guest::new(cx.profile.player.clone(), cx.random()),
            pass: if is_returning { Pass::Return } else { pass_for(&code) },
            line: Line::Dialling(cx.effects.dial(&code.target)),
            target: code.target,
            trying_since: cx.now.ms,
            was_denied: false,
        }
    }

    pub fn leads_to_the_same_host(&self, code: &JoinCode) -> bool {
        self.target.pin.agrees_with(code.target.pin)
    }

    /// Looks for the same host where a new code says, keeping the commands that it has yet to get.
    pub fn redirect(&mut self, code: JoinCode, cx: &mut Context) {
        // The seat may only seem to be there, if the host has just restarted, so the code is kept either way.
        self.pass = pass_for(&code);
        let pin = if self.guest.view().is_some() { self.target.pin } else { code.target.pin };
        self.target = Target { pin, ..code.target };
        if !self.guest.is_seated() {
            self.trying_since = cx.now.ms;
            self.redial(cx);
        }
    }

    /// An error is the end of this attempt to join.
    pub fn dialled(
        &mut self,
        connection: ConnectionId,
        outcome: Result<Credentials, DialFailure>,
        cx: &mut Context,
    ) -> Result<(), Refusal> {
        if !matches!(self.line, Line::Dialling(awaited) if awaited == connection) {
            return Ok(());
        }
        self.was_denied = matches!(outcome, Err(DialFailure::Denied));
        match outcome {
            Ok(Credentials { fingerprint, digits }) => {
                self.target.pin = fingerprint.pin();
                cx.effects.send(connection, [ToHost::Hello(self.guest.hello(self.pass.clone()))]);
                self.line = Line::Open { connection, digits, opened_at: cx.now.ms, is_knocking: false };
            }
            Err(DialFailure::WrongCertificate) => return Err(LinkProblem::WrongCertificate.into()),
            Err(DialFailure::Denied | DialFailure::NoAnswer) => self.hang_up(cx),
        }
        Ok(())
    }

    /// A frame that cannot be read is ignored, since it may be from a later release.
    pub fn receive(&mut self, from: ConnectionId, frame: &[u8], cx: &mut Context) -> Vec<GuestEvent<Value>> {
        if let Line::Open { connection, is_knocking, .. } = &mut self.line
            && *connection == from
            && let Ok(message) = ToSeat::from_frame(frame)
        {
            *is_knocking = matches!(message, ToSeat::Knocking);
            if matches!(message, ToSeat::Welcome { .. }) {
                self.pass = Pass::Return;
            }
            return self.guest.receive(message, &mut cx.data.keyring, cx.now.ms);
        }
        Vec::new()
    }

    pub fn closed(&mut self, ended: ConnectionId, cx: &mut Context) {
        if matches!(self.line, Line::Open { connection, .. } if connection == ended) {
            self.hang_up(cx);
        }
    }

    pub fn tick(&mut self, cx: &mut Context) {
        if self.redial_at().is_some_and(|due| due <= cx.now.ms) {
            self.redial(cx);
        }
    }

    pub fn next_tick(&self, now: u64) -> Option<u64> {
        let help = Some(self.trying_since + OFFER_HELP_AFTER_MS).filter(|&at| at > now && !self.guest.is_seated());
        self.redial_at().into_iter().chain(help).min()
    }

    /// Sends what the guest has to say.
    pub fn send_held(&mut self, effects: &mut Effects) {
        if let Line::Open { connection, .. } = self.line {
            effects.send(connection, self.guest.take_outgoing());
        }
    }

    /// Gives up the seat, and answers the commands that were waiting.
    pub fn close(mut self, cx: &mut Context) -> Vec<GuestEvent<Value>> {
        self.hang_up(cx);
        self.guest.abandon()
    }

    /// How to come back, once there has been a seat to come back to.
    pub fn remembered(&self) -> Option<Remembered> {
        let code = JoinCode { target: self.target.clone(), secret: None };
        let host = self.guest.view()?.partner.clone()?;
        Some(Remembered::Guest { code: code.to_string(), host })
    }

    pub fn link(&self, now: u64) -> Link {
        let digits = match &self.line {
            Line::Open { digits, is_knocking: true, .. } => Some(digits.clone()),
            _ => None,
        };
        let status = match self.guest.view() {
            _ if self.guest.is_seated() => LinkStatus::Connected,
            Some(_) => LinkStatus::Reconnecting,
            None => LinkStatus::Connecting,
        };
        let needs_help =
            status != LinkStatus::Connected && digits.is_none() && now >= self.trying_since + OFFER_HELP_AFTER_MS;
        let problem = if self.was_denied { LinkProblem::Blocked } else { LinkProblem::Unreachable };
        let host = self.guest.view().and_then(|view| view.partner.as_ref());
        let (partner, partner_id) = host.map(|host| (host.called().to_owned(), host.id.clone())).unzip();
        Link { status, seating: Seating::Guest, partner, partner_id, digits, ..Link::default() }
            .with_problem(needs_help.then(|| problem.into()))
    }

    fn redial_at(&self) -> Option<u64> {
        match self.line {
            Line::Idle { redial_at } => Some(redial_at),
            Line::Open { opened_at, is_knocking: false, .. } => Some(opened_at.max(self.guest.heard_at()) + SILENCE_MS),
            // A host is quiet while its player decides about a knock.
            Line::Open { is_knocking: true, .. } | Line::Dialling(_) => None,
        }
    }

    fn hang_up(&mut self, cx: &mut Context) {
        if self.guest.is_seated() {
            self.trying_since = cx.now.ms;
        }
        self.guest.disconnected();
        if let Line::Dialling(connection) | Line::Open { connection, .. } = self.line {
            cx.effects.close(connection);
        }
        self.line = Line::Idle { redial_at: cx.now.ms + REDIAL_GAP_MS };
    }

    fn redial(&mut self, cx: &mut Context) {
        self.hang_up(cx);
        self.line = Line::Dialling(cx.effects.dial(&self.target));
    }
}

fn pass_for(code: &JoinCode) -> Pass {
    code.secret.map_or(Pass::Knock, |secret| Pass::Secret { secret: secret_text(secret) })
}
