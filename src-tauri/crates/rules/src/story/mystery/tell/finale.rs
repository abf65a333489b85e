//! Words the accusation and the whole solution.

use super::chapter::{Told, choices};
use super::summing_up;
use super::teller::{Teller, player};
use crate::markdown::{bullets, page};
use crate::story::clue::Clue;
use crate::story::content::{Chapter, FINALE_ID};
use crate::story::lock::{Choice, Lock, Mechanism, Question};
use crate::story::mystery::deal::{Excuse, Fact, Kind, Step};
use crate::story::mystery::setting::Setting;
use crate::{ByRole, Role};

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

    let mut narrative =
        vec![teller.meanwhile(told.len()), teller.say("scene.finale", &[]), teller.say("rules.excuses", &[])];
    narrative.push(bullets(recap(teller, told)));
    narrative.extend(accusation.gossip.as_ref().map(|_| teller.say("rules.motives", &[])));

    let cleared = cleared(teller, told);
    let answer = teller.say(if accusation.gossip.is_some() { "answer.both" } else { "answer.who" }, &verdict);
    let solution = page([bullets(cleared.clone()), bullets(motive_steps(teller)), answer]);
    let method = page([teller.say("method.excuses", &[]), bullets(cleared[..cleared.len() / 2].to_vec())]);
    let hints = vec![nudge(teller), method, solution.clone()];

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

    let (findings, eliminations) = (findings(teller, told), eliminations(teller, told));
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

/// The key and slots for an excuse, or something about it, by the kind of chapter that it turns on.
fn about<'a>(
    setting: &'a Setting,
    topic: &str,
    excuse: &Excuse,
    who: &'a str,
    told: &'a [Told],
) -> (String, [(&'a str, &'a str); 5]) {
    let Told { kind, options, answer, .. } = &told[excuse.chapter];
    let [x, y] = excuse.covers.map(|at| options[at].as_str());
    let obstacle = setting.obstacles(*kind)[excuse.obstacle].as_str();
    let slots = [("who", who), ("obstacle", obstacle), ("x", x), ("y", y), ("answer", answer.as_str())];
    (format!("{topic}.{}", kind.name()), slots)
}

fn say_of(teller: &mut Teller<'_>, topic: &str, excuse: &Excuse, who: &str, told: &[Told]) -> String {
    let (key, slots) = about(teller.setting, topic, excuse, who, told);
    teller.say(&key, &slots)
}

/// Half are in the suspect's own words: the other half, when they are next suspected.
fn plea(teller: &mut Teller<'_>, excuse: &Excuse, suspect: usize, told: &[Told]) -> String {
    let (kind, setting) = (told[excuse.chapter].kind, teller.setting);
    let turn = teller.case.outings.get(&suspect).map(|outings| outings + suspect + kind as usize);
    match setting.cast[suspect].excuses.get(kind.name()).zip(turn.filter(|turn| turn % 2 == 1)) {
        Some((ways, turn)) => {
            let own = &ways.0[turn / 2 % ways.0.len()];
            let words = teller.fill(own, &[("obstacle", setting.obstacles(kind)[excuse.obstacle].as_str())]);
            teller.attributed(suspect, &words, None)
        }
        None => {
            let fact = say_of(teller, "fact.excuse", excuse, "", told);
            teller.quote(suspect, &fact, None)
        }
    }
}

fn clues(teller: &mut Teller<'_>, told: &[Told]) -> ByRole<Vec<Clue>> {
    let case = teller.case;
    let excuses = &case.accusation.excuses;
    let mut clues = ByRole::from_fn(|role| {
        let heard = excuses[role].iter().zip(&case.suspects);
        let pleas = Vec::from_iter(heard.map(|(excuse, &suspect)| plea(teller, excuse, suspect, told)));
        // Neither the order of the checks nor their wording may say whose they are.
        let checked = teller.shuffled(excuses[role.other()].clone());
        let checks = Vec::from_iter(checked.iter().map(|excuse| say_of(teller, "fact.check", excuse, "", told)));
        let mut clues = teller.statements(&pleas);
        clues.push(teller.record(&checks));
        clues
    });
    if let Some(gossip) = &case.accusation.gossip {
        let (people, motives) = people_and_motives(teller);
        let ByRole { a, b } = teller.testimony(gossip, |teller, fact| {
            let (key, one, [x, y]) = match fact {
                Fact::Either(who, two) => ("fact.motive.either", people[who], two.map(|at| motives[at])),
                Fact::Neither(who, two) => ("fact.motive.neither", people[who], two.map(|at| motives[at])),
                Fact::OneOf(two, motive) => ("fact.motive.one-of", motives[motive], two.map(|at| people[at])),
                Fact::NoneOf(two, motive) => ("fact.motive.none-of", motives[motive], two.map(|at| people[at])),
                _ => return None,
            };
            Some(teller.say(key, &[("who", one), ("motive", one), ("x", x), ("y", y)]))
        });
        clues.a.extend(a);
        clues.b.extend(b);
    }
    clues
}

fn people_and_motives<'a>(teller: &Teller<'a>) -> (Vec<&'a str>, Vec<&'a str>) {
    let (case, setting) = (teller.case, teller.setting);
    let people = case.suspects.iter().map(|&person| teller.name(person)).collect();
    (people, case.accusation.motives.iter().map(|&at| setting.motives[at].name.as_str()).collect())
}

/// Each innocent, who heard their good excuse, and the excuse, in the order of the chapters.
fn good_excuses<'a>(teller: &Teller<'a>) -> Vec<(&'a str, Role, &'a Excuse)> {
    let case = teller.case;
    let mut good = Vec::new();
    for role in Role::BOTH {
        let heard = case.suspects.iter().zip(&case.accusation.excuses[role]);
        good.extend(heard.filter(|(_, it)| it.is_good).map(|(&suspect, it)| (teller.name(suspect), role, it)));
    }
    good.sort_by_key(|(.., excuse)| excuse.chapter);
    good
}

fn cleared(teller: &mut Teller<'_>, told: &[Told]) -> Vec<String> {
    good_excuses(teller).into_iter().map(|(who, _, excuse)| say_of(teller, "cleared", excuse, who, told)).collect()
}

/// As the detective says it. No two innocents in a row get a flourish, so that it stays a speech.
fn eliminations(teller: &mut Teller<'_>, told: &[Told]) -> String {
    let (mut sentences, mut is_plain_due) = (Vec::new(), false);
    for (who, _, excuse) in good_excuses(teller) {
        let (key, slots) = about(teller.setting, "clears", excuse, who, told);
        let flourish = if is_plain_due { None } else { teller.aside(&key, &slots) };
        is_plain_due = flourish.is_some();
        sentences.push(flourish.unwrap_or_else(|| say_of(teller, "cleared", excuse, who, told)));
    }
    sentences.join(" ")
}

fn nudge(teller: &mut Teller<'_>) -> String {
    let first = good_excuses(teller).into_iter().next();
    let say = |(who, role, _)| teller.say("nudge.excuses", &[("who", who), ("holder", &player(role))]);
    first.map(say).unwrap_or_default()
}

fn motive_steps(teller: &mut Teller<'_>) -> Vec<String> {
    let (case, (people, motives)) = (teller.case, people_and_motives(teller));
    let word = |step: &Step| match *step {
        Step::Settles { unknown, value } => {
            Some(teller.say("step.motive", &[("who", people[unknown]), ("motive", motives[value])]))
        }
        _ => None,
    };
    case.accusation.gossip.iter().flat_map(|gossip| &gossip.steps).filter_map(word).collect()
}

fn questions(teller: &mut Teller<'_>) -> Mechanism {
    let (case, setting) = (teller.case, teller.setting);
    // With the case board's ids, the options show a player's own marks.
    let suspect = |&at: &usize| Choice { id: setting.cast[at].id.clone(), label: setting.cast[at].name.clone() };
    let mut parts = vec![("who", Vec::from_iter(case.suspects.iter().map(suspect)), case.accusation.culprit)];
    if case.accusation.gossip.is_some() {
        parts.push(("why", choices(&people_and_motives(teller).1), case.accusation.motive));
    }
    let solution = parts.iter().map(|(_, options, answer)| options[*answer].id.clone()).collect();
    let question = |(id, options, _): (&str, Vec<Choice>, usize)| Question {
        id: id.to_owned(),
        label: teller.say(&format!("ask.{id}"), &[]),
        options,
    };
    Mechanism::Accusation { questions: parts.into_iter().map(question).collect(), solution }
}
