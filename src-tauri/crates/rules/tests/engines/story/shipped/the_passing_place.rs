//! The Passing Place, solved from its clues.

use super::solving::{Square, orders, place_in};
use super::{Case, only};

fn case() -> Case {
    Case::open("the-passing-place")
}

#[test]
fn the_cards_read_turn_about_leave_one_sandwich_and_one_book() {
    let case = case();
    let (his, hers) = (case.lines("his-cards"), case.lines("her-cards"));
    let talk: Vec<&str> = his.iter().zip(&hers).flat_map(|(he, she)| [he.as_str(), she.as_str()]).collect();
    let mut left: Vec<&str> = Vec::new();
    let mut chosen = Vec::new();
    for sentence in talk.iter().flat_map(|card| card.split('.')) {
        let says = |words| sentence.contains(words);
        if let Some((_, list)) = sentence.split_once("I have ").or_else(|| sentence.split_once("books: ")) {
            left = list.split(", ").collect();
        } else if says("nothing that swims") || says("woman's name") {
            left.retain(|thing| !["salmon", "tuna", "Emma", "Rebecca"].contains(thing));
        } else if says("the first and the last") {
            left = left[1..left.len() - 1].to_vec();
        } else if says("the first two") {
            left.drain(..2);
        } else if says("those two you wrote later") {
            chosen.push(only(&left[1..]).to_owned());
        } else if says("the next one along") {
            chosen.push(left[0]);
        }
    }
    case.assert_opens(1, chosen);
}

#[test]
fn seen_from_the_other_side_one_thing_differs_in_each_row() {
    let case = case();
    let mirrored = |thing: &str| thing.replace("left", "<").replace("right", "left").replace('<', "right");
    let rows = case.pictured("her-sketch").into_iter().zip(case.pictured("his-sketch"));
    let changed = rows.map(|((_, hers), (_, his))| {
        let (thing, _) = only(hers.split("; ").zip(his.rsplit("; ")).filter(|(hers, his)| *hers != mirrored(his)));
        thing.split(" with ").next().unwrap().rsplit(' ').next().unwrap()
    });
    case.assert_opens(2, changed.collect::<Vec<_>>());
}

#[test]
fn one_order_of_presents_fits_both_accounts() {
    let case = case();
    let nights = [
        ("diary", "Stag on the line, and a jar of his mother's plum sauce"),
        ("drafts", "northern lights. That night, the photograph"),
        ("drafts", "A flood, and an egg timer"),
    ];
    for (clue, words) in nights {
        case.assert_says(clue, words);
    }
    let (stag, lights, flood) = ("sauce", "photograph", "timer");
    let facts = [
        ("diary", "heather was the very next thing after the mittens", "mittens", "heather", 1),
        ("diary", "harmonica well before the northern lights", "harmonica", lights, 5),
        ("diary", "Flood tonight. The heather has already crossed", "heather", flood, 5),
        ("drafts", "the green sky or the stag. The sky", lights, stag, 5),
        ("drafts", "stag, the very next present was the mittens", stag, "mittens", 1),
    ];
    let mut possible = orders(&["timer", "mittens", "photograph", "heather", "harmonica", "sauce"]);
    for (clue, words, earlier, later, widest_gap) in facts {
        case.assert_says(clue, words);
        possible.retain(|order| (1..=widest_gap).any(|gap| place_in(order, earlier) + gap == place_in(order, later)));
    }
    case.assert_opens(3, only(possible));
}

#[test]
fn each_journey_draws_a_letter() {
    let case = case();
    let alphabet: [(char, &[Square]); 5] = [
        ('C', &[(0, -1), (1, 0), (0, 1)]),
        ('H', &[(1, 0), (-1, 0), (0, 1), (-1, 0), (1, 0)]),
        ('I', &[(0, 1), (0, -1), (1, 0), (0, -1), (0, 1)]),
        ('P', &[(-1, 0), (0, 1), (1, 0), (0, -1)]),
        ('S', &[(0, -1), (1, 0), (0, 1), (1, 0), (0, -1)]),
    ];
    let tickets = case.lines("journeys");
    let word = ["MONDAY", "TUESDAY", "WEDNESDAY", "THURSDAY", "FRIDAY"].map(|day| {
        let journey = &only(tickets.windows(2).filter(|ticket| ticket[0] == day))[1];
        let stops: Vec<Square> = journey.split(", ").map(|name| case.square_of("network", name)).collect();
        let mut strokes: Vec<Square> =
            stops.windows(2).map(|leg| ((leg[1].0 - leg[0].0).signum(), (leg[1].1 - leg[0].1).signum())).collect();
        strokes.dedup();
        only(alphabet.iter().filter(|(_, shape)| *shape == strokes)).0
    });
    case.assert_opens(4, String::from_iter(word));
}

#[test]
fn the_card_says_goodbye_in_the_old_book_and_the_opposite_in_the_new() {
    let case = case();
    case.assert_says("notices", "a new Rule 1");
    let (rules, card) = (case.lines("rule-book"), case.lines("answer"));
    let read = |rules_in_front: usize| -> String {
        let words = card.iter().filter_map(|line| line.split_once(':')).map(|(hour, minutes)| {
            let rule = &rules[hour.parse::<usize>().unwrap() - 1 - rules_in_front];
            rule.split(' ').nth(minutes.parse().unwrap()).unwrap().trim_end_matches([',', '.'])
        });
        words.collect::<Vec<_>>().join(" ")
    };
    assert_eq!(read(0), "this connection must end here");
    case.assert_opens(5, read(1));
}
