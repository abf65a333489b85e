//! Who and what is in the case that is being told. `wording` picks its sentences, and `papers` lays them out.

mod papers;
mod wording;

use std::collections::{BTreeMap, BTreeSet};

use crate::story::combinations::pairs;
use crate::story::mystery::deal::Case;
use crate::story::mystery::draw::Draw;
use crate::story::mystery::incident::Incident;
use crate::story::mystery::setting::{Motive, Outfits, Person, Secret, Setting};
use crate::{Rng, Role};

pub struct Teller<'a> {
    pub case: &'a Case,
    pub setting: &'a Setting,
    pub incident: &'a Incident,
    /// Those whose oddities may follow a chapter, for the summing-up to explain.
    pub secrets: Vec<&'a Secret>,
    /// Which set of disguises, and so which line of each of the setting's terms.
    wardrobe: usize,
    rng: Rng,
    /// How many cards this case has had from each deck.
    taken: BTreeMap<String, usize>,
    /// Who has had their mannerism. A second in one case would be a tic.
    mannered: BTreeSet<usize>,
    /// The facts that had words of the incident's or the setting's own, and so need no mannerism.
    coloured: BTreeSet<String>,
    /// What the steps so far have said that a thing cannot be, and under its key alone, what they have settled.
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
        let wardrobe = case.turn.visits % setting.outfits.len();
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

    /// Something odd, which follows one chapter or two. For the others it is empty.
    pub fn oddity(&self, chapter: usize) -> String {
        let places = Vec::from_iter(pairs(self.case.scenes.len()).filter(|(first, second)| first < second));
        let (first, second) = places[self.case.turn.cases % places.len()];
        let lead_ins = self.incident.lines.get("oddity").map_or(&[][..], |lines| &lines.0);
        let due = lead_ins.iter().zip(&self.secrets).zip([first, second]).find(|&(_, after)| after == chapter);
        due.map(|((lead_in, secret), _)| self.fill(lead_in, &[("speech", &secret.oddity)])).unwrap_or_default()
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

    pub fn shuffled<T>(&mut self, items: Vec<T>) -> Vec<T> {
        self.rng.shuffled(items)
    }
}

/// What the viewer turns into that role's player's name.
pub fn player(role: Role) -> String {
    format!("{{{role}}}")
}
