//! The Kestrel Bank Job, solved from its clues.

use std::collections::{BTreeMap, BTreeSet};

use super::solving::{orders, place_in};
use super::{Case, only};

fn case() -> Case {
    Case::open("kestrel-bank-job")
}

#[test]
fn three_shields_are_each_one_mistake_from_one_original() {
    let case = case();
    let mistakes = |a: &str, b: &str| a.split(", ").zip(b.split(", ")).filter(|(a, b)| a != b).count();
    let book = case.pictured("armorial");
    let mut copies = BTreeMap::new();
    for (number, shield) in case.pictured("shields") {
        let (year, original) = only(book.iter().filter(|(_, original)| mistakes(shield, original) <= 1));
        if shield != *original {
            copies.insert(year, number);
        }
    }
    case.assert_says("carver", "oldest first");
    case.assert_opens(1, copies.into_values().collect::<String>());
}

#[test]
fn one_pip_before_the_lights_come_on_meets_no_guard() {
    let case = case();
    let (rounds, notes, heard) = (case.lines("rounds"), case.lines("staff"), case.table("tubes"));
    let walks = [("Squeak", "boots"), ("Crunching", "mint"), ("humming", "bass")].map(|(sound, habit)| {
        let (name, _) = only(notes.iter().filter(|note| note.contains(habit))).split_once('.').unwrap();
        let round = only(rounds.iter().filter_map(|line| line.strip_prefix(name)?.strip_prefix(": ")));
        let forwards: Vec<&str> = round.split(", ").collect();
        let backwards = forwards.iter().rev().copied().collect();
        let starts = |way: Vec<_>| (0..way.len()).map(move |start| [&way[start..], &way[..start]].concat());
        let hearings: Vec<_> = heard.iter().filter(|row| row[2].contains(sound)).collect();
        let fits =
            |walk: &Vec<&str>| hearings.iter().all(|row| walk[row[0].parse::<usize>().unwrap() % walk.len()] == row[1]);
        only([forwards, backwards].into_iter().flat_map(starts).filter(fits))
    });
    case.assert_says("crossing", "GALLERY on the pip you go. LIBRARY on the next. STAIRS on the one after.");
    case.assert_says("rounds", "Pip 24");
    let unseen = |go: &usize| {
        let mut steps = (*go..).zip(["Gallery", "Library", "Stairs"]);
        steps.all(|(pip, room)| walks.iter().all(|walk| walk[pip % walk.len()] != room))
    };
    case.assert_opens(2, only((4..=24).filter(unseen)).to_string());
}

#[test]
fn one_hanging_of_the_weights_casts_both_sets_of_outlines() {
    let case = case();
    // Each weight from the front, then from above.
    let outlines = BTreeMap::from([
        ("ball", ("circle", "circle")),
        ("cube", ("square", "square")),
        ("pyramid", ("triangle", "square")),
        ("drum", ("square", "circle")),
        ("log", ("circle", "square")),
        ("wedge", ("square", "triangle")),
        ("cone", ("triangle", "circle")),
    ]);
    let (front, above) = (case.pictured("shadows"), case.pictured("ceiling"));
    let shadows: Vec<&str> = front.iter().flat_map(|(_, rail)| rail.split(" above ")).collect();
    let fits = |chains: &Vec<&str>| {
        let casts = chains.iter().zip(&shadows).all(|(weight, shadow)| shadow.starts_with(outlines[weight].0));
        let rail_fits = |(pair, (_, seen)): (&[&str], &(&str, &str))| {
            seen.split(" behind ").all(|outline| pair.iter().any(|weight| outlines[weight].1 == outline))
        };
        let cones = || (0..4).filter(|rail| chains[2 * rail..][..2].contains(&"cone")).collect::<Vec<usize>>();
        casts && chains.chunks(2).zip(&above).all(rail_fits) && matches!(cones()[..], [a, b] if b == a + 1)
    };
    case.assert_says("foundry", "Two cones, points up, to hang on neighbouring rails");
    let weights: Vec<&str> = outlines.keys().copied().chain(["cone"]).collect();
    let chains = only(orders(&weights).into_iter().filter(fits).collect::<BTreeSet<_>>());
    case.assert_says("motto", "DRUM, throw the BALL, cast the CUBE. The PYRAMID last");
    let pulls = ["drum", "ball", "cube", "pyramid"].map(|weight| (place_in(&chains, weight) + 1).to_string());
    case.assert_opens(3, pulls.concat());
}

#[test]
fn one_combination_fits_the_tape_whichever_way_its_marks_are_read() {
    let case = case();
    let lines = ["napkin", "tape", "fingers"].map(|clue| case.lines(clue)).concat();
    let tries = [1, 2, 3, 4, 5].map(|number| {
        let label = format!("Try {number}: ");
        lines.iter().filter_map(|line| Some(line.split_once(&label)?.1)).collect::<String>()
    });
    let fits = |code: &[char], placed: char, astray: char| {
        tries.iter().all(|attempt| {
            let figures: Vec<char> = attempt.chars().filter(char::is_ascii_digit).collect();
            let exact = figures.iter().zip(code).filter(|(a, b)| a == b).count();
            let shared = figures.iter().filter(|figure| code.contains(figure)).count();
            attempt.matches(placed).count() == exact && attempt.matches(astray).count() == shared - exact
        })
    };
    case.assert_says("maker", "Five different figures, from 1 to 7.");
    let every_order = orders(&['1', '2', '3', '4', '5', '6', '7']);
    let codes: BTreeSet<&[char]> = every_order.iter().map(|order| &order[..5]).collect();
    let code = only(codes.into_iter().filter(|code| fits(code, '■', '□') || fits(code, '□', '■')));
    case.assert_opens(4, String::from_iter(code));
}

#[test]
fn two_lines_clash_once_both_changes_to_the_programme_are_known() {
    let case = case();
    let cover = case.lines("cover");
    let items = [
        ("rhymed", "Poet"),
        ("ice, and swept", "Curling"),
        ("pudding", "Haggis"),
        ("slice", "Cake"),
        ("lemon", "Magic"),
        ("drones", "Pipers"),
        ("oils", "Portrait"),
        ("talons", "Falcons"),
    ];
    let clashes = |swapped: bool, delayed: bool| -> Vec<String> {
        let programme = case.table("programme");
        let mut rooms = [1, 2, 3].map(|room| programme.iter().map(|row| row[room]).collect::<Vec<_>>());
        if swapped {
            rooms[0].swap(1, 2);
        }
        if delayed {
            let falcons = place_in(&rooms[2], "Falcons");
            rooms[2].insert(falcons, "");
        }
        let slot = |line: &String| {
            let (_, item) = only(items.iter().filter(|(words, _)| line.contains(words)));
            only(rooms.iter().filter_map(|room| room.iter().position(|other| other == item)))
        };
        let slots: Vec<usize> = cover.iter().map(slot).collect();
        let pairs = (0..slots.len()).flat_map(|later| (0..later).map(move |earlier| (earlier, later)));
        pairs.filter(|(a, b)| slots[*a] == slots[*b]).map(|(a, b)| format!("{}{}", a + 1, b + 1)).collect()
    };
    case.assert_says("easel", "second and third items in the Hall changed places");
    case.assert_says("radio", "everything after him up there will run half an hour late");
    case.assert_opens(5, only(clashes(true, true)));
    assert_eq!(clashes(false, true), ["35", "27"]);
    assert_eq!(clashes(true, false), ["38"]);
}

#[test]
fn one_train_of_wheels_takes_back_the_opening_and_the_shutting() {
    let case = case();
    let table = case.table("teeth");
    let wheels = |hole: &str| -> Vec<(&str, u32)> {
        let teeth = |wheel: &str| only(table.iter().filter(|row| wheel.starts_with(row[0])))[1].parse().unwrap();
        let fitting = case.pictured("tray").into_iter().filter(|(_, wheel)| wheel.contains(hole));
        fitting.map(|(letter, wheel)| (letter, teeth(wheel))).collect()
    };
    case.assert_says("works", "Door wide open. Counter reads 7303. The crank has a SQUARE peg.");
    case.assert_says("register", "one on shutting");
    case.assert_says("patent", "loses one for every 10 clockwise");
    let signed: u32 = case.table("register").last().unwrap()[1].parse().unwrap();
    let wanted = 10 * (7303 + 1 - signed);

    // Two meshings bring the crank's direction back, so the jockey stays out.
    case.assert_says("works", "one turn, clockwise");
    assert_eq!(case.described("patent").matches("meshes").count(), 2);
    let mut trains = Vec::new();
    for crank in wheels("square") {
        for round in orders(&wheels("round")) {
            if crank.1 * round[1].1 == wanted * round[0].1 {
                trains.push([crank.0, round[0].0, round[1].0, "Out"]);
            }
        }
    }
    case.assert_opens(6, only(trains));
}
