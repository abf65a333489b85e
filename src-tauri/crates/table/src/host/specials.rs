//! Offers and begins tonight's game and the house's chapters.

use rand::Rng as _;
use two_keys_rules::story::house::{self, HeldKey};
use two_keys_rules::{Day, Game, Refusal, Role, Tonight};

use super::opening::Opening;
use super::request::Request;
use super::{Arrangement, Host};
use crate::history::GameHistory;
use crate::{CommandRefusal, History, HouseDoor, Key, Now, Pair, Specials, UserData};

/// The calendar goes back this many games. The journal has the rest.
const DAYS_LISTED: usize = 400;
/// The date is read on each minute. One timer for midnight would be put out by a sleep or a change of zone.
const DATE_READ_EVERY_SECONDS: u64 = 60;

impl Host {
    pub(super) fn specials(&self, data: &UserData, now: Now) -> Option<Specials> {
        let pair = self.pair_for_specials().ok().filter(|_| self.session.is_none())?;
        Some(specials(data.keyring.history(&pair), today(data, now)))
    }

    /// A library that is open at midnight is shown the new game.
    pub(super) fn follow_the_date(&mut self, data: &UserData, now: Now) {
        self.date_due_at = now.ms + (DATE_READ_EVERY_SECONDS - now.unix_seconds % DATE_READ_EVERY_SECONDS) * 1000;
        let today = today(data, now);
        if self.today.replace(today).is_some_and(|before| before != today) && self.session.is_none() {
            self.mark_views_stale();
        }
    }

    /// When to read the date again, while tonight's game is on show.
    pub(super) fn next_date_reading(&self) -> Option<u64> {
        (self.session.is_none() && self.pair_for_specials().is_ok()).then_some(self.date_due_at)
    }

    pub(super) fn begin_tonight(
        &mut self,
        request: Request,
        role: Option<Role>,
        data: &mut UserData,
    ) -> Result<(), Refusal> {
        self.pair_for_specials()?;
        let tonight = Tonight(today(data, request.now));
        let game = Game::dealt_in(self.other_languages(), || tonight.game().ok_or(CommandRefusal::UnplayableGame))?;
        self.begin_generated(request, game, tonight.seed(), Opening { role, ..Opening::default() }, data)
    }

    pub(super) fn open_door(
        &mut self,
        request: Request,
        number: usize,
        role: Option<Role>,
        data: &mut UserData,
    ) -> Result<(), Refusal> {
        let history = data.keyring.history(&self.pair_for_specials()?);
        let doors = doors(history);
        let Some((door, earlier)) = doors.get(..number).and_then(<[_]>::split_last) else {
            return Err(CommandRefusal::NoSuchDoor { doors: doors.len() }.into());
        };
        if let keys @ 1.. = door.keys_needed.saturating_sub(history.key_count()) {
            return Err(CommandRefusal::DoorIsLocked { keys }.into());
        }
        if let Some(unplayed) = earlier.iter().position(|door| door.grade.is_none()) {
            return Err(CommandRefusal::DoorIsNotNext { door: unplayed + 1 }.into());
        }
        let [one, other] = [0, 1].map(|seat| self.player(seat).map_or("", |player| player.called()));
        let held = |key: Key| {
            let Key { name, game_title, grade, won_at, .. } = key.with_names(one);
            HeldKey { name, game_title, grade, won_at }
        };
        let keys = Vec::from_iter(history.keys(Some(other)).map(held));
        let seed = self.rng.random();
        let game = house::deal(number, &keys, data.utc_offset_minutes, seed)?;
        self.begin_generated(request, game, seed, Opening { role, ..Opening::default() }, data)
    }

    /// With no link, the two devices may differ over both the date and the keys.
    fn pair_for_specials(&self) -> Result<Pair, CommandRefusal> {
        if self.arrangement == Arrangement::Unlinked {
            return Err(CommandRefusal::NeedsLink);
        }
        let (one, other) = self.player(0).zip(self.player(1)).ok_or(CommandRefusal::NeedsTwo)?;
        Ok(Pair::new(&one.id, &other.id))
    }
}

fn today(data: &UserData, now: Now) -> Day {
    Day::at(i64::try_from(now.unix_seconds).unwrap_or(i64::MAX), data.utc_offset_minutes)
}

fn specials(history: &History, today: Day) -> Specials {
    let days = history.games().rev().filter_map(|(id, game)| Some((Tonight::date_in(id)?, game))).take(DAYS_LISTED);
    let is_won = |game: &GameHistory| game.sittings.values().any(|sitting| sitting.is_finished);
    let (mut days_won, mut days_tried) = (Vec::new(), Vec::new());
    for (date, game) in days {
        if is_won(game) { &mut days_won } else { &mut days_tried }.push(date.to_owned());
    }
    Specials {
        date: today.to_string(),
        tonight: Tonight(today).id(),
        engine: Tonight(today).engine().to_owned(),
        days_won,
        days_tried,
        keys: history.key_count(),
        doors: doors(history),
    }
}

fn doors(history: &History) -> Vec<HouseDoor> {
    let door = |(number, keys_needed)| {
        let game = house::id(number);
        let grade = history.game(&game).keys.values().map(|key| key.grade).max();
        HouseDoor { game, keys_needed, grade }
    };
    (1..).zip(house::DOORS).map(door).collect()
}
