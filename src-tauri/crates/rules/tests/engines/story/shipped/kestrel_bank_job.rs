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
fn the_stairs_are_first_reached_on_one_pip_past_the_guards_who_can_be_heard() {
    let case = case();
    let notes = case.lines("staff");
    let heard = [("squeaks", "boots"), ("crunching", "mint"), ("hums", "bass")].map(|(sound, habit)| {
        case.assert_says("tubes", sound);
        1 + notes.iter().position(|note| note.contains(habit)).unwrap()
    });
    let plan = case.pictured("floor-plan");
    let doorways = plan[4].1.split(", ").filter_map(|way| way.split_once(" to "));
    let ways: Vec<_> = doorways.flat_map(|(a, b)| [(a, b), (b, a)]).collect();
    case.assert_says("crossing", "COATS to STAIRS. Go through one doorway on every pip.");
    case.assert_says("rounds", "The next is pip 9");
    let arrival = |guards: &[usize]| {
        let mut rooms = BTreeSet::from(["Coats"]);
        case.table("rounds").into_iter().skip_while(|pip| pip[0] != "9").find_map(|pip| {
            let next = ways.iter().filter(|(from, _)| rooms.contains(from)).map(|(_, to)| *to);
            rooms = next.filter(|room| guards.iter().all(|guard| pip[*guard] != *room)).collect();
            rooms.contains("Stairs").then_some(pip[0])
        })
    };
    assert_eq!(arrival(&[1, 2, 3, 4]), None, "there is no way through until Boyle is missed");
    case.assert_opens(2, arrival(&heard).unwrap());
}

#[test]
fn each_weight_of_the_motto_is_the_only_one_in_line_with_the_last() {
    let case = case();
    let outlines = |clue| -> Vec<&str> { case.pictured(clue).iter().flat_map(|(_, row)| row.split(", ")).collect() };
    let (front, above) = (outlines("shadows"), outlines("ceiling"));
    case.assert_says("motto", "lowest step, beat the DRUM. Then throw the BALL, then cast the CUBE. The PYRAMID last");
    case.assert_says("foundry", "unbolt the others in its own row and its own column");
    let mut free: Vec<usize> = (20..25).collect();
    let mut chains = String::new();
    // The drum, ball, cube and pyramid, from the front and then from above.
    for (shadow, top) in [("square", "circle"), ("circle", "circle"), ("square", "square"), ("triangle", "square")] {
        let shadows: Vec<usize> = free.iter().copied().filter(|at| front[*at].starts_with(shadow)).collect();
        assert!(shadows.len() > 2, "the camera is needed too");
        let weight = only(shadows.into_iter().filter(|at| above[*at] == top));
        chains.extend(front[weight].chars().last());
        free = (0..25).filter(|at| (at / 5 == weight / 5) != (at % 5 == weight % 5)).collect();
    }
    case.assert_opens(3, chains);
}

#[test]
fn the_bottom_of_each_dial_gives_the_riddle_for_the_next() {
    let case = case();
    let riddles = [
        ("two hands", "Clock"),
        ("good at partings", "Comb"),
        ("Towns", "Map"),
        ("stuck in a corner", "Stamp"),
        ("A lip", "Jug"),
    ];
    case.assert_says("maker", "A banker looks at the bottom line");
    let (dials, book) = (case.cells("dials"), case.table("reminders"));
    let mut riddle = case.lines("napkin").remove(0);
    let mut figures = String::new();
    for dial in (0..5).map(|at| Vec::from_iter(dials.iter().map(|row| &row[at]))) {
        let (_, picture) = only(riddles.iter().filter(|(words, _)| riddle.contains(words)));
        let top = only((0..8).filter(|figure| dial[*figure] == picture));
        figures += &(top + 1).to_string();
        riddle = book.iter().filter(|row| row[0] == dial[(top + 4) % 8]).map(|row| row[1]).collect();
    }
    case.assert_opens(4, figures);
}

#[test]
fn two_lines_clash_once_both_changes_to_the_programme_are_known() {
    let case = case();
    let mut cover = ["cover", "cover-rest"].map(|clue| case.lines(clue)).concat();
    cover.sort();
    let roof = case.lines("roof-bill");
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
        let [hall, salon] = [1, 2].map(|room| programme.iter().map(|row| row[room]).collect::<Vec<_>>());
        let bill = roof[1..].iter().zip(&programme).map(|(line, row)| line.strip_prefix(row[0]).unwrap().trim());
        let mut rooms = [hall, salon, bill.collect()];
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

/// Follows Euphemia's questions about a wheel, as the tray describes it, to its number of teeth.
fn teeth(key: &[Vec<&str>], wheel: &str) -> u32 {
    let parts: Vec<&str> = wheel.split(", ").collect();
    let [spokes, rivets] = [0, 2].map(|part| parts[part][..1].parse::<u32>().unwrap());
    let mut next = "1";
    loop {
        let row = only(key.iter().filter(|row| row[0] == next));
        let yes = match row[1] {
            "An even number of spokes?" => spokes % 2 != 1,
            "An odd number of rivets?" => rivets % 2 == 1,
            "More rivets than spokes?" => rivets > spokes,
            "Exactly two rivets?" => rivets == 2,
            "Any rivets?" => rivets > 0,
            "An inner ring?" => parts[3] == "an inner ring",
            mark => parts[4].ends_with(&mark.strip_suffix(" for its mark?").unwrap().to_lowercase()),
        };
        let reply = row[if yes { 2 } else { 3 }];
        match reply.strip_suffix(" teeth") {
            Some(teeth) => return teeth.parse().unwrap(),
            None => next = reply.trim_start_matches("→ "),
        }
    }
}

#[test]
fn one_train_of_wheels_takes_back_the_opening_and_the_shutting() {
    let case = case();
    let table = case.table("teeth");
    let wheels = |hole: &str| -> Vec<(&str, u32)> {
        let fitting = case.pictured("tray").into_iter().filter(|(_, wheel)| wheel.contains(hole));
        fitting.map(|(letter, wheel)| (letter, teeth(&table, wheel))).collect()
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
