//! Words the chapter that finds the time.

use super::chapter::Draft;
use super::teller::Teller;
use crate::Role;
use crate::story::clue::Look;
use crate::story::mystery::deal::{Fact, Step, Times};

pub fn draft(teller: &mut Teller<'_>, scene: &Times) -> Draft {
    let times = teller.things("times", scene.first_time..scene.first_time + scene.puzzle.options);
    let named = teller.things("happenings", scene.happenings.iter().copied());
    let deed = named.len();
    let mut clues = teller.testimony(&scene.puzzle, |teller, fact| {
        Some(match fact {
            Fact::Is(x, at) => teller.say("fact.times.at", &[("x", named[x]), ("time", times[at])]),
            Fact::Neither(x, _) => teller.say("fact.times.inside", &[("x", named[x])]),
            Fact::Same(_, x) => teller.say("fact.times.cover", &[("x", named[x])]),
            Fact::Differs(_, x) => teller.say("fact.times.glance", &[("x", named[x])]),
            Fact::Before(x, y) if y == deed => teller.say("fact.times.not-yet", &[("x", named[x])]),
            Fact::Before(x, y) if x == deed => teller.say("fact.times.already", &[("x", named[y])]),
            Fact::Before(x, y) => teller.say("fact.times.before", &[("x", named[x]), ("y", named[y])]),
            Fact::Gap(x, y, gap) => {
                let gap = teller.thing("gaps", gap - 1);
                teller.say("fact.times.gap", &[("x", named[x]), ("y", named[y]), ("gap", gap)])
            }
            Fact::Between(x, [y, z]) => {
                teller.say("fact.times.between", &[("x", named[x]), ("y", named[y]), ("z", named[z])])
            }
            Fact::Outside(_, [x, y]) => teller.say("fact.times.watch", &[("x", named[x]), ("y", named[y])]),
            _ => return None,
        })
    });
    // Finding an order by elimination takes the whole list, and statements may not name it all.
    if !scene.is_a_watch {
        let mut in_any_order = named.clone();
        in_any_order.sort_unstable();
        for role in Role::BOTH {
            let lines = in_any_order.iter().map(|&x| teller.say("fact.times.listed", &[("x", x)]));
            let (body, title) = (Vec::from_iter(lines).join("\n"), teller.say("paper.happenings", &[]));
            clues[role].insert(0, teller.clue(title, Look::Card, body));
        }
    }
    let shape = if scene.is_a_watch { "watch" } else { "order" };
    Draft::new(teller, shape, &scene.puzzle, &times, clues, |teller, step| match *step {
        Step::Covers(x) => Some(teller.say("step.covers", &[("x", named[x])])),
        Step::Narrows { unknown, ref values } => {
            Some(teller.narrowed("step.time", ("x", named[unknown]), "time", &times, values))
        }
        _ => None,
    })
}
