//! Picks a setting's sentences, and fills their slots.

use super::Teller;
use crate::markdown::{bullets, page, quoted};
use crate::story::mystery::entries::Lines;
use crate::story::mystery::turn::card;
use crate::story::slots::fill_slots;
use crate::words::capitalised;

/// An aside comes at most once in this many visits.
const ASIDES_REST: usize = 10;

/// The name of each slot, and what fills it.
type Slots<'a> = [(&'a str, &'a str)];

impl<'a> Teller<'a> {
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

    /// Every line of these keys, set apart from the story. They never vary, so that a pair who know them can skip them.
    pub fn rules(&mut self, keys: &[String], slots: &Slots<'_>) -> String {
        let lines = keys.iter().flat_map(|key| self.setting.ways_to_say(key)).flatten();
        let list = bullets(lines.map(|line| self.fill(line, slots)));
        quoted(&page([self.say("heading.rules", &[]), list]))
    }

    /// The line for this outing of a suspect's. The last is kept for when they stand in as a sixth.
    pub fn in_turn(&self, suspect: usize, Lines(lines): &'a Lines) -> &'a str {
        let last = lines.len() - 1;
        &lines[self.case.outings.get(&suspect).map_or(last, |outings| outings % last.max(1))]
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
        let taken = self.ruled_out.entry(key.to_owned()).or_default();
        taken.extend(left.first().filter(|_| left.len() == 1));
        let untaken = Vec::from_iter((0..all.len()).filter(|at| !taken.contains(at)));
        let known = self.ruled_out.entry(format!("{key} {}", what.1)).or_default();
        let gone = Vec::from_iter(untaken.into_iter().filter(|at| !left.contains(at) && known.insert(*at)));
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

    /// The next position in one of the setting's own decks.
    pub(super) fn own_card(&mut self, deck: &str, of: usize) -> usize {
        self.next_card(deck, self.case.turn.visits, of)
    }

    fn next_card(&mut self, deck: &str, turns: usize, of: usize) -> usize {
        card(turns, cut(deck) + self.take(deck), of)
    }

    /// How many cards the case had had from this deck before this one.
    pub(super) fn take(&mut self, deck: &str) -> usize {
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

/// Decks are written in like orders, so each is cut at a place of its own.
fn cut(deck: &str) -> usize {
    deck.bytes().map(usize::from).sum()
}
