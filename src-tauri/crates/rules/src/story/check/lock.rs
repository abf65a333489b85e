//! Checks that a lock has what its kind needs, and that some answer opens it.

use std::cell::LazyCell;
use std::collections::HashSet;

use super::checker::Checker;
use crate::Role;
use crate::load::Path;
use crate::story::lock::{Choice, Dial, Lock, Mechanism, Question, option_named, plain_id};
use crate::story::source::{InputType, LockSource, QuestionSource};
use crate::typed::{fold, readings};
use crate::words::variant_name;

const USUAL_ACCUSATIONS: u32 = 3;

impl Checker<'_> {
    pub(super) fn lock(&mut self, source: LockSource, at: &Path) -> Lock {
        let kind = source.kind();
        let keys: &[&str] = match kind {
            InputType::Text | InputType::Code => &["answers", "replies"],
            InputType::Choice | InputType::Order => &["answers", "options"],
            InputType::Dial => &["answers", "dials"],
            InputType::Split => &["halves"],
            InputType::State => &["opensWhen"],
        };
        let name = format!("a lock of `inputType: {}`", variant_name(kind));
        // A mistyped kind has been reported, and says nothing about which keys the author needs.
        if !self.report.is_stand_in(&at.join("inputType")) {
            self.ignore_mechanism(&source, keys, &name, at);
            for (key, _) in mechanism_keys(&source).iter().filter(|(key, given)| !given && keys.contains(key)) {
                if *key != "replies" {
                    self.report.error(
                        &at.join(key),
                        format!("`{key}` is missing."),
                        format!("Add it: {name} needs it."),
                    );
                }
            }
        }
        if source.prompt.trim().is_empty() {
            self.report.error(&at.join("prompt"), "`prompt` is missing.", "Add the question that both players see.");
        }
        self.needs(&source.needs, at);
        let LockSource { prompt, format, answers, options, dials, halves, replies, hints, needs, opens_when, .. } =
            source;
        let accepted = LazyCell::new(|| answers.iter().flat_map(|answer| readings(answer)).collect::<HashSet<_>>());
        for (index, reply) in replies.iter().enumerate() {
            if reply.to.iter().flat_map(|typed| readings(typed)).any(|typed| accepted.contains(&typed)) {
                let message = "This reply is to a right answer, so nobody will read it.";
                self.report.warning(&at.join("replies").join(index), message, "Remove that answer from `to`.");
            }
        }
        let mechanism = match kind {
            InputType::Text => Mechanism::Text { answers: self.typed_answers(answers, at) },
            InputType::Code => Mechanism::Code { answers: self.typed_answers(answers, at) },
            InputType::Choice => {
                let answers = self.option_ids(&options, &answers, at);
                self.warn_of_a_long_right_option(&options, &answers, at);
                Mechanism::Choice { options, answers }
            }
            InputType::Order => Mechanism::Order { solution: self.order(&options, &answers, at), options },
            InputType::Dial => Mechanism::Dial { solution: self.combination(&dials, &answers, at), dials },
            InputType::State => {
                self.goal = opens_when.map(|condition| (condition, at.join("opensWhen")));
                Mechanism::Code { answers: Vec::new() }
            }
            InputType::Split => {
                if self.has_watcher {
                    let message = "A `split` lock takes both players, but this story has a `watcher`.";
                    self.report.error(&at.join("inputType"), message, "Use another kind of lock.");
                }
                let mut halves = halves.unwrap_or_default();
                for role in Role::BOTH {
                    let answers = std::mem::take(&mut halves[role].answers);
                    halves[role].answers = self.typed_answers(answers, &at.join("halves").join(role));
                }
                Mechanism::Split { halves }
            }
        };
        Lock { prompt, format, mechanism, replies, hints, needs, max_attempts: None }
    }

    pub(super) fn accusation(&mut self, source: LockSource, sources: Vec<QuestionSource>, at: &Path) -> Lock {
        self.ignore_mechanism(&source, &[], "an accusation", at);
        self.needs(&source.needs, at);
        let list = at.join("questions");
        if sources.is_empty() {
            self.report.error(&list, "An accusation needs `questions`.", "Add at least one, such as who did it.");
        }
        self.unique_ids("question", &list, sources.iter().map(|question| &question.id));
        let LockSource { prompt, format, hints, mut needs, .. } = source;
        let (mut questions, mut solution) = (Vec::new(), Vec::new());
        for (index, QuestionSource { id, label, options, answer, needs: own_needs }) in sources.into_iter().enumerate()
        {
            let at = list.join(index);
            self.unique_ids("option", &at.join("options"), options.iter().map(|option| &option.id));
            self.needs(&own_needs, &at);
            let answer = self.option_id(&options, &answer, &at, &at.join("answer"));
            self.warn_of_a_long_right_option(&options, answer.as_slice(), &at);
            needs.extend(own_needs);
            solution.push(answer.unwrap_or_default());
            questions.push(Question { id, label, options });
        }
        let mechanism = Mechanism::Accusation { questions, solution };
        Lock { prompt, format, mechanism, replies: Vec::new(), hints, needs, max_attempts: Some(USUAL_ACCUSATIONS) }
    }

    /// Warns of each key that describes a mechanism and is not one of `used`.
    pub(super) fn ignore_mechanism(&mut self, source: &LockSource, used: &[&str], by: &str, at: &Path) {
        for (key, given) in mechanism_keys(source) {
            self.ignored(given && !used.contains(&key), key, by, at);
        }
    }

    fn typed_answers(&mut self, answers: Vec<String>, lock: &Path) -> Vec<String> {
        for (index, _) in answers.iter().enumerate().filter(|(_, answer)| fold(answer).is_empty()) {
            let message = "Nothing can match this answer, since spaces and punctuation are ignored.";
            self.report.error(&lock.join("answers").join(index), message, "Use letters, digits or emoji.");
        }
        answers
    }

    fn option_ids(&mut self, options: &[Choice], answers: &[String], lock: &Path) -> Vec<String> {
        self.unique_ids("option", &lock.join("options"), options.iter().map(|option| &option.id));
        if options.len() == 1 {
            self.report.error(&lock.join("options"), "There is only one option.", "Add at least one more.");
        }
        let id = |(index, answer): (usize, &String)| {
            self.option_id(options, answer, lock, &lock.join("answers").join(index))
        };
        answers.iter().enumerate().filter_map(id).collect()
    }

    fn option_id(&mut self, options: &[Choice], answer: &str, holder: &Path, at: &Path) -> Option<String> {
        let found = option_named(options, answer).map(|option| option.id.clone());
        let ids: Vec<&str> = options.iter().map(|option| option.id.as_str()).collect();
        if found.is_none() && !ids.is_empty() && !self.report.is_stand_in(&holder.join("options")) {
            let fix = self.one_of(answer, &ids);
            self.report.error(at, format!("No option has the id `{answer}`."), fix);
        }
        found
    }

    fn order(&mut self, options: &[Choice], answers: &[String], lock: &Path) -> Vec<String> {
        let solution = self.option_ids(options, answers, lock);
        let is_complete =
            solution.len() == options.len() && solution.iter().collect::<HashSet<_>>().len() == options.len();
        if !is_complete && solution.len() == answers.len() && !answers.is_empty() {
            let fix = "List the id of every option once, from first to last.";
            self.report.error(&lock.join("answers"), "This is not an order of all the options.", fix);
        } else if is_complete && options.len() > 1 && options.iter().map(|option| &option.id).eq(&solution) {
            let message = "The options are listed in the right order, which is how players first see them.";
            self.report.warning(&lock.join("options"), message, "Shuffle them.");
        }
        solution
    }

    fn combination(&mut self, dials: &[Dial], answers: &[String], lock: &Path) -> Vec<String> {
        let at = lock.join("answers");
        if dials.len() != answers.len() && !dials.is_empty() && !answers.is_empty() {
            let message = format!("There are {} dials, but `answers` has {} positions.", dials.len(), answers.len());
            self.report.error(&at, message, "List one position for each dial, from left to right.");
        }
        let mut solution = Vec::new();
        for (index, (dial, answer)) in dials.iter().zip(answers).enumerate() {
            let positions_at = lock.join("dials").join(index).join("positions");
            let positions: Vec<&str> = dial.positions.iter().map(String::as_str).collect();
            if positions.iter().map(|position| plain_id(position)).collect::<HashSet<_>>().len() < positions.len() {
                self.report.error(&positions_at, "This dial has the same position twice.", "Remove one of them.");
            }
            match dial.position(answer) {
                Some(position) => solution.push(position.clone()),
                None if self.report.is_stand_in(&positions_at) => {}
                None => {
                    let message = format!("Dial {} has no position `{answer}`.", index + 1);
                    let fix = self.one_of(answer, &positions);
                    self.report.error(&at.join(index), message, fix);
                }
            }
        }
        if !dials.is_empty() && dials.iter().filter_map(|dial| dial.positions.first()).eq(&solution) {
            self.report.warning(&at, "The dials start on the answer.", "Start their `positions` somewhere else.");
        }
        solution
    }

    fn one_of(&mut self, typed: &str, known: &[&str]) -> String {
        let suggestion = self.speller.suggest(typed, known.iter().copied());
        suggestion.unwrap_or_else(|| format!("Use one of: {}.", known.join(", ")))
    }
}

/// Each key that says how a lock is opened, and whether the file gives it.
fn mechanism_keys(source: &LockSource) -> [(&'static str, bool); 6] {
    [
        ("answers", !source.answers.is_empty()),
        ("options", !source.options.is_empty()),
        ("dials", !source.dials.is_empty()),
        ("halves", source.halves.is_some()),
        ("opensWhen", source.opens_when.is_some()),
        ("replies", !source.replies.is_empty()),
    ]
}
