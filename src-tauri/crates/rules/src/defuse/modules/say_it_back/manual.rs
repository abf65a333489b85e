//! The manual's page on Say It Back, and the place in it that the debrief points to.

use std::iter::once;

use super::rules::{Pad, PadRule, PadRules, PadSpec};
use crate::defuse::condition::notes;
use crate::defuse::page::{Block, Cell, Table};
use crate::defuse::wording::heading;
use crate::{Message, messages};

messages! {
    enum PageText {
        Instructions { has_tables: bool } => "defuse-say-it-back-instructions",
        FlashColumn => "defuse-say-it-back-column-flash",
        OnlyColumn => "defuse-say-it-back-column-only",
        StrikesColumn { count: usize } => "defuse-say-it-back-column-strikes",
        LastColumn { count: usize } => "defuse-say-it-back-column-last",
        CitedColumn { count: usize } => "defuse-say-it-back-rule-column",
        CitedTable { heading: Message, count: usize } => "defuse-say-it-back-rule-table",
    }
}

/// The instructions and the tables. A table has a heading only if there is more than one.
pub fn page(spec: &PadSpec<'_>) -> Vec<Block> {
    let rules = &spec.rules.say_it_back;
    let has_tables = rules.len() > 1;
    let mut page = vec![Block::Paragraph(PageText::Instructions { has_tables }.into())];
    for rule in rules {
        if has_tables {
            page.push(Block::Heading(heading(&rule.when.clauses())));
        }
        page.push(Block::Table(table(rule)));
    }
    if has_tables {
        page.extend(notes(rules.iter().map(|rule| &rule.when), spec.casing));
    }
    page
}

/// Where to look for the answers of this table, with this many strikes.
pub fn cite(rules: &PadRules, rule: &PadRule, strikes: usize) -> Message {
    match rules.say_it_back.len() {
        1 => PageText::CitedColumn { count: strikes }.into(),
        _ => PageText::CitedTable { heading: heading(&rule.when.clauses()), count: strikes }.into(),
    }
}

fn table(PadRule { answers, .. }: &PadRule) -> Table {
    let column = |count: usize| match answers.len() {
        1 => PageText::OnlyColumn,
        columns if count + 1 == columns => PageText::LastColumn { count },
        _ => PageText::StrikesColumn { count },
    };
    let row = |flash: Pad| {
        let pads = once(flash).chain(answers.iter().map(|answers| answers.to(flash)));
        pads.map(|pad| Cell::Paint(pad.color())).collect()
    };
    Table::new(once(PageText::FlashColumn).chain((0..answers.len()).map(column)), Pad::ALL.map(row))
}
