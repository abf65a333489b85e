//! How likely each suspect and each motive is, given some statements and what the chapters found.

use super::reading::Sentence;
use super::worlds::{Worlds, place_of, rule};

/// `found` has the recaps of the chapters. A check that is not in sight could go either way, and be of anybody's plea.
///
/// `form` is `excuse`, which clears its speaker by covering an answer, or `guess`, which does so by missing one.
/// A `hunch` is like an excuse for a motive, and then it is the motives that are the `suspects`.
pub fn culprits(said: &[Sentence], suspects: &[String], found: &[Sentence], form: &str) -> Vec<usize> {
    let of = |topic: &str| Vec::from_iter(said.iter().filter(|it| it.key.starts_with(&format!("fact.{topic}."))));
    let (pleas, checks) = (of(form), of("check"));
    assert_eq!(pleas.len(), checks.len());
    let is_same_kind = |one: &Sentence, other: &Sentence| one.key.rsplit('.').next() == other.key.rsplit('.').next();
    let match_up =
        |plea: &Sentence, check: &Sentence| plea.get("obstacle") == check.get("obstacle") && is_same_kind(plea, check);
    let bears = |check: &Sentence| {
        let mut answers = found.iter().filter(|it| is_same_kind(it, check)).map(|it| it.get("answer"));
        answers.any(|answer| [check.get("x"), check.get("y")].contains(&answer) == (form != "guess"))
    };
    let (mut cleared, mut unchecked) = (0_u32, 0_u32);
    for plea in &pleas {
        let suspect = 1 << place_of(suspects, if form == "hunch" { plea.get("motive") } else { &plea.by });
        match checks.iter().find(|check| match_up(plea, check)) {
            Some(check) if bears(check) => cleared |= suspect,
            Some(_) => {}
            None => unchecked |= suspect,
        }
    }
    let is_unclaimed = |check: &Sentence| bears(check) && !pleas.iter().any(|plea| match_up(plea, check));
    let unclaimed = checks.iter().filter(|check| is_unclaimed(check)).count() as u32;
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

/// For each suspect, how many worlds give them each motive. `motives` are in the order of their notes, if there are any.
pub fn matchings(said: &[Sentence], suspects: &[String], motives: &[String]) -> Vec<Vec<usize>> {
    let understand = |it: &Sentence| {
        let relation = it.key.strip_prefix("fact.motive.")?;
        let (place, is_so) = (|slot| place_of(motives, it.get(slot)), ["either", "one-of"].contains(&relation));
        let people = [it.get("x"), it.get("y")];
        Some(match relation {
            "either" | "neither" => {
                let two = ["x", "y"].map(place);
                rule(&[it.get("who")], move |m| two.contains(&m[0]) == is_so)
            }
            "one-of" | "none-of" => {
                let motive = place("motive");
                rule(&people, move |m| m.contains(&motive) == is_so)
            }
            "just-one" => {
                let [one, other] = ["motive", "other"].map(place);
                rule(&people, move |m| (m[0] == one) ^ (m[1] == other))
            }
            "before" => rule(&people, |m| m[0] < m[1]),
            "next" => rule(&people, |m| m[1] - m[0] == 1),
            "between" => rule(&[it.get("who"), people[0], people[1]], |m| (m[1] - m[0]) * (m[2] - m[0]) < 0),
            _ => panic!("{it:?}"),
        })
    };
    let worlds = Worlds::fitting(&Vec::from_iter(said.iter().filter_map(understand)), suspects, motives.len(), "");
    suspects.iter().map(|who| (0..motives.len()).map(|motive| worlds.count(who, motive)).collect()).collect()
}
