//! Works out what each seat has yet to be told, and no more than that.

use std::collections::HashMap;
use std::ops::Range;

use two_keys_rules::Role;

use super::peer::Told;
use super::seat::Seat;
use super::{Arrangement, Host, Reach};
use crate::packing::{CARDS_IN_A_PIECE, PIECE_BYTES};
use crate::session::Session;
use crate::{
    Ability, Board, Card, History, Key, Now, PauseCause, Phase, Play, Player, SeatIndex, SeatView, ToSeat, UserData,
};

/// A key is a tenth of the size of a card.
const KEYS_IN_A_PIECE: usize = PIECE_BYTES / 200;

impl Host {
    /// The messages that are due, in the order to send them.
    pub fn flush(&mut self, data: &UserData, now: Now) -> Vec<(SeatIndex, ToSeat)> {
        self.flush_seats(0..2, data, now)
    }

    /// The same for some seats only. What is due to another stays so.
    pub fn flush_seats(&mut self, seats: Range<SeatIndex>, data: &UserData, now: Now) -> Vec<(SeatIndex, ToSeat)> {
        let mut due = Vec::new();
        for index in seats {
            if self.seats[index].reach.is_none() {
                self.seats[index].replies.clear();
                continue;
            }
            let mut messages = Vec::from_iter(self.seats[index].greeting.take());
            messages.extend(self.history_for(index, data));
            if self.is_arriving(index) {
                // An answer must follow its view, so only pings go meanwhile.
                messages.extend(self.seats[index].replies.extract_if(.., |reply| matches!(reply, ToSeat::Ping { .. })));
            } else {
                self.seats[index].is_arriving = false;
                messages.extend(self.shelf_for(index, data));
                messages.extend(self.clock_for(index, data, now));
                // A game that fails to draw leaves the table, and asks for the view again.
                while std::mem::take(&mut self.seats[index].needs_view) {
                    let view = self.guarded(|host| host.view_for(index, data, now));
                    messages.extend(view.map(|view| view_or_board(view, &mut self.seats[index])));
                }
                messages.append(&mut self.seats[index].replies);
            }
            due.extend(messages.into_iter().map(|message| (index, message)));
        }
        due
    }

    /// On a slow network a second view would itself hold up the pings, and call for a third.
    fn clock_for(&mut self, index: SeatIndex, data: &UserData, now: Now) -> Option<ToSeat> {
        let seat = &mut self.seats[index];
        if !std::mem::take(&mut seat.needs_clock) {
            return None;
        }
        seat.needs_view |= !seat.peer.abilities.contains(&Ability::Clock);
        if seat.needs_view {
            return None;
        }
        let view = self.guarded(|host| host.view_for(index, data, now))?;
        view.play.map(|play| play.clock).filter(|clock| clock.running).map(|clock| ToSeat::Clock { clock })
    }

    fn history_for(&mut self, index: SeatIndex, data: &UserData) -> Vec<ToSeat> {
        let (seat, keyring) = (&self.seats[index], &data.keyring);
        let Some(partner) = self.player(1 - index) else { return Vec::new() };
        let is_same_partner = seat.told.partner.as_ref() == Some(partner);
        let Some(pair) = self.pair().filter(|_| !is_same_partner || seat.told.keyring_revision != keyring.revision())
        else {
            return Vec::new();
        };
        let (partner, seat) = (partner.clone(), &mut self.seats[index]);
        let is_new_pair = seat.told.partner.replace(partner.clone()).is_none_or(|earlier| earlier.id != partner.id);
        let changes = keyring.changes_since(std::mem::replace(&mut seat.told.keyring_revision, keyring.revision()));
        // Keys and their partner's name are only ever replaced one by one, unless the keyring has lost some.
        if is_new_pair || changes.is_none() {
            seat.told.keys = None;
        }
        // A seat on this device shares its keyring.
        if seat.peer.is_browser || seat.reach == Some(Reach::Local) {
            return Vec::new();
        }
        let (whole, message) =
            (keyring.history(&pair), |history| ToSeat::History { partner: partner.clone(), history });
        let news = changes.as_ref().map_or(whole, |changes| changes.history(&pair));
        if !seat.peer.shares() {
            let has_news = !is_same_partner || !news.clone().for_the_first_release().is_empty();
            return Vec::from_iter(has_news.then(|| message(whole.clone().for_the_first_release())));
        }
        if !is_new_pair {
            let renaming = (!is_same_partner).then(History::default);
            return news.clone().pieces().into_iter().chain(renaming).map(message).collect();
        }
        let is_same = seat.peer.digest.take().is_some_and(|digest| digest == keyring.digest(&pair));
        let pieces = if is_same { Vec::new() } else { whole.clone().pieces() };
        seat.offers.are_awaited = true;
        pieces.into_iter().map(message).chain([ToSeat::CaughtUp { partner: partner.clone(), is_same }]).collect()
    }

    /// No screen shows the shelf during play, so changes to it wait.
    fn shelf_for(&mut self, index: SeatIndex, data: &UserData) -> Vec<ToSeat> {
        let revision = data.revision() + self.offers_revision;
        let is_playing = self.session.as_ref().is_some_and(|session| session.phase() == Phase::Playing);
        if self.seats[index].told.shelf_revision.is_some_and(|told| told == revision || is_playing) {
            return Vec::new();
        }
        let Some((library, keys)) = self.seats[index].language.scope(|| self.cards_and_keys(index, data)) else {
            return Vec::new();
        };
        let seat = &mut self.seats[index];
        seat.told.shelf_revision = Some(revision);
        // The specials follow the history too, and travel in the view.
        seat.needs_view |= self.session.is_none();
        if seat.peer.abilities.contains(&Ability::ShelfChanges) {
            shelf_changes(library, keys, &mut seat.told)
        } else {
            vec![ToSeat::Shelf { library, keys }]
        }
    }

    fn cards_and_keys(&self, seat: SeatIndex, data: &UserData) -> Option<(Vec<Card>, Vec<Key>)> {
        let pair = self.pair()?;
        let history = data.keyring.history(&pair);
        let (me, partner) = (self.player(seat)?, self.player(1 - seat).map(Player::called));
        let owner = (self.seats[0].reach == Some(Reach::Local)).then_some(0);
        let has_older_seat = self.player_lacking(Ability::Live).is_some();
        let holder = |seat: Option<SeatIndex>| Some(self.player(seat.or(owner)?)?.called().to_owned());
        let cards = self.shelf(&pair, data).into_iter().map(|entry| Card {
            needs_update: has_older_seat && entry.is_live(),
            ..entry.card(&me.id, Some(&pair), &[history], holder)
        });
        let mut cards: Vec<_> =
            cards.map(|card| card.with_names(me.called(), partner.unwrap_or(me.called()))).collect();
        if self.arrangement == Arrangement::SideBySide {
            cards.retain(|card| !card.resume_only);
            for card in &mut cards {
                (card.resume, card.saves, card.must_choose) = (None, Vec::new(), false);
            }
        }
        let has_its_own_keys = self.seats[seat].peer.shares() || self.seats[seat].reach == Some(Reach::Local);
        let keys = history.keys(partner).map(|key| key.with_names(me.called()));
        Some((cards, if has_its_own_keys { Vec::new() } else { keys.collect() }))
    }

    pub(super) fn view_for(&self, seat: SeatIndex, data: &UserData, now: Now) -> Option<Box<SeatView>> {
        let (me, partner, partner_away) = (self.player(seat)?, self.player(1 - seat), self.is_away(1 - seat));
        let play_of = |session: &Session| {
            let history = data.keyring.history(&session.pair());
            let (role, names) = (session.role_of(&me.id), self.names_in(session));
            let mut play = self.seats[seat].language.scope(|| session.play(role, names, history, partner_away, now.ms));
            if play.phase == Phase::Briefing {
                let lacks = |of: Role| {
                    let reader = if of == role || session.is_solo() { seat } else { 1 - seat };
                    !session.game().is_in(self.seats[reader].language)
                };
                play.untranslated_for = Role::BOTH.into_iter().filter(|&of| lacks(of)).collect();
            }
            // Nobody knows who is holding a shared device when a game comes back, so it asks.
            if self.arrangement == Arrangement::PassAndPlay && play.pause == Some(PauseCause::Resumed) {
                play.pause = Some(PauseCause::Handover);
            }
            play
        };
        Some(Box::new(SeatView {
            me: me.clone(),
            partner: partner.cloned(),
            partner_away,
            partner_left: self.has_left(1 - seat),
            play: self.session.as_ref().map(play_of),
            specials: self.specials(data, now).map(Box::new),
            ending: self.ending.as_ref().filter(|_| self.seats[seat].reads_the_ending).map(play_of).map(Box::new),
        }))
    }
}

fn view_or_board(mut view: Box<SeatView>, seat: &mut Seat) -> ToSeat {
    let Some(play) = view.play.as_mut().filter(|_| seat.peer.abilities.contains(&Ability::Board)) else {
        seat.told.view = None;
        return ToSeat::View(view);
    };
    let board = Board { view: play.view.take(), clock: play.clock };
    if let Some(told) = seat.told.view.as_mut().and_then(|told| told.play.as_mut()) {
        told.clock = board.clock;
    }
    if seat.told.view.as_ref() == Some(&view) {
        return ToSeat::Board(board);
    }
    seat.told.view = Some(view.clone());
    view.play = view.play.map(|play| Play { view: board.view, ..play });
    ToSeat::View(view)
}

fn shelf_changes(library: Vec<Card>, keys: Vec<Key>, told: &mut Told) -> Vec<ToSeat> {
    let ids = |cards: &[Card]| Vec::from_iter(cards.iter().map(|card| card.id.clone()));
    let order = Some(ids(&library)).filter(|order| told.cards.as_deref().is_none_or(|told| ids(told) != *order));
    let new_cards = changed(&library, told.cards.as_deref(), |card| (&card.id, &card.id));
    let new_keys = changed(&keys, told.keys.as_deref(), |key| (&key.game, &key.stage));
    let is_fresh = told.keys.replace(keys).is_none();
    told.cards = Some(library);

    let (mut cards, mut keys) = (new_cards.chunks(CARDS_IN_A_PIECE), new_keys.chunks(KEYS_IN_A_PIECE));
    let count = cards.len().max(keys.len()).max(usize::from(is_fresh || order.is_some()));
    let piece = |number| ToSeat::ShelfChanges {
        cards: cards.next().unwrap_or_default().to_vec(),
        keys: keys.next().unwrap_or_default().to_vec(),
        order: if number == count { order.clone() } else { None },
        is_fresh: is_fresh && number == 1,
        is_last: number == count,
    };
    (1..=count).map(piece).collect()
}

/// The items that `told` lacks, or has otherwise.
fn changed<T: Clone + PartialEq>(items: &[T], told: Option<&[T]>, id: fn(&T) -> (&String, &String)) -> Vec<T> {
    let told: HashMap<_, _> = told.unwrap_or_default().iter().map(|item| (id(item), item)).collect();
    items.iter().filter(|item| told.get(&id(item)) != Some(item)).cloned().collect()
}
