//! Finds the values of a game file that are words, and names each for a translation.

use super::node::{Content, Entry, Node};
use super::report::Place;
use crate::{TextKey, Wording, engine_named};

/// Those that mean the same in every engine's files.
const COMMON_KEYS: &str = "title tagline intro name blurb brief keyName successText description text";

/// One value to translate.
pub(super) struct Text<'a> {
    /// The keys that lead to it. An item of a list is named by its `id`, or else by its position from 1.
    pub path: String,
    pub wording: Wording,
    pub node: &'a Node,
    /// One, unless it is a list.
    pub items: Vec<String>,
}

impl Text<'_> {
    /// It changes with the words, so a translation that has another was made from other words.
    pub fn mark(&self) -> String {
        let items = Vec::from_iter(self.items.iter().map(|item| item.trim()));
        format!("{:06x}", crc32fast::hash(items.join("\0").as_bytes()) >> 8)
    }

    pub fn is_list(&self) -> bool {
        matches!(self.node.content, Content::List(_))
    }
}

/// A copy of the file, with whatever `replace` gives in place of each text. All the rest is said to stand at the start.
pub(super) fn replace_texts(root: &Node, replace: &mut dyn FnMut(Text<'_>) -> Option<Node>) -> Node {
    let engine = root.get("engine").and_then(Node::text).and_then(engine_named);
    Walker { wording: engine.map_or(|_| None, |engine| engine.wording), replace }.node(root, "", "")
}

/// The text of a scalar, or of each item in a list of them.
pub(super) fn items_of(node: &Node) -> Option<Vec<String>> {
    let text = |node: &Node| node.text().map(str::to_owned).or_else(|| node.bare_name());
    match &node.content {
        Content::List(items) => items.iter().map(text).collect(),
        _ => text(node).map(|text| vec![text]),
    }
}

struct Walker<'a> {
    wording: fn(&TextKey<'_>) -> Option<Wording>,
    replace: &'a mut dyn FnMut(Text<'_>) -> Option<Node>,
}

impl Walker<'_> {
    fn node(&mut self, node: &Node, path: &str, parent: &str) -> Node {
        let inside = |step: &str| if path.is_empty() { step.to_owned() } else { format!("{path}.{step}") };
        let content = match &node.content {
            Content::Scalar { .. } => node.content.clone(),
            Content::List(items) => {
                let name = |item: &Node| item.get("id")?.text().map(str::to_owned);
                let items = (1_usize..).zip(items.iter()).map(|(number, item)| {
                    self.node(item, &inside(&name(item).unwrap_or_else(|| number.to_string())), parent)
                });
                Content::List(items.collect())
            }
            Content::Map(entries) => {
                let names = Vec::from_iter(entries.iter().map(|entry| entry.key.replace([' ', '-', '_'], "")));
                let entries = entries.iter().zip(&names).map(|(Entry { key, value, .. }, name)| {
                    let path = inside(key);
                    let replaced = self.text(value, &path, TextKey { name, parent, siblings: &names, text: "" });
                    let value = replaced.unwrap_or_else(|| self.node(value, &path, name));
                    Entry { key: key.clone(), place: Place::START, value }
                });
                Content::Map(entries.collect())
            }
        };
        Node { content, place: Place::START, keeps_lines: false, ..node.clone() }
    }

    fn text(&mut self, node: &Node, path: &str, key: TextKey<'_>) -> Option<Node> {
        if path.starts_with("fixtures.") {
            return None;
        }
        let items = items_of(node).filter(|items| items.iter().any(|item| has_words(item)))?;
        let key = TextKey { text: &items.join("\n"), ..key };
        let wording = (self.wording)(&key).or(key.is(COMMON_KEYS).then_some(Wording::Text))?;
        (self.replace)(Text { path: path.to_owned(), wording, node, items })
    }
}

/// A number, a single letter and a player's name are the same in every language.
fn has_words(text: &str) -> bool {
    text.split(|letter: char| !letter.is_alphabetic()).any(|word| word.chars().count() > 1 || !word.is_ascii())
}
