//! A guest and its way to the host, which it dials again for as long as that is missing.

use serde::Serialize;
use serde_json::Value;
use two_keys_code::{FullCode, Pin};
use two_keys_rules::Refusal;
use two_keys_table::{Ability, Guest, GuestEvent, Pair, Pass, Player, Sharing, ToHost, ToSeat};

use super::Destination;
use super::line::Line;
use super::race::{REDIAL_GAP_MS, Race};
use super::shortcut::Shortcut;
use crate::contacts::Route;
use crate::context::Context;
use crate::greeting::{ABILITIES, Claim, Greeting};
use crate::messages::LinkProblem;
use crate::storage::Remembered;
use crate::{ConnectionId, Credentials, DialFailure, LinkRoute};

/// How long the host may be out of reach before the screen says what to try.
pub(crate) const OFFER_HELP_AFTER_MS: u64 = 8000;

pub(crate) struct Joining {
    pub guest: Guest<Value>,
    pub(super) destination: Destination,
    /// The host's, as far as it is known.
    pin: Option<Pin>,
    pass: Pass,
    progress: Progress,
    shortcut: Shortcut,
    /// When the seat was asked for, or lost.
    pub(super) trying_since: u64,
    pub was_denied: bool,
    /// Set while this device is ready to host instead, until a host welcomes it.
    pub claim: Option<Claim>,
    /// Set while connected to a host that can.
    sharing: Option<Sharing>,
    /// The host on this connection has [`Ability::Media`].
    has_media: bool,
    /// Where the host says that it listens. It names no place if it has no seat, since it is then nobody's partner.
    hosts_code: Option<String>,
    /// The marks of its last games with no link, until a view says whose they are.
    hosts_deals: Vec<u32>,
}

enum Progress {
    Dialling(Race),
    Open(Line),
}

impl Joining {
    /// `is_returning` is for a code that was remembered, and so has no secret.
    pub fn new(destination: Destination, is_returning: bool, cx: &mut Context) -> Self {
        cx.network.read_addresses(cx.now.ms, &mut cx.effects);
        Self {
            guest: cx.guest(cx.profile.player.clone()).0,
            pass: if is_returning { Pass::Return } else { destination.pass() },
            pin: destination.pin(),
            destination,
            progress: Progress::Dialling(Race::new(cx.now.ms)),
            shortcut: Shortcut::default(),
            trying_since: cx.now.ms,
            was_denied: false,
            claim: None,
            sharing: None,
            has_media: false,
            hosts_code: None,
            hosts_deals: Vec::new(),
        }
    }

    pub fn leads_to_the_same_host(&self, code: &FullCode) -> bool {
        self.pin.is_some_and(|pin| pin.agrees_with(code.local.target.pin))
    }

    /// Looks for the same host where a new code says, keeping the commands that it has yet to get.
    pub fn redirect(&mut self, mut code: FullCode, cx: &mut Context) {
        code.local.target.pin = self.pin.filter(|_| self.guest.view().is_some()).unwrap_or(code.local.target.pin);
        if let Destination::Code(earlier) = &self.destination {
            code.internet = code.internet.or_else(|| earlier.internet.clone());
        }
        // The seat may only seem to be there, if the host has just restarted, so the code is kept either way.
        self.destination = Destination::Code(code);
        (self.pass, self.pin) = (self.destination.pass(), self.destination.pin());
        if !self.guest.is_seated() {
            self.trying_since = cx.now.ms;
            self.hang_up(0, cx);
        }
    }

    /// An error is the end of this attempt to join.
    pub fn dialled(
        &mut self,
        connection: ConnectionId,
        outcome: Result<Credentials, DialFailure>,
        cx: &mut Context,
    ) -> Result<(), Refusal> {
        let is_the_host = |them: &Credentials| self.pin.is_none_or(|pin| pin.matches(&them.fingerprint));
        let outcome = outcome.and_then(|them| {
            if !is_the_host(&them) {
                cx.effects.close(connection);
                return Err(DialFailure::WrongCertificate);
            }
            Ok(them)
        });
        match (&mut self.progress, outcome) {
            (Progress::Open(line), outcome) => {
                if let (true, Ok(credentials)) = (self.shortcut.dialled(connection), outcome) {
                    let replaced = Some(line.connection);
                    self.guest.change_connection();
                    self.open(connection, credentials, replaced, cx);
                }
            }
            (Progress::Dialling(race), _) if !race.has(connection) => {}
            (Progress::Dialling(race), Ok(credentials)) => {
                race.end(Some(connection), cx);
                self.open(connection, credentials, None, cx);
            }
            // On another network, a stranger's device may well have the host's address.
            (Progress::Dialling(race), Err(DialFailure::WrongCertificate))
                if !race.has_another_way_than(connection) =>
            {
                return Err(LinkProblem::WrongCertificate.into());
            }
            (Progress::Dialling(race), Err(failure)) => {
                self.was_denied = race.failed(connection, failure, cx.now.ms).unwrap_or(self.was_denied);
            }
        }
        Ok(())
    }

    /// A frame that cannot be read is ignored, since it may be from a later release.
    pub fn receive(&mut self, from: ConnectionId, frame: &[u8], cx: &mut Context) -> Vec<GuestEvent<Value>> {
        let Some(line) = self.line_on(from) else { return Vec::new() };
        let message = ToSeat::from_frame(frame).ok();
        line.hear(message.as_ref(), cx);
        let message = match message {
            Some(ToSeat::Transfer { transfer }) => {
                cx.transfers.push((from, transfer));
                return Vec::new();
            }
            Some(message) => message,
            None => return Vec::new(),
        };
        match &message {
            ToSeat::Introduction { abilities, code, deals } => {
                self.hosts_deals.clone_from(deals);
                self.has_media = abilities.contains(&Ability::Media);
                self.sharing =
                    abilities.contains(&Ability::Sharing).then(|| Sharing::new(cx.profile.player.id.clone()));
                self.hosts_code.clone_from(code);
                self.follow_the_host();
            }
            ToSeat::Whereabouts { code } => {
                self.hosts_code = Some(code.clone());
                self.follow_the_host();
                self.note_contact(self.guest.partner(), cx);
            }
            ToSeat::Welcome { .. } => (self.pass, self.claim) = (Pass::Return, None),
            ToSeat::View(view) if !self.guest.is_seated() => {
                if let Some(partner) = &view.partner {
                    cx.recognise_by_deals(&partner.id, &std::mem::take(&mut self.hosts_deals));
                }
                self.note_contact(view.partner.as_ref(), cx);
            }
            _ => {}
        }
        let message = match &mut self.sharing {
            Some(sharing) => sharing.receive(message, &mut cx.data),
            None => Some(message),
        };
        message.map(|message| self.guest.receive(message, &mut cx.data.keyring, cx.now.ms)).unwrap_or_default()
    }

    pub fn receiving(&mut self, from: ConnectionId, cx: &mut Context) {
        if let Some(line) = self.line_on(from) {
            line.hear(None, cx);
        }
    }

    pub fn rerouted(&mut self, connection: ConnectionId, route: LinkRoute) {
        if let Some(line) = self.line_on(connection) {
            line.route = route;
        }
    }

    /// Whether a hello is on its way, or has been answered.
    pub fn is_open(&self) -> bool {
        self.line().is_some()
    }

    /// The connection, if its host can send and take media.
    pub fn media_connection(&self) -> Option<ConnectionId> {
        self.line().filter(|_| self.has_media).map(|line| line.connection)
    }

    /// Whether the host has a seat, and so is the partner's own device.
    pub fn is_hosted_by_a_player(&self) -> bool {
        self.hosts_code.is_some()
    }

    pub fn is_over_the_internet(&self) -> bool {
        self.line().is_some_and(|line| line.route != LinkRoute::Local)
    }

    /// Whether it has been dialling a spoken code for longer than any lasts.
    pub fn has_outlasted(&self, lifetime: u64, now: u64) -> bool {
        matches!(self.destination, Destination::Spoken(_)) && now >= self.trying_since + lifetime
    }

    pub fn closed(&mut self, ended: ConnectionId, cx: &mut Context) {
        if self.line_on(ended).is_some() {
            self.hang_up(REDIAL_GAP_MS, cx);
        }
    }

    pub fn tick(&mut self, cx: &mut Context) {
        if self.line().and_then(Line::silent_at).is_some_and(|at| at <= cx.now.ms) {
            self.hang_up(0, cx);
            cx.network.read_addresses(cx.now.ms, &mut cx.effects);
        }
    }

    pub fn next_tick(&self, now: u64) -> Option<u64> {
        let help = Some(self.trying_since + OFFER_HELP_AFTER_MS).filter(|&at| at > now && !self.guest.is_seated());
        let due = match &self.progress {
            Progress::Dialling(race) => race.next_tick(now),
            Progress::Open(line) => line.silent_at(),
        };
        due.into_iter().chain(help).min()
    }

    /// Dials if that is due. Brings this device's saves into step with the history, and the host with both.
    pub fn keep_up(&mut self, cx: &mut Context) {
        match (&mut self.progress, self.destination.local()) {
            _ if cx.network.is_waiting() => {}
            (Progress::Dialling(race), _) => race.keep_up(&self.destination, cx),
            (Progress::Open(line), Some(host)) if line.route != LinkRoute::Local && self.guest.is_seated() => {
                self.shortcut.keep_up(host, cx);
            }
            (Progress::Open(_), _) => {}
        }
        if let Some(sharing) = &mut self.sharing {
            sharing.keep_up(&mut cx.data);
        }
    }

    /// Sends what the guest has to say.
    pub fn send_held(&mut self, cx: &mut Context) {
        let Progress::Open(line) = &mut self.progress else { return };
        let shared = self.sharing.as_mut().map(Sharing::take_outgoing).unwrap_or_default();
        let revision = cx.whereabouts_revision();
        let has_moved = self.sharing.is_some() && std::mem::replace(&mut line.told, revision) != revision;
        let moved = has_moved.then(|| cx.whereabouts()).flatten().map(|code| ToHost::Whereabouts { code });
        cx.effects.send(line.connection, self.guest.take_outgoing().into_iter().chain(shared).chain(moved));
    }

    /// Gives up the seat, and answers the commands that were waiting. The host is told if it is for good.
    pub fn close(mut self, is_for_good: bool, cx: &mut Context) -> Vec<GuestEvent<Value>> {
        if let Some(line) = self.line().filter(|_| is_for_good && self.guest.is_seated()) {
            cx.effects.send(line.connection, [ToHost::Goodbye]);
        }
        self.hang_up(0, cx);
        self.guest.abandon()
    }

    /// How to come back, once there has been a seat to come back to.
    pub fn remembered(&self, cx: &Context) -> Option<Remembered> {
        let host = self.guest.partner()?.clone();
        Some(Remembered::Guest { code: self.way_back()?, host, internet_agreed_at: cx.internet.agreed_at })
    }

    pub(super) fn line(&self) -> Option<&Line> {
        if let Progress::Open(line) = &self.progress { Some(line) } else { None }
    }

    fn line_on(&mut self, connection: ConnectionId) -> Option<&mut Line> {
        match &mut self.progress {
            Progress::Open(line) if line.connection == connection => Some(line),
            _ => None,
        }
    }

    fn open(
        &mut self,
        connection: ConnectionId,
        credentials: Credentials,
        replaced: Option<ConnectionId>,
        cx: &mut Context,
    ) {
        let pin = *self.pin.insert(credentials.fingerprint.pin());
        if let Destination::Code(code) = &mut self.destination {
            code.local.target.pin = pin;
        }
        (self.hosts_code, self.sharing, self.was_denied) = (self.way_back(), None, false);
        self.has_media = false;
        self.say_hello(connection, cx);
        self.progress = Progress::Open(Line::new(connection, credentials, replaced, cx));
    }

    fn way_back(&self) -> Option<String> {
        let Destination::Code(code) = &self.destination else { return None };
        Some(code.clone().without_secret().to_string())
    }

    /// Takes the host's word on where it is, but keeps local addresses that are known to work.
    fn follow_the_host(&mut self) {
        let told = self.hosts_code.as_ref().and_then(|code| code.parse::<FullCode>().ok());
        let Some(told) = told.filter(|code| Some(code.local.target.pin) == self.pin) else { return };
        let is_local = !self.is_over_the_internet();
        match &mut self.destination {
            Destination::Code(code) if is_local => code.internet = told.internet,
            destination => *destination = Destination::Code(told),
        }
    }

    fn note_contact(&self, partner: Option<&Player>, cx: &mut Context) {
        if let (Some(partner), Some(pin), Some(code)) = (partner, self.pin, &self.hosts_code) {
            cx.contacts.met(&partner.id, Route::to_app(pin, Some(code)));
        }
    }

    fn say_hello(&self, connection: ConnectionId, cx: &mut Context) {
        #[derive(Serialize)]
        struct Frame {
            #[serde(flatten)]
            hello: ToHost,
            #[serde(flatten)]
            greeting: Greeting,
        }

        let partner = self.guest.partner().map(|partner| &partner.id);
        let partner = partner.or_else(|| cx.contacts.owner_of(self.pin?));
        let digest = partner.map(|partner| cx.data.keyring.digest(&Pair::new(&cx.profile.player.id, partner)));
        let (meeting, deals) = (self.claim.clone(), cx.contacts.recent_deals());
        let greeting = Greeting { abilities: ABILITIES.into(), code: cx.whereabouts(), digest, meeting, deals };
        cx.effects.send(connection, [Frame { hello: ToHost::Hello(self.guest.hello(self.pass.clone())), greeting }]);
    }

    /// It dials again after `pause`.
    fn hang_up(&mut self, pause: u64, cx: &mut Context) {
        if self.guest.is_seated() {
            self.trying_since = cx.now.ms;
        }
        self.guest.disconnected();
        self.sharing = None;
        self.shortcut.end(cx);
        match std::mem::replace(&mut self.progress, Progress::Dialling(Race::new(cx.now.ms + pause))) {
            Progress::Dialling(race) => race.end(None, cx),
            Progress::Open(line) => line.close(cx),
        }
    }
}
