//! The manual's page on the button.

use super::rules::{ButtonRule, ButtonSpec, Digit, OTHER_STRIPS, Push};
use crate::defuse::condition::notes;
use crate::defuse::names::Color;
use crate::defuse::page::{Block, Cell, Table};
use crate::defuse::wording::{literal, sentence};
use crate::{Message, messages};

messages! {
    enum PageText {
        Instructions => "defuse-button-instructions",
        IfColor { color_name: Color } => "defuse-button-if-color",
        IfLabel { text: String, follows_color: bool } => "defuse-button-if-label",
        Tap => "defuse-button-then-tap",
        Hold => "defuse-button-then-hold",
        HoldingHeading => "defuse-button-holding-heading",
        HoldingInstructions => "defuse-button-holding-instructions",
        StripColumn => "defuse-button-column-strip",
        DigitColumn => "defuse-button-column-digit",
        OtherStrips => "defuse-button-other-strips",
    }
}

/// The rules for tap or hold, the digit for each strip, and the notes.
pub fn page(&ButtonSpec { rules, casing, .. }: &ButtonSpec<'_>) -> Vec<Block> {
    let mut page = vec![
        Block::Paragraph(PageText::Instructions.into()),
        Block::Rules(rules.button.iter().map(rule_sentence).collect()),
    ];
    if !rules.release.is_empty() {
        let mut strips: Vec<_> = rules.release.iter().collect();
        strips.sort_by_key(|(strip, _)| strip.0 == OTHER_STRIPS);
        let rows = strips.into_iter().map(|(strip, digit)| strip_row(strip, *digit));
        page.extend([
            Block::Heading(PageText::HoldingHeading.into()),
            Block::Paragraph(PageText::HoldingInstructions.into()),
            Block::Table(Table::new([PageText::StripColumn, PageText::DigitColumn], rows)),
        ]);
    }
    page.extend(notes(rules.button.iter().map(|rule| &rule.when.casing), casing));
    page
}

/// One rule, without its number.
pub fn rule_sentence(ButtonRule { when, then }: &ButtonRule) -> Message {
    let follows_color = when.color.is_some();
    let color = when.color.clone().map(|color_name| PageText::IfColor { color_name });
    let label = when.label.as_ref().map(|label| PageText::IfLabel { text: literal(&label.0), follows_color });
    let clauses: Vec<_> = color.into_iter().chain(label).map(Message::from).chain(when.casing.clauses()).collect();
    sentence(&clauses, if *then == Push::Tap { PageText::Tap } else { PageText::Hold })
}

fn strip_row(strip: &Color, Digit(digit): Digit) -> Vec<Cell> {
    let name =
        if strip.0 == OTHER_STRIPS { Cell::Message(PageText::OtherStrips.into()) } else { Cell::Paint(strip.clone()) };
    vec![name, Cell::Text(digit.to_string())]
}
