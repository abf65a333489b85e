//! Carries out the door's verdicts: seats an arrival, keeps them waiting for the host's word, or turns them away.

use two_keys_link::sha256;
use two_keys_rules::Refusal;
use two_keys_table::{Belongings, Caller, Hello, Now, Pass, Player, PlayerId, Reach, SeatIndex, ToSeat, Verdict};

use super::arrivals::{Arrival, Credentials};
use super::{Hosting, turn_away};
use crate::wire::{Peer, Switchboard, Wire};

/// Somebody who typed the short code.
#[derive(Debug)]
pub(super) struct Knocker {
    pub wire: Wire,
    pub credentials: Credentials,
    pub hello: Hello,
}

impl Hosting {
    pub fn arrive(&mut self, arrival: Arrival, switchboard: &Switchboard, belongings: &mut Belongings, now: Now) {
        let Arrival { transport, hello, device } = arrival;
        let mut hello = match hello {
            Ok(hello) => hello,
            Err(why) => return turn_away(transport, why, switchboard),
        };
        // A browser's word on who it is counts for nothing: the host keeps its player.
        hello.player = hello.player.filter(|_| device.is_some()).map(Player::tidied);
        self.host.tick(belongings, now);
        match (self.judge(device.as_ref(), &hello), device) {
            (Verdict::TurnAway(why), _) => turn_away(transport, why, switchboard),
            (Verdict::Seat(seat), _) => {
                self.seat(seat, Wire::open(transport, Peer::Seat, switchboard), hello, belongings, now)
            }
            (Verdict::Ask, credentials) => {
                let mut wire = Wire::open(transport, Peer::Seat, switchboard);
                wire.send([ToSeat::Knocking]);
                self.knocker = credentials.map(|credentials| Knocker { wire, credentials, hello });
            }
        }
    }

    /// Answers whoever is knocking.
    pub fn answer_knock(&mut self, admit: bool, belongings: &mut Belongings, now: Now) -> Result<(), Refusal> {
        let mut knocker =
            self.knocker.take().ok_or_else(|| Refusal::new("nobody-knocking", "Nobody is waiting to join."))?;
        let declined =
            || Err(Refusal::new("declined", "The host did not let you in. Check that you typed their code."));
        match if admit { self.door.admit(&knocker.credentials.fingerprint) } else { declined() } {
            Ok(seat) => self.seat(seat, knocker.wire, knocker.hello, belongings, now),
            Err(why) => knocker.wire.send([ToSeat::TurnedAway(why)]),
        }
        Ok(())
    }

    fn judge(&mut self, device: Option<&Credentials>, hello: &Hello) -> Verdict {
        let is_owner =
            |player: &Player| !self.locals.is_empty() && self.host.player(0).is_some_and(|owner| owner.id == player.id);
        if hello.player.as_ref().is_some_and(is_owner) {
            return Verdict::TurnAway(Refusal::new(
                "own-code",
                "That is your own code. It is for your partner's device.",
            ));
        }
        let caller = device.map_or(Caller::Browser, |device| Caller::Device(&device.fingerprint));
        let knocking = self.knocker.as_ref().map(|knocker| &knocker.credentials.fingerprint);
        match self.door.judge(caller, hello, |seat| self.host.is_away(seat)) {
            // The name and digits on the host's screen must not change under their thumb.
            Verdict::Ask if knocking.is_some() && knocking != device.map(|device| &device.fingerprint) => {
                Verdict::TurnAway(Refusal::new(
                    "busy",
                    "Someone else is asking to join that table. Try again in a moment.",
                ))
            }
            verdict => verdict,
        }
    }

    /// A browser that has been here before is the same player again, unless they already have the other seat.
    fn player_of_browser(&self, pass: &Pass, seat: SeatIndex, belongings: &Belongings) -> Player {
        let hash =
            if let Pass::Token { browser: Some(browser), .. } = pass { Some(sha256(browser.as_bytes())) } else { None };
        let id = hash.and_then(|hash| Some(PlayerId::from_entropy(u128::from_be_bytes(*hash.first_chunk()?))));
        let id = id.filter(|id| self.host.player(1 - seat).is_none_or(|other| other.id != *id));
        let id = id.unwrap_or_else(|| PlayerId::from_entropy(rand::random()));
        Player { name: belongings.keyring.name_of(&id).unwrap_or_default().to_owned(), id }
    }

    fn seat(&mut self, seat: SeatIndex, wire: Wire, hello: Hello, belongings: &mut Belongings, now: Now) {
        let player = hello.player.or_else(|| self.host.player(seat).cloned());
        let player = player.unwrap_or_else(|| self.player_of_browser(&hello.pass, seat, belongings));
        if let Some(mut replaced) = self.wires[seat].replace(wire) {
            replaced.send([ToSeat::TurnedAway(Refusal::new(
                "replaced",
                "Your seat is now open in another tab or window.",
            ))]);
        }
        self.host.connect(seat, player, hello.epoch, Reach::Remote, belongings, now);
        if let Some(mut knocker) = self.knocker.take() {
            knocker.wire.send([ToSeat::TurnedAway(Refusal::new("table-full", "Someone else took the seat first."))]);
        }
    }
}
