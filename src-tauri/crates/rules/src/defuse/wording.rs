//! Rules as English sentences in Markdown, for the manual and the debrief alike.

use super::device::Casing;
use super::names::Color;
use super::ruleset::{ButtonRule, CasingCondition, Cut, Ordinal, Parity, Push, Ruleset, WireRule};
use crate::markdown;
use crate::words::counted;

/// The rules for wires as the manual lists them: all together, or apart for each number of wires.
pub struct WireList<'a> {
    pub count: Option<usize>,
    /// With each one's position in the ruleset.
    pub rules: Vec<(usize, &'a WireRule)>,
}

pub fn wire_lists(ruleset: &Ruleset) -> Vec<WireList<'_>> {
    let rules = || ruleset.wires.iter().enumerate();
    let Some(mut counts) = rules().map(|(_, rule)| rule.when.count).collect::<Option<Vec<_>>>() else {
        return vec![WireList { count: None, rules: rules().collect() }];
    };
    counts.sort_unstable();
    counts.dedup();
    let list = |count| WireList { count, rules: rules().filter(|(_, rule)| rule.when.count == count).collect() };
    counts.into_iter().map(Some).map(list).collect()
}

impl WireList<'_> {
    pub fn heading(&self) -> Option<String> {
        self.count.map(|count| capitalised(&spelt(count, "wire", "wires")))
    }

    pub fn sentence(&self, WireRule { when, cut }: &WireRule) -> String {
        let at_least = |(color, &count): (&Color, &usize)| {
            there_are("at least", count, &format!("{color} wire"), &format!("{color} wires"))
        };
        let none = |color: &Color| format!("**no wire is {color}**");
        let mut clauses = Vec::new();
        clauses.extend(
            when.count
                .filter(|_| self.count.is_none())
                .map(|n| format!("there are **{} in all**", spelt(n, "wire", "wires"))),
        );
        clauses.extend(when.exactly.iter().map(|(color, count)| match count {
            0 => none(color),
            _ => format!("**exactly {} {color}**", spelt(*count, "wire is", "wires are")),
        }));
        clauses.extend(when.at_least.iter().filter(|(_, count)| **count > 0).map(at_least));
        clauses.extend(when.none.iter().map(none));
        clauses.extend(when.first.iter().map(|color| format!("the **first** wire is **{color}**")));
        clauses.extend(when.last.iter().map(|color| format!("the **last** wire is **{color}**")));
        clauses.extend(casing_clauses(&when.casing));
        // A bare "first wire" after a clause about red wires could be taken for the first red one.
        let outcome = match (&cut.color, cut.wire) {
            (None, wire) if wire != Ordinal::Last => format!("cut **wire {}**", wire as usize + 1),
            (Some(color), _) if when.exactly.get(color) == Some(&1) => format!("cut the **{color}** wire"),
            _ => format!("cut the **{}** wire", wire_named(cut)),
        };
        sentence(&clauses, &outcome)
    }
}

/// Such as "second red".
pub fn wire_named(Cut { wire, color }: &Cut) -> String {
    let ordinal = ["first", "second", "third", "fourth", "fifth", "sixth", "seventh", "eighth", "last"][*wire as usize];
    color.as_ref().map_or(ordinal.to_owned(), |color| format!("{ordinal} {color}"))
}

pub fn button_sentence(ButtonRule { when, then }: &ButtonRule) -> String {
    let mut clauses = Vec::new();
    clauses.extend(when.color.iter().map(|color| format!("the button is **{color}**")));
    let subject = if clauses.is_empty() { "the button" } else { "it" };
    clauses.extend(when.label.iter().map(|label| format!("{subject} says **{}**", literal(&label.0))));
    clauses.extend(casing_clauses(&when.casing));
    sentence(&clauses, if *then == Push::Tap { "**tap** the button" } else { "**hold** the button" })
}

/// "If …", or "Otherwise" for a condition that asks nothing.
pub fn casing_heading(when: &CasingCondition) -> String {
    opening(&casing_clauses(when))
}

/// The outside of a device, as plain text.
pub fn casing_described(casing: &Casing) -> String {
    let lights = casing.indicators.iter().map(|light| format!(", {} {}", light.name, lit_or_unlit(light.lit)));
    let batteries = counted(casing.batteries, "battery", "batteries");
    format!("serial number {}, {batteries}{}", casing.serial, lights.collect::<String>())
}

pub fn lit_or_unlit(is_lit: bool) -> &'static str {
    if is_lit { "lit" } else { "unlit" }
}

pub fn capitalised(text: &str) -> String {
    let mut letters = text.chars();
    letters.next().into_iter().flat_map(char::to_uppercase).chain(letters).collect()
}

/// An author's text on one line, and never as markup.
pub fn literal(text: &str) -> String {
    markdown::escape(&text.replace('\n', " "))
}

fn casing_clauses(when: &CasingCondition) -> Vec<String> {
    let batteries = |bound, count| there_are(bound, count, "battery", "batteries");
    let mut clauses = Vec::new();
    clauses.extend(when.last_digit.map(|parity| {
        format!("the serial number ends in an **{}** digit", if parity == Parity::Even { "even" } else { "odd" })
    }));
    clauses.extend(when.vowel.map(|has| format!("the serial number has **{} vowel**", if has { "a" } else { "no" })));
    match (when.min_batteries.filter(|&least| least > 0), when.max_batteries) {
        (Some(least), Some(most)) if least == most => clauses.push(batteries("exactly", least)),
        (least, most) => {
            clauses.extend(least.map(|least| batteries("at least", least)));
            clauses.extend(most.map(|most| batteries("at most", most)));
        }
    }
    clauses.extend(when.lit.iter().map(|name| format!("there is a **lit** indicator marked **{name}**")));
    clauses.extend(when.unlit.iter().map(|name| format!("there is an **unlit** indicator marked **{name}**")));
    clauses
}

fn opening(clauses: &[String]) -> String {
    if clauses.is_empty() { "Otherwise".to_owned() } else { format!("If {}", clauses.join(" and ")) }
}

fn sentence(clauses: &[String], outcome: &str) -> String {
    format!("{}, {outcome}.", opening(clauses))
}

fn there_are(bound: &str, count: usize, one: &str, many: &str) -> String {
    match count {
        0 => format!("there are **no {many}**"),
        1 => format!("there is **{bound} one {one}**"),
        _ => format!("there are **{bound} {}**", spelt(count, one, many)),
    }
}

/// Such as "three wires".
fn spelt(count: usize, one: &str, many: &str) -> String {
    match ["no", "one", "two", "three", "four", "five", "six", "seven", "eight"].get(count) {
        Some(number) => format!("{number} {}", if count == 1 { one } else { many }),
        None => counted(count, one, many),
    }
}
