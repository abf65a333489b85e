//! The Moon Is Late, solved from its clues.

use super::solving::{EAST, NORTH, Square, WEST, step};
use super::{Case, only};

fn case() -> Case {
    Case::open("the-moon-is-late")
}

#[test]
fn one_ladder_of_words_reaches_saturday() {
    let case = case();
    case.assert_says("password", "Monday's was SPACE");
    case.assert_says("sampler", "tonight is Saturday");
    let words = |clue| {
        let all = case.clue(clue).body.split_whitespace();
        all.filter(|word| word.len() == 5 && word.chars().all(|letter| letter.is_ascii_uppercase()))
    };
    let mut ladders = vec![vec!["SPACE"]];
    for clue in ["sampler", "password", "sampler", "password", "sampler"] {
        let mut longer = Vec::new();
        for ladder in &ladders {
            for word in words(clue) {
                let changed = word.chars().zip(ladder[ladder.len() - 1].chars()).filter(|(new, old)| new != old);
                if changed.count() == 1 && !ladder.contains(&word) {
                    longer.push([ladder.as_slice(), &[word]].concat());
                }
            }
        }
        ladders = longer;
    }
    case.assert_opens(1, only(ladders).last());
}

#[test]
fn one_way_up_is_clear_in_both_skies() {
    let case = case();
    case.assert_says("winders", "one square sideways, then lifts it two");
    case.assert_says("winders", "No. 2 was put back the wrong way round");
    case.assert_says("handles", "Clockwise swings it right");
    let clear = |skies: &[&str]| -> Vec<[&str; 4]> {
        let settings = (0..16).map(|bits| [1, 2, 4, 8].map(|bit| if bits & bit == 0 { "Clock" } else { "Anti" }));
        let rises = |turns: &[&str; 4]| {
            let mut here = case.square_of("skylight", "O");
            let swings =
                (1..).zip(turns).map(|(handle, turn)| if (*turn == "Clock") == (handle == 2) { WEST } else { EAST });
            swings.flat_map(|swing| [swing, NORTH, NORTH]).all(|way| {
                here = step(here, way);
                skies.iter().all(|sky| matches!(case.at(sky, here), Some("" | ".")))
            })
        };
        settings.filter(rises).collect()
    };
    assert!(clear(&["skylight"]).len() >= 4 && clear(&["window"]).len() >= 4);
    case.assert_opens(2, only(clear(&["skylight", "window"])));
}

#[test]
fn each_wire_is_the_only_one_that_fits_on_both_floors() {
    let case = case();
    case.assert_says("calendar", "Owls first, then Glow, then Tide.");
    case.assert_says("calendar", "Owls likes a corner");
    case.assert_says("plugs", "Glow is right next to Owls");
    case.assert_says("calendar", "shares Glow's row or column");
    let wires = case.squares("switches").into_iter().map(|below| {
        let (thing, number) = case.at("switches", below).unwrap().split_once([' ', '_']).unwrap();
        (number, [case.square_of("plugs", thing), below])
    });
    let wires: Vec<(&str, [Square; 2])> = wires.collect();
    let apart = |one: [Square; 2], other: [Square; 2]| {
        one.into_iter().zip(other).map(|(one, other)| (one.0.abs_diff(other.0), one.1.abs_diff(other.1)))
    };
    let owls = only(wires.iter().filter(|wire| wire.1.iter().all(|(row, column)| row % 3 == 0 && column % 3 == 0)));
    let glow = only(wires.iter().filter(|wire| apart(wire.1, owls.1).all(|(down, along)| down + along == 1)));
    let others = wires.iter().filter(|wire| ![owls, glow].contains(wire));
    let tide = only(others.filter(|wire| apart(wire.1, glow.1).all(|(down, along)| down == 0 || along == 0)));
    case.assert_opens(3, [owls.0, glow.0, tide.0].concat());
}

#[test]
fn the_calls_lead_from_the_bakery_to_one_roof() {
    let case = case();
    let riddles = [
        ("bottles", "Dairy"),
        ("socks", "Laundry"),
        ("8:15", "Station"),
        ("chairs", "School"),
        ("whisper", "Library"),
        ("tie up", "Harbour"),
    ];
    let (directory, calls) = (case.table("directory"), case.lines("calls"));
    let ring = |place: &&str| {
        let number = only(directory.iter().filter(|row| row[0] == *place))[1];
        let reply = only(calls.iter().filter(|call| call.starts_with(number)));
        (!reply.contains("on our roof")).then(|| only(riddles.iter().filter(|(word, _)| reply.contains(word))).1)
    };
    case.assert_says("directory", "flour");
    let trail: Vec<&str> = std::iter::successors(Some("Bakery"), ring).take(directory.len()).collect();
    assert_eq!(trail.len(), 5);
    assert_eq!(calls.iter().filter(|call| call.contains("on our roof")).count(), 3, "no skipping to the end");
    case.assert_opens(4, trail.last());
}
