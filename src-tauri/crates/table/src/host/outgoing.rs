//! Works out what each seat has yet to be told.

use super::Host;
use super::seat::Revisions;
use crate::session::Session;
use crate::{Now, Player, SeatIndex, SeatView, ToSeat, UserData};

impl Host {
    /// The messages that are due, in the order to send them.
    pub fn flush(&mut self, data: &UserData, now: Now) -> Vec<(SeatIndex, ToSeat)> {
        let mut due = Vec::new();
        for index in 0..2 {
            let seat = &mut self.seats[index];
            let replies = std::mem::take(&mut seat.replies);
            if seat.reach.is_none() {
                continue;
            }
            let revisions = Revisions { data: data.revision(), keyring: data.keyring.revision() };
            let told = seat.told.replace(revisions);
            let needs_view = std::mem::take(&mut seat.needs_view);
            let messages = [
                seat.greeting.take(),
                told.is_none_or(|told| told.keyring != revisions.keyring)
                    .then(|| self.history_for(index, data))
                    .flatten(),
                told.is_none_or(|told| told.data != revisions.data).then(|| self.shelf_for(index, data)).flatten(),
                needs_view.then(|| self.view_for(index, data, now)).flatten(),
            ];
            due.extend(messages.into_iter().flatten().chain(replies).map(|message| (index, message)));
        }
        due
    }

    fn history_for(&self, seat: SeatIndex, data: &UserData) -> Option<ToSeat> {
        let history = data.keyring.history(&self.pair()?).clone();
        Some(ToSeat::History { partner: self.player(1 - seat)?.clone(), history })
    }

    fn shelf_for(&self, seat: SeatIndex, data: &UserData) -> Option<ToSeat> {
        let pair = self.pair()?;
        let history = data.keyring.history(&pair);
        let (me, partner) = (self.player(seat)?, self.player(1 - seat).map(Player::called));
        let cards = data.cards(&me.id, &pair, history).into_iter();
        let library = cards.map(|card| card.with_names(me.called(), partner.unwrap_or(me.called()))).collect();
        let keys = history.keys(partner).into_iter().map(|key| key.with_names(me.called())).collect();
        Some(ToSeat::Shelf { library, keys })
    }

    fn view_for(&self, seat: SeatIndex, data: &UserData, now: Now) -> Option<ToSeat> {
        let (me, partner, partner_away) = (self.player(seat)?, self.player(1 - seat), self.is_away(1 - seat));
        let play_of = |session: &Session| {
            let history = data.keyring.history(&session.pair());
            session.play(session.role_of(&me.id), self.names_in(session), history, partner_away, now.ms)
        };
        let play = self.session.as_ref().map(play_of);
        let ending = self.ending.as_ref().filter(|_| self.seats[seat].reads_the_ending).map(play_of).map(Box::new);
        Some(ToSeat::View(Box::new(SeatView { me: me.clone(), partner: partner.cloned(), partner_away, play, ending })))
    }
}
