//! The Alchemist's Vault, solved from its clues.

use std::collections::{BTreeSet, HashMap};

use super::solving::{EAST, SOUTH, Square, orders, place_in, square_name, step};
use super::{Case, only};

fn case() -> Case {
    Case::open("alchemists-vault")
}

#[test]
fn each_sign_is_one_jar_upright_or_upset() {
    let case = case();
    let upset = |sign: &str| sign.replace(" up ", " down ").replace("above", "^").replace("below", "above");
    let jars = case.pictured("shelf");
    let signs = case.described("lintel").lines().filter_map(|line| Some(line.split_once(". ")?.1.to_lowercase()));
    let letters = signs.map(|sign| {
        only(jars.iter().filter_map(|(name, upright)| match &sign {
            sign if sign == upright => name.chars().next(),
            sign if *sign == upset(upright).replace('^', "below") => name.chars().last(),
            _ => None,
        }))
    });
    case.assert_opens(1, letters.collect::<String>());
}

#[test]
fn one_order_of_reagents_turns_black_to_blue() {
    let case = case();
    let window = case.lines("window").join(" ");
    let glass: Vec<&str> = window.split([' ', ',', '.']).collect();
    let colour = |beast: &str| only(glass.windows(2).filter(|pair| pair[1].eq_ignore_ascii_case(beast)))[0];
    let mut changes: HashMap<(String, &str), &str> =
        case.table("day-book").iter().map(|row| ((row[0].to_lowercase(), row[1]), row[2])).collect();
    for line in &case.lines("night-book")[..3] {
        let names: Vec<&str> =
            line.split([' ', ',', '.']).filter(|word| word.len() > 1 && word.starts_with(char::is_uppercase)).collect();
        changes.extend(names[1..].chunks(2).map(|pair| ((names[0].to_lowercase(), colour(pair[0])), colour(pair[1]))));
    }
    case.assert_says("day-book", "Starts black");
    case.assert_says("night-book", "the Stag stands in the glass");
    let brew = |order: &Vec<&str>| {
        order.iter().try_fold("black", |now, reagent| changes.get(&((*reagent).to_owned(), now)).copied())
    };
    let recipes = orders(&["ash", "dew", "honey", "salt", "soot", "vinegar"]);
    case.assert_opens(2, only(recipes.iter().filter(|order| brew(order) == Some(colour("Stag")))));
}

#[test]
fn one_set_of_weights_levels_the_unequal_arms() {
    let case = case();
    let pulls = |id, order: &[&str]| -> Vec<usize> {
        let arms = [("two notches", 2), ("four notches", 4)];
        let (_, arm) = only(arms.into_iter().filter(|(words, _)| case.described(id).contains(words)));
        let ounces = |load: &str| load.split(" and ").map(|charm| place_in(order, charm) + 1).sum::<usize>();
        case.pictured(id).into_iter().map(|(_, load)| arm * ounces(load)).collect()
    };
    let weights = orders(&["bell", "egg", "fish", "key", "pear", "skull"]);
    case.assert_opens(3, only(weights.iter().filter(|order| pulls("day-pan", order) == pulls("night-pan", order))));
}

#[test]
fn the_strokes_that_differ_make_four_digits() {
    let case = case();
    let strokes = ["top", "upper right", "lower right", "bottom", "lower left", "upper left", "middle"];
    // Seven-segment digits, with a bit for each stroke above, lowest first.
    let digits = [0x3f, 0x06, 0x5b, 0x4f, 0x66, 0x6d, 0x7d, 0x07, 0x7f, 0x6f];
    let inked = |id, pane| -> u8 {
        let (_, list) = only(case.pictured(id).into_iter().filter(|(name, _)| *name == pane));
        list.split(", ").map(|stroke| 1 << place_in(&strokes, stroke)).sum()
    };
    case.assert_says("year", "starts when the leaves fall");
    let year = [("Autumn", "Ripe apples"), ("Winter", "Icicles"), ("Spring", "First lambs"), ("Summer", "Haymaking")];
    let number = year.map(|(day, night)| {
        let left = inked("day-ink", day) ^ inked("night-ink", night);
        digits.iter().position(|digit| *digit == left).unwrap().to_string()
    });
    case.assert_opens(4, number.concat());
}

#[test]
fn turning_one_mirror_and_no_other_lights_the_lens() {
    let case = case();
    case.assert_says("day-mirrors", "left, along row 4");
    case.assert_says("night-mirrors", "right-hand wall, at the end of row 1");
    let mirror = |square| Some(format!("{}{}", case.at("day-mirrors", square)?, case.at("night-mirrors", square)?));
    let lights_the_lens = |turned: &Square| {
        let (mut here, mut heading) = ((3, 0), EAST);
        while let Some(glass) = mirror(here) {
            if glass.contains(['/', '\\']) {
                let rises = glass.contains('/') != (here == *turned);
                heading = if rises { (-heading.1, -heading.0) } else { (heading.1, heading.0) };
            }
            here = step(here, heading);
        }
        here == (0, 6)
    };
    case.assert_opens(5, square_name(only(case.squares("day-mirrors").into_iter().filter(lights_the_lens))));
}

#[test]
fn the_six_words_fit_the_tray_one_way() {
    let case = case();
    let slots = case.lines("tray").into_iter().map(|clue| {
        let way = if clue.contains("Down") { SOUTH } else { EAST };
        let start = case.square_of("tray", &clue.replace(|it: char| !it.is_ascii_digit(), ""));
        let rest = case.ray("tray", start, way).into_iter().take_while(|square| case.at("tray", *square) != Some("#"));
        [start].into_iter().chain(rest).collect::<Vec<_>>()
    });
    let slots: Vec<Vec<Square>> = slots.collect();
    let open_squares = slots.iter().flatten().collect::<BTreeSet<_>>().len();
    let fill = |words: Vec<&str>| {
        let placed = || slots.iter().zip(&words);
        let letters: BTreeSet<(Square, char)> =
            placed().flat_map(|(slot, word)| slot.iter().copied().zip(word.chars())).collect();
        (placed().all(|(slot, word)| slot.len() == word.len()) && letters.len() == open_squares).then_some(letters)
    };
    let tray = only(orders(&["LEAD", "RULES", "SOLE", "SWALLOW", "CROW", "IRIS"]).into_iter().filter_map(fill));
    let slip = case.lines("slip").join(" ");
    let names = slip.split([' ', ',', '.']).filter(|name| !name.is_empty());
    let password = names.map(|name| only(tray.iter().filter(|(square, _)| *square == case.square_of("tray", name))).1);
    case.assert_opens(6, password.collect::<String>());
}
