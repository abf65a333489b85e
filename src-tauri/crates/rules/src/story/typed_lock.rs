//! Puts what a player typed to the judge, with all that the story has told the pair so far.

use std::cell::OnceCell;

use super::clue::Clue;
use super::content::Content;
use super::lock::{Lock, Mechanism};
use super::picture::Figure;
use crate::typed::{Language, Mentions, Question, Verdict};
use crate::{Refusal, Role};

/// A `text` or `code` lock, or one role's half of a `split` lock.
pub(super) struct TypedLock<'a> {
    game: &'a Content,
    stage: usize,
    lock: &'a Lock,
    prompt: String,
    format: &'a str,
    answers: &'a [String],
    /// English, and each language that the story is translated into.
    readings: Vec<Reading>,
}

/// One language's rules, and the clues as those rules read them.
struct Reading {
    language: Language,
    mentions: OnceCell<Mentions>,
}

impl<'a> TypedLock<'a> {
    /// `None` if this stage's lock is not typed.
    pub fn of(game: &'a Content, stage: usize, lock: &'a Lock, role: Role) -> Option<Self> {
        let (prompt, format, answers) = match &lock.mechanism {
            Mechanism::Text { answers } | Mechanism::Code { answers } => (lock.prompt.clone(), &lock.format, answers),
            Mechanism::Split { halves } => {
                let half = &halves[role];
                (format!("{}\n{}", lock.prompt, half.prompt), &half.format, &half.answers)
            }
            _ => return None,
        };
        let languages = [Language::English].into_iter().chain(game.languages.iter().copied().map(Language::of));
        let readings = languages.map(|language| Reading { language, mentions: OnceCell::new() }).collect();
        Some(Self { game, stage, lock, prompt, format, answers, readings })
    }

    pub fn judge(&self, typed: &str) -> Verdict {
        self.judge_against(typed, self.answers)
    }

    /// The author's reply to this answer. A reply that names it exactly comes before any allowance for its wording.
    pub fn reply_to(&self, typed: &str) -> Option<Refusal> {
        let (question, replies) = (self.question(), &self.lock.replies);
        if replies.is_empty() || question.is_spelt_as(typed, self.answers) {
            return None;
        }
        let exact = replies.iter().find(|reply| question.is_spelt_as(typed, &reply.to));
        let reply = exact.or_else(|| {
            let loose = replies.iter().find(|reply| self.judge_against(typed, &reply.to) >= Verdict::Wordy)?;
            (self.judge(typed) != Verdict::Right).then_some(loose)
        });
        reply.map(|reply| Refusal::new("keep-going", &reply.say))
    }

    pub fn repeats(&self, typed: &str, tried: &str) -> bool {
        self.question().repeats(typed, tried, self.answers)
    }

    fn judge_against(&self, typed: &str, answers: &[String]) -> Verdict {
        let question = self.question();
        if question.is_spelt_as(typed, answers) {
            return Verdict::Right;
        }
        let verdicts = self.readings.iter().map(|&Reading { language, ref mentions }| {
            // Reading the clues is the slow part, so it waits until an answer needs it.
            let mentions = Some(mentions.get_or_init(|| self.read_clues(language)));
            Question { language, mentions, ..question }.judge(typed, answers)
        });
        verdicts.max().unwrap_or(Verdict::Wrong)
    }

    fn question(&self) -> Question<'_> {
        let is_code = matches!(self.lock.mechanism, Mechanism::Code { .. });
        Question { language: Language::English, prompt: &self.prompt, format: self.format, is_code, mentions: None }
    }

    fn read_clues(&self, language: Language) -> Mentions {
        let mut texts: Vec<&str> = vec![&self.prompt];
        for suspect in &self.game.suspects {
            texts.extend([&suspect.name, &suspect.role, &suspect.description].map(String::as_str));
        }
        for stage in 0..=self.stage {
            let chapter = self.game.stage(stage);
            texts.push(&chapter.narrative);
            texts.extend(self.game.props.get(&stage).into_iter().flat_map(|props| props.texts()));
            if stage < self.stage {
                texts.push(&chapter.success_text);
            }
            for clue in chapter.clues.a.iter().chain(&chapter.clues.b) {
                add_texts_of(clue, &mut texts);
            }
        }
        Mentions::new(language, texts)
    }
}

fn add_texts_of<'a>(clue: &'a Clue, texts: &mut Vec<&'a str>) {
    fn add_labels<'a>(figure: &'a Figure, texts: &mut Vec<&'a str>) {
        texts.push(&figure.text);
        for child in &figure.children {
            add_labels(child, texts);
        }
    }
    texts.extend([clue.title.as_str(), &clue.body]);
    texts.extend(clue.attached.iter().map(|media| media.description.as_str()));
    if let Some(grid) = &clue.grid {
        texts.extend(grid.cells.iter().flatten().chain(&grid.columns).chain(&grid.rows).map(String::as_str));
        texts.extend(grid.key.iter().flat_map(|meaning| [meaning.means.as_str(), &meaning.label]));
    }
    if let Some(drawing) = &clue.drawing {
        texts.push(&drawing.description);
        add_labels(&drawing.root, texts);
    }
}
