//! Decides who may take a seat. It knows credentials, and nothing of the game.

use std::cmp::Ordering;

use serde::{Deserialize, Serialize};
use subtle::ConstantTimeEq;
use two_keys_rules::Refusal;

use crate::refusal::DoorRefusal;
use crate::{Hello, PROTOCOL, Pass, SeatIndex};

/// Who is calling, as far as the transport can vouch for it.
#[derive(Clone, Copy, Debug)]
pub enum Caller<'a> {
    /// An app, with the fingerprint of the certificate that it proved to be its own.
    Device(&'a str),
    /// A page, of which nothing is proved.
    Browser,
}

/// What to do with a caller.
#[derive(Debug, PartialEq, Eq)]
pub enum Verdict {
    /// Give them this seat.
    Seat(SeatIndex),
    /// Ask the host's player, then call [`Door::admit`] if they agree.
    Ask,
    /// Tell them why not, and hang up.
    TurnAway(Refusal),
}

/// The credentials for one table.
#[derive(Clone, Debug, Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
pub struct Door {
    secret: String,
    /// The secret belongs to the first certificate that presents it.
    secret_used: bool,
    /// The first secret, once it is replaced, which a latecomer may still have on their screen.
    #[serde(default)]
    spent_secret: Option<String>,
    /// The secret also takes the seat of a player who is away, who may be back on another device.
    #[serde(default)]
    is_offered_again: bool,
    places: [Place; 2],
}

#[derive(Clone, Debug, Default, Serialize, Deserialize)]
struct Place {
    /// Set once a browser has been invited.
    token: Option<String>,
    holder: Option<Holder>,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
enum Holder {
    Host,
    Device(String),
    Browser(Option<String>),
}

impl Door {
    /// A door to a table at which the hosting device holds the first `own_seats`. The secret must be unguessable.
    pub fn new(secret: String, own_seats: usize) -> Self {
        let places = [0, 1].map(|seat| Place { token: None, holder: (seat < own_seats).then_some(Holder::Host) });
        Self { secret, secret_used: false, spent_secret: None, is_offered_again: false, places }
    }

    /// What the table's QR code carries.
    pub fn secret(&self) -> &str {
        &self.secret
    }

    /// Lets one newcomer take the seat of a player who is away. The secret is replaced, so that only somebody who sees the
    /// host's screen now can do so.
    pub fn offer_again(&mut self, secret: String) {
        self.spent_secret.get_or_insert(std::mem::replace(&mut self.secret, secret));
        self.secret_used = false;
        self.is_offered_again = true;
    }

    /// The fingerprint of the certificate that holds a seat.
    pub fn device_at(&self, seat: SeatIndex) -> Option<&str> {
        if let Some(Holder::Device(fingerprint)) = &self.places[seat].holder { Some(fingerprint) } else { None }
    }

    /// Whether a browser holds a seat.
    pub fn has_browser_at(&self, seat: SeatIndex) -> bool {
        matches!(self.places[seat].holder, Some(Holder::Browser(_)))
    }

    /// The seat that a newcomer would get: a free one, or else one that is offered again.
    pub fn seat_for_a_newcomer(&self, is_away: impl Fn(SeatIndex) -> bool) -> Option<SeatIndex> {
        let is_offered = |&seat: &SeatIndex| self.is_offered_again && seat >= self.own_seats() && is_away(seat);
        self.free_seat().or_else(|| (0..2).find(is_offered))
    }

    /// The seats that the hosting device holds.
    pub fn own_seats(&self) -> usize {
        self.places.iter().filter(|place| place.holder == Some(Holder::Host)).count()
    }

    /// Gives each free seat a token for a browser. Each must be unguessable.
    pub fn invite_browsers(&mut self, new_token: impl FnMut() -> String) -> Result<(), Refusal> {
        self.invite_browsers_for(|_| false, new_token)
    }

    /// The same, and for each seat whose player is away.
    pub fn invite_browsers_for(
        &mut self,
        is_away: impl Fn(SeatIndex) -> bool,
        mut new_token: impl FnMut() -> String,
    ) -> Result<(), Refusal> {
        for (seat, place) in self.places.iter_mut().enumerate() {
            if place.holder.is_none() || is_away(seat) {
                place.token.get_or_insert_with(&mut new_token);
            }
        }
        if self.tokens().next().is_some() { Ok(()) } else { Err(DoorRefusal::TableFull.into()) }
    }

    /// Each seat that is offered to a browser, with its token.
    pub fn tokens(&self) -> impl Iterator<Item = (SeatIndex, &str)> {
        self.places.iter().enumerate().filter_map(|(seat, place)| Some((seat, place.token.as_deref()?)))
    }

    /// Judges a hello. `is_away` says whether a seat's player has dropped out.
    pub fn judge(&mut self, caller: Caller<'_>, hello: &Hello, is_away: impl Fn(SeatIndex) -> bool) -> Verdict {
        if let Some(mismatch) = Self::mismatch(hello.protocol) {
            return Verdict::TurnAway(mismatch);
        }
        let seat = match (caller, &hello.pass) {
            (Caller::Browser, Pass::Token { token, browser }) => self.seat_a_browser(token, browser.clone(), is_away),
            (Caller::Device(fingerprint), pass)
                if hello.player.as_ref().is_some_and(|player| player.id.is_well_formed()) =>
            {
                match self.seat_of(fingerprint) {
                    Some(seat) => Ok(seat),
                    None => return self.judge_a_newcomer(fingerprint, pass, is_away),
                }
            }
            _ => Err(DoorRefusal::WrongSecret.into()),
        };
        seat.map_or_else(Verdict::TurnAway, Verdict::Seat)
    }

    /// Judges a device by its pass alone, even if its certificate holds a seat.
    pub fn judge_a_newcomer(&mut self, fingerprint: &str, pass: &Pass, is_away: impl Fn(SeatIndex) -> bool) -> Verdict {
        let seat = match pass {
            Pass::Secret { secret } => self.seat_by_secret(fingerprint, secret, is_away),
            _ if self.seat_for_a_newcomer(is_away).is_none() => Err(DoorRefusal::TableFull.into()),
            Pass::Knock => return Verdict::Ask,
            Pass::Return | Pass::Token { .. } => Err(DoorRefusal::NeedsCode.into()),
        };
        seat.map_or_else(Verdict::TurnAway, Verdict::Seat)
    }

    /// Why a device that speaks this version of the protocol cannot play, if it cannot.
    pub fn mismatch(protocol: u32) -> Option<Refusal> {
        match protocol.cmp(&PROTOCOL) {
            Ordering::Less => Some(DoorRefusal::CallerIsOlder.into()),
            Ordering::Equal => None,
            Ordering::Greater => Some(DoorRefusal::HostIsOlder.into()),
        }
    }

    /// Gives the free seat to a certificate.
    pub fn admit(&mut self, fingerprint: &str) -> Result<SeatIndex, Refusal> {
        self.give(self.free_seat(), fingerprint)
    }

    /// Gives a seat to a certificate, in place of whoever had it. With no seat, the table is full.
    pub fn give(&mut self, seat: Option<SeatIndex>, fingerprint: &str) -> Result<SeatIndex, Refusal> {
        let seat = seat.ok_or(DoorRefusal::TableFull)?;
        self.places[seat] = Place { token: None, holder: Some(Holder::Device(fingerprint.to_owned())) };
        Ok(seat)
    }

    fn free_seat(&self) -> Option<SeatIndex> {
        self.places.iter().position(|place| place.holder.is_none())
    }

    fn seat_of(&self, fingerprint: &str) -> Option<SeatIndex> {
        self.places
            .iter()
            .position(|place| matches!(&place.holder, Some(Holder::Device(known)) if known == fingerprint))
    }

    fn seat_by_secret(
        &mut self,
        fingerprint: &str,
        secret: &str,
        is_away: impl Fn(SeatIndex) -> bool,
    ) -> Result<SeatIndex, Refusal> {
        // The app can scan a browser's invitation too, and follow a browser that has left, as another browser can.
        let invited = self.tokens().find(|(_, token)| same_secret(secret, token)).map(|(seat, _)| seat);
        if let Some(seat) = invited {
            if self.places[seat].holder.is_some() && !is_away(seat) {
                return Err(DoorRefusal::OpenInABrowser.into());
            }
            return self.give(Some(seat), fingerprint);
        }
        if self.spent_secret.as_ref().is_some_and(|spent| same_secret(secret, spent)) {
            return Err(DoorRefusal::SecretTaken.into());
        }
        if !same_secret(secret, &self.secret) {
            return Err(DoorRefusal::WrongSecret.into());
        }
        if self.secret_used {
            return Err(DoorRefusal::SecretTaken.into());
        }
        let seat = self.give(self.seat_for_a_newcomer(is_away), fingerprint)?;
        self.secret_used = true;
        Ok(seat)
    }

    /// The link alone lets a player carry on in another browser, but not push out one who is at the table.
    fn seat_a_browser(
        &mut self,
        token: &str,
        browser: Option<String>,
        is_away: impl Fn(SeatIndex) -> bool,
    ) -> Result<SeatIndex, Refusal> {
        let (seat, _) = self.tokens().find(|(_, known)| same_secret(token, known)).ok_or(DoorRefusal::WrongSecret)?;
        let caller = Holder::Browser(browser.map(|id| id.chars().take(64).collect()));
        if self.places[seat].holder.as_ref().is_some_and(|holder| *holder != caller && !is_away(seat)) {
            return Err(DoorRefusal::OpenInABrowser.into());
        }
        self.places[seat].holder = Some(caller);
        Ok(seat)
    }
}

/// Takes as long wherever the first difference is.
fn same_secret(given: &str, known: &str) -> bool {
    given.as_bytes().ct_eq(known.as_bytes()).into()
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::{Player, PlayerId};

    fn call(door: &mut Door, caller: Caller<'_>, pass: Pass, away: bool) -> String {
        let player = Some(Player { id: PlayerId::from_entropy(1), name: "Alex".into() });
        match door.judge(caller, &Hello { protocol: PROTOCOL, epoch: 1, pass, player }, |_| away) {
            Verdict::Seat(seat) => format!("seat {seat}"),
            Verdict::Ask => "ask".to_owned(),
            Verdict::TurnAway(why) => why.reason,
        }
    }

    #[test]
    fn the_secret_seats_one_certificate_which_then_needs_no_code() {
        let mut door = Door::new("open".into(), 1);
        let mut device = |who, pass| call(&mut door, Caller::Device(who), pass, true);
        let secret = |secret: &str| Pass::Secret { secret: secret.into() };
        assert_eq!(device("alex", Pass::Return), "needs-code");
        assert_eq!(device("alex", secret("shut")), "wrong-secret");
        assert_eq!(device("alex", Pass::Knock), "ask");
        assert_eq!(device("alex", secret("open")), "seat 1");
        assert_eq!(device("alex", Pass::Return), "seat 1");
        assert_eq!(device("kim", secret("open")), "secret-taken");
        assert_eq!(device("kim", Pass::Knock), "table-full");
        assert_eq!(device("kim", Pass::Return), "table-full");
    }

    #[test]
    fn a_seat_that_is_offered_again_takes_a_new_secret_and_only_while_its_player_is_away() {
        let mut door = Door::new("open".into(), 1);
        let secret = |secret: &str| Pass::Secret { secret: secret.into() };
        assert_eq!(call(&mut door, Caller::Device("old"), secret("open"), false), "seat 1");
        door.offer_again("again".into());
        let mut new_phone = |pass, away| call(&mut door, Caller::Device("new"), pass, away);
        assert_eq!(new_phone(secret("open"), true), "secret-taken");
        assert_eq!(new_phone(secret("again"), false), "table-full");
        assert_eq!(new_phone(Pass::Knock, true), "ask");
        assert_eq!(new_phone(secret("again"), true), "seat 1");
        assert_eq!(call(&mut door, Caller::Device("old"), Pass::Return, false), "table-full");
    }

    #[test]
    fn a_token_seats_one_browser_at_a_time() {
        let mut door = Door::new("open".into(), 1);
        door.invite_browsers(|| "token".into()).unwrap();
        let token = |token: &str, browser: &str| Pass::Token { token: token.into(), browser: Some(browser.into()) };
        let mut browser = |pass, away| call(&mut door, Caller::Browser, pass, away);
        assert_eq!(browser(token("", "one"), false), "wrong-secret");
        assert_eq!(browser(Pass::Secret { secret: "open".into() }, false), "wrong-secret");
        assert_eq!(browser(token("token", "one"), false), "seat 1");
        assert_eq!(browser(token("token", "one"), false), "seat 1");
        assert_eq!(browser(token("token", "two"), false), "table-full");
        assert_eq!(browser(token("token", "two"), true), "seat 1");
    }

    #[test]
    fn a_device_taking_the_seat_ends_the_browser_invitation() {
        let mut door = Door::new("open".into(), 1);
        door.invite_browsers(|| "token".into()).unwrap();
        assert_eq!(door.admit("alex"), Ok(1));
        assert_eq!(
            call(&mut door, Caller::Browser, Pass::Token { token: "token".into(), browser: None }, true),
            "wrong-secret"
        );
        assert_eq!(door.invite_browsers(|| "another".into()).unwrap_err().reason, "table-full");
    }

    #[test]
    fn a_version_mismatch_says_which_device_to_update() {
        assert!(Door::mismatch(PROTOCOL - 1).unwrap().message.ends_with("this device."));
        assert!(Door::mismatch(PROTOCOL + 1).unwrap().message.ends_with("the host's device."));
    }
}
