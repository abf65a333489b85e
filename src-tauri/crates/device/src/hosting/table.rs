//! A hosted table's parts: its host, its door, the seats on this screen and the connections to the others.

use serde_json::Value;
use two_keys_code::{Pin, SpokenCode};
use two_keys_rules::{Locale, Refusal};
use two_keys_table::{Arrangement, Door, Guest, GuestEvent, Host, Player, Reach, SeatIndex, ToHost, ToSeat};

use super::codes::Codes;
use super::spoken::Spoken;
use crate::callers::Arrival;
use crate::contacts::Route;
use crate::context::{Context, secret_text};
use crate::storage::Remembered;
use crate::{ConnectionId, LinkRoute, Seating};

#[derive(Debug)]
pub(crate) struct Hosting {
    pub host: Host,
    pub door: Door,
    pub seating: Seating,
    /// The seats on this device, from seat 0. They go through the same code as a guest across the table.
    pub(super) locals: Vec<Guest<Value>>,
    /// They are told nothing until the answer to another device's frame is on its way, since that has further to go.
    pub are_locals_waiting: bool,
    /// Which of them has the screen.
    holder: SeatIndex,
    pub(super) connections: [Option<ConnectionId>; 2],
    /// Messages for those connections, held until any key that they show is on disk.
    pub(super) held: [Vec<ToSeat>; 2],
    /// Somebody who typed the short code, and waits for the owner's word.
    pub(super) knocker: Option<Arrival>,
    pub(super) spoken: Spoken,
    pub(super) codes: Codes,
    pub(super) opened_at: u64,
    /// What is known of the device that has each seat, or had it last.
    pub(super) visitors: [Visitor; 2],
    was_anybody_away: bool,
    /// For a table on one device: it has been more than a preview.
    pub is_worth_reopening: bool,
    pub has_warned_of_history: bool,
}

#[derive(Clone, Copy, Debug, Default)]
pub(super) struct Visitor {
    pub is_browser: bool,
    /// It has been here since the table was opened or reopened.
    pub has_come: bool,
    /// Its player had the seat before, and had not said goodbye.
    pub is_returning: bool,
    pub is_told_of_failing_disk: bool,
    /// An app's.
    pub pin: Option<Pin>,
    pub route: LinkRoute,
    /// The [`Context::whereabouts_revision`] that it has been told, if it is told any.
    pub told: Option<u64>,
}

impl Hosting {
    /// Seats `locals` at a table, from seat 0.
    pub fn new(mut host: Host, door: Door, locals: Vec<Player>, cx: &mut Context) -> Self {
        let seat_locally = |(seat, player): (SeatIndex, Player)| {
            let (guest, epoch) = cx.guest(player.clone());
            host.connect(seat, player, epoch, Reach::Local, &mut cx.data, cx.now);
            guest
        };
        let locals: Vec<_> = locals.into_iter().enumerate().map(seat_locally).collect();
        let seating = match host.arrangement() {
            Arrangement::PassAndPlay => Seating::PassAndPlay,
            Arrangement::SideBySide => Seating::SideBySide,
            Arrangement::Unlinked => Seating::Unlinked,
            Arrangement::Apart if locals.is_empty() => Seating::Serving,
            Arrangement::Apart => Seating::Host,
        };
        let visitors = [0, 1].map(|seat| Visitor { is_browser: door.has_browser_at(seat), ..Visitor::default() });
        let mut hosting = Self {
            host,
            door,
            seating,
            locals,
            are_locals_waiting: false,
            holder: 0,
            connections: [None; 2],
            held: Default::default(),
            knocker: None,
            spoken: Spoken::default(),
            codes: Codes::default(),
            opened_at: cx.now.ms,
            visitors,
            was_anybody_away: false,
            is_worth_reopening: false,
            has_warned_of_history: false,
        };
        hosting.exchange(cx);
        hosting
    }

    /// Gives a shared screen back to whoever had it.
    pub fn reopened(self, holder: SeatIndex) -> Self {
        Self { holder: if holder < self.locals.len() { holder } else { 0 }, is_worth_reopening: true, ..self }
    }

    pub fn remembered(&self) -> Remembered {
        Remembered::Host { table: Box::new(self.host.table()), door: self.door.clone(), holder: self.holder }
    }

    /// The owner's partner, whoever holds a shared device.
    pub fn partner(&self) -> Option<&Player> {
        self.local().and(self.host.player(1))
    }

    /// Whether somebody on another device is at the table now.
    pub fn is_anybody_there(&self) -> bool {
        self.route().is_some()
    }

    /// Whether other devices may come to this table.
    pub fn is_networked(&self) -> bool {
        matches!(self.seating, Seating::Host | Seating::Serving)
    }

    /// Whether leaving would interrupt somebody on another device.
    pub fn has_company(&self) -> bool {
        let is_expected = |seat: usize| self.visitors[seat].has_come && !self.host.has_left(seat);
        self.is_anybody_there() || (self.host.has_game() && (0..2).any(is_expected))
    }

    /// Whether anyone but this device's owner has sat down.
    pub fn has_had_a_partner(&self) -> bool {
        (self.locals.len().min(1)..2).any(|seat| self.host.player(seat).is_some())
    }

    /// Whether every command from this screen has been answered and saved.
    pub fn is_settled(&self) -> bool {
        self.locals.iter().all(Guest::is_settled)
    }

    /// The seat that has the screen.
    pub fn local(&self) -> Option<&Guest<Value>> {
        self.locals.get(self.holder)
    }

    /// The other seat, when both are on screen.
    pub fn second_local(&self) -> Option<&Guest<Value>> {
        if self.seating == Seating::SideBySide { self.locals.get(1) } else { None }
    }

    /// Only a screen that shows both seats can choose one.
    pub fn local_mut(&mut self, seat: Option<SeatIndex>) -> Option<&mut Guest<Value>> {
        let chosen = if self.seating == Seating::SideBySide { seat } else { None };
        self.locals.get_mut(chosen.unwrap_or(self.holder))
    }

    pub fn set_language(&mut self, language: Option<Locale>) {
        self.locals.iter_mut().for_each(|guest| guest.set_language(language));
    }

    pub fn rename_owner(&mut self, name: &str) {
        if let Some(owner) = self.locals.first_mut() {
            owner.rename(name);
        }
    }

    pub fn hand_over(&mut self, cx: &mut Context) {
        self.host.hand_over(&mut cx.data, cx.now);
        self.holder = 1 - self.holder;
    }

    /// A frame that cannot be read is ignored, since it may be from a later release.
    pub fn receive(&mut self, connection: ConnectionId, frame: &[u8], cx: &mut Context) {
        let Some((seat, message)) = self.seat_on(connection).zip(ToHost::from_frame(frame).ok()) else { return };
        if let (ToHost::Whereabouts { code }, Some(pin), Some(partner)) =
            (&message, self.visitors[seat].pin, self.partner())
        {
            cx.contacts.met(&partner.id, Route::to_app(pin, Some(code)));
        }
        if let ToHost::Transfer { transfer } = message {
            cx.transfers.push((connection, transfer));
            return self.host.hear(seat, &mut cx.data, cx.now);
        }
        self.host.receive(seat, message, &mut cx.data, cx.now);
        self.are_locals_waiting = true;
    }

    /// Each seat that has a connection, and whether an app is at the other end.
    pub fn remote_seats(&self) -> impl Iterator<Item = (SeatIndex, ConnectionId, bool)> {
        (0..2).filter_map(|seat| Some((seat, self.connections[seat]?, !self.visitors[seat].is_browser)))
    }

    pub fn receiving(&mut self, connection: ConnectionId, cx: &mut Context) {
        if let Some(seat) = self.seat_on(connection) {
            self.host.hear(seat, &mut cx.data, cx.now);
        }
    }

    pub fn rerouted(&mut self, connection: ConnectionId, route: LinkRoute) {
        if let Some(seat) = self.seat_on(connection) {
            self.visitors[seat].route = route;
        }
    }

    /// The longest way that anybody who is there has come by.
    pub fn route(&self) -> Option<LinkRoute> {
        let is_there = |&seat: &SeatIndex| self.connections[seat].is_some() && !self.host.is_away(seat);
        (0..2).filter(is_there).map(|seat| self.visitors[seat].route).max()
    }

    /// Listens on the internet, with a spoken code if the screen shows codes.
    pub fn listen(&mut self, is_on_screen: bool, cx: &mut Context) {
        if is_on_screen && self.seating == Seating::Host {
            self.spoken.keep_up(self.seat_for_a_newcomer().is_some(), cx);
        }
        if cx.internet.is_on() {
            cx.internet.listen(self.spoken.answered(), cx.now.ms, &mut cx.effects);
        }
    }

    pub fn spoken_code(&self) -> Option<SpokenCode> {
        self.spoken.code()
    }

    pub(super) fn seat_for_a_newcomer(&self) -> Option<SeatIndex> {
        self.door.seat_for_a_newcomer(|seat| self.host.is_away(seat))
    }

    pub fn closed(&mut self, connection: ConnectionId, cx: &mut Context) {
        self.knocker.take_if(|knocker| knocker.connection == connection);
        if let Some(seat) = self.seat_on(connection) {
            self.connections[seat] = None;
            self.host.disconnect(seat, &mut cx.data, cx.now);
        }
    }

    pub fn tick(&mut self, cx: &mut Context) {
        self.host.tick(&mut cx.data, cx.now);
        if self.awaits_somebody() && cx.network.addresses_due_at() <= cx.now.ms {
            cx.network.read_addresses(cx.now.ms, &mut cx.effects);
        }
    }

    pub fn next_tick(&self, cx: &Context) -> Option<u64> {
        self.host.next_tick().into_iter().chain(self.awaits_somebody().then(|| cx.network.addresses_due_at())).min()
    }

    /// Passes messages between the host and the local seats until they have no more to say.
    pub fn exchange(&mut self, cx: &mut Context) -> Vec<GuestEvent<Value>> {
        let mut events = Vec::new();
        loop {
            for (seat, local) in self.locals.iter_mut().enumerate() {
                for message in local.take_outgoing() {
                    self.host.receive(seat, message, &mut cx.data, cx.now);
                }
            }
            let first = if self.are_locals_waiting { self.locals.len() } else { 0 };
            let messages = self.host.flush_seats(first..2, &cx.data, cx.now);
            if messages.is_empty() {
                self.follow_the_seats(cx);
                return events;
            }
            for (seat, message) in messages {
                match self.locals.get_mut(seat) {
                    Some(local) => events.extend(local.receive(message, &mut cx.data.keyring, cx.now.ms)),
                    None => self.held[seat].push(message),
                }
            }
        }
    }

    /// Sends what [`Hosting::exchange`] held back for other devices.
    pub fn send_held(&mut self, is_disk_failing: bool, cx: &mut Context) {
        for ((connection, held), visitor) in self.connections.iter().zip(&mut self.held).zip(&mut self.visitors) {
            let mut messages = std::mem::take(held);
            if visitor.is_browser
                && std::mem::replace(&mut visitor.is_told_of_failing_disk, is_disk_failing) != is_disk_failing
            {
                // After any welcome, and before the view that shows a key.
                let at =
                    messages.iter().position(|message| matches!(message, ToSeat::View(_))).unwrap_or(messages.len());
                messages.insert(at, ToSeat::Storage { is_failing: is_disk_failing });
            }
            let revision = cx.whereabouts_revision();
            if visitor.told.as_mut().is_some_and(|told| std::mem::replace(told, revision) != revision) {
                messages.extend(cx.whereabouts().map(|code| ToSeat::Whereabouts { code }));
            }
            if let Some(connection) = connection {
                cx.effects.send(*connection, messages);
            }
        }
    }

    /// Saves the game for later. With a `farewell` the others are told not to come back; without, they keep trying.
    pub fn close(self, farewell: Option<Refusal>, cx: &mut Context) {
        let knocking = self.knocker.map(|knocker| knocker.connection);
        for connection in self.connections.into_iter().flatten().chain(knocking) {
            cx.effects.send(connection, farewell.clone().map(ToSeat::TurnedAway));
            cx.effects.close(connection);
        }
        cx.network.stop_serving_browsers(&mut cx.effects);
        self.host.close(&mut cx.data, cx.now);
    }

    fn follow_the_seats(&mut self, cx: &mut Context) {
        let is_anybody_away = (0..2).any(|seat| self.host.is_away(seat));
        if is_anybody_away && !self.was_anybody_away {
            self.door.offer_again(secret_text(cx.random()));
        }
        self.was_anybody_away = is_anybody_away;
        let Some(partner) = self.host.player(1).filter(|_| self.locals.len() == 2) else { return };
        if let Some(mark) = self.host.unlinked_mark() {
            cx.contacts.dealt(&partner.id, mark);
        } else if self.host.has_game_to_keep() {
            self.is_worth_reopening = true;
            cx.contacts.met(&partner.id, Route::OneDevice);
        }
    }

    fn seat_on(&self, connection: ConnectionId) -> Option<SeatIndex> {
        self.connections.iter().position(|seated| *seated == Some(connection))
    }

    fn awaits_somebody(&self) -> bool {
        self.is_networked() && (0..2).any(|seat| self.host.player(seat).is_none() || self.host.is_away(seat))
    }
}
