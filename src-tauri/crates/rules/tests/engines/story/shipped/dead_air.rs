//! Dead Air, solved from its clues.

use std::collections::BTreeSet;

use super::solving::{EAST, NORTH, SOUTH, Square, WEST, step};
use super::{Case, only};

fn case() -> Case {
    Case::open("dead-air")
}

/// The first `M:SS` or `H:MM:SS` in a text, in its smallest unit.
fn time_in(text: &str) -> u32 {
    let words = text.split(' ').map(|word| word.trim_end_matches(['.', ',']));
    let time = words.into_iter().find(|word| word.contains(':') && word.ends_with(char::is_numeric)).unwrap();
    time.split(':').fold(0, |total, part| total * 60 + part.parse::<u32>().unwrap())
}

fn line_with(case: &Case, clue: &str, word: &str) -> String {
    only(case.lines(clue).into_iter().filter(|line| line.contains(word)))
}

#[test]
fn one_record_ends_as_the_silence_begins() {
    let case = case();
    let drawing = case.clue("sleeves").drawing.as_ref().unwrap();
    let sleeves: Vec<(&str, &str)> = drawing.description.lines().filter_map(|line| line.split_once(": ")).collect();
    for (sleeve, (_, caption)) in drawing.root.children.iter().zip(&sleeves) {
        let drawn: Vec<&str> = sleeve.children.iter().map(|figure| figure.text.as_str()).collect();
        assert_eq!(drawn.join(" ").trim(), caption.replace(',', ""));
    }
    let cues = [
        ("Bedtime", "Goodnight"),
        ("Body part", "Heart"),
        ("Dancing", "Dance"),
        ("Drink", "Coffee"),
        ("Footwear", "Shoes"),
        ("Haunting", "Ghost"),
        ("Hello", "hello"),
        ("Hush", "Silence"),
        ("Pet", "Dog"),
        ("Quotation", "Words"),
        ("Railway", "Train"),
        ("Stationery", "Paper"),
        ("Wet weather", "Rain"),
    ];
    let pictures = [
        ("Moonlit city", "moon over rooftops"),
        ("Sunny beach", "sun over waves"),
        ("Starlit peak", "star over mountains"),
        ("Noon downtown", "sun over rooftops"),
        ("What sailors steer by", "star over waves"),
    ];
    let rule = |word| time_in(&line_with(&case, "house-rules", word));
    let wait: u32 = line_with(&case, "alarm", "silent").split(' ').find_map(|word| word.parse().ok()).unwrap();
    let silence = time_in(&line_with(&case, "alarm", "Raised")) - wait;

    let crib = case.table("running-order");
    let (mut now, mut playing) = (rule("On air") + rule("hello"), "hello");
    while now < silence {
        let (cue, _) = only(cues.iter().filter(|(_, word)| playing.contains(word)));
        let next = only(crib.iter().filter(|row| row[0] == *cue))[1];
        let (_, picture) = only(pictures.iter().filter(|(words, _)| *words == next));
        playing = only(sleeves.iter().filter(|(art, _)| art.ends_with(picture))).1;
        now += time_in(playing) + rule("talks");
    }
    assert_eq!(now - rule("talks"), silence);
    case.assert_opens(1, playing.split_once(',').unwrap().0);
}

#[derive(Debug)]
struct Cup<'a> {
    emblems: String,
    result: &'a str,
    time: &'a str,
    maker: &'a str,
}

/// Gives each mug its still, taking only steps that are forced.
fn cups(case: &Case) -> Vec<Cup<'_>> {
    let (mut mugs, mut stills, mut cups) = (case.pictured("lab"), case.pictured("kitchen-camera"), Vec::new());
    assert_eq!(mugs.len(), stills.len());
    while !mugs.is_empty() {
        let forced = mugs.iter().enumerate().find_map(|(at, (emblems, _))| {
            let shows = |still: &usize| emblems.to_lowercase().contains(stills[*still].1.split_once(", ").unwrap().1);
            let fitting: Vec<usize> = (0..stills.len()).filter(shows).collect();
            (fitting.len() == 1).then(|| (at, fitting[0]))
        });
        let (mug, still) = forced.expect("some mug has one still left");
        let ((emblems, result), (time, seen)) = (mugs.remove(mug), stills.remove(still));
        let emblems = emblems.to_lowercase().replace(" and ", "/");
        cups.push(Cup { emblems, result, time, maker: seen.split_once(", ").unwrap().0 });
    }
    cups
}

#[test]
fn the_last_clean_cup_of_rexs_honey_comes_before_every_poisoned_one() {
    let case = case();
    case.assert_says("fridge", "The FYNBOS honey is mine");
    let cups = cups(&case);
    let made = |result: &str| -> BTreeSet<&str> {
        cups.iter().filter(|cup| cup.result == result).map(|cup| cup.time).collect()
    };
    let (clean, poisoned) = (made("fynbos, clean"), made("fynbos, PEANUT"));
    assert!(clean.last() < poisoned.first());
    case.assert_opens(2, clean.last());
}

/// Letters paired with the digits that they stand for.
type Key = BTreeSet<(char, char)>;

/// The key with one more reading in it, unless the two disagree.
fn extended(key: &Key, letters: &str, digits: &str) -> Option<Key> {
    let key: Key = key.iter().copied().chain(letters.chars().zip(digits.chars())).collect();
    key.iter().all(|one| key.iter().all(|other| (one.0 == other.0) == (one.1 == other.1))).then_some(key)
}

/// The time and the holder of the one card that opened the lounge in the dark, under every key that fits the visitors.
fn intruder(case: &Case) -> (String, &str) {
    case.assert_says("visitors", "panic button at 23:31");
    let lines = case.lines("door");
    let slips = |door: &str| -> Vec<Vec<&str>> {
        lines.iter().filter(|line| line.starts_with(door)).map(|line| line.split_whitespace().collect()).collect()
    };
    let visitors = case.table("visitors");
    let mut keys = vec![extended(&Key::new(), only(slips("PANIC"))[1], "23:31").unwrap()];
    for slip in slips("FRONT") {
        let time = if slip[1] == "torn" { "" } else { slip[1] };
        let read = |key: &Key, visitor: &Vec<&str>| extended(&extended(key, time, visitor[0])?, slip[2], visitor[2]);
        keys = keys.iter().flat_map(|key| visitors.iter().filter_map(move |visitor| read(key, visitor))).collect();
    }
    let key = only(keys);
    let decode = |letters: &str| -> String {
        letters.chars().map(|letter| only(key.iter().filter(|pair| pair.0 == letter)).1).collect()
    };
    let dark = only(slips("LOUNGE").into_iter().filter(|slip| ("23:09"..="23:21").contains(&decode(slip[1]).as_str())));
    let holder = only(case.table("register").into_iter().filter(|card| extended(&key, dark[2], card[1]).is_some()));
    (decode(dark[1]), holder[0].split(' ').next().unwrap())
}

#[test]
fn the_visitors_leave_one_reading_of_the_door_slips() {
    let case = case();
    case.assert_opens(3, intruder(&case).1);
}

#[test]
fn the_arrows_pass_the_message_between_the_pages() {
    let case = case();
    case.assert_says("page", "I open at A7");
    let (mut square, mut message): (Square, _) = ((6, 0), String::new());
    for [mine, yours] in [["page", "stencil"], ["stencil", "page"]].into_iter().cycle().take(40) {
        let mut signs = case.at(mine, square).unwrap().chars();
        message.extend(signs.next());
        let heading = match signs.next().unwrap() {
            '↑' => NORTH,
            '→' => EAST,
            '↓' => SOUTH,
            '←' => WEST,
            _ => break,
        };
        let lettered = |square: &Square| case.at(yours, *square).unwrap().starts_with(char::is_alphabetic);
        square = case.ray(yours, square, heading).into_iter().find(lettered).unwrap();
    }
    case.assert_opens(4, message);
}

#[test]
fn two_trails_cross_at_one_killer_whose_desk_gives_the_motive() {
    let case = case();
    let minute = time_in(&intruder(&case).0) - time_in(&line_with(&case, "minutes", "Opened"));
    let covers = |item: &Vec<&str>| (item[0].parse::<u32>().unwrap()..item[1].parse().unwrap()).contains(&minute);
    let item = only(case.table("recorder").into_iter().filter(covers))[2];
    let mugs = only(case.table("minutes").into_iter().filter(|row| row[0] == item));
    let cups = cups(&case);
    let absent = mugs[1..].iter().map(|mug| only(cups.iter().filter(|cup| cup.emblems == mug.to_lowercase())).maker);

    let extension: String = line_with(&case, "contract", "extension").chars().filter(char::is_ascii_digit).collect();
    let desks: Vec<String> = case.cells("office").concat().into_iter().filter(|it| it.ends_with(&extension)).collect();
    assert_eq!(desks.len(), 2);
    let (killer, desk) =
        only(absent.filter_map(|name| Some((name, desks.iter().find(|desk| desk.starts_with(name))?))));
    assert!(case.accused("who").starts_with(killer));

    let desk = case.square_of("office", desk);
    let beside = [NORTH, EAST, SOUTH, WEST].map(|heading| case.at("office", step(desk, heading)));
    let noises = [("Kettle", "whistling"), ("Lift bell", "pinging"), ("Clock", "ticking"), ("Pigeons", "cooing")];
    let fits = |call: &Vec<&str>| {
        noises.iter().all(|(thing, noise)| beside.contains(&Some(*thing)) == call[1].to_lowercase().contains(noise))
    };
    assert!(case.accused("why").contains(&only(case.table("contract").into_iter().filter(fits))[0].to_lowercase()));
}

#[test]
fn one_label_fits_the_jar() {
    let case = case();
    let jar = line_with(&case, "lab", "jar holds");
    let fits = |found: &Vec<&str>| found[1].to_lowercase().split(", ").all(|part| jar.contains(part));
    assert!(case.accused("how").starts_with(only(case.table("labels").into_iter().filter(fits))[0]));
}
