//! Submerged: Deep Lab Nereid, solved from its clues.

use std::collections::BTreeMap;

use super::solving::{EAST, NORTH, SOUTH, Square, WEST, orders, square_name, step};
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
    let slate = case.lines("slate").join(" ");
    case.assert_says("grievance", "my last sole, and then came back for another");
    let log = case.table("fault-log");
    assert!(case.table("hot-line").len() < 3, "too little to guess from, even with the code");
    let twice = only(log.iter().filter(|night| night[0].contains("twice")));
    let mut readings = vec![twice[1].split(' ').zip("SOLE".chars()).collect::<Vec<_>>()];
    for night in &log {
        let knocks: Vec<&str> = night[1].split(' ').collect();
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
fn one_lump_fits_the_ears_once_their_echoes_are_allowed_for() {
    let case = case();
    case.assert_says("ear-manual", "reports the exact opposite");
    let lump = |square: Square| case.at("sweep", square) == Some("o");
    let reports = case.table("ear-times").concat();
    let fits = |shed: Square, echoes: bool| {
        reports.chunks(2).filter(|report| report[1] != "Dead").all(|report| {
            let arrows = [('↑', NORTH), ('→', EAST), ('↓', SOUTH), ('←', WEST)];
            let placings = case.squares("ear-chart").into_iter().flat_map(|ear| arrows.map(|arrow| (ear, arrow)));
            let (ear, (_, facing)) =
                only(placings.filter(|(ear, (arrow, _))| {
                    case.at("ear-chart", *ear).unwrap() == format!("{}{arrow}", report[0])
                }));
            let ahead = (shed.0 - ear.0) * facing.0 + (shed.1 - ear.1) * facing.1;
            let fooled = echoes && lump(step(ear, facing));
            if (report[1] == "Ahead") == fooled { ahead < 0 } else { ahead > 0 }
        })
    };
    assert!(!case.squares("sweep").into_iter().any(|square| fits(square, false)), "the echoes cannot be missed");
    let squares: Vec<Square> = case.squares("sweep").into_iter().filter(|square| fits(*square, true)).collect();
    assert!(squares.len() > 2, "the sweep is needed too");
    case.assert_opens(3, square_name(only(squares.into_iter().filter(|square| lump(*square)))));
}

#[test]
fn one_choice_of_sockets_has_no_neighbours_on_either_board() {
    let case = case();
    case.assert_says("margins", "blocks the sockets above, below and to either side");
    case.assert_says("trips", "Never use two that are side by side, or one directly above the other");
    case.assert_says("fuses", "Each battery feeds two rows");
    // Each machine's sockets, with where their fuses are. A blown fuse has a cross after its letter.
    let circuits = ["Winch ", "Crawl ", "Lamps ", "Pump ", "Scrub ", "Heat "].map(|machine| {
        let circuit = |socket: Square| {
            let letter = case.at("plugboard", socket)?.strip_prefix(machine)?;
            Some([socket, case.squares("fuses").into_iter().find(|fuse| case.at("fuses", *fuse) == Some(letter))?])
        };
        case.squares("plugboard").into_iter().filter_map(circuit).collect::<Vec<_>>()
    });
    let choices = |boards: &[usize]| {
        let apart = |a: Square, b: Square| (a.0 - b.0).abs() + (a.1 - b.1).abs() > 1;
        let mut choices = vec![Vec::<[Square; 2]>::new()];
        for machine in &circuits {
            choices =
                choices.iter().flat_map(|old| machine.iter().map(move |new| [&old[..], &[*new]].concat())).collect();
            choices.retain(|all| {
                let (new, old) = all.split_last().unwrap();
                old.iter().all(|other| boards.iter().all(|board| apart(new[*board], other[*board])))
            });
        }
        choices
    };
    assert!(choices(&[0]).len() > 2 && choices(&[1]).len() > 2, "both boards are needed");
    let battery = |[_, fuse]: [Square; 2]| ["Port", "Stbd", "Bell"][usize::try_from(fuse.0 / 2).unwrap()];
    case.assert_opens(4, only(choices(&[0, 1])).into_iter().map(battery).collect::<Vec<_>>());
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
        ("mangle", "Laundry"),
    ];
    let room = |words: &str| only(contents.iter().filter(|(thing, _)| words.contains(thing))).1;
    case.assert_says("ducts", "You need 50.");
    let mut ducts = case.table("ducts");
    ducts.retain(|row| row[1].trim_end_matches(" cm").parse::<u32>().unwrap() >= 50);
    let wide = case.table("escapes").into_iter().filter(|way| ducts.iter().any(|row| way[0] == row[0]));
    drawn.chain(wide.map(|way| (room(way[1]), room(way[2])))).collect()
}

#[test]
fn one_way_to_the_laundry_never_swims_two_rooms_in_a_row() {
    let case = case();
    let plan = case.pictured("decks");
    case.assert_says("decks", "from the top deck down: 190, 240, 200 and 270 cm");
    case.assert_says("floods", "flooded if its gauge reaches ceiling height or more");
    let mut flooded = BTreeMap::new();
    for ((_, deck), ceiling) in plan.iter().zip([190, 240, 200, 270]) {
        for (room, gauge) in deck.split(", ").filter_map(|room| room.split_once(' ')) {
            let square = only(case.squares("floods").into_iter().filter(|square| square_name(*square) == gauge));
            flooded.insert(room, case.at("floods", square).unwrap().parse::<u32>().unwrap() >= ceiling);
        }
    }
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
