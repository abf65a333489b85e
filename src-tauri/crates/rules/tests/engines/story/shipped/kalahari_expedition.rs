//! The Kalahari Expedition, solved from its clues.

use std::collections::{BTreeMap, VecDeque};

use super::solving::{EAST, NORTH, SOUTH, Square, WEST, orders, place_in, square_name, step};
use super::{Case, only};

fn case() -> Case {
    Case::open("kalahari-expedition")
}

#[test]
fn the_overlaps_and_the_rain_leave_one_order() {
    let case = case();
    let feet = [
        ("one long toe", "ostrich"),
        ("with claw", "hyena"),
        ("without claw", "lion"),
        ("split heart", "gemsbok"),
        ("cracked", "elephant"),
        ("boot", "boot"),
    ];
    let walker = |print: &str| only(feet.iter().filter(|(shape, _)| print.contains(shape))).1;
    let lines = ["north-prints", "south-prints"].into_iter().flat_map(|id| case.described(id).lines());
    let overlaps: Vec<(&str, &str, bool)> = lines
        .filter_map(|line| line.split_once("lies on top of"))
        .map(|(upper, lower)| (walker(lower), walker(upper), lower.contains("pits")))
        .collect();
    let fits = |order: &Vec<&str>| {
        let before = |earlier, later| place_in(order, earlier) < place_in(order, later);
        overlaps.iter().all(|&(lower, upper, pitted)| {
            let mut after_the_rain = overlaps.iter().filter(|overlap| !overlap.2);
            before(lower, upper) && (!pitted || after_the_rain.all(|overlap| before(upper, overlap.0)))
        })
    };
    case.assert_opens(1, only(orders(&feet.map(|(_, name)| name)).into_iter().filter(fits)));
}

/// The fewest moves to each gate that these maps leave open.
fn gates(case: &Case, maps: &[&str]) -> Vec<(Square, u32)> {
    let mut reached = BTreeMap::new();
    let mut queue = VecDeque::from([(case.square_of("survey", "T"), 0)]);
    while let Some((here, moves)) = queue.pop_front() {
        if reached.contains_key(&here) {
            continue;
        }
        reached.insert(here, moves);
        for heading in [NORTH, EAST, SOUTH, WEST] {
            let open = |map: &&str| match case.at(map, step(here, heading)) {
                None | Some("#" | "t" | "g") => false,
                Some(ground) => ground != "d" || heading == EAST,
            };
            if maps.iter().all(open) {
                queue.push_back((step(here, heading), moves + 1));
            }
        }
    }
    reached.into_iter().filter(|(square, _)| square.0 == 0).collect()
}

#[test]
fn both_maps_leave_one_gate_and_either_alone_leaves_several() {
    let case = case();
    case.assert_says("roof", "heading east");
    case.assert_says("survey", "A white pan will bear a truck");
    let (gate, moves) = only(gates(&case, &["survey", "roof"]));
    case.assert_opens(2, format!("{},{moves}", &square_name(gate)[..1]));
    for map in ["survey", "roof"] {
        let alone = gates(&case, &[map]);
        assert!(alone.len() > 2 && !alone.contains(&(gate, moves)), "{map}");
    }
}

#[test]
fn three_sightings_cross_in_one_square_and_each_is_needed() {
    let case = case();
    for words in ["most northerly hill", "a limb for each peak", "a blade for each fruit", "Tomorrow is Sunday"] {
        case.assert_says("rest-day", words);
    }
    assert!(case.table("almanac").contains(&vec!["Saturday", "North-west"]));
    let looks: BTreeMap<Square, &str> =
        case.pictured("glasses").into_iter().map(|(number, look)| (case.square_of("plain", number), look)).collect();
    let (northmost, model) = looks.iter().find(|(_, look)| look.contains("hill")).unwrap();
    let (twin, _) = only(looks.iter().filter(|(square, look)| *square != northmost && *look == model));
    let count = |square: &Square, part: &str| looks.get(square)?.split_once(part)?.0.chars().last();
    let fitting = |ignored: &str| -> Vec<Square> {
        let fits = |from: &Square| {
            let pumps = case.ray("plain", *from, step(NORTH, WEST));
            let baobab_fits = |baobab: &Square| {
                let Some(fruit) = count(baobab, " fallen") else { return false };
                (ignored == "limbs" || count(baobab, " limbs") == count(twin, " peaks"))
                    && (ignored == "blades" || pumps.iter().any(|pump| count(pump, " blades") == Some(fruit)))
            };
            (ignored == "hill" || case.ray("plain", *from, EAST).contains(twin))
                && case.ray("plain", *from, SOUTH).iter().any(baobab_fits)
        };
        case.squares("plain").into_iter().filter(fits).collect()
    };
    case.assert_opens(3, square_name(only(fitting(""))));
    assert!(["hill", "limbs", "blades"].iter().all(|ignored| fitting(ignored).len() > 1));
}

#[test]
fn one_figure_is_the_five_stars_reflected() {
    let case = case();
    let sky = case.pictured("sky");
    let star = |name| -> Square {
        let rows = (0..).zip(&sky);
        only(rows.filter_map(|(row, (_, stars))| Some((row, (0..).zip(stars.split(", ")).find(|it| it.1 == name)?.0))))
    };
    let stars = ["Ember", "Honey", "Drum", "Egg", "Calf"].map(star);
    let stroke = |pair: &[Square]| {
        let parts = [(pair[0].0 - pair[1].0, "down", "up"), (pair[1].1 - pair[0].1, "right", "left")];
        let moved = parts.into_iter().filter(|(by, ..)| *by != 0);
        let words = moved.map(|(by, forth, back)| format!("{} {}", if by > 0 { forth } else { back }, by.abs()));
        words.collect::<Vec<_>>().join(" and ")
    };
    let reflected = stars.windows(2).map(stroke).collect::<Vec<_>>().join(", ");
    let (figure, _) = only(case.pictured("figures").into_iter().filter(|(_, strokes)| *strokes == reflected));
    case.assert_opens(4, figure.to_lowercase());
}

#[test]
fn one_night_this_month_suits_camp_wind_and_lions() {
    let case = case();
    case.assert_says("radio", "the 5th, I was stung");
    case.assert_says("radio", "Kraal on the 2nd");
    case.assert_says("habits", "every fifth night");
    case.assert_says("round", "Kraal from the south");
    let (forecast, hours) = (case.cells("winds").concat(), case.table("hours"));
    let wind = |day: usize| match forecast[day - 1].chars().last().unwrap() {
        'N' => NORTH,
        'E' => EAST,
        'S' => SOUTH,
        _ => WEST,
    };
    let (mut here, mut day) = (case.square_of("round", "Bees"), 5);
    let mut nights = Vec::new();
    while nights.is_empty() {
        let camp = case.at("round", here).unwrap();
        let stay: usize = only(hours.iter().filter(|row| row[0] == camp))[1].parse().unwrap();
        nights.extend((day..day + stay).filter(|night| camp == "Kraal" && wind(*night) == NORTH && night % 5 != 2));
        day += stay;
        here = step(here, wind(day));
    }
    case.assert_opens(5, only(nights).to_string());
}

#[test]
fn the_professors_round_has_one_last_stop() {
    let case = case();
    // A place's id, the notebook's name for it, the sign found there, and the notebook's name for that.
    let places = [
        ("bend", "river turns", "Bend. Grass pressed flat", "a nap"),
        ("camelthorn", "only shade", "Camelthorn tree. Every pod", "lunch"),
        ("cliff", "the wall", "Cliff. Two deep grooves", "her salts"),
        ("fork", "can't decide", "Fork. A log dragged", "furniture"),
        ("island", "both sides", "Island. A heap", "being excused"),
        ("wagon", "wheels", "Old wagon. Huge bones", "respects"),
        ("mound", "tower", "Termite mound. One side rubbed", "an itch"),
        ("rock", "pale stone", "White rock. Dust flung over everything. She came down", "powdering"),
    ];
    let mut round = vec![places[7]];
    for _ in places {
        let (_, _, sign, habit) = round[round.len() - 1];
        case.assert_says("riverbed", sign);
        let entry = only(case.lines("method").into_iter().filter(|line| line.contains(habit)));
        round.push(only(places.into_iter().filter(|place| entry.contains(place.1))));
    }
    case.assert_opens(6, only(round.windows(2).filter(|leg| leg[1] == round[0]))[0].0);
}
