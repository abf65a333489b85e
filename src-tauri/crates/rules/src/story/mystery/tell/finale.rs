//! Words the accusation and the whole solution.

use super::chapter::{Told, choices};
use super::teller::Teller;
use super::{motives, pleas, summing_up};
use crate::ByRole;
use crate::markdown::{bullets, page};
use crate::story::clue::Clue;
use crate::story::content::{Chapter, FINALE_ID};
use crate::story::lock::{Choice, Lock, Mechanism, Question};
use crate::story::mystery::deal::Kind;

/// With a third, four suspects could nearly be tried in turn.
const TRIES: u32 = 2;

pub struct Finale {
    pub chapter: Chapter,
    pub summing_up: String,
    pub reveal: String,
}

pub fn tell(teller: &mut Teller<'_>, told: &[Told]) -> Finale {
    let case = teller.case;
    let accusation = &case.accusation;
    let verdict = [("who", teller.culprit().name.as_str()), ("motive", teller.motive().name.as_str())];

    let rules = [pleas::key(teller, "rules"), motives::rules(accusation.gossip.as_ref())];
    let mut narrative = vec![teller.say("scene.finale", &[]), teller.rules(&rules, &[])];
    narrative.extend([teller.say("heading.findings", &[]), bullets(recap(teller, told))]);
    narrative.extend(accusation.gossip.iter().map(|gossip| motives::notes(teller, gossip)));

    let cleared = pleas::cleared(teller, told);
    let answer = teller.say(if accusation.gossip.is_some() { "answer.both" } else { "answer.who" }, &verdict);
    let solution = page([bullets(cleared.clone()), bullets(motives::steps(teller)), answer]);
    let method = page([teller.say(&pleas::key(teller, "method"), &[]), bullets(cleared[..cleared.len() / 2].to_vec())]);
    let hints = vec![pleas::nudge(teller), method, solution.clone()];

    let clues = clues(teller, told);
    let needs = clues.a.iter().chain(&clues.b).map(|clue| clue.id.clone()).collect();
    let asked = Lock::new(teller.say("ask.finale", &[]), questions(teller));
    let rank = teller.thing("ranks", usize::from(case.difficulty) - 1);
    let chapter = Chapter {
        id: FINALE_ID.to_owned(),
        title: teller.say("title.finale", &[]),
        narrative: page(narrative),
        clues,
        lock: Lock { hints, needs, max_attempts: Some(TRIES), ..asked },
        success_text: String::new(),
        key_name: Some(teller.say("key", &[("rank", rank)])),
    };

    let (findings, eliminations) = (findings(teller, told), pleas::eliminations(teller, told));
    let summing_up = summing_up::tell(teller, &findings, &eliminations);
    let parts = told.iter().map(|told| (&told.chapter.title, &told.solution)).chain([(&chapter.title, &solution)]);
    let reveal = page(parts.map(|(title, solution)| format!("**{title}**\n\n{solution}")));
    Finale { chapter, summing_up, reveal }
}

fn recap(teller: &mut Teller<'_>, told: &[Told]) -> Vec<String> {
    told.iter().map(|told| teller.say(&format!("recap.{}", told.kind.name()), &[("answer", &told.answer)])).collect()
}

/// All that the culprit did, as one sentence, in the order of doing it.
fn findings(teller: &mut Teller<'_>, told: &[Told]) -> String {
    let in_order = [Kind::Trail, Kind::Lineup, Kind::Times, Kind::Plan, Kind::Liar];
    let found = in_order.into_iter().filter_map(|kind| told.iter().find(|it| it.kind == kind));
    let deeds =
        Vec::from_iter(found.map(|it| teller.say(&format!("did.{}", it.kind.name()), &[("answer", &it.answer)])));
    let list = teller.joined(&deeds);
    teller.say("did.all", &[("list", &list)])
}

fn clues(teller: &mut Teller<'_>, told: &[Told]) -> ByRole<Vec<Clue>> {
    let mut clues = pleas::clues(teller, told);
    if let Some(gossip) = &teller.case.accusation.gossip {
        let ByRole { a, b } = motives::clues(teller, gossip);
        clues.a.extend(a);
        clues.b.extend(b);
    }
    clues
}

fn questions(teller: &mut Teller<'_>) -> Mechanism {
    let (case, setting) = (teller.case, teller.setting);
    // With the case board's ids, the options show a player's own marks.
    let suspect = |&at: &usize| Choice { id: setting.cast[at].id.clone(), label: setting.cast[at].name.clone() };
    let mut parts = vec![("who", Vec::from_iter(case.suspects.iter().map(suspect)), case.accusation.culprit)];
    if case.accusation.gossip.is_some() {
        parts.push(("why", choices(&motives::names(teller)), case.accusation.motive));
    }
    let solution = parts.iter().map(|(_, options, answer)| options[*answer].id.clone()).collect();
    let question = |(id, options, _): (&str, Vec<Choice>, usize)| Question {
        id: id.to_owned(),
        label: teller.say(&format!("ask.{id}"), &[]),
        options,
    };
    Mechanism::Accusation { questions: parts.into_iter().map(question).collect(), solution }
}
