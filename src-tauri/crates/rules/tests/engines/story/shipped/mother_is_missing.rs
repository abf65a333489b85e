//! Mother Is Missing, solved from its clues.

use std::collections::HashMap;

use super::solving::{EAST, NORTH, SOUTH, WEST, step};
use super::{Case, only};

fn case() -> Case {
    Case::open("mother-is-missing")
}

/// The list in a drawing's description.
fn drawn<'a>(case: &'a Case, clue: &str) -> Vec<&'a str> {
    case.described(clue).lines().filter_map(|line| line.strip_prefix("- ")).collect()
}

fn sentence(case: &Case, clue: &str, words: &str) -> String {
    only(case.lines(clue).into_iter().filter(|line| line.contains(words)))
}

#[test]
fn each_balance_gives_one_more_weight() {
    let case = case();
    let mut balances = [drawn(&case, "scene"), drawn(&case, "trials")].concat();
    for (saying, balance) in [
        ("A horseshoe is a key and a tin", "horseshoe against key + tin"),
        ("the iron, use the saint, a horseshoe and a tin", "iron against saint + horseshoe + tin"),
        ("Three spoons make a candle", "candle against spoon + spoon + spoon"),
        ("The doorstop is two bells", "doorstop against bell + bell"),
        ("The jug is the saint and a tin", "jug against saint + tin"),
        ("A padlock and the ladle make the crab", "crab against padlock + ladle"),
        ("The anchor is the doorstop and a boot", "anchor against doorstop + boot"),
        ("Two corkscrews to a ladle", "ladle against corkscrew + corkscrew"),
    ] {
        case.assert_says("sayings", saying);
        balances.push(balance);
    }
    let tin = sentence(&case, "sardines", "With the tin").split(' ').find_map(|word| word.parse::<i32>().ok());
    let mut grams = HashMap::from([("tin", tin.unwrap())]);
    for balance in balances.iter().cycle().take(balances.len().pow(2)) {
        let (left, right) = balance.split_once(" against ").unwrap();
        let things = left.split(" + ").map(|thing| (thing, 1)).chain(right.split(" + ").map(|thing| (thing, -1)));
        let (known, unknown): (Vec<_>, Vec<_>) = things.partition(|(thing, _)| grams.contains_key(thing));
        let excess: i32 = known.iter().map(|(thing, side)| grams[thing] * side).sum();
        match unknown.first() {
            None => assert_eq!(excess, 0, "{balance}"),
            Some(&(thing, side)) if unknown.iter().all(|other| other.0 == thing) => {
                grams.insert(thing, -excess * side / i32::try_from(unknown.len()).unwrap());
            }
            Some(_) => {}
        }
    }
    assert_eq!(grams["flour"], 6 * grams["tin"], "six suppers");
    case.assert_opens(1, grams["flour"].to_string());
}

/// Every `H:MM` in a text, in minutes.
fn times(text: &str) -> Vec<i32> {
    let words = text.split([' ', '.']).filter_map(|word| word.split_once(':'));
    words.filter_map(|(hour, minute)| Some(hour.parse::<i32>().ok()? * 60 + minute.parse::<i32>().ok()?)).collect()
}

/// The true time of the doorbell, and how fast each public clock is.
fn doorbell(case: &Case) -> (i32, HashMap<&'static str, i32>) {
    let told = |witness| times(&sentence(case, "witnesses", witness));
    let noted = |words| times(&sentence(case, "night", words))[0];
    let brays = case.lines("night").into_iter().filter(|line| line.contains("Donkey")).map(|line| times(&line)[0]);
    let wet_bray = only(brays.filter(|bray| (noted("Rain starts")..noted("Rain stops")).contains(bray)));

    case.assert_says("signals", "Two hoots: tied up");
    let harbour = told("pips for two")[0] - 120;
    let alarm = noted("hoots twice") - (told("Harbourmaster")[1] - harbour);
    let church = told("rain pouring")[0] - (wet_bray - alarm);
    let chemist = times(&sentence(case, "lookout", "lamps"))[0] - (told("Sacristan")[1] - church);
    (told("Chemist")[0] - chemist, HashMap::from([("Harbour", harbour), ("Church", church), ("Chemist", chemist)]))
}

#[test]
fn the_clocks_correct_one_another() {
    let case = case();
    let (bell, _) = doorbell(&case);
    case.assert_opens(2, format!("{:02}:{:02}", bell / 60, bell % 60));
}

#[test]
fn the_prices_pick_words_from_the_recipes() {
    let case = case();
    let words = |card: &str| -> Vec<Vec<String>> {
        let line = |line: &String| line.to_lowercase().replace([',', '.'], "").split(' ').map(str::to_owned).collect();
        case.lines(card).iter().map(line).collect()
    };
    let cards = ["inky", "jammy", "sooty", "creased", "greasy", "damp", "floury", "torn", "scorched", "buttery"];
    let has = |card: &str, word: &str| words(card).concat().iter().any(|other| other == word);
    case.assert_says("prices", "Widow's Ring: lemon, no sugar");
    let unsweetened = |card: &str| case.lines(card).join(" ").contains("never any sugar");
    let mut card = only(cards.into_iter().filter(|card| has(card, "lemon") && unsweetened(card)));
    let mut message: Vec<String> = Vec::new();
    for item in case.lines("order").iter().filter(|line| line.contains("  ")) {
        if let Some(last) = message.last() {
            card = only(cards.into_iter().filter(|other| *other != card && has(other, last)));
        }
        let (line, word) = item.rsplit(' ').next().unwrap().split_once('.').unwrap();
        message.push(words(card)[line.parse::<usize>().unwrap() - 1][word.parse::<usize>().unwrap() - 1].clone());
    }
    case.assert_opens(3, message.join(" "));
}

#[test]
fn it_takes_all_four_facts_to_leave_one_building() {
    let case = case();
    let ways = [NORTH, EAST, SOUTH, WEST];
    let buildings = ["Chapel", "Dairy", "Forge", "Kiln", "Loft", "Mill", "Stable", "Tannery"];
    let orange_cat = sentence(&case, "rounds", "Marmalade");
    let fitting = |ignored: &str| -> Vec<&str> {
        let open = |square| match case.at("village", square) {
            _ if case.at("geese", square) == Some("g") && ignored != "geese" => false,
            _ if case.at("geese", square) == Some("o") && ignored != "lamps" => false,
            ground => matches!(ground, Some("" | "." | "=")),
        };
        let mut walked = vec![case.square_of("village", "B")];
        while let Some(next) =
            walked.iter().flat_map(|from| ways.map(|way| step(*from, way))).find(|to| open(*to) && !walked.contains(to))
        {
            walked.push(next);
        }
        let fits = |name: &&str| {
            let beside = ways.map(|way| step(case.square_of("village", &name[..1]), way));
            let warm = beside.iter().any(|square| case.at("village", *square) == Some("^"));
            beside.iter().any(|square| walked.contains(square))
                && (warm || ignored == "vents")
                && (orange_cat.contains(name) || ignored == "cats")
        };
        buildings.into_iter().filter(fits).collect()
    };
    assert!(["lamps", "geese", "vents", "cats"].iter().all(|fact| fitting(fact).len() > 1));
    case.assert_opens(4, only(fitting("nothing")));
}

#[test]
fn one_alibi_fails_and_one_tin_comes_to_hand() {
    let case = case();
    let (bell, fast) = doorbell(&case);
    for (clock, minutes) in &fast {
        let error = format!("{} minutes {}", minutes.abs(), if *minutes > 0 { "fast" } else { "slow" });
        assert!(sentence(&case, "clocks", clock).ends_with(&error));
    }
    let (outfits, sightings) = (case.table("outfits"), case.table("alibis"));
    let fits = |outfit: &[&str], seen: &[&str]| seen[3].split(", ").all(|thing| outfit.contains(&thing));
    assert!(sightings.iter().all(|seen| outfits.iter().filter(|outfit| fits(outfit, seen)).count() <= 1));
    let free = outfits.iter().filter(|outfit| {
        sightings.iter().filter(|seen| fits(outfit, seen)).all(|seen| {
            let shown = bell + fast[seen[0]];
            shown + 5 <= times(seen[1])[0] || times(seen[2])[0] + 5 <= shown
        })
    });
    assert_eq!(only(free)[0], case.accused("who"));

    case.assert_says("habit", "skips the flat ones. At the third");
    let from_the_window = drawn(&case, "shelf").into_iter().rev();
    let tin = from_the_window.filter(|tin| tin.contains("domed")).nth(2).unwrap();
    assert!(tin.starts_with(case.accused("what")));
}
