//! `reconnect`: the way back to the last table, or to any partner.

use two_keys_code::FullCode;
use two_keys_rules::Refusal;
use two_keys_table::{Arrangement, Door, Host, Player, PlayerId, SavedTable, SeatIndex};

use crate::contacts::Route;
use crate::context::Context;
use crate::hosting::Hosting;
use crate::joining::Destination;
use crate::meeting::Meeting;
use crate::messages::DeviceRefusal;
use crate::outcome::Outcome;
use crate::storage::Remembered;
use crate::tables::{Table, Tables};
use crate::{Port, Seating};

/// How long two who can meet by themselves call the device that hosted them last, and has their game.
const THIRD_DEVICE_PATIENCE_MS: u64 = 5000;
/// How long an invitation still counts as agreement to internet play, for somebody who comes back to its table.
const ONE_EVENING_SECONDS: u64 = 8 * 3600;

impl Tables {
    pub fn reconnect(&mut self, player: Option<&PlayerId>, cx: &mut Context) -> Result<Outcome, Refusal> {
        let (present, is_there) = self.present_partner();
        let is_sharing = matches!(&self.current, Table::Hosting(hosting) if !hosting.is_networked());
        let is_the_same = player.is_none() || (player == present.as_ref() && !is_sharing);
        match &self.current {
            Table::Hosting(hosting) if hosting.seating != Seating::Solo && is_the_same => {
                if self.meeting.is_none() && !is_there {
                    self.await_partner(cx);
                }
                return Ok(self.serve_browsers(cx));
            }
            Table::Joining(_) if player.is_none() || (is_the_same && is_there) => return Ok(Outcome::Done),
            _ if is_there => return Err(DeviceRefusal::AlreadyAtTable.into()),
            _ => {}
        }
        // A partner who was asked for by name is met on their own device, if they have one.
        let suits = |last: &Remembered, player: &PlayerId| match last {
            Remembered::Guest { host, .. } => host.id == *player,
            Remembered::Host { table, door, .. } => {
                let has_own_device = cx.contacts.route_to(player).is_some_and(|route| !route.is_a_stand_in());
                let is_theirs = table.players().nth(1).is_some_and(|partner| partner.id == *player);
                is_theirs && (door.own_seats() == 1 || (door.own_seats() == 2 && !has_own_device))
            }
        };
        let last = self.remembered(cx).filter(|last| player.is_none_or(|player| suits(last, player)));
        match (last, player) {
            (Some(Remembered::Guest { code, host, internet_agreed_at }), _) => {
                let code = code.parse().map_err(|_| DeviceRefusal::NoWayBack)?;
                let outcome = self.return_as_a_guest(code, host.id, cx)?;
                cx.internet.agreed_at =
                    internet_agreed_at.filter(|at| at.abs_diff(cx.now.unix_seconds) < ONE_EVENING_SECONDS);
                Ok(outcome)
            }
            (Some(Remembered::Host { table, door, holder }), _) => Ok(self.reopen(*table, door, holder, cx)),
            (None, Some(player)) => self.meet(player, cx),
            (None, None) => Err(DeviceRefusal::NoWayBack.into()),
        }
    }

    fn return_as_a_guest(&mut self, code: FullCode, partner: PlayerId, cx: &mut Context) -> Result<Outcome, Refusal> {
        if cx.contacts.owner_of(code.local.target.pin) == Some(&partner) {
            return self.meet(&partner, cx);
        }
        // The table was on a third device, which hosted both.
        let can_do_without = cx.contacts.route_to(&partner).and_then(Route::target).is_some();
        if can_do_without && cx.network.quic_port.is_none() {
            return Ok(Outcome::NeedsPort(Port::Quic));
        }
        self.dial(Destination::Code(code), true, cx);
        self.fallback = can_do_without.then_some((partner, cx.now.ms + THIRD_DEVICE_PATIENCE_MS));
        Ok(Outcome::Done)
    }

    /// Ends an attempt to join or to stay, and meets the partner directly if that was the second choice.
    pub fn give_up(&mut self, why: Refusal, cx: &mut Context) {
        if self.fallback.take().is_none_or(|(partner, _)| self.meet(&partner, cx).is_err()) {
            self.fail(why, cx);
        }
    }

    /// Whom this device is at a table with or waiting for, and whether anybody on another device is there.
    fn present_partner(&self) -> (Option<PlayerId>, bool) {
        let (partner, is_there) = match &self.current {
            Table::Hosting(hosting) => (
                hosting.partner().or(self.meeting.as_ref().map(|meeting| &meeting.partner)),
                hosting.is_anybody_there(),
            ),
            Table::Joining(joining) => (joining.guest.partner(), joining.guest.is_seated()),
            Table::None | Table::Failed(_) => (None, false),
        };
        (partner.map(|partner| partner.id.clone()), is_there)
    }

    fn reopen(&mut self, table: SavedTable, door: Door, holder: SeatIndex, cx: &mut Context) -> Outcome {
        if table.arrangement == Arrangement::Apart {
            if cx.network.quic_port.is_none() {
                return Outcome::NeedsPort(Port::Quic);
            }
            cx.network.read_addresses(cx.now.ms, &mut cx.effects);
        }
        self.close(cx);
        // The owner may have changed their name since.
        let me = &cx.profile.player;
        let current = |player: &Player| if player.id == me.id { me.clone() } else { player.clone() };
        let locals = table.players().take(door.own_seats()).map(current).collect();
        let host = Host::reopen(table, cx.random(), &mut cx.data);
        let hosting = Hosting::new(host, door, locals, cx).reopened(holder);
        self.current = Table::Hosting(Box::new(hosting));
        self.await_partner(cx);
        self.serve_browsers(cx)
    }

    /// Opens a new table for a partner, in the way that the two last played.
    fn meet(&mut self, player: &PlayerId, cx: &mut Context) -> Result<Outcome, Refusal> {
        let (route, name) = (cx.contacts.route_to(player).cloned(), cx.data.keyring.name_of(player));
        if *player == cx.profile.player.id || (route.is_none() && name.is_none()) {
            return Err(DeviceRefusal::UnknownPlayer.into());
        }
        let partner = Player { id: player.clone(), name: name.unwrap_or_default().to_owned() };
        if route == Some(Route::OneDevice) {
            self.share_the_screen(Arrangement::PassAndPlay, partner, true, cx);
            return Ok(Outcome::Done);
        }
        if route == Some(Route::Unlinked) {
            self.open_unlinked(partner, cx);
            return Ok(Outcome::Done);
        }
        if cx.network.quic_port.is_none() {
            return Ok(Outcome::NeedsPort(Port::Quic));
        }
        self.open(Arrangement::Apart, vec![cx.profile.player.clone()], cx);
        cx.network.read_addresses(cx.now.ms, &mut cx.effects);
        self.meeting = Some(Meeting::new(partner, route.as_ref().and_then(Route::target), false, cx.now.ms));
        if route == Some(Route::Browser) { self.invite_browsers(false, cx) } else { Ok(Outcome::Done) }
    }

    /// Has the table here wait for its partner, and call them if they have an app.
    fn await_partner(&mut self, cx: &Context) {
        if let Table::Hosting(hosting) = &self.current
            && let Some(partner) = hosting.partner().filter(|_| hosting.seating == Seating::Host)
        {
            let target = cx.contacts.route_to(&partner.id).and_then(Route::target);
            self.meeting = Some(Meeting::new(partner.clone(), target, true, cx.now.ms));
        }
    }
}
