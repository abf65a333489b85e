//! A seat at another device's table: dials the host, and dials again for as long as it is missing.

use serde::Serialize;
use serde_json::Value;
use two_keys_code::{JoinCode, Target};
use two_keys_rules::Refusal;
use two_keys_table::{Ability, Guest, GuestEvent, Pair, Pass, SILENCE_MS, Sharing, ToHost, ToSeat};

use crate::contacts::Route;
use crate::context::{Context, secret_text};
use crate::greeting::{ABILITIES, Claim, Greeting};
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
    /// When the connection opened, or last brought a message.
    heard_at: u64,
    pub was_denied: bool,
    /// Set while this device is ready to host instead, until a host welcomes it.
    pub claim: Option<Claim>,
    /// Set while connected to a host that can.
    sharing: Option<Sharing>,
    /// Where the host says that it listens. It names no place if it has no seat, since it is then nobody's partner.
    hosts_code: Option<String>,
}

enum Line {
    Idle { redial_at: u64 },
    Dialling(ConnectionId),
    Open { connection: ConnectionId, digits: String, is_knocking: bool },
}

impl Joining {
    /// `is_returning` is for a code that was remembered, and so has no secret.
    pub fn new(code: JoinCode, is_returning: bool, cx: &mut Context) -> Self {
        cx.network.read_addresses(cx.now.ms, &mut cx.effects);
        Self {
            guest: Guest::new(cx.profile.player.clone(), cx.random()),
            pass: if is_returning { Pass::Return } else { pass_for(&code) },
            line: Line::Dialling(cx.effects.dial(&code.target)),
            target: code.target,
            trying_since: cx.now.ms,
            heard_at: 0,
            was_denied: false,
            claim: None,
            sharing: None,
            hosts_code: None,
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
                self.hosts_code = Some(self.way_back());
                self.say_hello(connection, cx);
                (self.line, self.heard_at) = (Line::Open { connection, digits, is_knocking: false }, cx.now.ms);
            }
            Err(DialFailure::WrongCertificate) => return Err(LinkProblem::WrongCertificate.into()),
            Err(DialFailure::Denied | DialFailure::NoAnswer) => self.hang_up(cx),
        }
        Ok(())
    }

    /// A frame that cannot be read is ignored, since it may be from a later release.
    pub fn receive(&mut self, from: ConnectionId, frame: &[u8], cx: &mut Context) -> Vec<GuestEvent<Value>> {
        let Line::Open { connection, is_knocking, .. } = &mut self.line else { return Vec::new() };
        let Some(message) = ToSeat::from_frame(frame).ok().filter(|_| *connection == from) else { return Vec::new() };
        *is_knocking = matches!(message, ToSeat::Knocking);
        match &message {
            ToSeat::Introduction { abilities, code } => {
                self.sharing =
                    abilities.contains(&Ability::Sharing).then(|| Sharing::new(cx.profile.player.id.clone()));
                self.hosts_code.clone_from(code);
            }
            ToSeat::Welcome { .. } => (self.pass, self.claim) = (Pass::Return, None),
            ToSeat::View(view) if !self.guest.is_seated() => {
                if let Some((partner, code)) = view.partner.as_ref().zip(self.hosts_code.as_deref()) {
                    cx.contacts.met(&partner.id, Route::to_app(self.target.pin, Some(code)));
                }
            }
            _ => {}
        }
        self.heard_at = cx.now.ms;
        let message = match &mut self.sharing {
            Some(sharing) => sharing.receive(message, &mut cx.data),
            None => Some(message),
        };
        message.map(|message| self.guest.receive(message, &mut cx.data.keyring, cx.now.ms)).unwrap_or_default()
    }

    /// Whether a hello is on its way, or has been answered.
    pub fn is_open(&self) -> bool {
        matches!(self.line, Line::Open { .. })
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

    /// Brings this device's saves into step with the history, and the host with both.
    pub fn keep_up(&mut self, cx: &mut Context) {
        if let Some(sharing) = &mut self.sharing {
            sharing.keep_up(&mut cx.data);
        }
    }

    /// Sends what the guest has to say.
    pub fn send_held(&mut self, cx: &mut Context) {
        if let Line::Open { connection, .. } = self.line {
            let shared = self.sharing.as_mut().map(Sharing::take_outgoing).unwrap_or_default();
            cx.effects.send(connection, self.guest.take_outgoing().into_iter().chain(shared));
        }
    }

    /// Gives up the seat, and answers the commands that were waiting. The host is told if it is for good.
    pub fn close(mut self, is_for_good: bool, cx: &mut Context) -> Vec<GuestEvent<Value>> {
        if let (Line::Open { connection, .. }, true) = (&self.line, is_for_good && self.guest.is_seated()) {
            cx.effects.send(*connection, [ToHost::Goodbye]);
        }
        self.hang_up(cx);
        self.guest.abandon()
    }

    /// How to come back, once there has been a seat to come back to.
    pub fn remembered(&self) -> Option<Remembered> {
        Some(Remembered::Guest { code: self.way_back(), host: self.guest.view()?.partner.clone()? })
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

    fn way_back(&self) -> String {
        JoinCode { target: self.target.clone(), secret: None }.to_string()
    }

    fn say_hello(&self, connection: ConnectionId, cx: &mut Context) {
        #[derive(Serialize)]
        struct Frame {
            #[serde(flatten)]
            hello: ToHost,
            #[serde(flatten)]
            greeting: Greeting,
        }

        let partner = self.guest.view().and_then(|view| view.partner.as_ref()).map(|partner| &partner.id);
        let partner = partner.or_else(|| cx.contacts.owner_of(self.target.pin));
        let digest = partner.map(|partner| cx.data.keyring.digest(&Pair::new(&cx.profile.player.id, partner)));
        let greeting =
            Greeting { abilities: ABILITIES.into(), code: cx.whereabouts(), digest, meeting: self.claim.clone() };
        cx.effects.send(connection, [Frame { hello: ToHost::Hello(self.guest.hello(self.pass.clone())), greeting }]);
    }

    fn redial_at(&self) -> Option<u64> {
        match self.line {
            Line::Idle { redial_at } => Some(redial_at),
            Line::Open { is_knocking: false, .. } => Some(self.heard_at + SILENCE_MS),
            // A host is quiet while its player decides about a knock.
            Line::Open { is_knocking: true, .. } | Line::Dialling(_) => None,
        }
    }

    fn hang_up(&mut self, cx: &mut Context) {
        if self.guest.is_seated() {
            self.trying_since = cx.now.ms;
        }
        self.guest.disconnected();
        self.sharing = None;
        if let Line::Dialling(connection) | Line::Open { connection, .. } = self.line {
            cx.effects.close(connection);
        }
        self.line = Line::Idle { redial_at: cx.now.ms + REDIAL_GAP_MS };
    }

    fn redial(&mut self, cx: &mut Context) {
        self.hang_up(cx);
        if cx.network.addresses_due_at() <= cx.now.ms {
            cx.network.read_addresses(cx.now.ms, &mut cx.effects);
        }
        self.line = Line::Dialling(cx.effects.dial(&self.target));
    }
}

fn pass_for(code: &JoinCode) -> Pass {
    code.secret.map_or(Pass::Knock, |secret| Pass::Secret { secret: secret_text(secret) })
}
