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
    let (shops, lanes) = (case.table("directory"), case.pictured("lanes"));
    let mut trips = vec![("Treasury", Vec::new(), crowns("in-tray"))];
    for _course in 0..3 {
        let mut further = Vec::new();
        for (here, dishes, spent) in trips {
            for lane in only(lanes.iter().filter(|(from, _)| *from == here)).1.split(", ") {
                let shop = only(shops.iter().filter(|shop| Some(shop[0]) == lane.split(' ').nth(1)));
                let toll = lane.split_once("coin").map_or(0, |(_, coin)| number_in(coin).unwrap());
                let dishes = [dishes.as_slice(), &[shop[1]]].concat();
                further.push((shop[0], dishes, spent + toll + number_in(shop[2]).unwrap()));
            }
        }
        trips = further;
    }
    trips.retain(|trip| trip.2 == crowns("treasury"));
    assert!(trips.len() >= 4, "the sum alone should not be enough");
    let offends = |dish: &&str| ["garlic", "Maureen", "Dennis"].iter().any(|it| dish.contains(it));
    let (_, dinner, _) = only(trips.into_iter().filter(|trip| !trip.1.iter().any(offends)));
    case.assert_opens(2, dinner.iter().map(|dish| dish.split(',').next().unwrap()).collect::<Vec<_>>());
}

#[test]
fn one_seating_suits_every_guest() {
    let case = case();
    let seats = case.pictured("chairs");
    case.assert_says("protocol", "between two guests who each have more medals");
    case.assert_says("protocol", "under antlers only at the very end");
    case.assert_says("enemy", "Ambassador. Must have the same sort of cup as the Interpreter");
    case.assert_says("enemy", "Spy. Must have the same sort of cup as the Admiral");
    let looks = case.pictured("guests");
    let look = |guest: &str| only(looks.iter().filter(|(name, _)| name.eq_ignore_ascii_case(guest))).1;
    let wobbly = only((0..6).filter(|seat| seats[*seat].1.contains("short leg")));
    let guests = ["admiral", "ambassador", "general", "interpreter", "mother", "spy"];
    let seatings = orders(&guests).into_iter().filter(|row| {
        let seat = |guest: &str| seats[place_in(row, guest)].1;
        let cup = |guest: &str| seat(guest).rsplit(' ').next();
        let medals = |place: usize| number_in(look(row[place]));
        let snagged = |guest: &&str| look(guest).contains("spiked") && seat(guest).contains("antlers");
        let comfortable = seat("admiral").contains("leak") && seat("spy").contains("window");
        let served = cup("spy") == cup("admiral") && cup("ambassador") == cup("interpreter");
        let steady = medals(wobbly - 1).min(medals(wobbly + 1)) > medals(wobbly);
        comfortable && served && steady && !row[1..5].iter().any(snagged)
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
    let endings = |list| case.lines(list).iter().filter(|line| line.contains(" now ")).count();
    assert_eq!([endings("parcels"), endings("patrols")], [6, 0], "every ending is open to either alone");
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
fn four_well_chosen_years_leave_one_surrender_and_the_rest_agree() {
    let case = case();
    let (given, heard) = (case.table("archive"), case.table("regiment"));
    let fitting = |years: &[&str]| -> BTreeSet<Vec<&str>> {
        let gifts = orders(&["Boot", "Cheese", "Clock", "Hat", "Key", "Spoon", "Sword"]);
        let mut all: BTreeSet<_> = gifts.iter().map(|order| order[..3].to_vec()).collect();
        for year in years {
            let tried = &only(given.iter().filter(|row| row[0] == *year))[1..];
            let noises = only(heard.iter().filter(|row| row[0] == *year))[1].to_lowercase();
            let [dings, honks] = ["ding", "honk"].map(|noise| noises.matches(noise).count());
            all.retain(|gifts| {
                let placed = gifts.iter().zip(tried).filter(|(gift, given)| gift == given).count();
                placed == dings && gifts.iter().filter(|gift| tried.contains(gift)).count() == dings + honks
            });
        }
        all
    };
    let surrender = only(fitting(&given.iter().map(|row| row[0]).collect::<Vec<_>>()));
    assert_eq!(only(fitting(&["1790", "1704", "1848", "1861"])), surrender);
    case.assert_opens(5, surrender);
}
