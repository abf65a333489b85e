//! Words the half of the accusation that draws on the chapters.

use super::chapter::Told;
use super::motives;
use super::teller::{Teller, player};
use crate::story::clue::{Clue, Look};
use crate::story::mystery::deal::{Defence, Plea};
use crate::{ByRole, Role};

/// The key of this topic's lines, for the case's kind of plea.
pub fn key(teller: &Teller<'_>, topic: &str) -> String {
    let defence = match teller.case.accusation.defence {
        Defence::Excuses => "excuses",
        Defence::Guesses => "guesses",
        Defence::Hunches => "hunches",
    };
    format!("{topic}.{defence}")
}

/// The suspects or the motives, in the order of the pleas.
fn subjects<'a>(teller: &Teller<'a>) -> Vec<&'a str> {
    if teller.case.accusation.defence == Defence::Hunches { motives::names(teller) } else { motives::suspects(teller) }
}

/// The key and slots for a plea, or something about it, by the kind of chapter that it turns on.
fn about<'a, 'b: 'a>(
    teller: &Teller<'b>,
    topic: &str,
    plea: &Plea,
    subject: &'a str,
    told: &'a [Told],
) -> (String, [(&'a str, &'a str); 6]) {
    let Told { kind, options, answer, .. } = &told[plea.chapter];
    let [x, y] = plea.covers.map(|at| options[at].as_str());
    let obstacle = teller.thing(&format!("obstacles.{}", kind.name()), plea.obstacle);
    let slots = [("who", subject), ("motive", subject), ("obstacle", obstacle), ("x", x), ("y", y), ("answer", answer)];
    (format!("{topic}.{}", kind.name()), slots)
}

/// Only the cases with the same kind of plea walk its decks.
fn say_of(teller: &mut Teller<'_>, topic: &str, plea: &Plea, subject: &str, told: &[Told]) -> String {
    let (key, slots) = about(teller, topic, plea, subject, told);
    teller.say_after(teller.case.accusation.defences_before, &key, &slots)
}

/// Half of the excuses are in the suspect's own words: the other half, when they are next suspected.
fn own_excuse(teller: &mut Teller<'_>, plea: &Plea, suspect: usize, told: &[Told]) -> Option<String> {
    let kind = told[plea.chapter].kind;
    let turn = Some(teller.case.outings.get(&suspect)? + suspect + kind as usize).filter(|turn| turn % 2 == 1)?;
    let ways = &teller.setting.cast[suspect].excuses.get(kind.name())?.0;
    let words = teller.fill(&ways[turn / 2 % ways.len()], &about(teller, "", plea, "", told).1);
    Some(teller.attributed(suspect, &words, None))
}

/// The plea for the subject at this position.
fn heard(teller: &mut Teller<'_>, plea: &Plea, at: usize, told: &[Told]) -> String {
    let (suspect, subject) = (teller.case.suspects[at], subjects(teller)[at]);
    let pleas = &teller.case.accusation.pleas;
    let spoken = |teller: &mut Teller<'_>, topic| {
        let words = say_of(teller, topic, plea, subject, told);
        teller.attributed(suspect, &words, None)
    };
    match teller.case.accusation.defence {
        // Their own words would be the same both times.
        Defence::Excuses if pleas.a[at].chapter == pleas.b[at].chapter => spoken(teller, "fact.excuse"),
        Defence::Excuses => own_excuse(teller, plea, suspect, told).unwrap_or_else(|| spoken(teller, "fact.excuse")),
        Defence::Guesses => spoken(teller, "fact.guess"),
        Defence::Hunches => say_of(teller, "fact.hunch", plea, subject, told),
    }
}

/// What each role hears, and the checks on what the other does.
pub fn clues(teller: &mut Teller<'_>, told: &[Told]) -> ByRole<Vec<Clue>> {
    let accusation = &teller.case.accusation;
    let look = if accusation.defence == Defence::Hunches { Look::Note } else { Look::Transcript };
    let lines = teller.by_turns(&accusation.pleas, |teller, plea, at| Some(heard(teller, plea, at, told)));
    // Neither the order of the checks nor their wording may say whose they are.
    let checked = ByRole::from_fn(|role| teller.shuffled(accusation.pleas[role.other()].clone()));
    let is_tabled = teller.case.turn.cases % 2 == 1;
    let checks = teller.by_turns(&checked, |teller, plea, _| {
        let (key, slots) = about(teller, "fact.check", plea, "", told);
        Some(teller.say(if is_tabled { "row.check" } else { &key }, &slots))
    });
    ByRole::from_fn(|role| {
        let mut clues = teller.hearing(&key(teller, "paper"), look, &lines[role]);
        clues.push(if is_tabled { teller.tabled_record(&checks[role]) } else { teller.record(&checks[role]) });
        clues
    })
}

/// Each subject that is cleared, who heard the plea that does it, and the plea, in the order of the chapters.
fn clearing<'a>(teller: &Teller<'a>) -> Vec<(&'a str, Role, &'a Plea)> {
    let mut good = Vec::new();
    for role in Role::BOTH {
        let heard = subjects(teller).into_iter().zip(&teller.case.accusation.pleas[role]);
        good.extend(heard.filter(|(_, it)| it.clears).map(|(subject, it)| (subject, role, it)));
    }
    good.sort_by_key(|(.., plea)| plea.chapter);
    good
}

fn plainly_cleared(teller: &mut Teller<'_>, plea: &Plea, subject: &str, told: &[Told]) -> String {
    let topic = match teller.case.accusation.defence {
        Defence::Excuses => "cleared",
        Defence::Guesses => "missed",
        Defence::Hunches => "unlike",
    };
    say_of(teller, topic, plea, subject, told)
}

/// A line for each subject that is cleared.
pub fn cleared(teller: &mut Teller<'_>, told: &[Told]) -> Vec<String> {
    clearing(teller).into_iter().map(|(subject, _, plea)| plainly_cleared(teller, plea, subject, told)).collect()
}

/// As the detective says it: the reason for one or two, and only the names of the rest, so that it stays a speech.
pub fn eliminations(teller: &mut Teller<'_>, told: &[Told]) -> String {
    let (case, mut all) = (teller.case, clearing(teller));
    // The first two then turn on different chapters.
    all.rotate_right(1);
    // At least three are cleared, and the lines for the rest are in the plural.
    let (explained, rest) = all.split_at((1 + case.turn.cases % 2).min(all.len() - 2));
    let mut sentences = Vec::new();
    for &(subject, _, plea) in explained {
        let (key, slots) = about(teller, "clears", plea, subject, told);
        let flourish = (case.accusation.defence == Defence::Excuses).then(|| teller.aside(&key, &slots)).flatten();
        sentences.push(flourish.unwrap_or_else(|| plainly_cleared(teller, plea, subject, told)));
    }
    let list = teller.joined(&Vec::from_iter(rest.iter().map(|(subject, ..)| subject)));
    sentences.push(teller.say_after(case.accusation.defences_before, &key(teller, "rest"), &[("list", &list)]));
    sentences.join(" ")
}

pub fn nudge(teller: &mut Teller<'_>) -> String {
    let (key, first) = (key(teller, "nudge"), clearing(teller).into_iter().next());
    let say =
        |(subject, role, _)| teller.say(&key, &[("who", subject), ("motive", subject), ("holder", &player(role))]);
    first.map(say).unwrap_or_default()
}
