//! Warns of the ways in which a lock can be opened without both players' clues.

use std::collections::HashSet;

use super::checker::Checker;
use crate::load::Path;
use crate::story::content::Chapter;
use crate::story::lock::{Choice, Mechanism, plain_id};
use crate::story::messages::default_or;
use crate::typed::{fold, readings};
use crate::{Role, path};

impl Checker<'_> {
    /// Checks the `needs` of the lock or question at `holder` against the clues met so far.
    pub(super) fn needs(&mut self, needs: &[String], holder: &Path) {
        let at = holder.join("needs");
        let mut roles = Vec::new();
        for (index, id) in needs.iter().enumerate() {
            if self.prover.fleeting.contains(&plain_id(id)) {
                let message = format!("The clue `{id}` may be out of sight once its own chapter is over.");
                self.report.error(&at.join(index), message, "Make it stay, or say what matters in a `successText`.");
            }
            if let Some(&role) = self.holders.get(&plain_id(id)) {
                roles.push(role);
                continue;
            }
            let known = self.clue_ids.iter().rev().map(|(_, id)| id.as_str());
            let fix = self.speller.suggest(id, known).unwrap_or_else(|| "Name a clue by its `id`.".to_owned());
            self.report.error(&at.join(index), format!("No clue up to this point has the id `{id}`."), fix);
        }
        if let Some(role) = roles.first().filter(|&first| roles.len() == needs.len() && !roles.contains(&first.other()))
        {
            let message = format!("Every clue that this needs belongs to role {role}, who can solve it alone.");
            self.report.warning(&at, message, format!("Move part of what it takes to role {}.", role.other()));
        }
    }

    pub(super) fn warn_of_a_long_right_option(&mut self, options: &[Choice], answers: &[String], holder: &Path) {
        let length = |option: &Choice| option.label.chars().count();
        let is_right = |option: &Choice| answers.contains(&option.id);
        let Some(longest_wrong) = options.iter().filter(|option| !is_right(option)).map(length).max() else { return };
        for (index, option) in options.iter().enumerate().filter(|(_, option)| is_right(option)) {
            if length(option) >= (longest_wrong * 3 / 2).max(longest_wrong + 12) {
                let message = "The right option is much longer than the others, which gives it away.";
                self.report.warning(&holder.join("options").join(index), message, "Make them all about as long.");
            }
        }
    }

    /// Looks for the answer in everything that both players read before they give it.
    pub(super) fn warn_of_giveaways(&mut self, chapter: &Chapter, at: &Path, lock_at: &Path) {
        let title = default_or(chapter.default_title().as_ref(), &chapter.title);
        let prompt = default_or(chapter.lock.default_prompt().as_ref(), &chapter.lock.prompt);
        let mut places = vec![
            ("the story's title", path!("title"), &self.header.title),
            ("the title", at.join("title"), &title),
            ("the narrative", at.join("narrative"), &chapter.narrative),
            ("the prompt", lock_at.join("prompt"), &prompt),
            ("the format", lock_at.join("format"), &chapter.lock.format),
        ];
        if let Some(name) = &chapter.key_name {
            places.push(("the key's name", at.join("keyName"), name));
        }
        let secrets = secrets(&chapter.lock.mechanism);
        if let Mechanism::Split { halves } = &chapter.lock.mechanism {
            let prompt_at = |role| lock_at.join("halves").join(role).join("prompt");
            places.extend(Role::BOTH.map(|role| ("the prompt", prompt_at(role), &halves[role].prompt)));
        }
        for (place, at, text) in places {
            let words = Words::of(text);
            for Secret { right, wrong } in &secrets {
                if let Some(answer) = right.iter().find(|phrase| words.hold(&phrase.readings))
                    && !wrong.iter().any(|phrase| words.hold(&phrase.readings))
                {
                    let message = format!("The answer `{}` stands in {place}, which gives it away.", answer.written);
                    self.report.warning(&at, message, "Reword it, so that only the clues lead there.");
                }
            }
        }
    }
}

/// A text that names a right answer gives it away, unless it names a wrong one too.
struct Secret<'a> {
    right: Vec<Phrase<'a>>,
    wrong: Vec<Phrase<'a>>,
}

/// An answer as it was written, and its folded readings.
struct Phrase<'a> {
    written: &'a str,
    readings: Vec<String>,
}

impl<'a> Phrase<'a> {
    fn of(written: &'a str) -> Self {
        Self { written, readings: readings(written) }
    }
}

fn secrets(mechanism: &Mechanism) -> Vec<Secret<'_>> {
    fn typed(answers: &[String]) -> Secret<'_> {
        Secret { right: answers.iter().map(|answer| Phrase::of(answer)).collect(), wrong: Vec::new() }
    }
    fn picked<'a>(options: &'a [Choice], answers: &[String]) -> Secret<'a> {
        let labels = |right| {
            let options = options.iter().filter(|option| answers.contains(&option.id) == right);
            options.map(|option| Phrase::of(&option.label)).collect()
        };
        Secret { right: labels(true), wrong: labels(false) }
    }
    match mechanism {
        Mechanism::Text { answers } | Mechanism::Code { answers } => vec![typed(answers)],
        Mechanism::Choice { options, answers } => vec![picked(options, answers)],
        Mechanism::Split { halves } => vec![typed(&halves.a.answers), typed(&halves.b.answers)],
        Mechanism::Accusation { questions, solution } => {
            questions.iter().zip(solution.chunks(1)).map(|(question, id)| picked(&question.options, id)).collect()
        }
        Mechanism::Order { .. } | Mechanism::Dial { .. } => Vec::new(),
    }
}

/// A text's folded words run together, and where each starts or ends.
struct Words {
    folded: String,
    edges: HashSet<usize>,
}

impl Words {
    fn of(text: &str) -> Self {
        let mut words = Self { folded: String::new(), edges: HashSet::from([0]) };
        for word in text.split(|letter: char| letter.is_whitespace() || "'’—".contains(letter)) {
            words.folded += &fold(word);
            words.edges.insert(words.folded.len());
        }
        words
    }

    /// Whether some run of whole words is this answer. One letter or digit turns up too often to mean anything.
    fn hold(&self, readings: &[String]) -> bool {
        readings.iter().filter(|reading| reading.len() > 1).any(|reading| {
            let mut starts = self.folded.match_indices(reading.as_str()).map(|(start, _)| start);
            starts.any(|start| self.edges.contains(&start) && self.edges.contains(&(start + reading.len())))
        })
    }
}
