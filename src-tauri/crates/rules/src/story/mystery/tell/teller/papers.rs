//! Lays statements out as clues.

use std::cmp::Reverse;

use super::Teller;
use crate::markdown::page;
use crate::story::clue::{Clue, Look};
use crate::story::mystery::deal::Puzzle;
use crate::story::mystery::draw::Draw;
use crate::story::mystery::turn::card;
use crate::{ByRole, Role};

/// More statements than this on one clue would not fit a phone.
const MAX_STATEMENTS: usize = 4;

impl Teller<'_> {
    /// Each role's statements as clues. `word` leaves out a fact that is shown in another way.
    pub fn testimony<F: Copy>(
        &mut self,
        puzzle: &Puzzle<F>,
        word: impl Fn(&mut Self, F) -> Option<String>,
    ) -> ByRole<Vec<Clue>> {
        let said = self.by_turns(&puzzle.said, |teller, said, _| {
            word(teller, said.fact).map(|fact| (said.by, teller.in_character(said.by, fact)))
        });
        self.conversation(&said)
    }

    /// Speakers' words as clues, in any order. Somebody has two lines running only if they have most of the lines.
    pub fn conversation(&mut self, said: &ByRole<Vec<(usize, String)>>) -> ByRole<Vec<Clue>> {
        let lines = ByRole::from_fn(|role| {
            let (mut left, mut heard, mut lines) = (Vec::from_iter(&said[role]), Vec::new(), Vec::new());
            let to_come = |left: &[&(usize, String)], by| left.iter().filter(|it| it.0 == by).count();
            while let Some(next) = (0..left.len())
                .min_by_key(|&at| (Some(&left[at].0) == heard.last(), Reverse(to_come(&left, left[at].0))))
            {
                let (by, words) = left.remove(next);
                lines.push(if heard.contains(by) {
                    labelled(&self.say("speaker.again", &[("who", self.name(*by))]), words)
                } else {
                    self.attributed(*by, words, None)
                });
                heard.push(*by);
            }
            lines
        });
        self.statements(&lines)
    }

    /// A fact, perhaps in its speaker's manner.
    pub fn in_character(&mut self, by: usize, fact: String) -> String {
        let (case, manners) = (self.case, &self.setting.cast[by].manner.0);
        // A long case must have some left for its last chapter.
        let is_due = self.rng.below(case.scenes.len()) == 0;
        // A fact of two sentences has enough round it already.
        if !is_due
            || fact.matches(['.', '?', '!']).count() > 1
            || self.coloured.contains(&fact)
            || !self.mannered.insert(by)
        {
            return fact;
        }
        self.fill(&manners[case.turn.visits % manners.len()], &[("fact", &fact)])
    }

    /// Somebody's words as they stand, after their name. `turn` numbers them, from 0.
    pub fn attributed(&mut self, by: usize, words: &str, turn: Option<usize>) -> String {
        let person = &self.setting.cast[by];
        let key = if self.case.suspects.contains(&by) { "speaker.suspect" } else { "speaker.witness" };
        let mut speaker = self.say(key, &[("who", &person.name), ("role", &person.role)]);
        if let Some(turn) = turn {
            speaker = self.say("speaker.numbered", &[("n", &(turn + 1).to_string()), ("who", &speaker)]);
        }
        labelled(&speaker, words)
    }

    /// Words the roles' items by turns, so that they share the best wordings. `word` is also given an item's position.
    pub fn by_turns<T, W>(
        &mut self,
        items: &ByRole<Vec<T>>,
        word: impl Fn(&mut Self, &T, usize) -> Option<W>,
    ) -> ByRole<Vec<W>> {
        let mut lines = ByRole::<Vec<W>>::default();
        for at in 0..items.a.len().max(items.b.len()) {
            for role in self.shuffled(Role::BOTH.to_vec()) {
                lines[role].extend(items[role].get(at).and_then(|item| word(self, item, at)));
            }
        }
        lines
    }

    /// On as few papers as they fit.
    pub fn statements(&mut self, lines: &ByRole<Vec<String>>) -> ByRole<Vec<Clue>> {
        let (own, shared) = (&self.incident.statements, &self.setting.statements);
        let mut paper = |lines| {
            let next = own.get(self.take("incident.statements"));
            let paper = next.unwrap_or_else(|| &shared[self.own_card("statements", shared.len())]);
            self.clue(paper.title.clone(), paper.look, page(lines))
        };
        ByRole::from_fn(|role| papers(&lines[role]).map(&mut paper).collect())
    }

    /// The same for what is said once the suspects are gathered. `key` has the first paper's title, and the next one's.
    pub fn hearing(&mut self, key: &str, look: Look, lines: &[String]) -> Vec<Clue> {
        let [_, titles] = self.setting.ways_to_say(key);
        papers(lines).zip(titles).map(|(lines, title)| self.clue(title.clone(), look, page(lines))).collect()
    }

    /// What the detective has checked. Each role has half of one paper.
    pub fn record(&mut self, lines: &[String]) -> Clue {
        let records = &self.setting.records;
        let paper = &records[card(self.case.turn.visits, 0, records.len())];
        self.clue(paper.title.clone(), paper.look, page(lines))
    }

    /// The same as a table, whose rows are in Markdown.
    pub fn tabled_record(&mut self, rows: &[String]) -> Clue {
        let body = [&[self.say("heading.checks", &[]), "|---|---|".to_owned()], rows].concat().join("\n");
        Clue { look: Look::Table, body, ..self.record(&[]) }
    }

    pub fn clue(&mut self, title: String, look: Look, body: String) -> Clue {
        self.clues += 1;
        Clue { id: format!("clue-{}", self.clues), title, look, body, ..Clue::default() }
    }
}

fn labelled(speaker: &str, words: &str) -> String {
    format!("**{speaker}:** {words}")
}

fn papers(lines: &[String]) -> impl Iterator<Item = &[String]> {
    lines.chunks(lines.len().div_ceil(lines.len().div_ceil(MAX_STATEMENTS).max(1)).max(1))
}
