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
    let jars = [case.pictured("day-shelf"), case.pictured("shelf")].concat();
    let mut signs = [case.pictured("lintel"), case.pictured("night-lintel")].concat();
    signs.sort_unstable();
    let letters = signs.into_iter().map(|(_, sign)| {
        only(jars.iter().filter_map(|(name, upright)| match sign {
            sign if sign == *upright => name.chars().next(),
            sign if sign == upset(upright).replace('^', "below") => name.chars().last(),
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
    let arm = |id| {
        let arms = [("two notches", 2), ("four notches", 4)];
        only(arms.into_iter().filter(|(words, _)| case.described(id).contains(words))).1
    };
    case.assert_says("lever", "Ladle, which is ten ounces");
    let (day, night) = (case.table("day-loads"), case.table("night-loads"));
    let level = |order: &&Vec<&str>| {
        let weight = |thing: &str| {
            let charm = order.iter().position(|charm| charm.eq_ignore_ascii_case(thing));
            charm.map(|place| place + 1).or((thing == "Ladle").then_some(10))
        };
        let ounces = |load: &str| load.split(", ").map(weight).sum::<Option<usize>>();
        day.iter().zip(&night).all(|(day, night)| {
            let loads = ounces(day[1]).zip(ounces(night[1]));
            loads.is_none_or(|(day, night)| day * arm("day-pan") == night * arm("night-pan"))
        })
    };
    let weights = orders(&["bell", "egg", "fish", "key", "pear", "skull"]);
    case.assert_opens(3, only(weights.iter().filter(level)));
}

#[test]
fn the_strokes_that_differ_make_four_digits() {
    let case = case();
    let strokes = ["top", "upper right", "lower right", "bottom", "lower left", "upper left", "middle"];
    // Seven-segment digits, with a bit for each stroke above, lowest first.
    let digits = [0x3f, 0x06, 0x5b, 0x4f, 0x66, 0x6d, 0x7d, 0x07, 0x7f, 0x6f];
    let inked = |list: &str| -> u8 { list.split(", ").map(|stroke| 1 << place_in(&strokes, stroke)).sum() };
    let opposites = [
        ("Early", "Late"),
        ("Dry", "Wet"),
        ("Tidy", "Messy"),
        ("Cold", "Hot"),
        ("Thin", "Fat"),
        ("Shut", "Open"),
        ("Quiet", "Loud"),
        ("Short", "Tall"),
        ("Sour", "Sweet"),
        ("Few", "Many"),
    ];
    let (day, night) = (case.pictured("day-ink"), case.pictured("night-ink"));
    let figure = |pane: &usize| {
        let (label, night_ink) = only(night.iter().filter(|(label, _)| label.starts_with(&pane.to_string())));
        let (name, _) = only(opposites.iter().filter(|(_, opposite)| label.ends_with(opposite)));
        let (_, day_ink) = only(day.iter().filter(|(label, _)| label == name));
        digits.iter().position(|digit| *digit == inked(day_ink) ^ inked(night_ink))
    };
    assert!((0..10).all(|pane| figure(&pane).is_some()), "every pane makes a figure, so none stands out");
    case.assert_says("beginning", "Begin with Quiet");
    let first = night.iter().position(|(label, _)| label.ends_with("Loud"));
    let number = std::iter::successors(first, figure).skip(1).take(4).map(|digit| digit.to_string());
    case.assert_opens(4, number.collect::<String>());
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
        here == (0, 7)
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
    let meanings = [
        ("lower the head", "DUCK"),
        ("go in front", "LEAD"),
        ("out of bed", "ROSE"),
        ("every game", "RULES"),
        ("close a letter", "SEAL"),
        ("part of a boot", "SOLE"),
        ("longing", "PINE"),
        ("physic", "SWALLOW"),
        ("find fault", "CARP"),
        ("boast", "CROW"),
        ("Quick", "SWIFT"),
        ("part of the face", "IRIS"),
    ];
    let lines = [case.lines("meanings"), case.lines("more-meanings")].concat();
    let words: Vec<&str> = lines.iter().map(|line| only(meanings.iter().filter(|it| line.contains(it.0))).1).collect();
    let mut trays: Vec<BTreeSet<(Square, char)>> = vec![BTreeSet::new()];
    for slot in &slots {
        let mut fuller = Vec::new();
        for tray in &trays {
            for word in words.iter().filter(|word| word.len() == slot.len()) {
                let mut letters = tray.clone();
                letters.extend(slot.iter().copied().zip(word.chars()));
                if letters.iter().map(|(square, _)| square).collect::<BTreeSet<_>>().len() == letters.len() {
                    fuller.push(letters);
                }
            }
        }
        trays = fuller;
    }
    let tray = only(trays);
    let slip = case.lines("slip").join(" ");
    let names = slip.split([' ', ',', '.']).filter(|name| !name.is_empty());
    let password = names.map(|name| only(tray.iter().filter(|(square, _)| *square == case.square_of("tray", name))).1);
    case.assert_opens(6, password.collect::<String>());
}
