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
    /// The pairs who have unwrapped it. Either device's word is enough.
    pub unwrapped_by: Vec<Pair>,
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

    /// Notes that it is between this device's owner and a partner.
    pub fn share_with(&mut self, partner: &PlayerId) {
        if !self.partners.contains(partner) {
            self.partners.push(partner.clone());
        }
    }

    /// It stays wrapped for any other pair.
    pub fn unwrap_for(&mut self, pair: &Pair) {
        if !self.unwrapped_by.contains(pair) {
            self.unwrapped_by.push(pair.clone());
        }
    }

    pub(crate) fn recognise(&mut self, earlier: &PlayerId, now_known_as: &PlayerId) {
        if self.partners.contains(earlier) {
            self.partners.retain(|partner| partner != earlier);
            self.share_with(now_known_as);
        }
        for pair in self.unwrapped_by.iter_mut().filter(|pair| pair.has(earlier)) {
            *pair = Pair::new(pair.partner_of(earlier).unwrap_or(now_known_as), now_known_as);
        }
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
    /// Away from a table there is no `pair`, and any pair's unwrapping counts.
    pub(crate) fn dress(
        &self,
        card: Card,
        viewer: &PlayerId,
        pair: Option<&Pair>,
        filed_as: &str,
        histories: &[&History],
    ) -> Card {
        let is_unwrapped = self.unwrapped_by.iter().any(|by| pair.is_none_or(|pair| by == pair));
        let Gift { from, opens_on, letter, .. } = &self.terms;
        let is_won = histories.iter().any(|history| history.game(filed_as).finished);
        let gift = Some(Box::new(GiftCard {
            from: from.clone(),
            is_by_viewer: self.is_mine != self.partners.contains(viewer),
            is_wrapped: !is_unwrapped,
            opens_on: opens_on.clone(),
            keys_to_go: self.keys_to_go(histories),
            letter: letter.clone().filter(|_| is_won && is_unwrapped),
        }));
        if is_unwrapped {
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

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn recognising_a_player_changes_only_the_pairs_that_they_are_in() {
        let [me, old, new, other] = [1, 2, 3, 4].map(PlayerId::from_entropy);
        let mut gift = HeldGift {
            terms: Gift { from: "Sam".into(), opens_on: None, opens_at_keys: None, letter: None },
            is_mine: true,
            partners: vec![old.clone(), other.clone()],
            unwrapped_by: vec![Pair::new(&me, &old), Pair::new(&me, &other), Pair::new(&old, &old)],
        };
        gift.recognise(&old, &new);
        assert_eq!(gift.unwrapped_by, [Pair::new(&me, &new), Pair::new(&me, &other), Pair::new(&new, &new)]);
        assert_eq!(gift.partners, [other, new]);
    }
}
