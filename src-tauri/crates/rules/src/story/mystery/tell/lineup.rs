//! Words the chapter that finds the disguise, and draws the outfits.

use super::chapter::Draft;
use super::teller::Teller;
use crate::markdown::bullets;
use crate::story::clue::{Clue, Look};
use crate::story::mystery::deal::{Feature, Glimpse, Lineup};
use crate::story::mystery::setting::Outfits;
use crate::story::picture::{Drawing, Element, Figure};

const ACROSS: u16 = 3;
const WIDTH: u16 = 100;
/// An outfit's square, its number below, and a gap so that the number is not read with the next row.
const HEIGHT: u16 = 134;

pub fn draft(teller: &mut Teller<'_>, scene: &Lineup) -> Draft {
    let outfits = teller.outfits();
    let [named, numbers] = ["outfit", "step.outfit"].map(|key| {
        Vec::from_iter((1..=scene.outfits.len()).map(|number| teller.say(key, &[("n", &number.to_string())])))
    });
    let mut clues = teller.testimony(&scene.puzzle, |teller, glimpse| {
        let both = |[x, y]: [Feature; 2]| [("x", name(outfits, x)), ("y", name(outfits, y))];
        Some(match glimpse {
            Glimpse::Lacks(x) => teller.say("fact.lineup.lacks", &[("x", name(outfits, x))]),
            Glimpse::Either(two) => teller.say("fact.lineup.either", &both(two)),
            Glimpse::NotBoth(two) => teller.say("fact.lineup.not-both", &both(two)),
            Glimpse::Like { outfit, shared } => {
                let count = teller.thing("likenesses", shared);
                teller.say("fact.lineup.like", &[("x", &named[outfit]), ("count", count)])
            }
        })
    });
    clues[scene.has_the_drawing].insert(0, drawing(teller, scene, &named));
    clues[scene.has_the_drawing.other()].insert(0, table(teller, scene));
    let shape = if scene.has_likenesses { "likeness" } else { "glimpses" };
    // Steps list many outfits, so they give only the numbers.
    Draft { options: named, ..Draft::new(teller, shape, &scene.puzzle, &numbers, clues, |_, _| None) }
}

fn name(outfits: &Outfits, Feature { which, variant }: Feature) -> &str {
    match outfits.drawn.get(which) {
        Some(drawn) => &drawn[variant].name,
        None => &outfits.listed[which - outfits.drawn.len()][variant].name,
    }
}

fn table(teller: &mut Teller<'_>, scene: &Lineup) -> Clue {
    let Outfits { headings, listed, .. } = teller.outfits();
    let mut rows = vec![format!("| {} |", headings.join(" | ")), "|---|---|---|".to_owned()];
    for (&[.., x, y], number) in scene.outfits.iter().zip(1..) {
        rows.push(format!("| {number} | {} | {} |", listed[0][x].label, listed[1][y].label));
    }
    let title = teller.say("paper.outfits-listed", &[]);
    teller.clue(title, Look::Table, rows.join("\n"))
}

fn drawing(teller: &mut Teller<'_>, scene: &Lineup, named: &[String]) -> Clue {
    let Outfits { outline, fill, drawn, .. } = teller.outfits();
    let path = |d: &str, fill: &str| figure(Element::Path, &[("d", d), ("fill", fill)], Vec::new());
    let (mut groups, mut lines) = (Vec::new(), Vec::new());
    for ((&[x, y, ..], name), at) in scene.outfits.iter().zip(named).zip(0_u16..) {
        let (x, y) = (&drawn[0][x], &drawn[1][y]);
        let place = [("x", "50"), ("y", "116"), ("fill", "currentColor"), ("stroke", "none")];
        let number = Figure { text: (at + 1).to_string(), ..figure(Element::Text, &place, Vec::new()) };
        let parts = vec![path(outline, fill), path(&x.path, &x.fill), path(&y.path, &y.fill), number];
        let shift = format!("translate({} {})", at % ACROSS * WIDTH, at / ACROSS * HEIGHT);
        groups.push(figure(Element::G, &[("transform", &shift)], parts));
        lines.push(teller.say("fact.lineup.drawn", &[("outfit", name), ("x", &x.name), ("y", &y.name)]));
    }
    let height = (groups.len() as u16).div_ceil(ACROSS) * HEIGHT;
    let ink = [
        ("stroke", "currentColor"),
        ("stroke-width", "2"),
        ("stroke-linejoin", "round"),
        ("stroke-linecap", "round"),
        ("font-size", "17"),
        ("font-weight", "bold"),
        ("text-anchor", "middle"),
    ];
    let view_box = [0, 0, ACROSS * WIDTH, height].map(f64::from);
    let drawing = Drawing { view_box, root: figure(Element::G, &ink, groups), description: bullets(lines) };
    let (title, caption) = (teller.say("paper.outfits-drawn", &[]), teller.say("outfits.caption", &[]));
    Clue { drawing: Some(drawing), ..teller.clue(title, Look::Diagram, caption) }
}

fn figure(element: Element, attributes: &[(&str, &str)], children: Vec<Figure>) -> Figure {
    let attributes = attributes.iter().map(|&(name, value)| (name.to_owned(), value.to_owned())).collect();
    Figure { element, attributes, text: String::new(), children }
}
