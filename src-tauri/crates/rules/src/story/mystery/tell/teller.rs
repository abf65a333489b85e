//! Picks a setting's sentences, fills their slots, and lays statements out as clues.

use std::collections::BTreeMap;

use crate::markdown::page;
use crate::story::clue::{Clue, Look};
use crate::story::mystery::deal::{Case, Puzzle, Said};
use crate::story::mystery::draw::Draw;
use crate::story::mystery::setting::{Incident, Paper, Secret, Setting};
use crate::story::slots::fill_slots;
use crate::words::capitalised;
use crate::{ByRole, Rng, Role};

/// More statements than this on one clue would not fit a phone.
const MAX_STATEMENTS: usize = 4;

/// The name of each slot, and what fills it.
pub type Slots<'a> = [(&'a str, &'a str)];

pub struct Teller<'a> {
    pub case: &'a Case,
    pub setting: &'a Setting,
    /// By chapter: the one whose oddity follows it, and whose truth the summing-up tells.
    pub secrets: Vec<&'a Secret>,
    rng: Rng,
    /// The pick at which each sentence or title was last used.
    used: BTreeMap<&'a str, usize>,
    picks: usize,
    clues: usize,
}

impl<'a> Teller<'a> {
    pub fn new(case: &'a Case, setting: &'a Setting, mut rng: Rng) -> Self {
        let theirs = case.oddities.iter().map(|&person| &setting.cast[person].secrets);
        let secrets = theirs.map(|all| &all[rng.below(all.len())]).collect();
        Self { case, setting, secrets, rng, used: BTreeMap::new(), picks: 0, clues: 0 }
    }

    pub fn incident(&self) -> &'a Incident {
        &self.setting.incidents[self.case.incident]
    }

    pub fn name(&self, person: usize) -> &'a str {
        &self.setting.cast[person].name
    }

    pub fn names(&mut self, people: &[usize]) -> String {
        let names: Vec<_> = people.iter().map(|&person| self.name(person)).collect();
        self.joined(&names)
    }

    /// The entries of one of the setting's lists, at these positions.
    pub fn things(&self, list: &str, positions: impl IntoIterator<Item = usize>) -> Vec<&'a str> {
        let list = self.setting.list(list);
        positions.into_iter().map(|at| list[at].as_str()).collect()
    }

    pub fn thing(&self, list: &str, at: usize) -> &'a str {
        &self.setting.list(list)[at]
    }

    /// Such as "this, that and the other".
    pub fn joined(&mut self, items: &[impl AsRef<str>]) -> String {
        self.listed(items, "list.and")
    }

    /// Those of `all` at these positions, as "this, that or the other".
    pub fn any_of(&mut self, all: &[impl AsRef<str>], positions: &[usize]) -> String {
        self.listed(&Vec::from_iter(positions.iter().map(|&at| all[at].as_ref())), "list.or")
    }

    fn listed(&mut self, items: &[impl AsRef<str>], last: &str) -> String {
        let mut text = items.first().map(|first| first.as_ref().to_owned()).unwrap_or_default();
        for (at, item) in items.iter().enumerate().skip(1) {
            let key = if at + 1 == items.len() { last } else { "list.more" };
            text = self.say(key, &[("x", &text), ("y", item.as_ref())]);
        }
        text
    }

    /// One of the ways to say `key`. If the setting has none, the key shows in braces.
    pub fn say(&mut self, key: &str, slots: &Slots<'_>) -> String {
        let ways = self.setting.ways_to_say(key);
        match self.fresh(&ways) {
            Some(at) => self.fill(ways[at], slots),
            None => format!("{{{key}}}"),
        }
    }

    /// One of these, as it stands.
    pub fn one_of(&mut self, ways: &'a [String]) -> &'a str {
        let ways = Vec::from_iter(ways.iter().map(String::as_str));
        self.fresh(&ways).map_or("", |at| ways[at])
    }

    /// A line of testimony, in its speaker's manner until their mannerisms run out. `turn` numbers it, from 0.
    pub fn quote(&mut self, by: usize, fact: &str, turn: Option<usize>) -> String {
        let person = &self.setting.cast[by];
        let manners: Vec<_> =
            person.manner.0.iter().map(String::as_str).filter(|it| !self.used.contains_key(it)).collect();
        // Some are kept back, so that the last chapter has its share.
        let manner = if self.rng.below(person.manner.0.len()) < manners.len() { self.fresh(&manners) } else { None };
        let words = manner.map_or_else(|| fact.to_owned(), |at| self.fill(manners[at], &[("fact", fact)]));
        let key = if self.case.suspects.contains(&by) { "speaker.suspect" } else { "speaker.witness" };
        let mut speaker = self.say(key, &[("who", &person.name), ("role", &person.role)]);
        if let Some(turn) = turn {
            speaker = self.say("speaker.numbered", &[("n", &(turn + 1).to_string()), ("who", &speaker)]);
        }
        format!("**{speaker}:** {words}")
    }

    /// Each role's statements as clues. `word` leaves out a fact that is shown in another way.
    pub fn testimony<F: Copy>(
        &mut self,
        puzzle: &Puzzle<F>,
        word: impl Fn(&mut Self, F) -> Option<String>,
    ) -> ByRole<Vec<Clue>> {
        ByRole::from_fn(|role| {
            let quote = |said: &Said<F>| word(self, said.fact).map(|fact| self.quote(said.by, &fact, None));
            let lines: Vec<_> = puzzle.said[role].iter().filter_map(quote).collect();
            self.statements(&lines)
        })
    }

    /// On as few papers as they fit.
    pub fn statements(&mut self, lines: &[String]) -> Vec<Clue> {
        let each = lines.len().div_ceil(lines.len().div_ceil(MAX_STATEMENTS).max(1)).max(1);
        lines.chunks(each).map(|lines| self.on_paper(&self.setting.statements, lines)).collect()
    }

    /// What the detective has checked, in an order that says nothing.
    pub fn record(&mut self, lines: Vec<String>) -> Clue {
        let lines = self.rng.shuffled(lines);
        self.on_paper(&self.setting.records, &lines)
    }

    pub fn clue(&mut self, title: String, look: Look, body: String) -> Clue {
        self.clues += 1;
        Clue { id: format!("clue-{}", self.clues), title, look, body, ..Clue::default() }
    }

    fn on_paper(&mut self, papers: &'a [Paper], lines: &[String]) -> Clue {
        let titles: Vec<_> = papers.iter().map(|paper| paper.title.as_str()).collect();
        let paper = &papers[self.fresh(&titles).unwrap_or(0)];
        self.clue(paper.title.clone(), paper.look, page(lines))
    }

    /// One that this case has not had, or else the one that it had longest ago.
    fn fresh(&mut self, all: &[&'a str]) -> Option<usize> {
        let oldest = all.iter().map(|it| self.used.get(it)).min()?;
        let stalest: Vec<_> = (0..all.len()).filter(|&at| self.used.get(all[at]) == oldest).collect();
        let at = stalest[self.rng.below(stalest.len())];
        self.picks += 1;
        self.used.insert(all[at], self.picks);
        Some(at)
    }

    /// `{Slot}` is `{slot}` with a capital. `{A}` and `{B}` are left for the players' names.
    fn fill(&self, template: &str, slots: &Slots<'_>) -> String {
        fill_slots(template, |slot| {
            let name = slot.to_lowercase();
            let given = slots.iter().find(|(known, _)| *known == name).map(|(_, value)| *value);
            let term = self.setting.terms.get(&name).or((name == "deed").then_some(&self.incident().deed));
            let value = given.or(term.map(String::as_str))?;
            Some(if name == slot { value.to_owned() } else { capitalised(value) })
        })
    }
}

/// What the viewer turns into that role's player's name.
pub fn player(role: Role) -> String {
    format!("{{{role}}}")
}
