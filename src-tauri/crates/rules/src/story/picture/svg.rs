//! Reads a subset of SVG into a tree of figures. Nothing on its lists can run, link, load or style anything.

use std::collections::BTreeMap;

use roxmltree::{Document, Node};
use serde::{Deserialize, Serialize};
use ts_rs::TS;

use crate::load::advice::{choices, did_you_mean};
use crate::load::{Path, Report};
use crate::words::is_listed;

/// The XML parser recurses once for each open tag, so this also bounds its stack.
const MAX_TAGS: usize = 500;
/// It also compares each attribute of a tag with every other.
const MAX_ATTRIBUTES: usize = 40;
const MAX_DEPTH: usize = 8;

const ELEMENTS: &[(&str, Element)] = &[
    ("g", Element::G),
    ("rect", Element::Rect),
    ("circle", Element::Circle),
    ("ellipse", Element::Ellipse),
    ("line", Element::Line),
    ("polyline", Element::Polyline),
    ("polygon", Element::Polygon),
    ("path", Element::Path),
    ("text", Element::Text),
];

const ATTRIBUTES: &[(&str, Syntax)] = &[
    ("x y x1 y1 x2 y2 cx cy r rx ry dx dy width height points font-size letter-spacing", Syntax::Numbers),
    ("opacity fill-opacity stroke-opacity stroke-width stroke-dasharray", Syntax::Numbers),
    ("fill stroke", Syntax::Colour),
    ("d", Syntax::PathData),
    // For props, which take them out before anybody is sent the picture.
    ("when says", Syntax::Text),
    ("transform", Syntax::Transform),
    ("stroke-linecap", Syntax::OneOf("butt round square")),
    ("stroke-linejoin", Syntax::OneOf("miter round bevel")),
    ("fill-rule", Syntax::OneOf("nonzero evenodd")),
    ("text-anchor", Syntax::OneOf("start middle end")),
    ("dominant-baseline", Syntax::OneOf("auto middle central hanging")),
    ("font-weight", Syntax::OneOf("normal bold")),
    ("font-style", Syntax::OneOf("normal italic")),
    ("font-family", Syntax::OneOf("sans-serif serif monospace cursive")),
];

/// A picture, and the same in words.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, TS)]
#[serde(rename_all = "camelCase")]
pub struct Drawing {
    /// Left, top, width and height.
    pub view_box: [f64; 4],
    /// A group that holds everything.
    pub root: Figure,
    /// Markdown.
    pub description: String,
}

/// An SVG element whose name, attributes and values are all on the lists above.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, TS)]
pub struct Figure {
    /// The tag's name.
    pub element: Element,
    /// By their names in SVG, such as `stroke-width`.
    pub attributes: BTreeMap<String, String>,
    /// Empty except in a `text`.
    pub text: String,
    /// Empty except in a `g`.
    pub children: Vec<Figure>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, TS)]
#[serde(rename_all = "lowercase")]
#[ts(rename = "FigureElement")]
pub enum Element {
    G,
    Rect,
    Circle,
    Ellipse,
    Line,
    Polyline,
    Polygon,
    Path,
    Text,
}

impl Figure {
    /// Whether it, or any figure in it, depends on props.
    pub(in crate::story) fn has_parts(&self) -> bool {
        ["when", "says"].iter().any(|&key| self.attributes.contains_key(key))
            || self.children.iter().any(Self::has_parts)
    }
}

impl Drawing {
    pub(in crate::story) fn read(svg: &str, description: String, at: &Path, report: &mut Report) -> Option<Self> {
        if svg.matches('<').count() > MAX_TAGS {
            report.error(at, format!("The picture passes the limit of {MAX_TAGS} tags."), "Join shapes into a `path`.");
            return None;
        }
        if svg.split('<').any(|tag| tag.matches('=').count() > MAX_ATTRIBUTES) {
            report.error(at, format!("A tag passes the limit of {MAX_ATTRIBUTES} attributes."), "Remove some.");
            return None;
        }
        if report.is_full() {
            return None;
        }
        let document = Document::parse(svg)
            .map_err(|error| {
                let fix = "Close every tag, quote every value, and write `&amp;` for `&`.";
                report.error_within(at, from_zero(error.pos()), format!("The picture is not valid SVG: {error}."), fix);
            })
            .ok()?;
        let svg = document.root_element();
        let Some(view_box) = view_box(svg) else {
            let fix = "Start it with `<svg viewBox=\"0 0 300 200\">`, using its own width and height.";
            report.error(
                at,
                "The picture needs an `svg` element with a `viewBox`, at most four times as tall as wide.",
                fix,
            );
            return None;
        };
        let root = Reader { at, report }.figure(svg, Element::G, 0);
        Some(Self { view_box, root, description })
    }
}

#[derive(Clone, Copy)]
enum Syntax {
    Numbers,
    Colour,
    PathData,
    Transform,
    Text,
    OneOf(&'static str),
}

impl Syntax {
    fn allows(self, value: &str) -> bool {
        let numeric =
            |letter: char| letter.is_ascii_digit() || letter.is_ascii_whitespace() || "+-.,eE%".contains(letter);
        match self {
            Self::Numbers => value == "none" || value.trim_end_matches("px").chars().all(numeric),
            Self::Colour => match value.strip_prefix('#') {
                Some(digits) => [3, 4, 6, 8].contains(&digits.len()) && digits.chars().all(|d| d.is_ascii_hexdigit()),
                None => value.chars().all(|letter| letter.is_ascii_alphabetic()),
            },
            Self::PathData => value.chars().all(|letter| numeric(letter) || "MmLlHhVvCcSsQqTtAaZz".contains(letter)),
            Self::Transform => value.trim_end().split_terminator(')').all(|step| {
                step.split_once('(').is_some_and(|(name, numbers)| {
                    Self::OneOf("translate rotate scale skewX skewY matrix").allows(name.trim_matches([' ', ',', '\n']))
                        && numbers.chars().all(numeric)
                })
            }),
            Self::Text => true,
            Self::OneOf(words) => is_listed(value, words),
        }
    }

    fn advice(self) -> String {
        match self {
            Self::Numbers => "Use plain numbers.".to_owned(),
            Self::Colour => "Use `none`, `currentColor`, a colour's name or `#rrggbb`.".to_owned(),
            Self::PathData => "Use path commands and numbers.".to_owned(),
            Self::Transform => "Use translate, rotate, scale, skewX, skewY or matrix.".to_owned(),
            Self::Text => String::new(),
            Self::OneOf(words) => choices(None, words.split(' ')),
        }
    }
}

struct Reader<'a> {
    at: &'a Path,
    report: &'a mut Report,
}

impl Reader<'_> {
    fn figure(&mut self, node: Node<'_, '_>, element: Element, depth: usize) -> Figure {
        let mut children = Vec::new();
        for child in node.children().filter(Node::is_element) {
            let name = child.tag_name().name();
            match ELEMENTS.iter().find(|(known, _)| *known == name) {
                None => {
                    let known: Vec<&str> = ELEMENTS.iter().map(|(known, _)| *known).collect();
                    self.refuse(
                        child,
                        format!("A picture cannot hold `<{name}>`."),
                        format!("Use: {}.", known.join(", ")),
                    );
                }
                Some(_) if element != Element::G || depth == MAX_DEPTH => {
                    let fix = format!("Only `<g>` holds other elements, at most {MAX_DEPTH} deep.");
                    self.refuse(child, format!("`<{name}>` cannot be nested here."), fix);
                }
                Some(&(_, inner)) => children.push(self.figure(child, inner, depth + 1)),
            }
        }
        let words = node.children().filter(|child| element == Element::Text && child.is_text());
        let text = words.filter_map(|child| child.text()).collect::<String>().trim().to_owned();
        Figure { element, attributes: self.attributes(node, depth == 0), text, children }
    }

    fn attributes(&mut self, node: Node<'_, '_>, is_root: bool) -> BTreeMap<String, String> {
        let mut kept = BTreeMap::new();
        for attribute in node.attributes() {
            if self.report.is_full() {
                break;
            }
            let (name, value) = (attribute.name(), attribute.value().trim());
            if name == "id" || (is_root && ["viewBox", "width", "height", "version"].contains(&name)) {
                continue;
            }
            match ATTRIBUTES.iter().find(|(names, _)| is_listed(name, names)) {
                Some((_, Syntax::Text)) if is_root => {
                    self.refuse(node, format!("`<svg>` cannot have `{name}`."), "Put it on a `<g>` inside.".to_owned());
                }
                Some((_, syntax)) if syntax.allows(value) => drop(kept.insert(name.to_owned(), value.to_owned())),
                Some((_, syntax)) => self.refuse(node, format!("`{name}` cannot have this value."), syntax.advice()),
                None => {
                    let guess = did_you_mean(name, ATTRIBUTES.iter().flat_map(|(names, _)| names.split(' ')));
                    let fix = guess
                        .unwrap_or("Remove it. Set the look with attributes such as `fill` and `stroke`.".to_owned());
                    self.refuse(node, format!("A picture cannot use the attribute `{name}`."), fix);
                }
            }
        }
        kept
    }

    fn refuse(&mut self, node: Node<'_, '_>, message: String, fix: String) {
        let place = from_zero(node.document().text_pos_at(node.range().start));
        self.report.error_within(self.at, place, message, fix);
    }
}

fn view_box(svg: Node<'_, '_>) -> Option<[f64; 4]> {
    let numbers = svg.attribute("viewBox")?.split([' ', ',']).filter(|number| !number.is_empty());
    let numbers = numbers.map(|number| number.parse().ok().filter(|number: &f64| number.is_finite()));
    let view_box @ [_, _, width, height] = <[f64; 4]>::try_from(numbers.collect::<Option<Vec<_>>>()?).ok()?;
    (svg.tag_name().name() == "svg" && height > 0.0 && height <= 4.0 * width).then_some(view_box)
}

fn from_zero(position: roxmltree::TextPos) -> (usize, usize) {
    (position.row.saturating_sub(1) as usize, position.col.saturating_sub(1) as usize)
}
