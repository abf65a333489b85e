//! A hosted table's parts: its host, its door, the seats on this screen and the connections to the others.

use serde_json::Value;
use two_keys_rules::Refusal;
use two_keys_table::{Arrangement, Door, Guest, GuestEvent, Host, Player, Reach, SeatIndex, ToSeat};

use crate::callers::Arrival;
use crate::context::Context;
use crate::effect::Effects;
use crate::{ConnectionId, Seating};

#[derive(Debug)]
pub(crate) struct Hosting {
    pub host: Host,
    pub door: Door,
    pub seating: Seating,
    /// The seats on this device, from seat 0. They go through the same code as a guest across the table.
    pub(super) locals: Vec<Guest<Value>>,
    /// Which of them has the screen.
    holder: SeatIndex,
    pub(super) connections: [Option<ConnectionId>; 2],
    /// Messages for those connections, held until any key that they show is on disk.
    held: [Vec<ToSeat>; 2],
    /// Somebody who typed the short code, and waits for the owner's word.
    pub(super) knocker: Option<Arrival>,
    pub(super) opened_at: u64,
}

impl Hosting {
    /// Seats `locals` at a table, from seat 0.
    pub fn new(mut host: Host, door: Door, locals: Vec<Player>, cx: &mut Context) -> Self {
        let seat_locally = |(seat, player): (SeatIndex, Player)| {
            let epoch = cx.random();
            host.connect(seat, player.clone(), epoch, Reach::Local, &mut cx.data, cx.now);
            Guest::new(player, epoch)
        };
        let locals: Vec<_> = locals.into_iter().enumerate().map(seat_locally).collect();
        let seating = match host.arrangement() {
            Arrangement::PassAndPlay => Seating::PassAndPlay,
            Arrangement::SideBySide => Seating::SideBySide,
            Arrangement::Apart if locals.is_empty() => Seating::Serving,
            Arrangement::Apart => Seating::Host,
        };
        let mut hosting = Self {
            host,
            door,
            seating,
            locals,
            holder: 0,
            connections: [None; 2],
            held: Default::default(),
            knocker: None,
            opened_at: cx.now.ms,
        };
        hosting.exchange(cx);
        hosting
    }

    /// Whether other devices may come to this table.
    pub fn is_networked(&self) -> bool {
        matches!(self.seating, Seating::Host | Seating::Serving)
    }

    /// Whether leaving would interrupt somebody on another device.
    pub fn has_company(&self) -> bool {
        let is_taken = |seat| self.host.player(seat).is_some() && (self.host.has_game() || !self.host.is_away(seat));
        (self.locals.len()..2).any(is_taken)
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
        if let Some(seat) = self.seat_on(connection)
            && let Ok(message) = serde_json::from_slice(frame)
        {
            self.host.receive(seat, message, &mut cx.data, cx.now);
        }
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
            let messages = self.host.flush(&cx.data, cx.now);
            if messages.is_empty() {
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
    pub fn send_held(&mut self, effects: &mut Effects) {
        for (connection, held) in self.connections.iter().zip(&mut self.held) {
            let messages = std::mem::take(held);
            if let Some(connection) = connection {
                effects.send(*connection, messages);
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

    fn seat_on(&self, connection: ConnectionId) -> Option<SeatIndex> {
        self.connections.iter().position(|seated| *seated == Some(connection))
    }

    fn awaits_somebody(&self) -> bool {
        self.is_networked() && (0..2).any(|seat| self.host.player(seat).is_none() || self.host.is_away(seat))
    }
}
