//! The manual's page on wires, and the rules in it as the debrief quotes them.

use super::rules::{Cut, Ordinal, WireCondition, WireRule, WireRules, WireSpec};
use crate::defuse::condition::notes;
use crate::defuse::names::Color;
use crate::defuse::page::Block;
use crate::defuse::wording::{cited, sentence};
use crate::{Message, messages};

messages! {
    enum PageText {
        Instructions { has_lists: bool } => "defuse-wires-instructions",
        ListHeading { count: usize } => "defuse-wires-list-heading",
        Cited { count: usize, number: usize, sentence: Message } => "defuse-wires-rule-cited",
        IfCount { count: usize } => "defuse-wires-if-count",
        IfExactly { count: usize, color_name: Color } => "defuse-wires-if-exactly",
        IfAtLeast { count: usize, color_name: Color } => "defuse-wires-if-at-least",
        IfNone { color_name: Color } => "defuse-wires-if-none",
        IfFirst { color_name: Color } => "defuse-wires-if-first",
        IfLast { color_name: Color } => "defuse-wires-if-last",
        CutNumbered { index: usize } => "defuse-wires-then-numbered",
        CutLast => "defuse-wires-then-last",
        CutOnly { color_name: Color } => "defuse-wires-then-only",
        CutAmong { ordinal: &'static str, color_name: Color } => "defuse-wires-then-among",
    }
}

/// The instructions, the lists of rules and their notes.
pub fn page(spec: &WireSpec<'_>) -> Vec<Block> {
    let lists = lists(spec.rules);
    let mut page = vec![Block::Paragraph(PageText::Instructions { has_lists: lists.len() > 1 }.into())];
    for list in lists {
        page.extend(list.count.map(|count| Block::Heading(PageText::ListHeading { count }.into())));
        page.push(Block::Rules(list.rules.iter().map(|(_, rule)| list.sentence(rule)).collect()));
    }
    page.extend(notes(spec.rules.wires.iter().map(|rule| &rule.when.casing), spec.casing));
    page
}

/// The rule at this position in the ruleset, with the list and the number that the manual gives it.
pub fn cite(rules: &WireRules, position: usize) -> Option<Message> {
    lists(rules).iter().find_map(|list| {
        let row = list.rules.iter().position(|(at, _)| *at == position)?;
        let (number, sentence) = (row + 1, list.sentence(list.rules[row].1));
        Some(match list.count {
            Some(count) => PageText::Cited { count, number, sentence }.into(),
            None => cited(number, sentence),
        })
    })
}

/// The rules as the manual lists them: all together, or apart for each number of wires.
struct List<'a> {
    count: Option<usize>,
    /// With each one's position in the ruleset.
    rules: Vec<(usize, &'a WireRule)>,
}

fn lists(rules: &WireRules) -> Vec<List<'_>> {
    let rules = || rules.wires.iter().enumerate();
    let Some(mut counts) = rules().map(|(_, rule)| rule.when.count).collect::<Option<Vec<_>>>() else {
        return vec![List { count: None, rules: rules().collect() }];
    };
    counts.sort_unstable();
    counts.dedup();
    let list = |count| List { count, rules: rules().filter(|(_, rule)| rule.when.count == count).collect() };
    counts.into_iter().map(Some).map(list).collect()
}

impl List<'_> {
    fn sentence(&self, WireRule { when, cut }: &WireRule) -> Message {
        let WireCondition { count, exactly, at_least, none, first, last, casing } = when.clone();
        let mut clauses = Vec::new();
        if self.count.is_none() {
            clauses.extend(count.map(|count| PageText::IfCount { count }));
        }
        clauses.extend(exactly.into_iter().map(|(color_name, count)| match count {
            0 => PageText::IfNone { color_name },
            _ => PageText::IfExactly { count, color_name },
        }));
        let at_least = at_least.into_iter().filter(|(_, count)| *count > 0);
        clauses.extend(at_least.map(|(color_name, count)| PageText::IfAtLeast { count, color_name }));
        clauses.extend(none.map(|color_name| PageText::IfNone { color_name }));
        clauses.extend(first.map(|color_name| PageText::IfFirst { color_name }));
        clauses.extend(last.map(|color_name| PageText::IfLast { color_name }));
        let clauses: Vec<Message> = clauses.into_iter().map(Message::from).chain(casing.clauses()).collect();
        sentence(&clauses, outcome(when, cut))
    }
}

fn outcome(when: &WireCondition, Cut { wire, color }: &Cut) -> PageText {
    match color.clone() {
        None if *wire == Ordinal::Last => PageText::CutLast,
        // A bare "first wire" after a clause about red wires could be taken for the first red one.
        None => PageText::CutNumbered { index: *wire as usize + 1 },
        Some(color_name) if when.exactly.get(&color_name) == Some(&1) => PageText::CutOnly { color_name },
        Some(color_name) => PageText::CutAmong { ordinal: wire.key(), color_name },
    }
}
