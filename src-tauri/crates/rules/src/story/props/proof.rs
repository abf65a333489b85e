//! Visits every state of a chapter's props, to show that the pair can always finish and that it takes them both.

use indexmap::IndexSet;

use super::condition::Condition;
use super::model::{Control, Props, Rule, Thing};
use super::notation::Move;
use super::prop::{Values, same_name};
use crate::Role;
use crate::load::{Path, Report};
use crate::story::lock::plain_id;

const MAX_STATES: usize = 50_000;
/// For all the chapters of one file, in tests of a prop.
const MAX_WORK: usize = 1_000_000_000;
/// What looking a state up costs, in those tests.
const LOOKUP: usize = 60;

/// Proves the chapters of one story, in order.
#[derive(Default)]
pub(in crate::story) struct Prover {
    work: usize,
    /// The clues that may be out of sight once their chapter is over, by their plain ids.
    pub fleeting: Vec<String>,
}

/// The states that some roles can bring about. The first is the start, and none is further from it than a later one.
struct Reach {
    states: IndexSet<Values>,
    /// For each state, those that lead to it. The first lies on a shortest way there.
    sources: Vec<Vec<u32>>,
}

impl Prover {
    /// `clues_at` has the place of each clue, and `needs` the ids of those that the lock takes.
    pub fn prove(
        &mut self,
        props: &mut Props,
        needs: &[String],
        clues_at: &[Path],
        chapter: &Path,
        report: &mut Report,
    ) {
        let at = chapter.join("lock");
        let Some(reach) = self.explore(props, &Role::BOTH) else {
            let message = if self.work > MAX_WORK {
                "This story's props are too much work to check.".to_owned()
            } else {
                format!("These props pass the limit of {MAX_STATES} states.")
            };
            return report.error(&chapter.join("props"), message, "Use fewer props, or fewer values.");
        };
        warn_of_the_unseen(props, &reach, clues_at, report);
        let endings: Vec<_> =
            reach.states.iter().filter(|values| props.goal.is_none() || props.is_open(values)).collect();
        let fleeting = props.things.iter().filter(|thing| endings.iter().any(|values| !thing.when.holds(values)));
        self.fleeting.extend(fleeting.map(|thing| plain_id(&thing.id)));

        if props.goal.is_none() {
            for thing in props.things.iter().filter(|thing| needs.iter().any(|id| same_name(id, &thing.id))) {
                let what = format!("bring the clue `{}` into sight", thing.id);
                reach.check_leads_to(props, |values| thing.when.holds(values), &what, &at.join("needs"), report);
            }
            return;
        }
        let Some(nearest) = reach.check_leads_to(props, |values| props.is_open(values), "open the lock", &at, report)
        else {
            return;
        };
        if nearest == 0 {
            return report.error(&at, "The lock is open at the start.", "Start a prop on another value.");
        }
        if props.walkthrough.is_empty() {
            (props.walkthrough, props.end) = (reach.way_to(nearest, props), reach.states[nearest]);
        }
        for role in Role::BOTH {
            if self.explore(props, &[role]).is_some_and(|alone| alone.states.iter().any(|values| props.is_open(values)))
            {
                let message = format!("Role {role} can open this lock while role {} does nothing.", role.other());
                report.warning(&at, message, format!("Give role {} a control that it depends on.", role.other()));
            }
        }
    }

    /// `None` past either limit.
    fn explore(&mut self, props: &Props, roles: &[Role]) -> Option<Reach> {
        let (cost_of_a_state, cost_of_a_move) = costs(props);
        let mut reach = Reach { states: IndexSet::from([Values::default()]), sources: vec![Vec::new()] };
        let mut from = 0;
        while let Some(&values) = reach.states.get_index(from) {
            self.work += cost_of_a_state;
            for &role in roles.iter().filter(|_| !props.is_open(&values)) {
                for (_, control) in props.in_reach(role, &values) {
                    for given in props.choices(control) {
                        self.work += cost_of_a_move + size_of_rules(&control.rules);
                        let next = props.after(&values, role, control, given).0;
                        if next != values {
                            let (to, _) = reach.states.insert_full(next);
                            reach.sources.resize_with(reach.states.len(), Vec::new);
                            reach.sources[to].push(from as u32);
                        }
                    }
                }
            }
            if reach.states.len() > MAX_STATES || self.work > MAX_WORK {
                return None;
            }
            from += 1;
        }
        Some(reach)
    }
}

impl Reach {
    /// Gives the nearest state that is wanted, if every state leads to one. Otherwise it reports why not.
    fn check_leads_to(
        &self,
        props: &Props,
        is_wanted: impl Fn(&Values) -> bool,
        what: &str,
        at: &Path,
        report: &mut Report,
    ) -> Option<usize> {
        let mut leads_there: Vec<bool> = self.states.iter().map(is_wanted).collect();
        let mut unvisited: Vec<usize> = (0..leads_there.len()).filter(|&state| leads_there[state]).collect();
        let Some(&nearest) = unvisited.first() else {
            report.error(at, format!("No moves {what}."), "Check its condition, and the controls that it depends on.");
            return None;
        };
        while let Some(state) = unvisited.pop() {
            for source in self.sources[state].iter().map(|&source| source as usize) {
                if !std::mem::replace(&mut leads_there[source], true) {
                    unvisited.push(source);
                }
            }
        }
        let Some(stranded) = leads_there.iter().position(|leads| !leads) else { return Some(nearest) };
        let way: Vec<_> = self.way_to(stranded, props).iter().map(Move::to_string).collect();
        let message = format!("After `{}`, the pair can never {what}.", way.join(" "));
        report.error(at, message, "Give them a way back, or hide that move until it is safe.");
        None
    }

    fn way_to(&self, mut state: usize, props: &Props) -> Vec<Move> {
        let mut way = Vec::new();
        while state > 0 {
            let source = self.sources[state][0] as usize;
            let (before, after) = (&self.states[source], self.states[state]);
            let controls =
                Role::BOTH.into_iter().flat_map(|role| props.in_reach(role, before).map(move |it| (role, it.1)));
            let mut moves = controls.flat_map(|(role, it)| props.choices(it).into_iter().map(move |to| (role, it, to)));
            let found = moves.find(|&(role, control, given)| props.after(before, role, control, given).0 == after);
            way.extend(found.map(|(role, control, given)| props.written(role, control, given)));
            state = source;
        }
        way.reverse();
        way
    }
}

fn warn_of_the_unseen(props: &Props, reach: &Reach, clues_at: &[Path], report: &mut Report) {
    let mut warn = |what: &str, at: &Path| {
        report.warning(at, format!("{what} never shows."), "Check its condition, or remove it.");
    };
    for (thing, at) in props.things.iter().zip(clues_at) {
        let states: Vec<_> = reach.states.iter().filter(|values| thing.when.holds(values)).collect();
        if states.is_empty() {
            warn("This clue", &at.join("showsWhen"));
            continue;
        }
        let is_unseen = |when: &Condition| !states.iter().any(|values| when.holds(values));
        for (index, _) in thing.lines.iter().enumerate().filter(|(_, line)| is_unseen(&line.when)) {
            warn("This line", &at.join("extraLines").join(index));
        }
        for (index, part) in thing.parts.iter().enumerate().filter(|(_, part)| is_unseen(&part.when)) {
            warn(&format!("Part {} with a `when` (“{}”)", index + 1, part.text), &at.join("svg"));
        }
        for control in thing.controls.iter().filter(|control| is_unseen(&control.when)) {
            warn(&format!("The control `{}`", control.id), &at.join("controls"));
        }
    }
}

/// The most work that looking at one state takes, and that any move takes besides its own rules.
fn costs(props: &Props) -> (usize, usize) {
    let of_control = |control: &Control| control.when.size() + size_of_rules(control.jam.as_slice());
    let of_thing = |thing: &Thing| {
        let lines = thing.lines.iter().chain(&thing.parts).map(|line| line.when.size());
        4 * thing.when.size() + lines.chain(thing.controls.iter().map(of_control)).sum::<usize>()
    };
    let controls: usize = props.things.iter().map(|thing| 1 + thing.controls.len()).sum();
    let goal = props.goal.as_ref().map_or(0, Condition::size);
    (props.things.iter().map(of_thing).sum::<usize>() + 4 * goal, LOOKUP + controls + size_of_rules(&props.triggers))
}

fn size_of_rules(rules: &[Rule]) -> usize {
    rules.iter().map(|rule| rule.when.size() + rule.sets.len() + rule.code.as_ref().map_or(0, |_| LOOKUP)).sum()
}
