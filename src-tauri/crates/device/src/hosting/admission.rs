//! Carries out the door's verdicts: seats an arrival, keeps them waiting for the host's word, or turns them away.

use two_keys_code::{Fingerprint, sha256};
use two_keys_rules::Refusal;
use two_keys_table::{Caller, Pass, Peer, Player, PlayerId, Reach, SeatIndex, ToSeat, Verdict};

use super::spoken::Standing;
use super::table::{Hosting, Visitor};
use crate::LinkRoute;
use crate::callers::Arrival;
use crate::contacts::Route;
use crate::context::Context;
use crate::greeting::ABILITIES;
use crate::messages::{DeviceRefusal, Dismissal};

impl Hosting {
    /// With `awaited`, the table is kept for that partner, and any other needs its code.
    pub fn arrive(&mut self, mut arrival: Arrival, awaited: Option<&PlayerId>, cx: &mut Context) {
        // A browser's word on who it is counts for nothing: the host keeps its player.
        let claimed = arrival.hello.player.take();
        if arrival.credentials.is_some() {
            arrival.hello.player = claimed.map(Player::tidied);
        }
        self.host.tick(&mut cx.data, cx.now);
        match self.judge(&arrival, awaited, cx) {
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
            Some(fingerprint) if admit => self.door.give(self.seat_for_a_newcomer(), &fingerprint.to_string()),
            _ => Err(Dismissal::Declined.into()),
        };
        match seat {
            Ok(seat) => self.seat(seat, knocker, cx),
            Err(why) => cx.effects.turn_away(knocker.connection, why),
        }
        Ok(())
    }

    fn judge(&mut self, arrival: &Arrival, awaited: Option<&PlayerId>, cx: &Context) -> Verdict {
        let Arrival { hello, greeting, .. } = arrival;
        let is_away = |seat| self.host.is_away(seat);
        let player = hello.player.as_ref().map(|player| &player.id).filter(|id| id.is_well_formed());
        let Some((player, fingerprint)) = player.zip(fingerprint(arrival)) else {
            let caller = if arrival.credentials.is_some() { Caller::Device("") } else { Caller::Browser };
            return self.door.judge(caller, hello, is_away);
        };
        let (device, owner) = (fingerprint.to_string(), self.local().and(self.host.player(0)).map(|owner| &owner.id));
        let is_seated_as = |seat| self.host.player(seat).is_some_and(|seated| seated.id == *player);
        let own_seat = (0..2).find(|&seat| self.door.device_at(seat) == Some(&device));
        let is_known = hello.pass == Pass::Return && cx.contacts.owner_of(fingerprint.pin()) == Some(player);
        let verdict = match own_seat {
            _ if owner == Some(player) => Verdict::TurnAway(Dismissal::OwnCode.into()),
            _ if owner.zip(greeting.meeting.as_ref()).is_some_and(|(owner, claim)| claim.with != *owner) => {
                Verdict::TurnAway(Dismissal::SomebodyElsesDevice.into())
            }
            Some(seat) if is_seated_as(seat) => Verdict::Seat(seat),
            None if is_known && awaited.is_some_and(|awaited| awaited != player) => {
                Verdict::TurnAway(Dismissal::Reserved.into())
            }
            None if is_known => {
                let is_free = |&seat: &SeatIndex| self.host.player(seat).is_none() || self.host.has_left(seat);
                let seat = (0..2).find(|&seat| is_seated_as(seat) && is_away(seat)).or_else(|| (0..2).find(is_free));
                self.door.give(seat, &device).map_or_else(Verdict::TurnAway, Verdict::Seat)
            }
            // Even a certificate that has a seat needs a code to bring another player, or it could invent any number.
            _ => match self.spoken.judge(&hello.pass, cx.now.ms) {
                Some(Standing::Good) => {
                    self.door.give(self.seat_for_a_newcomer(), &device).map_or_else(Verdict::TurnAway, Verdict::Seat)
                }
                Some(Standing::Spent) => Verdict::TurnAway(Dismissal::SpokenSpent.into()),
                None => self.door.judge_a_newcomer(&device, &hello.pass, is_away),
            },
        };
        let is_another_knocking =
            self.knocker.as_ref().is_some_and(|knocker| self::fingerprint(knocker) != Some(fingerprint));
        match verdict {
            // A relay knows every host's id, and must not be able to ring their bells.
            Verdict::Ask if route(arrival) != LinkRoute::Local => Verdict::TurnAway(Dismissal::KnockFromAfar.into()),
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

    fn seat(&mut self, seat: SeatIndex, arrival: Arrival, cx: &mut Context) {
        let (pin, route) = (fingerprint(&arrival).map(|fingerprint| fingerprint.pin()), route(&arrival));
        let Arrival { connection, hello, greeting, .. } = arrival;
        // A browser carries on for a player who has dropped out, but not for one who has gone home.
        let player = hello.player.or_else(|| self.host.player(seat).filter(|_| !self.host.has_left(seat)).cloned());
        let player = player.unwrap_or_else(|| self.player_of_browser(&hello.pass, seat, cx));
        let is_browser = pin.is_none();
        // Somebody who follows a browser to its seat under the same name has moved to the app.
        if let Some(earlier) =
            self.host.player(seat).filter(|earlier| self.visitors[seat].is_browser && earlier.id != player.id)
            && (earlier.name.is_empty() || earlier.name.to_lowercase() == player.name.to_lowercase())
            && self.host.player(1 - seat).is_none_or(|other| other.id != player.id)
        {
            cx.contacts.remove(&earlier.id);
            self.host.hand_on_seat(seat, &player, &mut cx.data);
        }
        let is_returning = self.host.player(seat).is_some() && !self.host.has_left(seat);
        self.visitors[seat] = Visitor { is_browser, has_come: true, is_returning, pin, route, ..Visitor::default() };
        if let Some(replaced) = self.connections[seat].replace(connection) {
            cx.effects.turn_away(replaced, Dismissal::Replaced);
        }
        self.held[seat].clear();
        let has_own_seat = self.local().is_some();
        let deals = if has_own_seat && !is_browser { cx.contacts.recent_deals() } else { Vec::new() };
        if has_own_seat {
            cx.recognise_by_deals(&player.id, &greeting.deals);
            cx.contacts.met(&player.id, pin.map_or(Route::Browser, |pin| Route::to_app(pin, greeting.code.as_deref())));
        }
        if !greeting.abilities.is_empty() {
            let code = if has_own_seat && !is_browser { cx.whereabouts() } else { None };
            self.visitors[seat].told = code.as_ref().map(|_| cx.whereabouts_revision());
            self.held[seat].push(ToSeat::Introduction { abilities: ABILITIES.into(), code, deals });
        }
        self.host.connect(seat, player, hello.epoch, Reach::Remote, &mut cx.data, cx.now);
        self.host.introduce(seat, Peer { is_browser, abilities: greeting.abilities, digest: greeting.digest });
        if let Some(knocker) = self.knocker.take() {
            cx.effects.turn_away(knocker.connection, Dismissal::SeatTaken);
        }
    }
}

fn fingerprint(arrival: &Arrival) -> Option<Fingerprint> {
    arrival.credentials.as_ref().map(|credentials| credentials.fingerprint)
}

fn route(arrival: &Arrival) -> LinkRoute {
    arrival.credentials.as_ref().map_or(LinkRoute::Local, |credentials| credentials.route)
}
