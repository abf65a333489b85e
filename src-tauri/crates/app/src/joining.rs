//! A seat at another device's table: dials the host, and dials again for as long as it is missing.

use std::net::IpAddr;
use std::sync::Arc;
use std::time::Duration;

use serde_json::Value;
use tokio_util::task::AbortOnDropHandle;
use two_keys_link::{Connection, DialError, Identity, JoinCode, Target, dial};
use two_keys_rules::Refusal;
use two_keys_table::{Guest, GuestEvent, Keyring, Pass, Player, SILENCE_MS, ToHost, ToSeat};

use crate::device::Event;
use crate::storage::Remembered;
use crate::wire::{Peer, Switchboard, Wire, WireId};
use crate::{Link, LinkStatus, Seating};

const OFFER_HELP_AFTER_MS: u64 = 8000;
/// Keeps a host that hangs up at once from being dialled in a tight loop.
const REDIAL_GAP: Duration = Duration::from_millis(200);

/// What dialling takes from the device.
#[derive(Clone)]
pub(crate) struct Dialler {
    pub identity: Arc<Identity>,
    pub bind: Option<IpAddr>,
    pub switchboard: Switchboard,
}

pub(crate) struct Joining {
    pub guest: Guest<Value>,
    dialler: Dialler,
    target: Target,
    pass: Pass,
    line: Line,
    /// When the seat was asked for, or lost.
    trying_since: u64,
    was_denied: bool,
}

enum Line {
    /// The number tells this call's outcome from that of one that was given up.
    Dialling {
        call: u64,
        _task: AbortOnDropHandle<()>,
    },
    Open {
        wire: Wire,
        digits: String,
        opened_at: u64,
        is_knocking: bool,
    },
}

impl Joining {
    /// `is_returning` is for a code that was remembered, and so has no secret.
    pub fn new(me: Player, code: JoinCode, is_returning: bool, dialler: Dialler, now: u64) -> Self {
        let pass = if is_returning { Pass::Return } else { pass_for(&code) };
        let line = dialler.call(&code.target, Duration::ZERO);
        Self {
            guest: Guest::new(me, rand::random()),
            dialler,
            target: code.target,
            pass,
            line,
            trying_since: now,
            was_denied: false,
        }
    }

    pub fn leads_to_the_same_host(&self, code: &JoinCode) -> bool {
        self.target.pin.agrees_with(code.target.pin)
    }

    /// Looks for the same host where a new code says, keeping the commands that it has yet to get.
    pub fn redirect(&mut self, code: JoinCode, now: u64) {
        // The seat may only seem to be there, if the host has just restarted, so the code is kept either way.
        self.pass = pass_for(&code);
        let pin = if self.guest.view().is_some() { self.target.pin } else { code.target.pin };
        self.target = Target { pin, ..code.target };
        if !self.guest.is_seated() {
            self.trying_since = now;
            self.redial(Duration::ZERO, now);
        }
    }

    /// An error is the end of this attempt to join.
    pub fn dialled(
        &mut self,
        outcome_of: u64,
        outcome: Result<Connection, DialError>,
        now: u64,
    ) -> Result<(), Refusal> {
        if !matches!(self.line, Line::Dialling { call, .. } if call == outcome_of) {
            return Ok(());
        }
        self.was_denied = matches!(outcome, Err(DialError::Denied));
        match outcome {
            Ok(connection) => {
                self.target.pin = connection.peer.pin();
                let digits = connection.digits.clone();
                let mut wire = Wire::open(connection.into(), Peer::Host, &self.dialler.switchboard);
                wire.send([ToHost::Hello(self.guest.hello(self.pass.clone()))]);
                self.line = Line::Open { wire, digits, opened_at: now, is_knocking: false };
            }
            Err(DialError::WrongCertificate) => {
                let message = "The device that answered is not the one in that code: its certificate is different. \
                    Scan the code on your partner's screen again.";
                return Err(Refusal::new("wrong-certificate", message));
            }
            Err(error) => {
                tracing::debug!(%error, "dialling again");
                self.redial(REDIAL_GAP, now);
            }
        }
        Ok(())
    }

    pub fn receive(
        &mut self,
        from: WireId,
        message: ToSeat,
        keyring: &mut Keyring,
        now: u64,
    ) -> Vec<GuestEvent<Value>> {
        let Line::Open { wire, is_knocking, .. } = &mut self.line else { return Vec::new() };
        if wire.id != from {
            return Vec::new();
        }
        *is_knocking = matches!(message, ToSeat::Knocking);
        if matches!(message, ToSeat::Welcome { .. }) {
            self.pass = Pass::Return;
        }
        self.guest.receive(message, keyring, now)
    }

    pub fn wire_ended(&mut self, ended: WireId, now: u64) {
        if matches!(&self.line, Line::Open { wire, .. } if wire.id == ended) {
            self.redial(REDIAL_GAP, now);
        }
    }

    pub fn tick(&mut self, now: u64) {
        if self.silent_at().is_some_and(|silent_at| silent_at <= now) {
            self.redial(Duration::ZERO, now);
        }
    }

    pub fn next_tick(&self, now: u64) -> Option<u64> {
        let help = Some(self.trying_since + OFFER_HELP_AFTER_MS).filter(|&at| at > now && !self.guest.is_seated());
        self.silent_at().into_iter().chain(help).min()
    }

    /// Sends what the guest has to say, and says whether there was anything.
    pub fn release(&mut self) -> bool {
        let Line::Open { wire, .. } = &mut self.line else { return false };
        let messages = self.guest.take_outgoing();
        wire.send(&messages);
        !messages.is_empty()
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
        let host = self.guest.view().and_then(|view| view.partner.as_ref());
        let (partner, partner_id) = host.map(|host| (host.called().to_owned(), host.id.clone())).unzip();
        Link { status, seating: Seating::Guest, partner, partner_id, digits, ..Link::default() }
            .with_problem(needs_help.then(|| self.problem()))
    }

    fn problem(&self) -> Refusal {
        if self.was_denied {
            let message = "This device is not letting Two Keys use the local network. \
                Allow it in the system's settings, and switch off any VPN. Still trying.";
            return Refusal::new("blocked", message);
        }
        let message = "The host cannot be reached. Check that its table is open and that you are both on the same Wi-Fi. \
            Guest Wi-Fi, a VPN or a firewall can keep devices apart, and one phone's hotspot cures that. Still trying.";
        Refusal::new("unreachable", message)
    }

    /// A host is quiet while its player decides about a knock.
    fn silent_at(&self) -> Option<u64> {
        match self.line {
            Line::Open { opened_at, is_knocking: false, .. } => Some(opened_at.max(self.guest.heard_at()) + SILENCE_MS),
            _ => None,
        }
    }

    fn redial(&mut self, after: Duration, now: u64) {
        if self.guest.is_seated() {
            self.trying_since = now;
        }
        self.guest.disconnected();
        self.line = self.dialler.call(&self.target, after);
    }
}

impl Dialler {
    fn call(&self, target: &Target, after: Duration) -> Line {
        let (Self { identity, bind, switchboard }, target, call) = (self.clone(), target.clone(), rand::random());
        let task = tokio::spawn(async move {
            if !after.is_zero() {
                tokio::time::sleep(after).await;
            }
            let outcome = dial(&identity, bind, &target).await;
            let _ = switchboard.events.send(Event::Dialled(call, Box::new(outcome))).await;
        });
        Line::Dialling { call, _task: AbortOnDropHandle::new(task) }
    }
}

fn pass_for(code: &JoinCode) -> Pass {
    code.secret.map_or(Pass::Knock, |secret| Pass::Secret { secret: secret_text(secret) })
}

/// How a secret or token is spelt at the door.
pub(crate) fn secret_text(secret: u128) -> String {
    format!("{secret:032x}")
}
