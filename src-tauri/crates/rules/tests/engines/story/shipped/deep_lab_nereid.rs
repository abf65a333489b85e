//! Submerged: Deep Lab Nereid, solved from its clues.

use std::collections::{BTreeMap, BTreeSet};

use super::solving::{Square, orders, square_name};
use super::{Case, only};

fn case() -> Case {
    Case::open("deep-lab-nereid")
}

/// The valves that the three leaks lead to, when a hole in one face of the wall comes out at `through` in the other.
fn valves(case: &Case, through: fn(u32) -> u32) -> String {
    let holes = |line: &str| -> Vec<(u32, u32)> {
        let digits = |text: &str| text.chars().filter_map(|digit| digit.to_digit(10)).collect::<Vec<_>>();
        line.split(" row ").skip(1).map(digits).map(|hole| (hole[0], hole[1])).collect()
    };
    let trace = |leak: &str| {
        let mut hole = holes(only(case.described("kitchen-wall").lines().filter(|line| line.contains(leak))))[0];
        for wall in ["pump-wall", "kitchen-wall"].repeat(10) {
            hole.1 = through(hole.1);
            let line = only(case.described(wall).lines().filter(|line| holes(line).contains(&hole)));
            if let Some(valve) = line.strip_prefix("- Valve ") {
                return &valve[..1];
            }
            hole = only(holes(line).into_iter().filter(|end| *end != hole));
        }
        panic!("{leak} reaches no valve")
    };
    ["Urn", "Sink", "Boiler"].map(trace).concat()
}

#[test]
fn the_leaks_reach_their_valves_through_a_wall_seen_from_both_sides() {
    let case = case();
    assert!(case.described("pump-wall").contains("its left") && case.described("kitchen-wall").contains("its right"));
    case.assert_says("leaks", "SINK: reaching the table BOILER: running down the wall URN: hitting the far side");
    case.assert_opens(1, valves(&case, |hole| 5 - hole));
    assert_eq!(valves(&case, |hole| hole), "643", "the slip that has a free reply");
}

#[test]
fn one_reading_of_the_weeks_knocks_fits_the_slate() {
    let case = case();
    let slate = case.lines("slate")[1..].join(" ");
    let mut readings = vec![Vec::<(&str, char)>::new()];
    for night in case.cells("fault-log") {
        let knocks: Vec<&str> = night.iter().map(String::as_str).filter(|knock| !knock.is_empty()).collect();
        let words = slate.split(", ").filter(|word| word.len() == knocks.len());
        let spelt: Vec<Vec<_>> = words.map(|word| knocks.iter().copied().zip(word.chars()).collect()).collect();
        readings = readings.iter().flat_map(|old| spelt.iter().map(move |new| [&old[..], new].concat())).collect();
        readings.retain(|pairs| pairs.iter().all(|a| pairs.iter().all(|b| (a.0 == b.0) == (a.1 == b.1))));
    }
    let letters: BTreeMap<&str, char> = only(readings).into_iter().collect();

    let cold = case.lines("cold-line");
    let cold = cold.iter().filter_map(|line| line.strip_prefix("- At ")?.split_once(' '));
    let cold = cold.map(|(second, rest)| (second, &rest[rest.len() - 2..]));
    let heard = case.table("hot-line").into_iter().map(|row| (row[0], row[1])).chain(cold);
    let message: BTreeMap<u32, char> = heard.map(|(second, knock)| (second.parse().unwrap(), letters[knock])).collect();
    case.assert_opens(2, message.values().collect::<String>());
}

#[test]
fn one_lump_fits_the_differences_between_the_hydrophones() {
    let case = case();
    let ticks = |from: Square, to: Square| (from.0 - to.0).abs() + (from.1 - to.1).abs();
    let station = case.square_of("ear-chart", "N");
    let ears = ["V", "W", "X", "Y", "Z"].map(|ear| case.square_of("ear-chart", ear));
    let channel = |row: &Vec<&str>| {
        let ear = only(ears.into_iter().filter(|ear| ticks(station, *ear).to_string() == row[1]));
        (ear, row[2].parse::<i32>().unwrap())
    };
    let heard: Vec<_> = case.table("ear-times").iter().map(channel).collect();
    let struck_at = |square| heard.iter().map(|(ear, tick)| tick - ticks(square, *ear)).collect::<BTreeSet<_>>();
    let fits: Vec<Square> = case.squares("sweep").into_iter().filter(|square| struck_at(*square).len() == 1).collect();
    assert!(fits.len() > 1, "the sweep is needed too");
    case.assert_opens(3, square_name(only(fits.into_iter().filter(|square| case.at("sweep", *square) == Some("o")))));
}

#[test]
fn one_sharing_of_the_machines_overloads_no_battery() {
    let case = case();
    let kilowatts = |clue, name: &str| -> u32 {
        only(case.table(clue).into_iter().filter(|row| row[0] == name))[1].parse().unwrap()
    };
    case.assert_says("trips", "Port: oven + two kettles Starboard: oven + waffle iron Bell: three kettles");
    let [oven, kettle, iron] = ["Oven", "Kettle", "Waffle iron"].map(|name| kilowatts("offences", name));
    let batteries = [("Port", oven + 2 * kettle), ("Stbd", oven + iron), ("Bell", 3 * kettle)];

    let mut draws = ["Winch", "Crawler", "Lamps", "Pump", "Scrubber", "Heater"].map(|name| kilowatts("loads", name));
    case.assert_says("margins", "WINCH draws double");
    draws[0] *= 2;
    case.assert_says("margins", "only a third");
    draws[4] /= 3;

    case.assert_says("margins", "CRAWLER's plug does not fit the bell");
    case.assert_says("trips", "LAMPS blow if they share with the WINCH");
    let sharings = (0..3_usize.pow(6)).map(|n| [0, 1, 2, 3, 4, 5].map(|dial| batteries[n / 3_usize.pow(dial) % 3].0));
    let holds = |sharing: &[&str; 6]| {
        let load = |name| sharing.iter().zip(draws).filter(|(on, _)| **on == name).map(|(_, draw)| draw).sum::<u32>();
        batteries.iter().all(|(name, limit)| load(*name) <= *limit)
    };
    case.assert_opens(4, only(sharings.filter(holds).filter(|on| on[1] != "Bell" && on[2] != on[0])));
}

#[test]
fn one_order_of_levers_gets_past_the_catches_and_opens_the_door() {
    let case = case();
    let states = [["flood", "drain"], ["high", "low"], ["slack", "tight"]];
    let named = |text: &str| states.map(|pair| pair.into_iter().find(|word| text.to_lowercase().contains(word)));
    let column = |clue| -> BTreeMap<_, _> { case.table(clue).iter().map(|row| (row[0], named(row[1]))).collect() };
    let (effects, catches, gauges) = (column("levers"), column("interlocks"), case.lines("gauges"));
    let opens = |order: &Vec<&str>| {
        let end = order.iter().try_fold(named(&gauges[1]), |now, lever| {
            let moves = catches[lever].iter().zip(now).all(|(needed, is)| needed.is_none() || *needed == is);
            moves.then(|| [0, 1, 2].map(|gauge| effects[lever][gauge].or(now[gauge])))
        });
        end == Some(named(&gauges[3]))
    };
    let order = only(orders(&effects.keys().copied().collect::<Vec<_>>()).into_iter().filter(opens));
    case.assert_opens(5, order.join(",").to_lowercase());
}

/// The doorways and ladders, and those of the octopus's ways that a person fits through.
fn passages(case: &Case) -> Vec<(&str, &str)> {
    let plan = case.pictured("decks");
    let drawn = plan[4..].iter().flat_map(|(_, list)| list.split(", ")).filter_map(|way| way.split_once(" to "));
    let contents = [
        ("saucepans", "Kitchen"),
        ("spare tins", "Stores"),
        ("lathe", "Workshop"),
        ("box files", "Archive"),
        ("desk", "Office"),
        ("beds", "Bunks"),
        ("diesel", "Engine"),
        ("dinner table", "Mess"),
        ("frozen peas", "Freezer"),
        ("rowing machine", "Gym"),
        ("bandages", "Clinic"),
    ];
    let room = |words: &str| only(contents.iter().filter(|(thing, _)| words.contains(thing))).1;
    case.assert_says("ducts", "You need 50.");
    let mut ducts = case.table("ducts");
    ducts.retain(|row| row[1].trim_end_matches(" cm").parse::<u32>().unwrap() >= 50);
    let escapes = case.lines("escapes");
    let wide = escapes.iter().filter(|line| ducts.iter().any(|row| line.contains(row[0])));
    drawn.chain(wide.filter_map(|line| line.split_once(" to ")).map(|(from, to)| (room(from), room(to)))).collect()
}

#[test]
fn one_way_to_the_laundry_never_swims_two_rooms_in_a_row() {
    let case = case();
    let plan = case.pictured("decks");
    let rooms = plan[..4].iter().flat_map(|(_, deck)| deck.split(", "));
    let flooded: BTreeMap<&str, bool> = rooms.zip(case.cells("floods").concat().iter().map(|it| it == "~")).collect();
    let ways: Vec<_> = passages(&case).into_iter().flat_map(|(a, b)| [(a, b), (b, a)]).collect();

    let (mut open, mut arrived) = (vec![vec!["Pumps"]], Vec::new());
    while let Some(route) = open.pop() {
        let here = route[route.len() - 1];
        for (_, next) in ways.iter().filter(|(from, to)| *from == here && !route.contains(to)) {
            if *next == "Laundry" {
                arrived.push(route[1..].iter().map(|room| &room[..1]).collect::<String>());
            } else if !(flooded[here] && flooded[next]) {
                open.push([&route[..], &[*next]].concat());
            }
        }
    }
    case.assert_opens(6, only(arrived));
}
