//! Dead Air, solved from its clues.

use std::collections::{BTreeSet, HashMap};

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
    let pictures = [
        ("Moonlight in the city", "moon over rooftops"),
        ("A day at the beach", "sun over waves"),
        ("Wishing on a peak", "star over mountains"),
        ("Noon downtown", "sun over rooftops"),
        ("What sailors steer by", "star over waves"),
        ("Moonrise in the hills", "moon over mountains"),
        ("A hot day's climb", "sun over mountains"),
        ("Moonlit swim", "moon over waves"),
    ];
    let rule = |word| time_in(&line_with(&case, "house-rules", word));
    let wait: u32 = line_with(&case, "alarm", "silent").split(' ').find_map(|word| word.parse().ok()).unwrap();
    let silence = time_in(&line_with(&case, "alarm", "Raised")) - wait;

    let mut now = rule("On air") + rule("hello");
    let mut endings = Vec::new();
    for line in &case.lines("running-order")[1..] {
        let (_, picture) = only(pictures.iter().filter(|(words, _)| line.ends_with(words)));
        let (_, caption) = only(sleeves.iter().filter(|(art, _)| art.ends_with(picture)));
        now += time_in(caption);
        endings.push((now, caption.split_once(',').unwrap().0));
        now += rule("talks");
    }
    case.assert_opens(1, only(endings.iter().filter(|(end, _)| *end == silence)).1);
    assert_eq!(time_in(&line_with(&case, "door", "PANIC")) - silence, 30, "the tagline's thirty seconds");
}

#[test]
fn the_last_clean_cup_of_rexs_honey_comes_before_every_poisoned_one() {
    let case = case();
    assert!(case.lines("fridge")[0].starts_with("The FYNBOS honey is mine"));
    let camera = case.table("kitchen-camera");
    let made = |peanut: &str| -> BTreeSet<&str> {
        let mugs = case.table("lab").into_iter().filter(|mug| mug[1] == "Fynbos" && mug[2].contains(peanut));
        mugs.map(|mug| only(camera.iter().filter(|cup| cup[2] == mug[0]))[0]).collect()
    };
    let (clean, poisoned) = (made("No"), made("Yes"));
    assert!(clean.last() < poisoned.first());
    case.assert_opens(2, clean.last());
}

#[test]
fn the_statements_leave_one_reading_of_the_door_log() {
    let case = case();
    let cards: HashMap<&str, &str> =
        case.table("register").iter().map(|row| (row[0].split(' ').next().unwrap(), row[1])).collect();
    let code_at = |time| line_with(&case, "door", time).split_whitespace().nth(1).unwrap().to_owned();
    let admitted = [("22:47", "Rex"), ("22:56", "Tumi"), ("23:06", "Zanele"), ("23:24", "Zanele"), ("23:31", "Zanele")];
    let fits = |suspect: &&str| {
        let entries = admitted.into_iter().chain([("23:12", *suspect)]);
        let pairs: Vec<(char, char)> =
            entries.flat_map(|(time, who)| code_at(time).chars().zip(cards[who].chars()).collect::<Vec<_>>()).collect();
        pairs.iter().all(|one| pairs.iter().all(|other| (one.0 == other.0) == (one.1 == other.1)))
    };
    case.assert_opens(3, only(cards.keys().copied().filter(fits)));
}

#[test]
fn the_card_asks_to_be_turned_and_then_shows_the_message() {
    let case = case();
    let (page, holes) = (case.cells("page").concat(), case.cells("stencil").concat());
    let read = |holes: Vec<&String>| -> String {
        let under = |number: u8| only(page.iter().zip(&holes).filter(|(_, hole)| ***hole == number.to_string())).0;
        (1..=12).map(|number| under(number).as_str()).collect()
    };
    assert_eq!(read(holes.iter().collect()), "TURNMEAROUND");
    case.assert_opens(4, read(holes.iter().rev().collect()));
}

#[test]
fn two_trails_cross_at_one_killer() {
    let case = case();
    let entry = time_in(&line_with(&case, "door", "23:12")) / 60;
    let items = case.lines("recorder").into_iter().filter(|line| line.contains(" to "));
    let item = only(items.filter(|item| (time_in(item)..time_in(&item[9..])).contains(&entry)));
    let absent = line_with(&case, "minutes", &item[15..]);

    let extension: String = line_with(&case, "contract", "extension").chars().filter(char::is_ascii_digit).collect();
    let on_the_phone = line_with(&case, "whiteboard", &format!("Ext {extension}"));

    let named_in = |line: &str| -> BTreeSet<&str> {
        let names = case.story.suspects.iter().map(|suspect| suspect.name.as_str());
        names.filter(|name| line.contains(name.split(' ').next().unwrap())).collect()
    };
    let (absent, on_the_phone) = (named_in(&absent), named_in(&on_the_phone));
    assert_eq!((absent.len(), on_the_phone.len()), (2, 2));
    assert_eq!(*only(absent.intersection(&on_the_phone)), case.accused("who"));
    assert!(case.clue("contract").body.contains("nine million") && case.accused("why").contains("nine million"));
}

#[test]
fn one_label_fits_the_jar() {
    let case = case();
    let jar = line_with(&case, "lab", "jar holds");
    let fits = |found: &Vec<&str>| found[1].to_lowercase().split(", ").all(|part| jar.contains(part));
    assert!(case.accused("how").starts_with(only(case.table("labels").into_iter().filter(fits))[0]));
}
