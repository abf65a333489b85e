//! Decides where a pair goes on in one game, from their history and the saves on both devices.

use crate::content::Outline;
use crate::history::GameHistory;
use crate::legs::{Ancestry, newest};
use crate::{PlayerId, SaveSummary, SeatIndex};

/// A save, and the seat whose device has it. `None` is this device.
#[derive(Clone, Debug)]
pub(crate) struct Held {
    pub save: SaveSummary,
    pub seat: Option<SeatIndex>,
}

/// What `continue` does.
#[derive(Clone, Debug)]
pub(crate) enum Next {
    Nothing,
    Save(Held),
    /// The newest save is gone, so a stage is dealt afresh.
    Stage {
        stage: usize,
        /// Who had role A.
        a: Option<PlayerId>,
        /// An older save, whose notes still hold. The new game descends from that and no other, so a save that turns
        /// up later, with notes of its own, is a rival.
        notes: Option<Held>,
    },
    /// They have played on apart. This is the newer.
    Ask(Held),
}

/// The saves that are not finished, discarded, or an earlier state of another, newest first. Of two that are the same,
/// the first is kept.
pub(crate) fn latest_copies(history: &GameHistory, mut copies: Vec<Held>) -> Vec<Held> {
    if copies.is_empty() {
        return copies;
    }
    let ended = Ancestry::of_ends(&history.legs);
    copies.retain(|copy| !ended.has(&copy.save.lineage.version));
    // A copy's descendants all sort before it.
    copies.sort_by_key(|copy| std::cmp::Reverse((copy.save.lineage.clock, copy.save.lineage.version.steps)));
    let (mut covered, mut latest) = (Ancestry::default(), Vec::<Held>::new());
    for copy in &copies {
        let version = &copy.save.lineage.version;
        if !covered.has(version) {
            latest.push(copy.clone());
        }
        covered.add(&version.leg, version.steps, &history.legs);
    }
    // A briefing that was only looked at is worth less than any game in hand.
    if latest.iter().any(|copy| !copy.save.is_untouched() && !is_passed_over(history, copy)) {
        latest.retain(|copy| !copy.save.is_untouched());
    } else if let Some(first) = latest.iter().position(|copy| copy.save.is_untouched()) {
        let kept = latest.remove(first);
        latest.retain(|copy| !copy.save.is_untouched());
        latest.insert(0, kept);
    }
    latest
}

/// `listed` is the game as the library has it, if it does.
pub(crate) fn next(history: &GameHistory, listed: Option<&Outline>, latest: &[Held]) -> Next {
    let open = || latest.iter().filter(|copy| !is_passed_over(history, copy));
    // Twins are one game, which is as far on as the further of them.
    let is_the_newest = |copy: &&Held| open().next().is_some_and(|newest| copy.save.is_twin_of(&newest.save));
    let best = open().filter(is_the_newest).max_by_key(|copy| copy.save.stage).or(open().next());
    let rival = open().skip(1).find(|copy| !is_the_newest(copy));
    if let Some(best) = best.filter(|_| rival.is_some()) {
        return Next::Ask(best.clone());
    }
    let Some(outline) = listed else { return best.or(latest.first()).cloned().map_or(Next::Nothing, Next::Save) };
    if let Some(best) = best.filter(|best| !is_overtaken(history, &best.save) && !is_behind(history, &best.save)) {
        return Next::Save(best.clone());
    }
    let Some(stage) = stage_without_a_save(history, outline) else {
        return best.filter(|best| !is_overtaken(history, &best.save)).cloned().map_or(Next::Nothing, Next::Save);
    };
    let leg = newest(&history.legs);
    let a = leg.and_then(|(_, leg)| leg.a.clone()).or_else(|| Some(best?.save.a.clone()));
    let notes = best.or(latest.first()).filter(|copy| a.as_ref() == Some(&copy.save.a)).cloned();
    Next::Stage { stage, a, notes }
}

fn is_passed_over(history: &GameHistory, copy: &Held) -> bool {
    history.legs.get(copy.save.id()).is_some_and(|leg| leg.is_passed_over)
}

/// Whether the pair has since won keys beyond it. That is all the trace that an older release's host leaves.
pub(crate) fn is_overtaken(history: &GameHistory, save: &SaveSummary) -> bool {
    let mut ahead = save.outline.stages.iter().skip(save.stage);
    history.progress() > save.lineage.progress && ahead.any(|stage| history.keys.contains_key(stage))
}

/// Whether a later copy of it, which is not here, reached a later stage.
fn is_behind(history: &GameHistory, save: &SaveSummary) -> bool {
    let Some((id, leg)) = newest(&history.legs) else { return false };
    let mut ancestry = Ancestry::default();
    ancestry.add(id, u64::MAX, &history.legs);
    leg.stage > save.stage && ancestry.has(&save.lineage.version)
}

/// The first stage without a key, or in a replay, the furthest that the replay got.
fn stage_without_a_save(history: &GameHistory, outline: &Outline) -> Option<usize> {
    let leg = newest(&history.legs).map(|(_, leg)| leg);
    if leg.is_some_and(|leg| leg.is_end) || history.keys.is_empty() {
        return None;
    }
    if history.finished {
        return leg
            .filter(|leg| leg.is_replay)
            .map(|leg| leg.stage)
            .filter(|stage| (1..outline.stages.len()).contains(stage));
    }
    let is_won = |stage: &String| history.keys.contains_key(stage);
    let awards_a_key = |stage: &String| outline.card.keys.iter().any(|slot| slot.stage == *stage);
    let missing = outline.stages.iter().position(|stage| awards_a_key(stage) && !is_won(stage));
    // Stages with no key of their own, between the last that was won and that one, are played too.
    let before = &outline.stages[..missing.unwrap_or(outline.stages.len())];
    let stage = before.iter().rposition(is_won).map_or(0, |won| won + 1);
    (stage < outline.stages.len() && outline.stages.iter().any(is_won)).then_some(stage)
}
