//! A gift on one device: whom it is between, whether it is still wrapped, and what its card shows meanwhile.

use serde::{Deserialize, Serialize};
use two_keys_rules::{ByRole, Gift, Message, RoleInfo, Theme, messages};

use crate::{Card, CommandRefusal, GiftCard, History, Pair, PlayerId};

/// What a device keeps beside an added game that is a gift.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
pub struct HeldGift {
    /// As its file has them.
    pub terms: Gift,
    /// It was made on this device.
    pub is_mine: bool,
    /// Whom it has been given to, or else who gave it. Empty for one that is still hidden, or that came as a file.
    pub partners: Vec<PlayerId>,
    /// Either device's word is enough.
    pub is_unwrapped: bool,
}

messages! {
    /// What stands on a wrapped gift's card, for a device that knows nothing of gifts.
    enum Wrapping {
        Title { from: String } => "gift-wrapped-title",
    }
}

impl HeldGift {
    /// Whether it is on this pair's shelf.
    pub fn is_between(&self, pair: &Pair) -> bool {
        if self.partners.is_empty() { !self.is_mine } else { self.partners.iter().any(|partner| pair.has(partner)) }
    }

    /// Whether it is on the shelf away from any table, where anybody may pick the device up.
    pub(crate) fn is_out_in_the_open(&self) -> bool {
        !self.is_mine || !self.partners.is_empty()
    }

    pub(crate) fn check_can_unwrap(&self, history: &History, unix_seconds: u64) -> Result<(), CommandRefusal> {
        match self.keys_to_go(&[history]) {
            _ if !self.terms.is_due(unix_seconds) => Err(CommandRefusal::GiftNotDue),
            0 => Ok(()),
            keys => Err(CommandRefusal::GiftNeedsKeys { keys }),
        }
    }

    /// Hides all that the card says while the gift is wrapped, and adds the letter once one of the pairs has won it.
    pub(crate) fn dress(&self, card: Card, viewer: &PlayerId, filed_as: &str, histories: &[&History]) -> Card {
        let Gift { from, opens_on, letter, .. } = &self.terms;
        let is_won = histories.iter().any(|history| history.game(filed_as).finished);
        let gift = Some(Box::new(GiftCard {
            from: from.clone(),
            is_by_viewer: self.is_mine != self.partners.contains(viewer),
            is_wrapped: !self.is_unwrapped,
            opens_on: opens_on.clone(),
            keys_to_go: self.keys_to_go(histories),
            letter: letter.clone().filter(|_| is_won && self.is_unwrapped),
        }));
        if self.is_unwrapped {
            return Card { gift, ..card };
        }
        Card {
            title: Message::from(Wrapping::Title { from: from.clone() }).to_string(),
            tagline: String::new(),
            category: String::new(),
            theme: Theme::default(),
            roles: ByRole::from_fn(|role| RoleInfo::new(&role.to_string(), "")),
            keys: Vec::new(),
            cover: None,
            gift,
            ..card
        }
    }

    fn keys_to_go(&self, histories: &[&History]) -> usize {
        let won = histories.iter().map(|history| history.key_count()).max().unwrap_or(0);
        self.terms.opens_at_keys.unwrap_or(0).saturating_sub(won)
    }
}
