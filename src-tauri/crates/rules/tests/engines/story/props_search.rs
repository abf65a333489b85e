//! Holds `check` and the engine to a plain search of random small chapters, which shares no code with them.

use std::collections::{BTreeMap, BTreeSet};

use rand::seq::IndexedRandom;
use rand::{Rng as _, SeedableRng};
use serde_json::{Value, json};
use two_keys_rules::load::load;
use two_keys_rules::{Rng, Role, Status};
use two_keys_tests::playing::Bench;

const CHAPTERS: u64 = 1500;
/// The last is the id of the last clue, which can be passed: 0 is B, who starts with it.
const PROPS: [(&str, &[&str]); 5] =
    [("p", &["a", "b"]), ("q", &["a", "b"]), ("r", &["a", "b", "c"]), ("s", &["a", "b"]), ("c3", &["B", "A"])];
const PASSED: usize = 4;

type State = [usize; 5];
/// Alternatives, each of tests: a prop, a value, and whether it must have it.
type When = Vec<Vec<(usize, usize, bool)>>;
type Rule = (When, usize, usize);

enum Does {
    Set(usize),
    Hold(usize),
    Press(Vec<Rule>),
    Pass,
}

struct Control {
    clue: usize,
    when: When,
    jam: Option<When>,
    does: Does,
}

struct Chapter {
    /// A has the first two, and B the others.
    clues: [When; 4],
    controls: Vec<Control>,
    triggers: Vec<Rule>,
    goal: When,
}

fn some_when(rng: &mut Rng) -> When {
    let test = |rng: &mut Rng| {
        let prop = rng.random_range(0..PROPS.len());
        (prop, rng.random_range(0..PROPS[prop].1.len()), rng.random_bool(0.7))
    };
    (0..rng.random_range(1..3)).map(|_| (0..rng.random_range(1..3)).map(|_| test(rng)).collect()).collect()
}

fn holds(when: &When, state: State) -> bool {
    when.is_empty() || when.iter().any(|all| all.iter().all(|&(prop, value, is)| (state[prop] == value) == is))
}

fn written(when: &When) -> Value {
    let test = |&(prop, value, is): &(usize, usize, bool)| {
        format!("{} is {}{}", PROPS[prop].0, if is { "" } else { "not " }, PROPS[prop].1[value])
    };
    let text = Vec::from_iter(when.iter().map(|all| Vec::from_iter(all.iter().map(test)).join(" and "))).join(" or ");
    json!((!when.is_empty()).then_some(text))
}

impl Chapter {
    fn random(rng: &mut Rng) -> Self {
        let sometimes = |rng: &mut Rng| if rng.random_bool(0.3) { some_when(rng) } else { When::new() };
        let rule = |rng: &mut Rng| (some_when(rng), rng.random_range(0..PASSED), rng.random_range(0..2));
        let control = |rng: &mut Rng| {
            let does = match rng.random_range(0..5) {
                0 | 1 => Does::Set(rng.random_range(0..PASSED)),
                2 => Does::Hold(*[0, 1, 3].choose(rng).unwrap()),
                _ => Does::Press(vec![rule(rng), rule(rng)]),
            };
            let jam = rng.random_bool(0.15).then(|| some_when(rng));
            Control { clue: rng.random_range(0..4), when: sometimes(rng), jam, does }
        };
        let mut controls: Vec<_> = (0..6).map(|_| control(rng)).collect();
        controls.push(Control { clue: 3, when: sometimes(rng), jam: None, does: Does::Pass });
        let goal = vec![(0..PASSED).filter(|_| rng.random_bool(0.6)).map(|prop| (prop, 1, true)).collect::<Vec<_>>()];
        Self {
            clues: [(); 4].map(|()| sometimes(rng)),
            controls,
            triggers: (0..rng.random_range(0..3)).map(|_| rule(rng)).collect(),
            goal: if goal[0].is_empty() { some_when(rng) } else { goal },
        }
    }

    fn file(&self) -> String {
        let rule = |(when, prop, value): &Rule| json!({ "when": written(when), "sets": written(&vec![vec![(*prop, *value, true)]]) });
        let clue = |at: usize| {
            let mut clue =
                json!({ "id": format!("c{at}"), "title": "T", "body": "B", "showsWhen": written(&self.clues[at]) });
            let mut controls = Vec::new();
            for (id, control) in self.controls.iter().enumerate().filter(|(_, control)| control.clue == at) {
                let mut own = match &control.does {
                    Does::Set(prop) => json!({ "type": "dial", "prop": PROPS[*prop].0 }),
                    Does::Hold(prop) => json!({ "type": "hold", "prop": PROPS[*prop].0 }),
                    Does::Press(rules) => json!({ "type": "button", "does": Vec::from_iter(rules.iter().map(rule)) }),
                    Does::Pass => {
                        (clue["passedBy"], clue["passesWhen"]) = (json!("Pass"), written(&control.when));
                        continue;
                    }
                };
                (own["id"], own["label"], own["showsWhen"]) =
                    (json!(format!("k{id}")), json!("L"), written(&control.when));
                own["jam"] = json!(control.jam.as_ref().map(|when| json!({ "when": written(when), "say": "No" })));
                controls.push(own);
            }
            clue["controls"] = json!((!controls.is_empty()).then_some(controls));
            clue
        };
        let chapter = json!({
            "id": "one", "title": "One", "props": BTreeMap::from_iter(PROPS[..PASSED].iter().copied()),
            "triggers": Vec::from_iter(self.triggers.iter().map(rule)),
            "clues": { "A": [clue(0), clue(1)], "B": [clue(2), clue(3)] },
            "lock": { "prompt": "Open", "opensWhen": written(&self.goal) },
        });
        let head = "id: g\nengine: story\ntitle: G\nestimatedMinutes: 1\ndifficulty: 1\nfinale: { type: none }";
        format!("{head}\nroles: {{ A: {{ name: A }}, B: {{ name: B }} }}\nchapters: [{chapter}]\n")
    }

    fn holder(clue: usize, state: State) -> Role {
        if clue < 2 || (clue == 3 && state[PASSED] == 1) { Role::A } else { Role::B }
    }

    /// Every move, as a seat sends it, and where it leads.
    fn moves(&self, state: State) -> Vec<(Role, Value, State)> {
        let mut moves = Vec::new();
        for (id, control) in self.controls.iter().enumerate() {
            if holds(&self.goal, state) || !holds(&self.clues[control.clue], state) || !holds(&control.when, state) {
                continue;
            }
            let role = Self::holder(control.clue, state);
            let (id, values) = match control.does {
                Does::Set(prop) | Does::Hold(prop) => (format!("k{id}"), PROPS[prop].1),
                Does::Press(_) => (format!("k{id}"), &[""][..]),
                Does::Pass => ("c3".to_owned(), &[""][..]),
            };
            for (position, value) in values.iter().enumerate() {
                let is_jammed = control.jam.as_ref().is_some_and(|when| holds(when, state));
                let next = if is_jammed { state } else { self.after(state, role, control, position) };
                moves.push((role, json!({ "type": "work", "control": id, "value": value }), next));
            }
        }
        moves
    }

    fn after(&self, state: State, role: Role, control: &Control, position: usize) -> State {
        let mut next = state;
        for other in self.controls.iter().filter(|other| Self::holder(other.clue, state) == role) {
            if let Does::Hold(prop) = other.does {
                next[prop] = 0;
            }
        }
        match &control.does {
            Does::Set(prop) | Does::Hold(prop) => next[*prop] = position,
            Does::Pass => next[PASSED] = 1 - next[PASSED],
            Does::Press(rules) => {
                if let Some((_, prop, value)) = rules.iter().find(|rule| holds(&rule.0, next)) {
                    next[*prop] = *value;
                }
            }
        }
        for (when, prop, value) in &self.triggers {
            if holds(when, next) {
                next[*prop] = *value;
            }
        }
        next
    }

    fn verdicts(&self) -> BTreeSet<&'static str> {
        let mut known = BTreeMap::<State, Vec<(Role, State)>>::new();
        let mut reach = |from: State, roles: &[Role]| {
            let (mut seen, mut stack) = (BTreeSet::new(), vec![from]);
            while let Some(state) = stack.pop() {
                if seen.insert(state) {
                    let moves = || self.moves(state).into_iter().map(|(role, _, next)| (role, next)).collect();
                    stack.extend(
                        known
                            .entry(state)
                            .or_insert_with(moves)
                            .iter()
                            .filter(|it| roles.contains(&it.0))
                            .map(|it| it.1),
                    );
                }
            }
            seen
        };
        let all = reach([0; 5], &Role::BOTH);
        let mut wins = |from, roles: &[Role]| reach(from, roles).iter().any(|&state| holds(&self.goal, state));
        let mut verdicts = if holds(&self.goal, [0; 5]) {
            BTreeSet::from(["open at the start"])
        } else if !wins([0; 5], &Role::BOTH) {
            BTreeSet::from(["No moves"])
        } else if !all.iter().all(|&state| wins(state, &Role::BOTH)) {
            BTreeSet::from(["can never"])
        } else {
            let alone = [(Role::A, "Role A can"), (Role::B, "Role B can")];
            alone.into_iter().filter(|(role, _)| wins([0; 5], &[*role])).map(|(_, words)| words).collect()
        };
        let is_unseen = |when: &When| !all.iter().any(|&state| holds(when, state));
        verdicts.extend(self.clues.iter().any(is_unseen).then_some("This clue never"));
        verdicts
    }
}

#[test]
fn check_and_the_engine_agree_with_a_plain_search() {
    let kinds = ["open at the start", "No moves", "can never", "Role A can", "Role B can", "This clue never"];
    let mut counts = BTreeMap::new();
    for seed in 0..CHAPTERS {
        let rng = &mut Rng::seed_from_u64(seed);
        let chapter = Chapter::random(rng);
        let (file, expected) = (chapter.file(), chapter.verdicts());
        let loaded = load(file.as_bytes());
        let said = kinds.into_iter().filter(|words| loaded.diagnostics.iter().any(|it| it.message.contains(words)));
        assert_eq!(BTreeSet::from_iter(said), expected, "{file}{:#?}", loaded.diagnostics);
        assert_eq!(loaded.game.is_none(), kinds[..3].iter().any(|kind| expected.contains(kind)), "{file}");
        for kind in expected.iter().chain(expected.is_empty().then_some(&"sound")) {
            *counts.entry(*kind).or_insert(0) += 1;
        }

        let Some(game) = loaded.game else { continue };
        let (mut bench, mut state) = (Bench::deal(&game, 0, 0), [0; 5]);
        for _ in 0..12 {
            let Some((role, action, next)) = chapter.moves(state).choose(rng).cloned() else { break };
            bench.act(role, &action).unwrap();
            state = next;
            for role in Role::BOTH {
                let shown = (0..4).filter(|&at| Chapter::holder(at, state) == role && holds(&chapter.clues[at], state));
                let clues = bench.views()[role]["chapter"]["clues"].as_array().unwrap().clone();
                assert_eq!(
                    Vec::from_iter(clues.iter().map(|it| it["id"].clone())),
                    Vec::from_iter(shown.map(|at| json!(format!("c{at}"))))
                );
            }
            assert_eq!(bench.attempt.status() != Status::Playing, holds(&chapter.goal, state), "{file}");
        }
    }
    assert!(counts.len() == kinds.len() + 1 && counts.values().all(|&count| count >= 5), "{counts:?}");
}
