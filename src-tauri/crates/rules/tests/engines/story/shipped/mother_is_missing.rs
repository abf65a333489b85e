//! Mother Is Missing, solved from its clues.

use std::collections::HashMap;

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
    ] {
        case.assert_says("sayings", saying);
        balances.push(balance);
    }
    let tin = sentence(&case, "sardines", "With the tin").split(' ').find_map(|word| word.parse::<i32>().ok());
    let mut grams = HashMap::from([("tin", tin.unwrap())]);
    for _ in 0..balances.len() {
        let (thing, weight) = only(balances.iter().filter_map(|balance| {
            let (left, right) = balance.split_once(" against ").unwrap();
            let things = left.split(" + ").map(|thing| (thing, 1)).chain(right.split(" + ").map(|thing| (thing, -1)));
            let (known, unknown): (Vec<_>, Vec<_>) = things.partition(|(thing, _)| grams.contains_key(thing));
            let &(thing, side) = unknown.first()?;
            let excess: i32 = known.iter().map(|(thing, side)| grams[thing] * side).sum();
            let count = i32::try_from(unknown.len()).unwrap();
            unknown.iter().all(|other| other.0 == thing).then_some((thing, -excess * side / count))
        }));
        grams.insert(thing, weight);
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

    let harbour = told("pips for two")[0] - 120;
    let alarm = noted("hoots") - (told("Harbourmaster")[1] - harbour);
    let church = told("rain pouring")[0] - (wet_bray - alarm);
    let chemist = noted("lamps") - (told("Sacristan")[1] - church);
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
    let order = case.lines("order");
    let items = order.iter().filter_map(|line| line.split_once("  "));
    let words = items.map(|(loaf, price)| {
        let listed = only(case.lines("prices").into_iter().filter(|line| line.to_uppercase().starts_with(loaf)));
        let cards = ["floury", "torn", "scorched", "buttery"].map(|card| case.lines(card));
        let card = only(cards.into_iter().filter(|card| {
            let text = card.join(" ");
            let sweet = !text.contains("No sugar") && !text.contains("never any sugar");
            sweet == listed.contains("sweet") && text.contains("corn") == listed.contains("corn")
        }));
        let (line, word) = price.trim().split_once('.').unwrap();
        let line = &card[line.parse::<usize>().unwrap() - 1];
        line.split(' ').nth(word.parse::<usize>().unwrap() - 1).unwrap().to_owned()
    });
    case.assert_opens(3, words.collect::<Vec<_>>().join(" "));
}

#[test]
fn it_takes_all_four_facts_to_leave_one_building() {
    let case = case();
    let map = case.cells("village");
    let squares = map
        .iter()
        .enumerate()
        .flat_map(|(row, cells)| cells.iter().enumerate().map(move |(column, cell)| (row, column, cell.as_str())));
    let squares: Vec<_> = squares.collect();
    let stream = only(squares.iter().filter(|square| square.2 == "=")).0;
    let bakery = only(squares.iter().filter(|square| square.2 == "Bakery")).0;
    let (orange_cat, figs) = (sentence(&case, "rounds", "Marmalade"), sentence(&case, "rounds", "Figs"));
    let fitting = |ignored: Option<usize>| -> Vec<&str> {
        let buildings = squares.iter().filter(|square| square.2.len() > 1).filter(|&&(row, column, name)| {
            let warm = squares.iter().any(|it| it.2 == "^" && it.0.abs_diff(row) + it.1.abs_diff(column) == 1);
            let facts = [orange_cat.contains(name), figs.contains(name), warm, (row < stream) != (bakery < stream)];
            facts.iter().enumerate().all(|(fact, holds)| *holds || Some(fact) == ignored)
        });
        buildings.map(|square| square.2).collect()
    };
    assert!((0..4).all(|fact| fitting(Some(fact)).len() > 1));
    case.assert_opens(4, only(fitting(None)));
}

#[test]
fn one_alibi_fails_and_one_tin_comes_to_hand() {
    let case = case();
    let (bell, fast) = doorbell(&case);
    for (clock, minutes) in &fast {
        let error = format!("{} minutes {}", minutes.abs(), if *minutes > 0 { "fast" } else { "slow" });
        assert!(sentence(&case, "clocks", clock).ends_with(&error));
    }
    let free = case.table("alibis").into_iter().filter(|alibi| {
        let shown = bell + fast[alibi[1]];
        shown + 5 <= times(alibi[2])[0] || times(alibi[3])[0] + 5 <= shown
    });
    assert_eq!(only(free)[0], case.accused("who"));

    case.assert_says("habit", "skips the flat ones. At the third");
    let from_the_window = drawn(&case, "shelf").into_iter().rev();
    let tin = from_the_window.filter(|tin| tin.contains("domed")).nth(2).unwrap();
    assert!(tin.starts_with(case.accused("what")));
}
