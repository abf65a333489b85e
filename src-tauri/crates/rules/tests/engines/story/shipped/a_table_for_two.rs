//! A Table for Two, solved from its clues.

use two_keys_rules::{Role, Status};
use two_keys_tests::bots::story::answer;
use two_keys_tests::files::game_from;
use two_keys_tests::playing::Bench;

use super::solving::{EAST, NORTH, SOUTH, WEST, step};
use super::{Case, only};

fn case() -> Case {
    Case::open("a-table-for-two")
}

#[test]
fn one_cake_is_drawn_like_the_sketch() {
    let case = case();
    let figures = |id| &case.clue(id).drawing.as_ref().unwrap().root.children;
    let sketched = |cake: &[_]| figures("sketch").iter().any(|sketch| sketch.children == cake);
    let cake = only(figures("larder").iter().filter(|cake| sketched(cake.children.split_last().unwrap().1)));
    let aunt = &cake.children.last().unwrap().text;
    case.assert_opens(1, aunt);

    let fits = |details: &str| case.pictured("sketch").iter().any(|(_, sketch)| *sketch == details);
    assert_eq!(only(case.pictured("larder").into_iter().filter(|(_, details)| fits(details))).0, aunt);
}

#[test]
fn the_directions_end_at_one_door() {
    let case = case();
    let stops = [
        ("Warm bread", "Baker"),
        ("Barking", "Vet"),
        ("Coins", "Bank"),
        ("Engines", "Garage"),
        ("Grunting", "Gym"),
        ("Hammering", "Forge"),
        ("Hymns", "Church"),
        ("Playtime", "School"),
        ("(heard)", "Piano"),
        ("(smelt)", "Fish"),
        ("Snipping", "Barber"),
        ("Splashing", "Pool"),
    ];
    let mut here = case.square_of("streets", "HATCH");
    let baker = case.square_of("streets", "Baker");
    let mut heading = only([NORTH, EAST, SOUTH, WEST].into_iter().filter(|way| step(here, *way) == baker));
    for _ in case.squares("streets") {
        here = step(here, heading);
        let Some((sign, _)) = stops.iter().find(|(_, shop)| case.at("streets", here) == Some(*shop)) else { continue };
        let line = only(case.lines("directions").into_iter().filter(|line| line.contains(sign)));
        if line.contains("turn left") {
            heading = (-heading.1, heading.0);
        } else if line.contains("turn right") {
            heading = (heading.1, -heading.0);
        } else if line.contains("turn back") {
            heading = (-heading.0, -heading.1);
        }
        if line.contains("knock") {
            break;
        }
    }
    case.assert_opens(2, case.at("streets", step(here, heading)));
}

#[test]
fn each_pair_of_words_has_one_common_bridge_and_each_word_alone_has_several() {
    let case = case();
    let compounds = "firefly fireplace fireside firework firewall fireback daylong headlong lifelong sidelong \
        waterbed waterfall watermelon waterproof bedtime daytime lifetime teatime \
        sunflower sunlight sunrise sunset feedback horseback paperback setback";
    let words = |id| -> Vec<String> {
        let lines = case.lines(id).into_iter().take(3);
        lines.map(|line| line.split_once(' ').unwrap().1.trim_matches(['.', ' ']).to_lowercase()).collect()
    };
    let bridge = |(start, finish): (String, String)| {
        let after: Vec<&str> = compounds.split(' ').filter_map(|word| word.strip_prefix(&start)).collect();
        let before: Vec<&str> = compounds.split(' ').filter_map(|word| word.strip_suffix(&finish)).collect();
        assert!(after.len() > 2 && before.len() > 2);
        only(after.into_iter().filter(|word| before.contains(word)))
    };
    let password: Vec<&str> = words("starts").into_iter().zip(words("finishes")).map(bridge).collect();
    case.assert_opens(3, password.join(" "));
}

#[test]
fn the_guests_share_one_dish_and_one_drink() {
    let case = case();
    let plainly = [
        ("Haricots", "Beans on toast"),
        ("catch of the day", "Fish and chips"),
        ("two hens", "Scrambled eggs"),
        ("sausages", "Sausage and mash"),
        ("Italian disc", "Pizza"),
        ("Grapes", "Red wine"),
        ("cows", "Milk"),
        ("Oranges", "Orange juice"),
        ("Apples", "Cider"),
        ("tap", "Water"),
    ];
    let shared = |riddles, list| {
        let meant = case.lines(riddles).into_iter().map(|line| only(plainly.iter().filter(|it| line.contains(it.0))).1);
        only(meant.filter(|thing| case.lines(list).contains(&(*thing).to_owned())))
    };
    let mut bench = Bench::deal(&game_from(case.file), 0, 3);
    let halves = [(Role::A, shared("her-drinks", "his-drinks")), (Role::B, shared("his-dishes", "her-dishes"))];
    let refusals = halves.map(|(role, half)| bench.act(role, &answer(half)));
    assert!(matches!(bench.attempt.status(), Status::Won(_)), "{refusals:?}");
}
