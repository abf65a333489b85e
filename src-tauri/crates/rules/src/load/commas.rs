//! Between brackets, YAML cuts text at every comma. This warns where an author seems not to have meant it.

use super::node::Node;
use super::report::{Report, excerpt};

/// Lists whose items players read, and which authors therefore capitalise alike.
const SHOWN_LISTS: [&str; 4] = ["options", "items", "ends", "hints"];

/// Looks at each two neighbours on a line, in the list under the key `name`.
pub(super) fn warn_of_split_items(items: &[Node], name: &str, report: &mut Report) {
    let cuts: Vec<Cut<'_>> = items.windows(2).filter_map(|pair| Cut::between(&pair[0], &pair[1])).collect();
    let has_spaced_commas = cuts.iter().any(|cut| cut.is_spaced);
    let capitalised = items.iter().filter_map(Node::text).filter(|text| text.starts_with(char::is_uppercase)).count();
    for cut in cuts {
        let (text, fix) = if cut.splits_a_number(has_spaced_commas) {
            (format!("{},{}", cut.before, cut.after), "Put it in straight double quotes, or a space after the comma.")
        } else if SHOWN_LISTS.contains(&name) && cut.splits_a_phrase(capitalised * 2 > items.len()) {
            let fix = "If it is one, put it in straight double quotes. If it is two, start each with a capital.";
            (format!("{}, {}", cut.before, cut.after), fix)
        } else {
            continue;
        };
        report.warning_at(cut.node.place, format!("YAML reads `{}` as two items.", excerpt(&text)), fix);
    }
}

/// A comma between two items that have no quotes.
struct Cut<'a> {
    node: &'a Node,
    before: &'a str,
    after: &'a str,
    is_spaced: bool,
}

impl<'a> Cut<'a> {
    fn between(node: &'a Node, next: &'a Node) -> Option<Self> {
        let (before, after) = (node.bare_text()?, next.bare_text()?);
        let is_spaced = next.place.column != node.place.column + before.chars().count() + 1;
        (node.place.line == next.place.line).then_some(Self { node, before, after, is_spaced })
    }

    /// £1,000 anywhere, and 1,5 km among commas that do have spaces.
    fn splits_a_number(&self, has_spaced_commas: bool) -> bool {
        let whole = self.before.chars().rev().take_while(char::is_ascii_digit).count();
        let part = self.after.chars().take_while(char::is_ascii_digit).count();
        !self.is_spaced && (1..=3).contains(&whole) && (part == 3 || (has_spaced_commas && (1..3).contains(&part)))
    }

    /// "Whitby, in the rain": a capital, and then words that have none.
    fn splits_a_phrase(&self, most_are_capitalised: bool) -> bool {
        let first_word = self.after.split(' ').next().unwrap_or_default();
        let runs_on = first_word.starts_with(char::is_lowercase) && !first_word.contains(char::is_uppercase);
        runs_on && self.before.starts_with(char::is_uppercase) && (most_are_capitalised || self.after.contains(' '))
    }
}
