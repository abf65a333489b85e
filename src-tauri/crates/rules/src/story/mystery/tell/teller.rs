//! Picks a setting's sentences, fills their slots, and lays statements out as clues.

use std::collections::{BTreeMap, BTreeSet};

use crate::markdown::page;
use crate::story::clue::{Clue, Look};
use crate::story::mystery::deal::{Case, Kind, Puzzle};
use crate::story::mystery::draw::Draw;
use crate::story::mystery::entries::{Lines, Paper};
use crate::story::mystery::incident::Incident;
use crate::story::mystery::setting::{Motive, Outfits, Person, Secret, Setting};
use crate::story::mystery::turn::card;
use crate::story::slots::fill_slots;
use crate::words::capitalised;
use crate::{ByRole, Rng, Role};

/// More statements than this on one clue would not fit a phone.
const MAX_STATEMENTS: usize = 4;
/// An aside comes at most once in this many visits.
const ASIDES_REST: usize = 10;

/// The name of each slot, and what fills it.
pub type Slots<'a> = [(&'a str, &'a str)];

pub struct Teller<'a> {
    pub case: &'a Case,
    pub setting: &'a Setting,
    pub incident: &'a Incident,
    /// By chapter: the one whose oddity follows it, and whose truth the summing-up tells.
    pub secrets: Vec<&'a Secret>,
    /// Which set of disguises, and so which line of each of the setting's terms. It moves on when one has been worn.
    wardrobe: usize,
    rng: Rng,
    /// How many cards this case has had from each deck.
    taken: BTreeMap<String, usize>,
    /// Who has had their mannerism. A second in one case would be a tic.
    mannered: BTreeSet<usize>,
    /// The facts that had words of the incident's or the setting's own, and so need no mannerism.
    coloured: BTreeSet<String>,
    /// What the steps so far have said that a thing cannot be.
    ruled_out: BTreeMap<String, BTreeSet<usize>>,
    clues: usize,
}

impl<'a> Teller<'a> {
    pub fn new(case: &'a Case, setting: &'a Setting, incident: &'a Incident, rng: Rng) -> Self {
        let next_secret = |person: &usize| {
            let all = &setting.cast[*person].secrets;
            &all[case.outings[person] % all.len()]
        };
        let secrets = case.oddities.iter().map(next_secret).collect();
        let wardrobe = Kind::Lineup.times_met_in(case.turn.cases, case.scenes.len()) % setting.outfits.len();
        let (taken, mannered, coloured, ruled_out) = Default::default();
        Self { case, setting, incident, secrets, wardrobe, rng, taken, mannered, coloured, ruled_out, clues: 0 }
    }

    pub fn culprit(&self) -> &'a Person {
        &self.setting.cast[self.case.suspects[self.case.accusation.culprit]]
    }

    pub fn motive(&self) -> &'a Motive {
        let accusation = &self.case.accusation;
        &self.setting.motives[accusation.motives[accusation.motive]]
    }

    pub fn outfits(&self) -> &'a Outfits {
        &self.setting.outfits[self.wardrobe]
    }

    /// News of the incident, which opens one chapter after the first. For the others it is empty.
    pub fn meanwhile(&self, chapter: usize) -> String {
        let is_due = chapter == 1 + self.case.turn.cases % (self.case.scenes.len() - 1);
        if is_due { self.incident.meanwhile.clone() } else { String::new() }
    }

    pub fn name(&self, person: usize) -> &'a str {
        &self.setting.cast[person].name
    }

    pub fn names(&mut self, people: &[usize]) -> String {
        let names: Vec<_> = people.iter().map(|&person| self.name(person)).collect();
        self.joined(&names)
    }

    pub fn list(&self, name: &str) -> &'a [String] {
        self.setting.list(self.incident, name)
    }

    /// The entries of a list, at these positions.
    pub fn things(&self, list: &str, positions: impl IntoIterator<Item = usize>) -> Vec<&'a str> {
        let list = self.list(list);
        positions.into_iter().map(|at| list[at].as_str()).collect()
    }

    pub fn thing(&self, list: &str, at: usize) -> &'a str {
        &self.list(list)[at]
    }

    /// Such as "this, that and the other".
    pub fn joined(&mut self, items: &[impl AsRef<str>]) -> String {
        self.listed(items, "list.and")
    }

    /// That something is one of these, or if it is shorter to say, none of the others that were still open. `slot` takes the list.
    pub fn narrowed(
        &mut self,
        key: &str,
        what: (&str, &str),
        slot: &str,
        all: &[impl AsRef<str>],
        left: &[usize],
    ) -> String {
        let known = self.ruled_out.entry(format!("{key} {}", what.1)).or_default();
        let gone = Vec::from_iter((0..all.len()).filter(|at| !left.contains(at) && known.insert(*at)));
        let (key, named) = if (1..left.len()).contains(&gone.len()) {
            (format!("{key}.not"), &gone[..])
        } else {
            (key.to_owned(), left)
        };
        let list = self.any_of(all, named);
        self.say(&key, &[what, (slot, &list)])
    }

    /// Those of `all` at these positions, as "this, that or the other".
    fn any_of(&mut self, all: &[impl AsRef<str>], positions: &[usize]) -> String {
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

    /// The next way to say `key`. If the setting has none, the key shows in braces.
    pub fn say(&mut self, key: &str, slots: &Slots<'_>) -> String {
        let ([_, common], turn) = (self.setting.ways_to_say(key), self.case.turn);
        self.say_after(if common.is_empty() { turn.visits } else { turn.cases }, key, slots)
    }

    /// The same for what is not said in every case, and has been said this many times.
    pub fn say_after(&mut self, turns: usize, key: &str, slots: &Slots<'_>) -> String {
        let [mut own, common] = self.setting.ways_to_say(key);
        let incidents = self.incident.lines.get(key).map_or(&[][..], |lines| &lines.0);
        if key.starts_with("fact.") {
            // Each of the incident's wordings is heard once, and the plain ones may come again.
            let unheard = incidents.get(self.take(&format!("incident.{key}"))).map(|way| self.fill(way, slots));
            if let Some(fact) = unheard.or_else(|| self.aside(key, slots)) {
                self.coloured.insert(fact.clone());
                return fact;
            }
            own = &[];
        } else if let Some(way) = incidents.first() {
            return self.fill(way, slots);
        }
        match own.iter().chain(common).nth(self.next_card(key, turns, own.len() + common.len())) {
            Some(way) => self.fill(way, slots),
            None => format!("{{{key}}}"),
        }
    }

    /// One of the setting's own ways to say `key`, if one is due. They are jokes, so each has its visit, and no two come in a row.
    pub fn aside(&mut self, key: &str, slots: &Slots<'_>) -> Option<String> {
        let ([own, _], said) = (self.setting.ways_to_say(key), self.take(&format!("aside.{key}")));
        let mut due = own.iter().skip((self.case.turn.visits + cut(key)) % ASIDES_REST).step_by(ASIDES_REST);
        due.nth(said / 2).filter(|_| said.is_multiple_of(2)).map(|way| self.fill(way, slots))
    }

    /// The next position in one of the setting's own decks.
    fn own_card(&mut self, deck: &str, of: usize) -> usize {
        self.next_card(deck, self.case.turn.visits, of)
    }

    /// The line for this outing of a suspect's. The last is kept for when they stand in as a sixth.
    pub fn in_turn(&self, suspect: usize, Lines(lines): &'a Lines) -> &'a str {
        let last = lines.len() - 1;
        &lines[self.case.outings.get(&suspect).map_or(last, |outings| outings % last.max(1))]
    }

    pub fn shuffled<T>(&mut self, items: Vec<T>) -> Vec<T> {
        self.rng.shuffled(items)
    }

    /// A line of testimony, perhaps in its speaker's manner. `turn` numbers it, from 0.
    pub fn quote(&mut self, by: usize, fact: &str, turn: Option<usize>) -> String {
        let (case, manners) = (self.case, &self.setting.cast[by].manner.0);
        // A long case must have some left for its last chapter.
        let is_due = self.rng.below(case.scenes.len()) == 0;
        if !is_due || self.coloured.contains(fact) || !self.mannered.insert(by) {
            return self.attributed(by, fact, turn);
        }
        let words = self.fill(&manners[case.turn.visits % manners.len()], &[("fact", fact)]);
        self.attributed(by, &words, turn)
    }

    /// Somebody's words as they stand, after their name.
    pub fn attributed(&mut self, by: usize, words: &str, turn: Option<usize>) -> String {
        let person = &self.setting.cast[by];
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
        let lines = self.by_turns(&puzzle.said, |teller, said, _| {
            word(teller, said.fact).map(|fact| teller.quote(said.by, &fact, None))
        });
        self.statements(&lines)
    }

    /// Words the roles' items by turns, so that they share the best wordings. `word` is also given an item's position.
    pub fn by_turns<T>(
        &mut self,
        items: &ByRole<Vec<T>>,
        word: impl Fn(&mut Self, &T, usize) -> Option<String>,
    ) -> ByRole<Vec<String>> {
        let mut lines = ByRole::<Vec<String>>::default();
        for at in 0..items.a.len().max(items.b.len()) {
            for role in self.shuffled(Role::BOTH.to_vec()) {
                lines[role].extend(items[role].get(at).and_then(|item| word(self, item, at)));
            }
        }
        lines
    }

    /// On as few papers as they fit.
    pub fn statements(&mut self, lines: &ByRole<Vec<String>>) -> ByRole<Vec<Clue>> {
        let mut paper = |lines| match self.incident.statements.get(self.take("incident.statements")) {
            Some(own) => self.clue(own.title.clone(), own.look, page(lines)),
            None => self.on_paper("statements", &self.setting.statements, lines),
        };
        ByRole::from_fn(|role| papers(&lines[role]).map(&mut paper).collect())
    }

    /// The same for what is said once the suspects are gathered, where a title that names another place would be wrong.
    pub fn hearing(&mut self, titles: &str, look: Look, lines: &[String]) -> Vec<Clue> {
        let paper = |lines| {
            let title = self.say(titles, &[]);
            self.clue(title, look, page(lines))
        };
        papers(lines).map(paper).collect()
    }

    /// What the detective has checked.
    pub fn record(&mut self, lines: &[String]) -> Clue {
        self.on_paper("records", &self.setting.records, lines)
    }

    pub fn clue(&mut self, title: String, look: Look, body: String) -> Clue {
        self.clues += 1;
        Clue { id: format!("clue-{}", self.clues), title, look, body, ..Clue::default() }
    }

    fn on_paper(&mut self, deck: &str, papers: &'a [Paper], lines: &[String]) -> Clue {
        let paper = &papers[self.own_card(deck, papers.len())];
        self.clue(paper.title.clone(), paper.look, page(lines))
    }

    fn next_card(&mut self, deck: &str, turns: usize, of: usize) -> usize {
        card(turns, cut(deck) + self.take(deck), of)
    }

    /// How many cards the case had had from this deck before this one.
    fn take(&mut self, deck: &str) -> usize {
        let taken = self.taken.entry(deck.to_owned()).or_default();
        *taken += 1;
        *taken - 1
    }

    /// `{Slot}` is `{slot}` with a capital. `{A}` and `{B}` are left for the players' names.
    pub fn fill(&self, template: &str, slots: &Slots<'_>) -> String {
        fill_slots(template, |slot| {
            let name = slot.to_lowercase();
            let given = slots.iter().find(|(known, _)| *known == name).map(|(_, value)| *value);
            let term = self.setting.terms.get(&name).and_then(|all| all.0.get(self.wardrobe));
            let term = self.incident.terms.get(&name).or(term).or((name == "deed").then_some(&self.incident.deed));
            let value = given.or(term.map(String::as_str))?;
            Some(if name == slot { value.to_owned() } else { capitalised(value) })
        })
    }
}

fn papers(lines: &[String]) -> impl Iterator<Item = &[String]> {
    lines.chunks(lines.len().div_ceil(lines.len().div_ceil(MAX_STATEMENTS).max(1)).max(1))
}

/// Decks are written in like orders, so each is cut at a place of its own.
fn cut(deck: &str) -> usize {
    deck.bytes().map(usize::from).sum()
}

/// What the viewer turns into that role's player's name.
pub fn player(role: Role) -> String {
    format!("{{{role}}}")
}
