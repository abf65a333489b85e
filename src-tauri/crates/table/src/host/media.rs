//! What a host does for games with photos, and for a draft that its maker wants to try.

use std::sync::Arc;

use two_keys_rules::{Game, Refusal};

use super::Host;
use super::opening::Opening;
use super::request::Request;
use crate::view::shows_media;
use crate::{Ability, CommandRefusal, Content, Now, SeatIndex, UserData};

impl Host {
    /// Whether a seat on another device is being shown this photo or recording, and so may fetch it.
    pub fn is_showing(&mut self, seat: SeatIndex, media: &str, data: &UserData, now: Now) -> bool {
        let Some(view) = self.guarded(|host| host.view_for(seat, data, now)) else { return false };
        shows_media(&view, self.seats[seat].told.cards.as_deref().unwrap_or_default(), media)
    }

    /// Whether the device at a seat has announced this.
    pub fn has_ability(&self, seat: SeatIndex, ability: Ability) -> bool {
        self.seats[seat].peer.abilities.contains(&ability)
    }

    /// Puts a game that is in no library on the table, as practice. `stage` is from 1.
    pub fn preview(&mut self, game: Game, stage: usize, data: &mut UserData, now: Now) -> Result<(), Refusal> {
        let stages = game.stages().len();
        let stage =
            stage.checked_sub(1).filter(|&stage| stage < stages).ok_or(CommandRefusal::NoSuchStage { stages })?;
        let opening = Opening { filed_as: game.id().to_owned(), stage, practice: true, ..Opening::default() };
        let request = Request { seat: 0, attempt: None, stamp: None, now };
        self.begin(request, Arc::new(Content::of(Arc::new(game))), opening, data)?;
        self.game_changed(data, now);
        Ok(())
    }
}
