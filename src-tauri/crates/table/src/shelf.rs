//! The library as one pair sees it: each game that can be started or continued, and its card.

use std::collections::HashSet;
use std::sync::Arc;

use indexmap::IndexMap;
use two_keys_rules::Role;

use crate::content::Outline;
use crate::games::Listed;
use crate::resuming::{Held, Next, latest_copies, next};
use crate::unlinked::Subject;
use crate::{AddedGame, Card, HeldGift, History, Pair, PlayerId, Resume, SaveChoice, SeatIndex, UserData};

/// One game on the shelf.
pub(crate) struct Entry {
    /// Its card's.
    pub id: String,
    pub filed_as: String,
    outline: Arc<Outline>,
    pub is_listed: bool,
    is_added: bool,
    stored: Option<Arc<AddedGame>>,
    pub saves: Vec<Held>,
    pub next: Next,
}

impl UserData {
    /// The library away from any table: everyone's keys, and only solo games to continue.
    pub fn cards_at_home(&self, owner: &PlayerId) -> Vec<Card> {
        let entries = self.shelf_with(&Pair::new(owner, owner), [], HeldGift::is_out_in_the_open);
        let histories = Vec::from_iter(self.keyring.histories());
        entries.iter().map(|entry| entry.card(owner, None, &histories, |_| None)).collect()
    }

    /// `offers` are the pair's saves on other devices.
    pub(crate) fn shelf(&self, pair: &Pair, offers: impl IntoIterator<Item = Held>) -> Vec<Entry> {
        self.shelf_with(pair, offers, |gift| gift.is_between(pair))
    }

    fn shelf_with(
        &self,
        pair: &Pair,
        offers: impl IntoIterator<Item = Held>,
        is_shown: impl Fn(&HeldGift) -> bool,
    ) -> Vec<Entry> {
        let mut copies = IndexMap::<String, Vec<Held>>::new();
        for copy in self.copies_of(pair).chain(offers) {
            copies.entry(copy.save.filed_as.clone()).or_default().push(copy);
        }
        let history = self.keyring.history(pair);
        let mut entries = Vec::new();
        let listed = self.games().all(history).into_iter().filter(|listed| listed.gift().is_none_or(&is_shown));
        for Listed { outline, filed_as, is_added, stored } in listed {
            let history = history.game(&filed_as);
            let saves = latest_copies(history, copies.shift_remove(&filed_as).unwrap_or_default());
            let next = next(history, Some(&outline), &saves);
            entries.push(Entry {
                id: outline.card.id.clone(),
                filed_as,
                outline,
                is_listed: true,
                is_added,
                stored,
                saves,
                next,
            });
        }
        let listed: HashSet<_> = entries.iter().map(|entry| entry.id.clone()).collect();
        for (filed_as, copies) in copies {
            let history = history.game(&filed_as);
            let saves = latest_copies(history, copies);
            let Some(outline) = saves.first().map(|newest| Arc::clone(&newest.save.outline)) else { continue };
            let id = if listed.contains(&filed_as) { format!("hidden:{filed_as}") } else { filed_as.clone() };
            let next = next(history, None, &saves);
            entries.push(Entry { id, filed_as, outline, is_listed: false, is_added: false, stored: None, saves, next });
        }
        entries
    }
}

impl Entry {
    pub fn is_live(&self) -> bool {
        self.outline.card.needs_link
    }

    /// It has the best keys in any of `histories`. `holder` names the owner of a seat's device, or of this one.
    pub fn card(
        &self,
        viewer: &PlayerId,
        pair: Option<&Pair>,
        histories: &[&History],
        holder: impl Fn(Option<SeatIndex>) -> Option<String>,
    ) -> Card {
        let mut card = Card { id: self.id.clone(), ..self.outline.shown_card() };
        for history in histories.iter().map(|history| history.game(&self.filed_as)) {
            for slot in &mut card.keys {
                slot.grade = slot.grade.max(history.keys.get(&slot.stage).map(|key| key.grade));
            }
        }
        let resume = match &self.next {
            Next::Nothing => None,
            Next::Save(Held { save, .. }) | Next::Ask(Held { save, .. }) => Some((save.stage, Some(&save.a))),
            Next::Stage { stage, a, .. } => Some((*stage, a.as_ref())),
        };
        let role = |a: &PlayerId| if a == viewer { Role::A } else { Role::B };
        let choice = |Held { save, seat }: &Held| SaveChoice {
            id: save.id().to_owned(),
            stage: save.stage.saturating_add(1),
            role: save.role_of(viewer),
            played_at: save.lineage.played_at,
            holder: holder(*seat),
            is_next: matches!(&self.next, Next::Save(next) if next.save.id() == save.id()),
        };
        let card = Card {
            added: self.is_added,
            resume: resume.map(|(stage, a)| Resume { stage: stage.saturating_add(1), role: a.map(role) }),
            resume_only: !self.is_listed,
            filed_as: (self.filed_as != self.id).then(|| self.filed_as.clone()),
            saves: self.saves.iter().map(choice).collect(),
            must_choose: matches!(self.next, Next::Ask(_)),
            needs_link: card.needs_link || !Subject::can_hold(&card.engine, card.stage_count),
            ..card
        };
        let Some(added) = &self.stored else { return card };
        let Some(gift) = added.gift() else { return card };
        let mut card = gift.dress(card, viewer, pair, &self.filed_as, histories);
        if let Some(letter) = card.gift.as_mut().and_then(|tag| tag.letter.as_mut())
            && let Some(translated) = added.content().translated_letter()
        {
            *letter = translated;
        }
        card
    }
}
