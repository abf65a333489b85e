//! Sorry About the War, solved from its clues.

use std::collections::BTreeSet;

use super::solving::{orders, place_in};
use super::{Case, only};

fn case() -> Case {
    Case::open("sorry-about-the-war")
}

/// The consonants of a phrase, roughly as they sound.
fn sound(phrase: &str) -> String {
    let spellings = [("doughn", "dn"), ("ough", "of"), ("ight", "it"), ("mb", "m"), ("nk", "ng"), ("ce", "s")];
    let alike = [("x", "ks"), ("c", "k"), ("th", "td"), ("d", "t")];
    let respelt = spellings.iter().chain(&alike).fold(phrase.to_lowercase(), |text, (from, to)| text.replace(from, to));
    let mut consonants: Vec<char> = respelt.chars().filter(|letter| !"aeiouy ".contains(*letter)).collect();
    consonants.dedup();
    consonants.into_iter().collect()
}

#[test]
fn each_mishearing_sounds_like_one_phrase_on_the_partners_page() {
    let case = case();
    let numbers = (0..6).map(|turn| {
        let (notes, page) = [("heard-a", "phrases-b"), ("heard-b", "phrases-a")][turn % 2];
        let heard = sound(case.lines(notes)[turn / 2].split_once(": ").unwrap().1);
        only(case.table(page).into_iter().filter(|phrase| sound(phrase[1]) == heard))[0]
    });
    case.assert_opens(1, numbers.collect::<String>());
}

fn number_in(text: &str) -> Option<u32> {
    text.split(|letter: char| !letter.is_ascii_digit()).find_map(|digits| digits.parse().ok())
}

#[test]
fn one_inoffensive_dinner_empties_the_treasury() {
    let case = case();
    let crowns = |clue| number_in(&case.clue(clue).body).unwrap();
    let allowed = |dishes: &[String]| -> Vec<(String, u32)> {
        let safe = dishes.iter().filter(|dish| !["garlic", "Maureen", "Dennis"].iter().any(|it| dish.contains(it)));
        safe.filter_map(|dish| Some((dish.to_lowercase(), number_in(dish)?))).collect()
    };
    let kitchen = case.lines("kitchen");
    let (starters, puddings) = kitchen.split_at(kitchen.iter().position(|line| line == "Puddings").unwrap());
    let mut dinners = Vec::new();
    for starter in allowed(starters) {
        for main in allowed(&case.lines("butcher")) {
            for pudding in allowed(puddings) {
                if starter.1 + main.1 + pudding.1 + crowns("in-tray") == crowns("treasury") {
                    dinners.push([starter.0.clone(), main.0.clone(), pudding.0]);
                }
            }
        }
    }
    let dishes =
        only(dinners).map(|dish| dish.split([':', ',']).next().unwrap().rsplit(' ').next().unwrap().to_owned());
    case.assert_opens(2, dishes);
}

#[test]
fn one_seating_suits_every_guest() {
    let case = case();
    let seats = case.pictured("chairs");
    let guests = ["admiral", "ambassador", "general", "interpreter", "mother", "spy"];
    let seatings = orders(&guests).into_iter().filter(|row| {
        let place = |guest| place_in(row, guest);
        let has = |guest, feature| seats[place(guest)].1.contains(feature);
        let beside = |one, other| place(one).abs_diff(place(other)) == 1;
        let comfortable = has("admiral", "leak") && has("spy", "window") && !has("mother", "stool");
        let general_fits = !has("general", "armchair") && !has("general", "antlers");
        comfortable && general_fits && beside("interpreter", "spy") && !beside("ambassador", "admiral")
    });
    case.assert_opens(3, only(seatings));
}

#[test]
fn the_flag_passes_between_the_two_lists_until_it_stops() {
    let case = case();
    let uses = [
        ("rowing", "boat's sail"),
        ("films", "Cinema screen"),
        ("Halloween", "ghost costume"),
        ("strain cheese", "Cheese cloth"),
        ("aisle", "bride's veil"),
    ];
    let mut thing = "White flag";
    for list in ["patrols", "parcels"].into_iter().cycle().take(uses.len() + 1) {
        let entry = only(case.lines(list).into_iter().filter(|line| line.contains(thing)));
        if entry.contains(" is now ") {
            return case.assert_opens(4, entry.trim_end_matches('.').rsplit(' ').next());
        }
        thing = only(uses.iter().filter(|(words, _)| entry.contains(words))).1;
    }
    panic!("the trail ends at {thing}");
}

#[test]
fn it_takes_both_histories_to_leave_one_surrender() {
    let case = case();
    let fitting = |clues: &[&str]| -> BTreeSet<Vec<&str>> {
        let gifts = orders(&["Boot", "Cheese", "Clock", "Hat", "Key", "Spoon", "Sword"]);
        let mut all: BTreeSet<_> = gifts.iter().map(|order| order[..3].to_vec()).collect();
        for record in clues.iter().flat_map(|clue| case.lines(clue)).filter(|line| number_in(line).is_some()) {
            let tried: Vec<&str> = record.split(". ").nth(1).unwrap().split(", ").collect();
            let [dings, honks] = ["One ding", "One honk"].map(|noise| usize::from(record.contains(noise)));
            all.retain(|gifts| {
                let placed = gifts.iter().zip(&tried).filter(|(gift, given)| gift == given).count();
                placed == dings && gifts.iter().filter(|gift| tried.contains(gift)).count() == dings + honks
            });
        }
        all
    };
    assert!(fitting(&["archive"]).len() >= 8 && fitting(&["regiment"]).len() >= 8);
    case.assert_opens(5, only(fitting(&["archive", "regiment"])));
}
