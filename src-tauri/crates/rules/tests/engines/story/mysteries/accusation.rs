//! How likely each suspect and each motive is, given some statements and what the chapters found.

use super::reading::Sentence;
use super::worlds::{Worlds, place_of, rule};

/// `found` has the chapters' answers. A check that is not in sight could go either way, and be of anybody's excuse.
pub fn culprits(said: &[Sentence], suspects: &[String], found: &[String]) -> Vec<usize> {
    let of = |start: &'static str| said.iter().filter(move |it| it.key.starts_with(start));
    let match_up = |excuse: &Sentence, check: &Sentence| {
        excuse.get("obstacle") == check.get("obstacle") && excuse.key.replace("excuse", "check") == check.key
    };
    let bears = |check: &Sentence| found.iter().any(|answer| answer == check.get("x") || answer == check.get("y"));
    let (mut cleared, mut unchecked) = (0_u32, 0_u32);
    for excuse in of("fact.excuse.") {
        let suspect = 1 << place_of(suspects, &excuse.by);
        match of("fact.check.").find(|check| match_up(excuse, check)) {
            Some(check) if bears(check) => cleared |= suspect,
            Some(_) => {}
            None => unchecked |= suspect,
        }
    }
    let is_unclaimed = |check: &&Sentence| bears(check) && !of("fact.excuse.").any(|excuse| match_up(excuse, check));
    let unclaimed = of("fact.check.").filter(is_unclaimed).count() as u32;
    let everyone = (1_u32 << suspects.len()) - 1;
    let mut weights = vec![0; suspects.len()];
    for lucky in (0..=everyone).filter(|set| set & !unchecked == 0) {
        for claimants in (0..=everyone).filter(|set| set.count_ones() == unclaimed) {
            let left = everyone & !(cleared | lucky | claimants);
            if left.count_ones() == 1 {
                weights[left.trailing_zeros() as usize] += 1;
            }
        }
    }
    weights
}

/// `culprits` has each suspect's weight.
pub fn motives(said: &[Sentence], suspects: &[String], motives: &[String], culprits: &[usize]) -> Vec<usize> {
    let understand = |it: &Sentence| {
        let relation = it.key.strip_prefix("fact.motive.")?;
        let is_so = ["either", "one-of"].contains(&relation);
        Some(if relation.ends_with("either") {
            let two = ["x", "y"].map(|slot| place_of(motives, it.get(slot)));
            rule(&[it.get("who")], move |m| two.contains(&m[0]) == is_so)
        } else {
            let motive = place_of(motives, it.get("motive"));
            rule(&[it.get("x"), it.get("y")], move |m| m.contains(&motive) == is_so)
        })
    };
    let worlds = Worlds::fitting(&Vec::from_iter(said.iter().filter_map(understand)), suspects, motives.len(), "");
    let weight = |motive| suspects.iter().zip(culprits).map(|(who, weight)| weight * worlds.count(who, motive)).sum();
    (0..motives.len()).map(weight).collect()
}
