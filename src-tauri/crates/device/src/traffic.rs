//! Passes what the network and the clock bring to the present table, and sends what it has to say.

use two_keys_table::GuestEvent;

use crate::callers::Arrival;
use crate::context::Context;
use crate::messages::Dismissal;
use crate::tables::{Table, Tables};
use crate::{ConnectionId, Credentials, DialFailure, Seating};

/// Whatever comes for a table that has since been left is dropped.
impl Tables {
    pub fn arrive(&mut self, arrival: Arrival, cx: &mut Context) {
        match &mut self.current {
            Table::Hosting(hosting) if hosting.is_networked() => hosting.arrive(arrival, cx),
            _ => cx.effects.turn_away(arrival.connection, Dismissal::TableClosed),
        }
    }

    pub fn dialled(&mut self, connection: ConnectionId, outcome: Result<Credentials, DialFailure>, cx: &mut Context) {
        if let Table::Joining(joining) = &mut self.current
            && let Err(why) = joining.dialled(connection, outcome, cx)
        {
            self.fail(why, cx);
        }
    }

    pub fn receive(&mut self, connection: ConnectionId, frame: &[u8], cx: &mut Context) {
        match &mut self.current {
            Table::Hosting(hosting) => hosting.receive(connection, frame, cx),
            Table::Joining(joining) => {
                let was_seated = joining.guest.is_seated();
                let events = joining.receive(connection, frame, cx);
                self.has_changed |= joining.guest.is_seated() && !was_seated;
                for event in events {
                    match event {
                        GuestEvent::TurnedAway(why) => self.fail(why, cx),
                        event => self.events.push(event),
                    }
                }
            }
            Table::None | Table::Failed(_) => {}
        }
    }

    pub fn closed(&mut self, connection: ConnectionId, cx: &mut Context) {
        match &mut self.current {
            Table::Hosting(hosting) => hosting.closed(connection, cx),
            Table::Joining(joining) => joining.closed(connection, cx),
            Table::None | Table::Failed(_) => {}
        }
    }

    pub fn tick(&mut self, cx: &mut Context) {
        match &mut self.current {
            Table::Hosting(hosting) => hosting.tick(cx),
            Table::Joining(joining) => joining.tick(cx),
            Table::None | Table::Failed(_) => {}
        }
    }

    pub fn next_tick(&self, cx: &Context) -> Option<u64> {
        match &self.current {
            Table::Hosting(hosting) => hosting.next_tick(cx),
            Table::Joining(joining) => joining.next_tick(cx.now.ms),
            Table::None | Table::Failed(_) => None,
        }
    }

    /// Lets a table hosted here do all that needs no other device. Returns whether any of it belongs on disk.
    pub fn exchange(&mut self, cx: &mut Context) -> bool {
        let Table::Hosting(hosting) = &mut self.current else { return false };
        self.events.extend(hosting.exchange(cx));
        let is_unsaved = hosting.host.take_unsaved();
        if hosting.seating == Seating::Solo && !hosting.host.has_game() {
            self.leave(None, cx);
        }
        is_unsaved
    }

    pub fn send_held(&mut self, cx: &mut Context) {
        match &mut self.current {
            Table::Hosting(hosting) => hosting.send_held(&mut cx.effects),
            Table::Joining(joining) => joining.send_held(&mut cx.effects),
            Table::None | Table::Failed(_) => {}
        }
    }

    /// Whether every command from this screen has been answered, and saved by its host.
    pub fn is_settled(&self) -> bool {
        match &self.current {
            Table::Hosting(hosting) => hosting.is_settled(),
            Table::Joining(joining) => joining.guest.is_settled(),
            Table::None | Table::Failed(_) => true,
        }
    }

    /// Whether a host on another device is about to answer or save a command.
    pub fn awaits_the_host(&self) -> bool {
        matches!(&self.current, Table::Joining(joining) if joining.guest.is_seated() && !joining.guest.is_settled())
    }
}
