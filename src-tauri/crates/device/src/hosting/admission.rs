//! Carries out the door's verdicts: seats an arrival, keeps them waiting for the host's word, or turns them away.

use two_keys_code::{Fingerprint, sha256};
use two_keys_rules::Refusal;
use two_keys_table::{Caller, Pass, Player, PlayerId, Reach, SeatIndex, ToSeat, Verdict};

use super::Hosting;
use crate::callers::Arrival;
use crate::context::Context;
use crate::messages::{DeviceRefusal, Dismissal};

impl Hosting {
    pub fn arrive(&mut self, mut arrival: Arrival, cx: &mut Context) {
        // A browser's word on who it is counts for nothing: the host keeps its player.
        let claimed = arrival.hello.player.take();
        if arrival.credentials.is_some() {
            arrival.hello.player = claimed.map(Player::tidied);
        }
        self.host.tick(&mut cx.data, cx.now);
        match self.judge(&arrival) {
            Verdict::TurnAway(why) => cx.effects.turn_away(arrival.connection, why),
            Verdict::Seat(seat) => self.seat(seat, arrival, cx),
            Verdict::Ask => {
                cx.effects.send(arrival.connection, [ToSeat::Knocking]);
                if let Some(earlier) = self.knocker.replace(arrival) {
                    cx.effects.close(earlier.connection);
                }
            }
        }
    }

    pub fn answer_knock(&mut self, admit: bool, cx: &mut Context) -> Result<(), Refusal> {
        let knocker = self.knocker.take().ok_or(DeviceRefusal::NobodyKnocking)?;
        let seat = match fingerprint(&knocker) {
            Some(fingerprint) if admit => self.door.admit(&fingerprint.to_string()),
            _ => Err(Dismissal::Declined.into()),
        };
        match seat {
            Ok(seat) => self.seat(seat, knocker, cx),
            Err(why) => cx.effects.turn_away(knocker.connection, why),
        }
        Ok(())
    }

    fn judge(&mut self, arrival: &Arrival) -> Verdict {
        let is_owner =
            |player: &Player| !self.locals.is_empty() && self.host.player(0).is_some_and(|owner| owner.id == player.id);
        if arrival.hello.player.as_ref().is_some_and(is_owner) {
            return Verdict::TurnAway(Dismissal::OwnCode.into());
        }
        let device = fingerprint(arrival).as_ref().map(Fingerprint::to_string);
        let caller = device.as_deref().map_or(Caller::Browser, Caller::Device);
        let is_another_knocking =
            self.knocker.as_ref().is_some_and(|knocker| fingerprint(knocker) != fingerprint(arrival));
        match self.door.judge(caller, &arrival.hello, |seat| self.host.is_away(seat)) {
            // The name and digits on the host's screen must not change under their thumb.
            Verdict::Ask if is_another_knocking => Verdict::TurnAway(Dismissal::SomeoneElseIsKnocking.into()),
            verdict => verdict,
        }
    }

    /// A browser that has been here before is the same player again, unless they already have the other seat.
    fn player_of_browser(&self, pass: &Pass, seat: SeatIndex, cx: &mut Context) -> Player {
        let hash =
            if let Pass::Token { browser: Some(browser), .. } = pass { Some(sha256(browser.as_bytes())) } else { None };
        let id = hash.and_then(|hash| Some(PlayerId::from_entropy(u128::from_be_bytes(*hash.first_chunk()?))));
        let id = id.filter(|id| self.host.player(1 - seat).is_none_or(|other| other.id != *id));
        let id = id.unwrap_or_else(|| PlayerId::from_entropy(cx.random()));
        Player { name: cx.data.keyring.name_of(&id).unwrap_or_default().to_owned(), id }
    }

    fn seat(&mut self, seat: SeatIndex, Arrival { connection, hello, .. }: Arrival, cx: &mut Context) {
        let player = hello.player.or_else(|| self.host.player(seat).cloned());
        let player = player.unwrap_or_else(|| self.player_of_browser(&hello.pass, seat, cx));
        if let Some(replaced) = self.connections[seat].replace(connection) {
            cx.effects.turn_away(replaced, Dismissal::Replaced);
        }
        self.host.connect(seat, player, hello.epoch, Reach::Remote, &mut cx.data, cx.now);
        if let Some(knocker) = self.knocker.take() {
            cx.effects.turn_away(knocker.connection, Dismissal::SeatTaken);
        }
    }
}

fn fingerprint(arrival: &Arrival) -> Option<Fingerprint> {
    arrival.credentials.as_ref().map(|credentials| credentials.fingerprint)
}
