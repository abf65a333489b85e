//! Words the half of the accusation that asks why.

use super::chapter::worded;
use super::teller::Teller;
use crate::ByRole;
use crate::markdown::{bullets, page};
use crate::story::clue::Clue;
use crate::story::mystery::deal::{Fact, Gossip, Step, Talk};

/// The accusation's options, in order.
pub fn names<'a>(teller: &Teller<'a>) -> Vec<&'a str> {
    let setting = teller.setting;
    teller.case.accusation.motives.iter().map(|&at| setting.motives[at].name.as_str()).collect()
}

pub fn suspects<'a>(teller: &Teller<'a>) -> Vec<&'a str> {
    teller.case.suspects.iter().map(|&person| teller.name(person)).collect()
}

/// The key of the motives' rules.
pub fn rules(gossip: Option<&Gossip>) -> String {
    let talk = match gossip.map(|it| it.talk) {
        None => "no-motive",
        Some(Talk::Hearsay) => "motives",
        Some(Talk::Rumours) => "rumours",
        Some(Talk::Notes) => "notes",
    };
    format!("rules.{talk}")
}

/// What each note gives away, if the suspects wrote any.
pub fn notes(teller: &mut Teller<'_>, gossip: &Gossip) -> String {
    if !matches!(gossip.talk, Talk::Notes) {
        return String::new();
    }
    let notes = names(teller).into_iter().zip(teller.list("ordinals"));
    let list = bullets(notes.map(|(motive, nth)| teller.say("recap.note", &[("nth", nth), ("motive", motive)])));
    page([teller.say("heading.notes", &[]), list])
}

pub fn clues(teller: &mut Teller<'_>, gossip: &Gossip) -> ByRole<Vec<Clue>> {
    let (people, motives) = (suspects(teller), names(teller));
    let of_motives = |who: usize, [x, y]: [usize; 2]| vec![("who", people[who]), ("x", motives[x]), ("y", motives[y])];
    let of_people = |[x, y]: [usize; 2], more: &[_]| [&[("x", people[x]), ("y", people[y])], more].concat();
    teller.testimony(&gossip.puzzle, |teller, fact| {
        let (key, slots) = match fact {
            Fact::Either(who, two) => ("either", of_motives(who, two)),
            Fact::Neither(who, two) => ("neither", of_motives(who, two)),
            Fact::OneOf(two, motive) => ("one-of", of_people(two, &[("motive", motives[motive])])),
            Fact::NoneOf(two, motive) => ("none-of", of_people(two, &[("motive", motives[motive])])),
            Fact::JustOne(two, [one, other]) => {
                ("just-one", of_people(two, &[("motive", motives[one]), ("other", motives[other])]))
            }
            Fact::Before(x, y) => ("before", of_people([x, y], &[])),
            Fact::Gap(x, y, _) => ("next", of_people([x, y], &[])),
            Fact::Between(who, two) => ("between", of_people(two, &[("who", people[who])])),
            _ => return None,
        };
        Some(teller.say(&format!("fact.motive.{key}"), &slots))
    })
}

pub fn steps(teller: &mut Teller<'_>) -> Vec<String> {
    let Some(gossip) = &teller.case.accusation.gossip else { return Vec::new() };
    let (people, motives, ordinals) = (suspects(teller), names(teller), teller.list("ordinals"));
    worded(teller, &gossip.puzzle.steps, |teller, step| {
        let Step::Narrows { unknown, values } = step else { return None };
        let who = ("who", people[*unknown]);
        Some(match (gossip.talk, &values[..]) {
            (Talk::Notes, left) => {
                let step = teller.narrowed("step.note", who, "nth", &ordinals[..motives.len()], values);
                let &[at] = left else { return Some(step) };
                teller.say("step.note.is", &[("step", &step), ("motive", motives[at])])
            }
            _ => teller.narrowed("step.motive", who, "motive", &motives, values),
        })
    })
}
