//! Words the half of the accusation that asks why.

use super::chapter::worded;
use super::teller::Teller;
use crate::ByRole;
use crate::markdown::bullets;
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

/// As paragraphs.
pub fn rules(teller: &mut Teller<'_>, gossip: &Gossip) -> Vec<String> {
    let outings = teller.case.turn.cases / 3;
    match gossip.talk {
        Talk::Hearsay => vec![teller.say_after(outings, "rules.motives", &[])],
        Talk::Rumours => vec![teller.say_after(outings, "rules.rumours", &[])],
        Talk::Notes => {
            let note = |(at, motive)| {
                let nth = teller.thing("ordinals", at);
                [("nth", nth), ("motive", motive)]
            };
            let notes = Vec::from_iter(names(teller).into_iter().enumerate().map(note));
            let notes = Vec::from_iter(notes.iter().map(|slots| teller.say("recap.note", slots)));
            vec![teller.say_after(outings, "rules.notes", &[]), bullets(notes)]
        }
    }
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
    let (case, people, motives) = (teller.case, suspects(teller), names(teller));
    let word = |teller: &mut Teller<'_>, step: &Step| match *step {
        Step::Settles { unknown, value } => {
            Some(teller.say("step.motive", &[("who", people[unknown]), ("motive", motives[value])]))
        }
        _ => None,
    };
    case.accusation.gossip.as_ref().map(|gossip| worded(teller, &gossip.puzzle.steps, word)).unwrap_or_default()
}
