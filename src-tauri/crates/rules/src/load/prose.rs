//! Checks that an author's Markdown will show all that they typed.
//!
//! The screens keep most doubtful marks as they are (`ui/src/components/markdown/tokenizer.ts`). This reports the rest.

use std::ops::Range;

use pulldown_cmark::{Event, LinkType, Options, Parser, Tag};

use super::node::Node;
use super::report::{Path, Place, Report, excerpt};

/// A screen's parser recurses once for each level.
const MAX_DEPTH: usize = 32;
/// For one text. Finding each one's line takes a pass over it.
const MAX_WARNINGS: usize = 10;

pub(super) fn check(text: &str, node: &Node, at: &Path, report: &mut Report) {
    let place = |span: &Range<usize>| {
        // Only a `|` block has its lines where the file has them.
        let row = if node.keeps_lines { text[..span.start].matches('\n').count() } else { 0 };
        Place { line: node.place.line + row, ..node.place }
    };
    let (mut depth, mut columns, mut warnings) = (0, 0, 0);
    for (event, span) in Parser::new_ext(text, Options::ENABLE_TABLES).into_offset_iter() {
        let loss = match event {
            Event::Start(_) if depth == MAX_DEPTH => {
                let message =
                    format!("These quotes, lists or emphases are nested deeper than the limit of {MAX_DEPTH}.");
                return report.error_at(place(&span), message, "Remove some, or put the marks between backticks.");
            }
            Event::Start(tag) => {
                depth += 1;
                if let Tag::Table(alignments) = &tag {
                    columns = alignments.len();
                }
                loss(&tag, &text[span.clone()], columns)
            }
            Event::End(_) => {
                depth -= 1;
                None
            }
            Event::Text(_) => lost_backslash(text, span.start),
            _ => None,
        };
        if let Some((message, fix)) = loss
            && warnings < MAX_WARNINGS
        {
            warnings += 1;
            report.warning_at(place(&span), message, fix);
            report.locate(at);
        }
    }
}

/// `\*` is surely meant as an escape. `\\server`, `C:\files\*.txt` and the drawing `\_/` are not.
fn lost_backslash(text: &str, at: usize) -> Option<(String, &'static str)> {
    let (_, folder) = text[..at].strip_suffix('\\')?.rsplit_once('\\').unwrap_or_default();
    let is_a_path = folder.starts_with(char::is_alphanumeric) && !folder.contains(char::is_whitespace);
    let is_lost = is_a_path || ["\\", "_/", "/"].iter().any(|next| text[at..].starts_with(next));
    let message = "Markdown takes this backslash for an escape, and does not show it.";
    is_lost.then(|| (message.to_owned(), "Put the text between backticks."))
}

/// What would not show of this piece of Markdown, and what to do about it.
fn loss(tag: &Tag<'_>, source: &str, columns: usize) -> Option<(String, &'static str)> {
    let quoted = excerpt(source);
    match tag {
        Tag::Image { .. } => Some((
            format!("A Markdown image is not shown: `{quoted}` leaves only the words in its square brackets."),
            "Remove it. A story's clue can have an `image`, an `svg` or a `grid` instead.",
        )),
        Tag::Link { link_type: LinkType::Inline, .. } => Some((
            format!("Markdown takes `{quoted}` for a link, and shows only the words in its square brackets."),
            "To show all of it, put a space between `]` and `(`.",
        )),
        Tag::Emphasis | Tag::Strong if is_one_word_between_underscores(source) => Some((
            format!("Markdown takes the underscores in `{quoted}` for emphasis, and does not show them."),
            "For emphasis use asterisks. For blanks, put the word between backticks or in capitals.",
        )),
        Tag::TableRow if cells_in(source) > columns => Some((
            format!("This row has more cells than its table's {columns} columns, so the last are not shown."),
            "Add a column to the heading, or write a `|` inside a cell as `\\|`.",
        )),
        _ => None,
    }
}

fn is_one_word_between_underscores(source: &str) -> bool {
    let word = source.trim_matches('_');
    source.starts_with('_') && word.contains(char::is_lowercase) && !word.contains(['_', ' ', '\n'])
}

fn cells_in(row: &str) -> usize {
    let row = row.trim().replace("\\|", "");
    row.strip_prefix('|').unwrap_or(&row).trim_end_matches(['|', ' ']).split('|').count()
}
