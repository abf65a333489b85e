//! Unwraps a gift at the table.

use two_keys_rules::Refusal;

use super::Host;
use super::opening::unknown;
use crate::{Now, UserData};

impl Host {
    pub(super) fn unwrap_gift(&self, game: &str, data: &mut UserData, now: Now) -> Result<(), Refusal> {
        let pair = self.pair().ok_or_else(|| unknown(game))?;
        let added = data.listed_for(&pair, game).and_then(|listed| listed.stored);
        let gift = added.as_ref().and_then(|added| added.gift()).ok_or_else(|| unknown(game))?;
        if !gift.unwrapped_by.contains(&pair) {
            gift.check_can_unwrap(data.keyring.history(&pair), now.unix_seconds)?;
            data.change_gift(game, |gift| gift.unwrap_for(&pair));
        }
        Ok(())
    }
}
