//! The Passing Place, solved from its clues.

use super::solving::Square;
use super::{Case, only};

fn case() -> Case {
    Case::open("the-passing-place")
}

#[test]
fn the_cards_read_turn_about_leave_one_sandwich_and_one_book() {
    let case = case();
    let (his, hers) = (case.lines("his-cards"), case.lines("her-cards"));
    // How a card ends, and how the card that answers it begins.
    let replies = [
        ("egg.", "Starving"),
        ("home?", "Georgia"),
        ("your arm?", "A green flag"),
        ("sleep?", "Between Crewe"),
        ("your cat?", "He belongs"),
        ("have we got?", "Ten seconds"),
        ("your name?", "It's Ishbel"),
    ];
    let mut talk = vec![only(his.iter().filter(|card| card.contains("hungry")))];
    for heap in [&hers, &his].into_iter().cycle().take(replies.len()) {
        let (_, reply) = only(replies.iter().filter(|(question, _)| talk[talk.len() - 1].ends_with(question)));
        talk.push(only(heap.iter().filter(|card| card.starts_with(reply))));
    }
    let mut left: Vec<&str> = Vec::new();
    let mut chosen = Vec::new();
    for sentence in talk.iter().flat_map(|card| card.split('.')) {
        let says = |words| sentence.contains(words);
        if let Some((_, list)) = sentence.split_once("I have ").or_else(|| sentence.split_once("books: ")) {
            left = list.split(", ").collect();
        } else if says("nothing that swims") || says("woman's name") {
            left.retain(|thing| !["salmon", "tuna", "Emma", "Rebecca"].contains(thing));
        } else if says("first and last") {
            left = left[1..left.len() - 1].to_vec();
        } else if says("the first two") {
            left.drain(..2);
        } else if says("later of those two") {
            chosen.push(only(&left[1..]).to_owned());
        } else if says("the first one left") {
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
    let facts = [
        ("diary", "A stag on the line, in fog, and a jar"),
        ("drafts", "photograph was on the green night nearest to your plum sauce"),
        ("diary", "sheep nights, the one nearest to the photograph"),
        ("drafts", "A flood, and an egg timer, under the same sky as the harmonica"),
        ("diary", "mittens came exactly halfway between the egg timer and the photograph"),
        ("drafts", "heather had a green sky, and the same trouble on the line as the mittens"),
    ];
    for (clue, words) in facts {
        case.assert_says(clue, words);
    }
    let [sky, line] = ["skies", "troubles"].map(|log| -> Vec<&str> {
        case.cells(log).iter().flatten().map(|night| night.rsplit([' ', '_']).next().unwrap()).collect()
    });
    let both = |above: &str, below: &str| only((0..sky.len()).filter(|it| sky[*it] == above && line[*it] == below));
    let nearest = |log: &[&str], entry: &str, to: usize| {
        let nights = (0..log.len()).filter(|night| log[*night] == entry);
        let gap = nights.clone().map(|night| night.abs_diff(to)).min().unwrap();
        only(nights.filter(|night| night.abs_diff(to) == gap))
    };
    let sauce = both("Fog", "Stag");
    let photograph = nearest(&sky, "Green", sauce);
    let harmonica = nearest(&line, "Sheep", photograph);
    let timer = both(sky[harmonica], "Flood");
    let mittens = only((0..sky.len()).filter(|night| 2 * night == timer + photograph));
    let mut presents = [
        (sauce, "sauce"),
        (photograph, "photograph"),
        (harmonica, "harmonica"),
        (timer, "timer"),
        (mittens, "mittens"),
        (both("Green", line[mittens]), "heather"),
    ];
    presents.sort_unstable();
    case.assert_opens(3, presents.map(|(_, present)| present));
}

#[test]
fn each_journey_draws_the_letter_that_picks_the_next_ticket() {
    let case = case();
    let alphabet: [(char, &[Square]); 5] = [
        ('C', &[(0, -1), (1, 0), (0, 1)]),
        ('H', &[(1, 0), (-1, 0), (0, 1), (-1, 0), (1, 0)]),
        ('I', &[(0, 1), (0, -1), (1, 0), (0, -1), (0, 1)]),
        ('P', &[(-1, 0), (0, 1), (1, 0), (0, -1)]),
        ('S', &[(0, -1), (1, 0), (0, 1), (1, 0), (0, -1)]),
    ];
    let both = [case.lines("returns"), case.lines("journeys")].concat();
    let stations: Vec<&str> =
        both.iter().filter(|line| line.contains(", ")).flat_map(|line| line.split(", ")).collect();
    let once = |name: &&str| stations.iter().filter(|other| *other == name).count() == 1;
    assert!(stations.iter().all(once), "a repeated station gives a shape away without the map");
    let (mut word, mut stamp) = (String::new(), "OUTWARD".to_owned());
    for (heap, map) in [("journeys", "network"), ("returns", "southern")].into_iter().cycle().take(12) {
        let tickets = case.lines(heap);
        let Some(ticket) = tickets.windows(2).find(|ticket| ticket[0] == stamp) else { break };
        let stops: Vec<Square> = ticket[1].split(", ").map(|name| case.square_of(map, name)).collect();
        let mut strokes: Vec<Square> =
            stops.windows(2).map(|leg| ((leg[1].0 - leg[0].0).signum(), (leg[1].1 - leg[0].1).signum())).collect();
        strokes.dedup();
        let letter = only(alphabet.iter().filter(|(_, shape)| *shape == strokes)).0;
        word.push(letter);
        stamp = format!("AFTER {letter}");
    }
    case.assert_opens(4, word);
}

#[test]
fn the_card_says_goodbye_in_the_old_book_and_the_opposite_in_the_new() {
    let case = case();
    let (rules, departures) = (case.lines("rule-book"), case.cells("timetable").concat());
    let words = |rule: &str| -> Vec<String> {
        rule.split(' ').map(|word| word.trim_end_matches([',', '.']).to_lowercase()).collect()
    };
    // A subject in the new edition, and a word that only its rule has.
    let subjects = [
        ("Lamps", "light"),
        ("The young", "children"),
        ("Going astray", "lost"),
        ("Ways out", "door"),
        ("Fares", "ticket"),
    ];
    let contents = case.table("notices");
    case.assert_says("answer", "This connection must end here");
    let meant = ["this", "connection", "must", "end", "here"].map(|read| {
        let mut places = Vec::new();
        for (hour, rule) in (1..).zip(&rules) {
            places.extend(words(rule).iter().position(|word| word == read).map(|minutes| (hour, minutes)));
        }
        assert!(places.len() > 1, "{read}");
        let departs = |(hour, minutes): &(usize, usize)| departures.contains(&format!("{hour}:{minutes:02}"));
        let (hour, minutes) = only(places.into_iter().filter(departs));
        let (_, sign) = only(subjects.iter().filter(|(subject, _)| *subject == contents[hour - 1][1]));
        words(only(rules.iter().filter(|rule| rule.contains(sign)))).swap_remove(minutes)
    });
    case.assert_opens(5, meant.join(" "));
}
