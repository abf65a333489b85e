//! What every kind of chapter has: a scene, its rules, a lock with three hints, and what was found.

use super::teller::{Teller, player};
use crate::ByRole;
use crate::markdown::{bullets, page};
use crate::story::clue::Clue;
use crate::story::content::Chapter;
use crate::story::lock::{Choice, Lock, Mechanism};
use crate::story::mystery::deal::{Kind, Lead, Puzzle, Step};
use crate::words::capitalised;

/// The parts of a chapter that depend on its kind.
pub struct Draft {
    /// What the setting's keys call this form of the kind.
    pub shape: &'static str,
    pub clues: ByRole<Vec<Clue>>,
    /// As they stand in a sentence.
    pub options: Vec<String>,
    pub lead: Lead,
    pub steps: Vec<String>,
}

/// A chapter, and what the finale needs of it.
pub struct Told {
    pub chapter: Chapter,
    pub kind: Kind,
    pub options: Vec<String>,
    pub answer: String,
    /// Every step and the answer, in Markdown.
    pub solution: String,
}

impl Draft {
    /// `word` is given the steps that do not cross off options.
    pub fn new<'a, F>(
        teller: &mut Teller<'a>,
        shape: &'static str,
        puzzle: &Puzzle<F>,
        options: &[impl AsRef<str>],
        clues: ByRole<Vec<Clue>>,
        mut word: impl FnMut(&mut Teller<'a>, &Step) -> Option<String>,
    ) -> Self {
        let options: Vec<_> = options.iter().map(|option| option.as_ref().to_owned()).collect();
        let mut left = Vec::from_iter(0..options.len());
        let steps = worded(teller, &puzzle.steps, |teller, step| {
            let Step::RulesOut { by, options: gone } = step else { return word(teller, step) };
            left.retain(|at| !gone.contains(at));
            let names_the_rest = by.is_some() && left.len() < gone.len();
            let (key, named) = if names_the_rest { ("step.leaves", &left) } else { ("step.rules-out", gone) };
            let list = teller.joined(&Vec::from_iter(named.iter().map(|&at| &options[at])));
            let Some(by) = *by else { return Some(teller.say("step.taken", &[("list", &list)])) };
            let sought = teller.say(&format!("sought.{shape}"), &[]);
            Some(teller.say(key, &[("who", teller.name(by)), ("list", &list), ("sought", &sought)]))
        });
        Self { shape, clues, options, lead: puzzle.lead, steps }
    }

    /// As the chapter at this position in the case.
    pub fn told(self, teller: &mut Teller<'_>, at: usize) -> Told {
        let Self { shape, clues, options, lead, steps } = self;
        let finding = teller.case.scenes[at].finding();
        let (kind, answer) = (finding.kind.name(), options[finding.answer].clone());
        let ends = [("first", options[0].as_str()), ("last", options[options.len() - 1].as_str())];
        let scene = teller.say(&format!("scene.{kind}"), &[]);
        let rules = teller.rules(&[format!("rules.{shape}")], &ends);
        let narrative = page([teller.meanwhile(at), scene, rules]);
        let solution = page([bullets(steps.clone()), teller.say(&format!("answer.{kind}"), &[("answer", &answer)])]);
        let lead = [("who", teller.name(lead.by)), ("holder", &player(lead.holder))];
        let hints = vec![
            teller.say(&format!("nudge.{shape}"), &lead),
            page([teller.say(&format!("method.{shape}"), &[]), bullets(steps[..steps.len() / 2].to_vec())]),
            solution.clone(),
        ];
        let choices = choices(&options);
        let mechanism = Mechanism::Choice { answers: vec![choices[finding.answer].id.clone()], options: choices };
        let needs = clues.a.iter().chain(&clues.b).map(|clue| clue.id.clone()).collect();
        let lock = Lock { hints, needs, ..Lock::new(teller.say(&format!("ask.{kind}"), &[]), mechanism) };
        let found = teller.say(&format!("found.{kind}"), &[("answer", &answer)]);
        let chapter = Chapter {
            id: kind.to_owned(),
            title: teller.say(&format!("title.{kind}"), &[]),
            narrative,
            clues,
            lock,
            success_text: page([found, teller.oddity(at)]),
            key_name: None,
        };
        Told { chapter, kind: finding.kind, options, answer, solution }
    }
}

/// A line for each step that `word` has words for, which ends with what it rests on.
pub fn worded<'a>(
    teller: &mut Teller<'a>,
    steps: &[Step],
    mut word: impl FnMut(&mut Teller<'a>, &Step) -> Option<String>,
) -> Vec<String> {
    let mut lines = Vec::<String>::new();
    for step in steps {
        let (key, people) = match step {
            Step::Cites(people) if people.len() > 1 => ("step.cites.together", &people[..]),
            Step::Cites(people) => ("step.cites", &people[..]),
            Step::RestAreTaken => ("step.rest-taken", &[][..]),
            Step::NoOtherFits => ("step.no-other", &[][..]),
            Step::IsDrawn => ("step.drawn", &[][..]),
            _ => {
                lines.extend(word(teller, step));
                continue;
            }
        };
        if let (list, Some(line)) = (teller.names(people), lines.last_mut()) {
            *line = teller.say(key, &[("step", line), ("list", &list)]);
        }
    }
    lines
}

/// Their ids are their positions, from 1.
pub fn choices(phrases: &[impl AsRef<str>]) -> Vec<Choice> {
    let choice = |(phrase, number): (&str, u32)| Choice { id: number.to_string(), label: capitalised(phrase) };
    phrases.iter().map(AsRef::as_ref).zip(1..).map(choice).collect()
}
