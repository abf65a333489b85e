//! A table on this device: its host, its door, the seats that are on this screen and the wires to the others.

mod admission;
mod arrivals;
mod status;

use std::net::IpAddr;

use serde_json::Value;
use two_keys_link::local_addresses;
use two_keys_rules::Refusal;
use two_keys_table::{
    Arrangement, Belongings, Door, Guest, GuestEvent, Host, Now, Player, Reach, SeatIndex, ToHost, ToSeat,
};

use admission::Knocker;
pub(crate) use arrivals::{Arrival, QuicPort, WebPort, turn_away};

use crate::Seating;
use crate::wire::{Wire, WireId};

/// How often the addresses in the code are looked up again while a seat is waiting, as when a hotspot comes on.
const ADDRESSES_EVERY_MS: u64 = 2000;

#[derive(Debug)]
pub(crate) struct Hosting {
    pub host: Host,
    pub door: Door,
    pub seating: Seating,
    pub web: Option<WebPort>,
    /// The seats on this device, from seat 0. They go through the same code as a guest across the table.
    locals: Vec<Guest<Value>>,
    /// Which of them has the screen.
    holder: SeatIndex,
    wires: [Option<Wire>; 2],
    /// Messages for those wires, held until any key that they show is on disk.
    held: [Vec<ToSeat>; 2],
    knocker: Option<Knocker>,
    bind: Option<IpAddr>,
    addresses: Vec<IpAddr>,
    addresses_read_at: u64,
    opened_at: u64,
}

impl Hosting {
    /// Seats `locals` at a table, from seat 0.
    pub fn new(
        mut host: Host,
        door: Door,
        locals: Vec<Player>,
        bind: Option<IpAddr>,
        belongings: &mut Belongings,
        now: Now,
    ) -> Self {
        let seat_locally = |(seat, player): (SeatIndex, Player)| {
            let epoch = rand::random();
            host.connect(seat, player.clone(), epoch, Reach::Local, belongings, now);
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
            web: None,
            locals,
            holder: 0,
            wires: [None, None],
            held: Default::default(),
            knocker: None,
            bind,
            addresses: local_addresses(bind),
            addresses_read_at: now.ms,
            opened_at: now.ms,
        };
        hosting.exchange(belongings, now);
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

    /// The seat that has the screen.
    pub fn local(&self) -> Option<&Guest<Value>> {
        self.locals.get(self.holder)
    }

    /// The other seat, when both are on screen.
    pub fn second_local(&self) -> Option<&Guest<Value>> {
        self.locals.get(1).filter(|_| self.seating == Seating::SideBySide)
    }

    /// Only a screen that shows both seats can choose one.
    pub fn local_mut(&mut self, seat: Option<SeatIndex>) -> Option<&mut Guest<Value>> {
        self.locals.get_mut(seat.filter(|_| self.seating == Seating::SideBySide).unwrap_or(self.holder))
    }

    pub fn rename_owner(&mut self, name: &str) {
        self.locals.iter_mut().take(1).for_each(|owner| owner.rename(name));
    }

    pub fn hand_over(&mut self, belongings: &mut Belongings, now: Now) {
        self.host.hand_over(belongings, now);
        self.holder = 1 - self.holder;
    }

    pub fn receive(&mut self, wire: WireId, message: ToHost, belongings: &mut Belongings, now: Now) {
        if let Some(seat) = self.seat_on(wire) {
            self.host.receive(seat, message, belongings, now);
        }
    }

    pub fn wire_ended(&mut self, wire: WireId, belongings: &mut Belongings, now: Now) {
        self.knocker.take_if(|knocker| knocker.wire.id == wire);
        if let Some(seat) = self.seat_on(wire) {
            self.wires[seat] = None;
            self.host.disconnect(seat, belongings, now);
        }
    }

    /// Looks up this device's addresses if that is due, and says whether they have changed.
    pub fn refresh_addresses(&mut self, now: u64) -> bool {
        if self.addresses_due_at().is_none_or(|due| due > now) {
            return false;
        }
        self.addresses_read_at = now;
        std::mem::replace(&mut self.addresses, local_addresses(self.bind)) != self.addresses
    }

    pub fn next_tick(&self) -> Option<u64> {
        self.host.next_tick().into_iter().chain(self.addresses_due_at()).min()
    }

    /// Passes messages between the host and the local seats until they have no more to say.
    pub fn exchange(&mut self, belongings: &mut Belongings, now: Now) -> Vec<GuestEvent<Value>> {
        let mut events = Vec::new();
        loop {
            for (seat, local) in self.locals.iter_mut().enumerate() {
                for message in local.take_outgoing() {
                    self.host.receive(seat, message, belongings, now);
                }
            }
            let messages = self.host.flush(belongings, now);
            if messages.is_empty() {
                return events;
            }
            for (seat, message) in messages {
                match self.locals.get_mut(seat) {
                    Some(local) => events.extend(local.receive(message, &mut belongings.keyring, now.ms)),
                    None => self.held[seat].push(message),
                }
            }
        }
    }

    /// Sends what [`Hosting::exchange`] held back for other devices, and says whether there was anything.
    pub fn release(&mut self) -> bool {
        let has_news = self.held.iter().any(|held| !held.is_empty());
        for (wire, held) in self.wires.iter_mut().zip(&mut self.held) {
            let messages = std::mem::take(held);
            wire.iter_mut().for_each(|wire| wire.send(&messages));
        }
        has_news
    }

    /// Puts the game away. With a `farewell` the others are told not to come back; without, they keep trying.
    pub async fn close(mut self, farewell: Option<Refusal>, belongings: &mut Belongings, now: Now) {
        let knocking = self.knocker.as_mut().map(|knocker| &mut knocker.wire);
        for wire in self.wires.iter_mut().flatten().chain(knocking) {
            wire.send(farewell.clone().map(ToSeat::TurnedAway));
        }
        if let Some(web) = self.web {
            web.server.close().await;
        }
        self.host.close(belongings, now);
    }

    fn seat_on(&self, wire: WireId) -> Option<SeatIndex> {
        self.wires.iter().position(|seated| seated.as_ref().is_some_and(|seated| seated.id == wire))
    }

    fn addresses_due_at(&self) -> Option<u64> {
        let is_missing = |seat| self.host.player(seat).is_none() || self.host.is_away(seat);
        (self.is_networked() && (0..2).any(is_missing)).then_some(self.addresses_read_at + ADDRESSES_EVERY_MS)
    }
}
