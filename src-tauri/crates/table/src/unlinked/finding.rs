//! Finds the game that a deal code was made from, and proves that this device deals the same.

use std::sync::Arc;

use two_keys_code::DealCode;
use two_keys_rules::{Game, Locale, Refusal};

use super::deal::Deal;
use super::place::Subject;
use crate::refusal::DealRefusal;
use crate::{Content, History, UserData};

/// A deal code that this device can play.
#[derive(Debug)]
pub struct FoundDeal {
    pub(crate) deal: Deal,
    pub(crate) content: Arc<Content>,
}

impl FoundDeal {
    /// Names its run of the game, as [`crate::Host::unlinked_mark`] does.
    pub fn mark(&self) -> u32 {
        self.deal.place.subject.mark(self.deal.place.seed)
    }

    /// An old code, as in a message from last week, must not take a run back from the stage that it has `reached`.
    pub(crate) fn check_not_passed(&self, reached: Option<usize>) -> Result<(), DealRefusal> {
        // An endless run's codes come round again, so they cannot be put in order.
        let is_ordered = !self.deal.practice && !self.content.outline().is_endless;
        let stage = self.deal.place.stage;
        match reached.filter(|&reached| is_ordered && reached > stage) {
            Some(reached) => Err(DealRefusal::Passed { stage: stage + 1, reached: reached + 1 }),
            None => Ok(()),
        }
    }
}

impl UserData {
    /// A game that was begun before its file changed is found in its save, or else `on_the_table`.
    pub fn find_deal(
        &mut self,
        code: DealCode,
        on_the_table: Option<&Arc<Content>>,
        language: Locale,
    ) -> Result<FoundDeal, Refusal> {
        let deal = Deal::read(code).ok_or(DealRefusal::Newer)?;
        let subject = deal.place.subject;
        let versions = if let Subject::Generated { .. } = subject {
            let game = Game::dealt_in([language], || subject.generate(deal.place.seed).ok_or(DealRefusal::Newer))?;
            vec![Arc::new(Content::of(Arc::new(game)))]
        } else {
            let is_it = |id: &str| Subject::listed(id) == subject;
            let listed = self.games().all(&History::EMPTY).into_iter().map(|listed| listed.outline.card.id.clone());
            let mut versions: Vec<_> = listed.filter(|id| is_it(id)).filter_map(|id| self.content_of(&id)).collect();
            let saved = self.saves().iter().filter(|save| save.record.unlinked.is_some() && !save.record.is_foreign);
            let begun = saved.map(|save| save.content()).chain(on_the_table);
            versions.extend(begun.filter(|content| is_it(&content.outline().card.id)).cloned());
            versions
        };
        let deals_the_same = |content: &&Arc<Content>| {
            let has_the_stage = content.outline().is_endless || deal.place.stage < content.outline().stages.len();
            has_the_stage && content.game().is_ok_and(|game| deal.code(&deal.place.fingerprint(game)) == code)
        };
        match (versions.iter().find(deals_the_same), versions.first()) {
            (Some(content), _) => {
                let found = FoundDeal { deal, content: Arc::clone(content) };
                let mark = found.mark();
                found.check_not_passed(self.saves().iter().filter_map(|save| save.record.stage_in_run(mark)).max())?;
                Ok(found)
            }
            (None, Some(other)) => {
                let title = other.outline().card.clone().with_names("…", "…").title;
                Err(DealRefusal::OtherVersion { title }.into())
            }
            (None, None) => Err(DealRefusal::UnknownGame.into()),
        }
    }
}
