//! Opens and closes a table, and gives it to a save and back.

use std::sync::Arc;

use rand::SeedableRng;
use serde::{Deserialize, Serialize};
use two_keys_rules::{Game, Rng};

use super::request::Queue;
use super::seat::{Seat, SeatRecord};
use super::{Arrangement, Host};
use crate::session::Session;
use crate::{Content, Now, Player, SavedGame, ToSeat, UserData};

/// A table as a save holds it.
#[derive(Clone, Debug, Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
pub struct SavedTable {
    id: u32,
    /// How its seats were spread over screens.
    pub arrangement: Arrangement,
    seats: [SeatRecord; 2],
    attempts: u64,
    /// The id of the [`SavedGame`] that was on it.
    pub game: Option<String>,
}

impl SavedTable {
    /// Those who had seats, from seat 0.
    pub fn players(&self) -> impl Iterator<Item = &Player> {
        self.seats.iter().filter_map(|seat| seat.player.as_ref())
    }

    /// What to hand to [`Host::saved`] once this is on disk.
    pub fn mark(&self) -> SaveMark {
        SaveMark {
            table: self.id,
            seats: self.seats.each_ref().map(|seat| LastCommand { epoch: seat.epoch, seq: seat.seq }),
        }
    }
}

/// How far each seat's commands had got in a save.
#[derive(Clone, Copy, Debug)]
pub struct SaveMark {
    table: u32,
    seats: [LastCommand; 2],
}

#[derive(Clone, Copy, Debug)]
struct LastCommand {
    epoch: u32,
    seq: u64,
}

impl Host {
    /// Opens an empty table. `entropy` decides every seed that a player does not give.
    pub fn open(arrangement: Arrangement, entropy: [u8; 32], data: &mut UserData) -> Self {
        let id = u32::from_le_bytes([entropy[0], entropy[1], entropy[2], entropy[3]]);
        let empty = SavedTable { id, arrangement, seats: Default::default(), attempts: 0, game: None };
        Self::reopen(empty, entropy, data)
    }

    /// Opens a saved table with its players away, and takes its game, paused, out of the user data.
    pub fn reopen(saved: SavedTable, entropy: [u8; 32], data: &mut UserData) -> Self {
        let save = data.saves().iter().find(|save| Some(save.id()) == saved.game.as_deref());
        let session = save.and_then(|save| Session::restore(&save.saved(), Arc::clone(save.content())).ok());
        data.retain_saves(|save| {
            save.is_worth_keeping() && session.as_ref().is_none_or(|taken| taken.id() != save.id())
        });
        // Its game may have been on another table since, which counted further.
        let attempts = saved.attempts.max(session.as_ref().map_or(0, Session::attempt_number));
        Self {
            id: saved.id,
            arrangement: saved.arrangement,
            seats: saved.seats.map(Seat::restore),
            session,
            ending: None,
            queue: Queue::default(),
            offers_revision: 0,
            is_history_full: false,
            attempts,
            rng: Rng::from_seed(entropy),
            awake_at: 0,
            today: None,
            date_due_at: 0,
            clock_saved_at: 0,
            unsaved: true,
        }
    }

    /// Puts the game away, where [`Host::reopen`] will find it.
    pub fn close(mut self, data: &mut UserData, now: Now) {
        self.tick(data, now);
        if let Some(session) = self.session.take() {
            let pair = session.pair();
            data.store_save(session.put_away(now.ms));
            data.drop_spent_saves(&pair);
        }
    }

    /// Whether anything has happened since the last call that belongs on disk.
    pub fn take_unsaved(&mut self) -> bool {
        std::mem::take(&mut self.unsaved)
    }

    /// The table, and the game on it with its content. They must be written together, or a resend could apply twice.
    pub fn save(&self, now: Now) -> (SavedTable, Option<(SavedGame, &Arc<Game>)>) {
        (self.table(), self.session.as_ref().map(|session| (session.save(now.ms), session.game())))
    }

    /// That content, packed.
    pub fn content(&self) -> Option<&Arc<Content>> {
        self.session.as_ref().map(Session::content)
    }

    /// The first half of [`Host::save`].
    pub fn table(&self) -> SavedTable {
        SavedTable {
            id: self.id,
            arrangement: self.arrangement,
            seats: self.seats.each_ref().map(|seat| seat.record.clone()),
            attempts: self.attempts,
            game: self.session.as_ref().map(|session| session.id().to_owned()),
        }
    }

    /// Tells the seats which commands they need no longer resend.
    pub fn saved(&mut self, mark: SaveMark) {
        for (seat, LastCommand { epoch, seq }) in self.seats.iter_mut().zip(mark.seats) {
            if mark.table == self.id && epoch == seat.record.epoch && seq > seat.saved_seq {
                seat.saved_seq = seq;
                seat.replies.push(ToSeat::Saved { seq });
            }
        }
    }
}
