//! Words the half of the accusation that asks who.

use super::chapter::Told;
use super::teller::{Teller, player};
use crate::story::clue::Clue;
use crate::story::mystery::deal::{Defence, Plea};
use crate::story::mystery::setting::Setting;
use crate::{ByRole, Role};

/// The key of this topic's lines, for the case's kind of plea.
pub fn key(teller: &Teller<'_>, topic: &str) -> String {
    format!("{topic}.{}", if are_excuses(teller) { "excuses" } else { "guesses" })
}

fn are_excuses(teller: &Teller<'_>) -> bool {
    teller.case.accusation.defence == Defence::Excuses
}

/// The key and slots for a plea, or something about it, by the kind of chapter that it turns on.
fn about<'a>(
    setting: &'a Setting,
    topic: &str,
    plea: &Plea,
    who: &'a str,
    told: &'a [Told],
) -> (String, [(&'a str, &'a str); 5]) {
    let Told { kind, options, answer, .. } = &told[plea.chapter];
    let [x, y] = plea.covers.map(|at| options[at].as_str());
    let obstacle = setting.obstacles(*kind)[plea.obstacle].as_str();
    let slots = [("who", who), ("obstacle", obstacle), ("x", x), ("y", y), ("answer", answer.as_str())];
    (format!("{topic}.{}", kind.name()), slots)
}

/// Only every other case has the same kind of plea, so those are the cases that walk its decks.
fn say_of(teller: &mut Teller<'_>, topic: &str, plea: &Plea, who: &str, told: &[Told]) -> String {
    let (key, slots) = about(teller.setting, topic, plea, who, told);
    teller.say_after(teller.case.turn.cases / 2, &key, &slots)
}

/// Half of the excuses are in the suspect's own words: the other half, when they are next suspected.
fn spoken(teller: &mut Teller<'_>, plea: &Plea, suspect: usize, told: &[Told]) -> String {
    let (kind, setting, is_excuse) = (told[plea.chapter].kind, teller.setting, are_excuses(teller));
    let turn = teller.case.outings.get(&suspect).map(|outings| outings + suspect + kind as usize);
    match setting.cast[suspect].excuses.get(kind.name()).zip(turn.filter(|turn| is_excuse && turn % 2 == 1)) {
        Some((ways, turn)) => {
            let own = &ways.0[turn / 2 % ways.0.len()];
            let words = teller.fill(own, &[("obstacle", setting.obstacles(kind)[plea.obstacle].as_str())]);
            teller.attributed(suspect, &words, None)
        }
        None => {
            let fact = say_of(teller, if is_excuse { "fact.excuse" } else { "fact.guess" }, plea, "", told);
            teller.quote(suspect, &fact, None)
        }
    }
}

/// What each role hears, and the checks on what the other does.
pub fn clues(teller: &mut Teller<'_>, told: &[Told]) -> ByRole<Vec<Clue>> {
    let case = teller.case;
    let pleas = &case.accusation.pleas;
    let check = |teller: &mut Teller<'_>, plea| {
        let (key, slots) = about(teller.setting, "fact.check", plea, "", told);
        teller.say(&key, &slots)
    };
    ByRole::from_fn(|role| {
        let heard = pleas[role].iter().zip(&case.suspects);
        let heard = Vec::from_iter(heard.map(|(plea, &suspect)| spoken(teller, plea, suspect, told)));
        // Neither the order of the checks nor their wording may say whose they are.
        let checked = teller.shuffled(Vec::from_iter(&pleas[role.other()]));
        let checks = Vec::from_iter(checked.into_iter().map(|plea| check(teller, plea)));
        let mut clues = teller.hearing(&heard);
        clues.push(teller.record(&checks));
        clues
    })
}

/// Each innocent, who heard the plea that clears them, and the plea, in the order of the chapters.
fn clearing<'a>(teller: &Teller<'a>) -> Vec<(&'a str, Role, &'a Plea)> {
    let case = teller.case;
    let mut good = Vec::new();
    for role in Role::BOTH {
        let heard = case.suspects.iter().zip(&case.accusation.pleas[role]);
        good.extend(heard.filter(|(_, it)| it.clears).map(|(&suspect, it)| (teller.name(suspect), role, it)));
    }
    good.sort_by_key(|(.., plea)| plea.chapter);
    good
}

fn plainly_cleared(teller: &mut Teller<'_>, plea: &Plea, who: &str, told: &[Told]) -> String {
    say_of(teller, if are_excuses(teller) { "cleared" } else { "missed" }, plea, who, told)
}

/// A line for each innocent.
pub fn cleared(teller: &mut Teller<'_>, told: &[Told]) -> Vec<String> {
    clearing(teller).into_iter().map(|(who, _, plea)| plainly_cleared(teller, plea, who, told)).collect()
}

/// As the detective says it. No two innocents in a row get a flourish, so that it stays a speech.
pub fn eliminations(teller: &mut Teller<'_>, told: &[Told]) -> String {
    let (mut sentences, mut is_plain_due) = (Vec::new(), false);
    for (who, _, plea) in clearing(teller) {
        let (key, slots) = about(teller.setting, "clears", plea, who, told);
        let flourish = if is_plain_due || !are_excuses(teller) { None } else { teller.aside(&key, &slots) };
        is_plain_due = flourish.is_some();
        sentences.push(flourish.unwrap_or_else(|| plainly_cleared(teller, plea, who, told)));
    }
    sentences.join(" ")
}

pub fn nudge(teller: &mut Teller<'_>) -> String {
    let (key, first) = (key(teller, "nudge"), clearing(teller).into_iter().next());
    let say = |(who, role, _)| teller.say(&key, &[("who", who), ("holder", &player(role))]);
    first.map(say).unwrap_or_default()
}
