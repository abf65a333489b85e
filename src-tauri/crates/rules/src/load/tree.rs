//! Parses YAML into a tree that keeps each scalar as typed and where it stood, within limits on depth and size.

use std::collections::{BTreeMap, HashMap, HashSet};
use std::rc::Rc;

use saphyr_parser::{Event, Marker, Parser, ScalarStyle, Span, StrInput};

use super::node::{Content, Entry, NODE_WEIGHT, Node};
use super::report::{Place, Report, excerpt};
use super::syntax;
use super::text::MAX_FILE_BYTES;

const MAX_DEPTH: usize = 32;
const MAX_KEY_BYTES: usize = 200;
/// What a file may weigh once its aliases are expanded: the bytes of its scalars, plus [`NODE_WEIGHT`] a value.
const MAX_WEIGHT: usize = 4 * MAX_FILE_BYTES;

pub(super) fn parse(text: &str, report: &mut Report) -> Option<Node> {
    let parser = Parser::new_from_str(text);
    let mut builder = Builder {
        text,
        letters: text.chars().collect(),
        parser,
        anchors: HashMap::new(),
        unused_anchors: BTreeMap::new(),
        weight: 0,
        report,
    };
    builder.document()
}

/// Each method returns `None` after reporting a problem that ends the parse.
struct Builder<'a> {
    text: &'a str,
    letters: Vec<char>,
    parser: Parser<'a, StrInput<'a>>,
    anchors: HashMap<usize, Node>,
    /// Those on text with no quotes, where `&` may have been meant as text.
    unused_anchors: BTreeMap<usize, Place>,
    weight: usize,
    report: &'a mut Report,
}

impl<'a> Builder<'a> {
    fn document(&mut self) -> Option<Node> {
        let mut root = None;
        loop {
            match self.next()? {
                (Event::StreamEnd, _) => break,
                (Event::StreamStart | Event::DocumentStart(_) | Event::DocumentEnd, _) => {}
                (event, span) => {
                    let node = self.node(event, span, 0)?;
                    if node.bare_text() != Some("") && root.replace(node).is_some() {
                        let fix = "Remove the `---` line above, or give each game a file of its own.";
                        return self.stop(span, "The file holds a second YAML document.", fix);
                    }
                }
            }
        }
        if root.as_ref().is_none_or(|root| root.entries().is_empty()) {
            let message =
                if root.is_none() { "The file is empty." } else { "The file is not a set of `key: value` lines." };
            self.report.error_at(Place::START, message, "Start from the file that `two-keys-cli new` writes.");
            return None;
        }
        for place in std::mem::take(&mut self.unused_anchors).into_values() {
            let message = "YAML takes a first word that starts with `&` for an anchor, and leaves it out.";
            self.report.warning_at(place, message, syntax::QUOTE_IT);
        }
        root
    }

    fn next(&mut self) -> Option<(Event<'a>, Span)> {
        let next = self.parser.next_event()?;
        next.map_err(|error| syntax::explain(self.text, place_of(*error.marker()), error.info(), self.report)).ok()
    }

    fn node(&mut self, event: Event<'a>, span: Span, depth: usize) -> Option<Node> {
        let place = place_of(span.start);
        let before = self.weight;
        let nested = |content, height| Node { place, content, keeps_lines: false, weight: 0, height };
        let (anchor, mut node) = match event {
            _ if depth > MAX_DEPTH => return self.too_deep(span),
            Event::Scalar(text, style @ (ScalarStyle::Literal | ScalarStyle::Folded), anchor, _) => {
                let node = Node::scalar(self.corner_of_block(span), &text, true);
                (anchor, Node { keeps_lines: style == ScalarStyle::Literal, ..node })
            }
            Event::Scalar(text, ScalarStyle::Plain, anchor, tag) => {
                if tag.is_some_and(|tag| !tag.is_yaml_core_schema()) {
                    let message = "YAML takes a first word that starts with `!` for a tag, and leaves it out.";
                    self.report.warning_at(place, message, syntax::QUOTE_IT);
                }
                if anchor != 0 {
                    self.unused_anchors.insert(anchor, place);
                }
                self.warn_of_a_cut_at_hash(&text, span);
                (anchor, Node::scalar(place, &text, false))
            }
            Event::Scalar(text, _, anchor, _) => (anchor, Node::scalar(place, &text, true)),
            Event::SequenceStart(anchor, _) => {
                let items = self.list(depth)?;
                let height = items.iter().map(|item| item.height + 1).max().unwrap_or(0);
                (anchor, nested(Content::List(items.into()), height))
            }
            Event::MappingStart(anchor, _) => {
                let entries = self.map(self.letters.get(span.start.index()) == Some(&'{'), depth)?;
                let height = entries.iter().map(|entry| entry.value.height + 1).max().unwrap_or(0);
                (anchor, nested(Content::Map(entries.into()), height))
            }
            Event::Alias(anchor) if self.anchors.contains_key(&anchor) => {
                self.unused_anchors.remove(&anchor);
                (0, self.anchors.get(&anchor)?.clone())
            }
            _ => return self.stop(span, "This alias is inside the value that it names.", "Write the value out."),
        };
        self.weight += node.weight.max(NODE_WEIGHT);
        node.weight = self.weight - before;
        if depth + node.height > MAX_DEPTH {
            return self.too_deep(span);
        }
        if self.weight > MAX_WEIGHT {
            let message =
                "The file passes the limit on how many values it may hold, counting what its aliases expand to.";
            return self.stop(span, message, "Use fewer aliases, or split it into smaller games.");
        }
        if anchor != 0 {
            self.anchors.insert(anchor, node.clone());
        }
        Some(node)
    }

    fn list(&mut self, depth: usize) -> Option<Vec<Node>> {
        let mut items = Vec::new();
        loop {
            match self.next()? {
                (Event::SequenceEnd, _) => return Some(items),
                (event, span) => items.push(self.node(event, span, depth + 1)?),
            }
        }
    }

    fn map(&mut self, in_braces: bool, depth: usize) -> Option<Vec<Entry>> {
        let mut entries: Vec<Entry> = Vec::new();
        let mut cut_off = Vec::new();
        loop {
            let (event, span) = self.next()?;
            if event == Event::MappingEnd {
                rejoin(entries.last_mut(), &mut cut_off, self.report);
                return Some(self.without_duplicates(entries));
            }
            let key = self.node(event, span, depth + 1)?;
            let (event, value_span) = self.next()?;
            let value = self.node(event, value_span, depth + 1)?;
            if value.bare_text() == Some("") {
                self.warn_of_a_hidden_value(span);
            }
            let follows_bare_text =
                entries.last().and_then(|entry| entry.value.bare_text()).is_some_and(|text| !text.is_empty());
            match key.text() {
                Some(text)
                    if in_braces && follows_bare_text && value.bare_text() == Some("") && !self.colon_after(span) =>
                {
                    let hugs_the_comma =
                        span.start.index().checked_sub(1).and_then(|at| self.letters.get(at)) == Some(&',');
                    cut_off.push(format!("{}{text}", if hugs_the_comma { "," } else { ", " }));
                }
                Some(text) if text.len() <= MAX_KEY_BYTES => {
                    rejoin(entries.last_mut(), &mut cut_off, self.report);
                    entries.push(Entry { key: text.into(), place: key.place, value });
                }
                _ => return self.stop(span, "YAML reads this as a key, which must be a short name.", syntax::QUOTE_IT),
            }
        }
    }

    /// Reports repeated keys, and spreads out what a `<<` key merges in.
    fn without_duplicates(&mut self, entries: Vec<Entry>) -> Vec<Entry> {
        let (merges, mut own): (Vec<_>, Vec<_>) = entries.into_iter().partition(|entry| &*entry.key == "<<");
        let mut keys = HashSet::new();
        own.retain(|entry| {
            let is_new = keys.insert(Rc::clone(&entry.key));
            if !is_new {
                report_duplicate(entry, self.report);
            }
            is_new
        });
        for merge in &merges {
            let sources = if let Content::List(items) = &merge.value.content {
                items
            } else {
                std::slice::from_ref(&merge.value)
            };
            own.extend(
                sources.iter().flat_map(Node::entries).filter(|entry| keys.insert(Rc::clone(&entry.key))).cloned(),
            );
        }
        own
    }

    /// The top left of the text under a `|` or `>`, so that rows and columns can be counted from there.
    fn corner_of_block(&self, block: Span) -> Place {
        let below = self.letters.iter().skip(block.start.index()).skip_while(|&&letter| letter != '\n');
        let blanks = below.take_while(|letter| letter.is_ascii_whitespace());
        let indent = blanks.fold(0, |indent, &letter| if letter == '\n' { 0 } else { indent + 1 });
        Place { line: block.start.line() + 1, column: indent + 1 }
    }

    /// `Studio #2` is "Studio" and a comment. A comment that is meant has a space after its `#`.
    fn warn_of_a_cut_at_hash(&mut self, text: &str, span: Span) {
        if !text.is_empty()
            && matches!(self.letters.get(span.end.index()..), Some([' ', '#', next, ..]) if next.is_alphanumeric())
        {
            let message =
                format!("YAML takes this `#` for the start of a comment, so the text is only `{}`.", excerpt(text));
            self.report.warning_at(place_of(span.end), message, syntax::QUOTE_IT);
        }
    }

    /// `primary: #b3261e` has no value.
    fn warn_of_a_hidden_value(&mut self, key: Span) {
        if matches!(self.letters.get(key.end.index()..), Some([':', ' ', '#', next, ..]) if next.is_alphanumeric()) {
            self.report.note_hidden_value(place_of(key.start));
        }
    }

    fn colon_after(&self, key: Span) -> bool {
        self.letters.iter().skip(key.end.index()).find(|letter| !letter.is_whitespace()) == Some(&':')
    }

    fn too_deep(&mut self, span: Span) -> Option<Node> {
        self.stop(span, &format!("This is nested deeper than the limit of {MAX_DEPTH} levels."), "Remove some nesting.")
    }

    fn stop<T>(&mut self, span: Span, message: &str, fix: &str) -> Option<T> {
        self.report.error_at(place_of(span.start), message, fix);
        None
    }
}

pub(super) fn report_duplicate(entry: &Entry, report: &mut Report) {
    let message = format!("Duplicate key: `{}` is given twice here.", excerpt(&entry.key));
    report.error_at(entry.place, message, "Keep one of them. If this starts a new list item, put `- ` before it.");
}

/// Between braces a comma ends a value, so `{ label: one, two }` has a key called `two`. Nobody means that.
fn rejoin(entry: Option<&mut Entry>, cut_off: &mut Vec<String>, report: &mut Report) {
    let Some(entry) = entry else { return };
    if cut_off.is_empty() {
        return;
    }
    let whole = entry.value.text().unwrap_or_default().to_owned() + &std::mem::take(cut_off).concat();
    entry.value = Node::scalar(entry.value.place, &whole, true);
    let message = format!("YAML cuts this `{}` at its comma. It was joined up again.", excerpt(&entry.key));
    report.warning_at(entry.value.place, message, syntax::QUOTE_IT);
}

fn place_of(marker: Marker) -> Place {
    Place { line: marker.line().max(1), column: marker.col() + 1 }
}
