//! Who is playing. A certificate or a browser's token is only a credential for one of these.

use serde::{Deserialize, Serialize};
use ts_rs::TS;
use two_keys_rules::{ByRole, Names, Refusal, is_blank};

use crate::CommandRefusal;

const MAX_NAME_CHARS: usize = 40;

/// A player's lasting, random identity.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize, TS)]
pub struct PlayerId(String);

impl PlayerId {
    /// A new id, from random bits.
    pub fn from_entropy(bits: u128) -> Self {
        Self(format!("{bits:032x}"))
    }

    /// Whether an id that came from elsewhere is fit to keep.
    pub fn is_well_formed(&self) -> bool {
        (1..=64).contains(&self.0.len())
    }
}

/// Somebody who plays, on whatever device.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, TS)]
pub struct Player {
    /// Keys and saves are filed under it.
    pub id: PlayerId,
    /// Empty until they have given one.
    pub name: String,
}

impl Player {
    /// Tidies a name as typed: one line, without the marks that would reorder the text around it.
    pub fn checked_name(typed: &str) -> Result<String, Refusal> {
        let reorders = |letter| matches!(letter, '\u{202a}'..='\u{202e}' | '\u{2066}'..='\u{2069}');
        let spaced: String =
            typed.chars().map(|letter| if letter.is_control() || reorders(letter) { ' ' } else { letter }).collect();
        let name = spaced.split_whitespace().collect::<Vec<_>>().join(" ");
        match name.chars().count() {
            _ if is_blank(&name) => Err(CommandRefusal::BlankName.into()),
            1..=MAX_NAME_CHARS => Ok(name),
            _ => Err(CommandRefusal::LongName { limit: MAX_NAME_CHARS }.into()),
        }
    }

    /// Their name, or a word to use until they have given one.
    pub fn called(&self) -> &str {
        if self.name.is_empty() { "Player" } else { &self.name }
    }

    /// The same player as told by another device, whose word on a name's form is not taken.
    #[must_use]
    pub fn tidied(self) -> Self {
        Self { name: Self::checked_name(&self.name).unwrap_or_default(), ..self }
    }
}

/// What to call two players in a game. If they share a name they get a number each, the same whoever hosts.
pub(crate) fn distinct_names(players: ByRole<&Player>) -> Names {
    let is_shared =
        players.a.id != players.b.id && players.a.called().to_lowercase() == players.b.called().to_lowercase();
    ByRole::from_fn(|role| {
        let (player, number) = (players[role], if players[role].id < players[role.other()].id { 1 } else { 2 });
        if is_shared { format!("{} ({number})", player.called()) } else { player.called().to_owned() }
    })
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_name_is_one_tidy_line() {
        assert_eq!(Player::checked_name("  Mary\n\u{202e}Jo <b> ").unwrap(), "Mary Jo <b>");
        assert_eq!(Player::checked_name("👩‍🚀").unwrap(), "👩‍🚀");
        for bad in [" \t", "\u{200b}", "\u{3164} \u{2800}", "\u{301}\u{feff}", &"x".repeat(41)] {
            assert_eq!(Player::checked_name(bad).unwrap_err().reason, "bad-name");
        }
    }
}
