//! Takes in what a seat's device knows of the pair: its history, the saves that it offers, and one that was asked for.
//! Each has a bound, so that no guest can fill the host's memory or disk.

use super::queue::PATIENCE_MS;
use super::{Host, new_id};
use crate::packing::json_bytes;
use crate::parcel::{self, MAX_PARCEL_BYTES};
use crate::resuming::{Held, Next, latest_copies, next};
use crate::session::Session;
use crate::shelf::Entry;
use crate::{History, Now, Pair, SaveSummary, SeatIndex, UserData};

/// A guest can bring the pair's history up to this much JSON, which is some ten years of daily play.
const MAX_HISTORY_BYTES: usize = 4 << 20;
/// The summaries of a guest's saves, as JSON. Those past it are not offered.
const MAX_OFFERS_BYTES: usize = 1 << 20;

impl Host {
    /// The shelf, with the saves that the seats offer.
    pub(super) fn shelf(&self, pair: &Pair, data: &UserData) -> Vec<Entry> {
        let of_seat = |seat: SeatIndex| {
            self.seats[seat].offers.saves.iter().map(move |save| Held { save: save.clone(), seat: Some(seat) })
        };
        data.shelf(pair, (0..2).flat_map(of_seat))
    }

    pub(super) fn receive_history(&mut self, seat: SeatIndex, history: &History, data: &mut UserData) {
        let Some(pair) = self.pair().filter(|_| !self.seats[seat].peer.is_browser) else { return };
        let known = data.keyring.history(&pair);
        let news = history.beyond(known);
        if news.is_empty() || self.is_history_full {
            return;
        }
        self.is_history_full = known.bytes() + news.bytes() > MAX_HISTORY_BYTES;
        if !self.is_history_full {
            let was_up_to_date = self.seats[seat].told.keyring_revision == data.keyring.revision();
            data.keyring.merge(&pair, &news);
            if was_up_to_date && self.seats[seat].peer.shares() {
                self.seats[seat].told.keyring_revision = data.keyring.revision();
            }
        }
    }

    pub(super) fn receive_offers(&mut self, seat: SeatIndex, saves: Vec<SaveSummary>) {
        let seat = &mut self.seats[seat];
        seat.offers.arriving_bytes += json_bytes(&saves);
        if seat.peer.shares() && seat.offers.arriving_bytes <= MAX_OFFERS_BYTES {
            seat.offers.arriving.extend(saves);
        }
    }

    pub(super) fn catch_up(&mut self, seat: SeatIndex, data: &mut UserData, now: Now) {
        let Some(pair) = self.pair().filter(|_| self.seats[seat].peer.shares()) else { return };
        let offers = &mut self.seats[seat].offers;
        (offers.saves, offers.arriving_bytes, offers.are_awaited) = (std::mem::take(&mut offers.arriving), 0, false);
        self.offers_revision += 1;
        data.drop_spent_saves(&pair);
        if self.is_game_out_of_date(&pair, data) {
            self.clear_the_table(data, now);
            self.game_changed(data, now);
        }
    }

    /// Whether the game that the table reopened with has since been played elsewhere, as after a backup is restored.
    fn is_game_out_of_date(&self, pair: &Pair, data: &UserData) -> bool {
        let Some(own) = self.session.as_ref().and_then(Session::as_it_was_saved) else { return false };
        let (id, history) = (own.id().to_owned(), data.keyring.history(pair).game(&own.filed_as));
        // A crash can fall between the write of a win and that of its game, which is then won again.
        if history.legs.get(&id).is_some_and(|leg| leg.is_end) {
            return false;
        }
        let others = self.shelf(pair, data).into_iter().filter(|entry| entry.filed_as == own.filed_as);
        let others: Vec<_> = others.flat_map(|entry| entry.saves).collect();
        let latest = latest_copies(history, [Held { save: own, seat: None }].into_iter().chain(others).collect());
        matches!(next(history, None, &latest), Next::Ask(_)) || latest.iter().all(|copy| copy.save.id() != id)
    }

    pub(super) fn receive_save_piece(
        &mut self,
        seat: SeatIndex,
        text: &str,
        is_last: bool,
        data: &mut UserData,
        now: Now,
    ) {
        let pair = self.pair();
        let Some(fetch) = self.queue.fetch.as_mut().filter(|fetch| fetch.seat == seat && !fetch.is_over) else {
            return;
        };
        fetch.is_over = fetch.packed.len() + text.len() > MAX_PARCEL_BYTES;
        if fetch.is_over {
            return;
        }
        fetch.packed.push_str(text);
        self.queue.gives_up_at = self.queue.gives_up_at.map(|_| now.ms + PATIENCE_MS);
        if !is_last {
            return;
        }
        fetch.is_over = true;
        if let Some(save) = parcel::open(&std::mem::take(&mut fetch.packed), new_id(&mut self.rng), data)
            && let Some(pair) = pair.filter(|pair| save.is_of(pair) && save.record.lineage.version == fetch.version)
        {
            // A mere briefing would lose to any older save here, though the pair have gone on from that one elsewhere.
            let replaces_older = !save.summary().is_untouched();
            data.store_save(save);
            if replaces_older {
                data.drop_spent_saves(&pair);
            }
        }
    }
}
