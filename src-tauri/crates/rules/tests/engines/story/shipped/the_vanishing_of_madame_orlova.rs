//! The Vanishing of Madame Orlova, solved from what its players are shown.

use std::cmp::Ordering;
use std::ops::RangeInclusive;

use two_keys_rules::story::Move;
use two_keys_rules::{Game, Role, Status};
use two_keys_tests::files::game_from;
use two_keys_tests::playing::{Bench, names};

use super::{Case, only};

fn case() -> Case {
    Case::open("the-vanishing-of-madame-orlova")
}

/// A stage (from 1), after some moves.
fn after(game: &Game, stage: usize, moves: &str) -> Bench {
    let mut bench = Bench::deal(game, 0, stage - 1);
    for text in moves.split_whitespace() {
        let step: Move = text.parse().unwrap();
        bench.act(step.role, &step.action()).unwrap();
    }
    bench
}

/// Both screens of the chapter in play.
fn screens(bench: &Bench) -> String {
    Role::BOTH.map(|role| bench.attempt.view(role, &names())["chapter"].to_string()).concat()
}

fn numbers(text: &str) -> Vec<i32> {
    text.split(|letter: char| !letter.is_ascii_digit()).filter_map(|digits| digits.parse().ok()).collect()
}

fn between<'a>(text: &'a str, start: &str, end: &str) -> &'a str {
    text.split_once(start).unwrap().1.split_once(end).unwrap().0
}

/// The one weight for the Pig that agrees with how the trap tips.
fn pig(game: &Game) -> i32 {
    // `excess` is by how much the trap's load beats the cradle's before any iron, given the unknown weight.
    let weigh = |moves: &str, excess: &dyn Fn(i32) -> i32| {
        let readings = (0..8).map(|bits| {
            let irons = [(1, "ten", 10), (2, "fifteen", 15), (4, "thirty", 30)];
            let irons = irons.into_iter().filter(|iron| bits & iron.0 != 0);
            let loading: Vec<String> = irons.clone().map(|iron| format!("B:{}=on", iron.1)).collect();
            let shown = screens(&after(game, 2, &format!("{moves} {}", loading.join(" "))));
            let tilts =
                [("has risen", Ordering::Less), ("is dead level", Ordering::Equal), ("has sunk", Ordering::Greater)];
            (irons.map(|iron| iron.2).sum(), only(tilts.into_iter().filter(|tilt| shown.contains(tilt.0))).1)
        });
        let readings: Vec<(i32, Ordering)> = readings.collect();
        only((0..300).filter(|weight| readings.iter().all(|(iron, tilt)| excess(*weight).cmp(iron) == *tilt)))
    };
    let admiral = weigh("A:seal=on", &|admiral| admiral);
    let anvil = weigh("A:anvil=on A:seal=on A:admiral", &|anvil| anvil - admiral);
    weigh("A:anvil=on A:seal=on B:pig=on", &|pig| anvil + admiral - pig)
}

/// The one setting of the pegs that obeys both chalkboards, and the minute in which it drops the trap.
fn timing(case: &Case, game: &Game) -> (String, i32) {
    case.assert_says("upper-cues", "right up to the minute of the flash, but not in it");
    case.assert_says("upper-cues", "smoke to hide it AND thunder to drown it");
    case.assert_says("lower-cues", "Light me in the smoke's last minute");
    case.assert_says("lower-cues", "Thunder gives me the shakes. Never both at once");
    case.assert_says("lower-cues", "first minute would not hide a mouse");
    let flash = numbers(between(case.described("barrel-top"), "riveted", "."))[0];
    let settings = |peg: &str, cue: &str| -> Vec<(String, RangeInclusive<i32>)> {
        let setting = |hole| {
            let step = format!("{peg}={hole}");
            let minutes = numbers(between(&screens(&after(game, 4, &step)), cue, "."));
            (step, minutes[0]..=minutes[minutes.len() - 1])
        };
        (1..=6).map(setting).collect()
    };
    let (lanterns, smokes) = (settings("A:brass", "Lantern: "), settings("B:iron", "Smoke: "));
    let (thunders, traps) = (settings("B:oak", "Thunder: "), settings("A:bone", "Trap: "));
    let mut fits = Vec::new();
    for (brass, lantern) in lanterns.iter().filter(|it| it.1.end() + 1 == flash) {
        for (iron, smoke) in smokes.iter().filter(|it| it.1.end() == lantern.start()) {
            for (oak, thunder) in thunders.iter().filter(|it| !it.1.clone().any(|minute| lantern.contains(&minute))) {
                for (bone, trap) in &traps {
                    let fall = trap.start();
                    if smoke.contains(fall) && fall != smoke.start() && thunder.contains(fall) {
                        fits.push((format!("{brass} {iron} {oak} {bone}"), *fall));
                    }
                }
            }
        }
    }
    only(fits)
}

#[test]
fn the_scales_allow_one_weight_for_the_pig() {
    let case = case();
    let pig = pig(&game_from(case.file));
    case.assert_opens(2, [pig / 100, pig / 10 % 10, pig % 10].map(|digit| digit.to_string()));
}

#[test]
fn one_setting_of_the_pegs_runs_the_act() {
    let case = case();
    let game = game_from(case.file);
    let bench = after(&game, 4, &format!("{} A:clutch=in B:crank=turning", timing(&case, &game).0));
    assert!(matches!(bench.attempt.status(), Status::Won(_)));
}

#[test]
fn one_rider_has_the_weight_and_no_alibi() {
    let case = case();
    let game = game_from(case.file);
    case.assert_says("band", "she walks on at the first note");
    let costume = numbers(&only(case.lines("gauges").into_iter().filter(|line| line.contains("basket"))))[0];
    let (rider, fall) = (pig(&game) - costume, timing(&case, &game).1);
    let (band, notebook) = (case.lines("band"), case.lines("notebook").join(" "));
    let is_free = |name: &&str| {
        let tune = between(&notebook, &format!("{} (", name.rsplit(' ').next().unwrap()), ")");
        numbers(only(band.iter().filter(|line| line.contains(tune))))[0] > fall
    };
    let book = case.table("flying-book");
    let light_enough = book.iter().filter(|row| numbers(row[1]) == [rider]).map(|row| row[0]);
    assert_eq!(only(light_enough.filter(is_free)), case.accused("rider"));
}

#[test]
fn one_box_matches_the_eyepiece_through_the_glasses() {
    let case = case();
    let game = game_from(case.file);
    case.assert_says("glass-note", "Each glass swaps left for right");
    let mirrors = screens(&after(&game, 3, "A:m B:f B:g B:k B:g A:n A:d"));
    assert!(case.file.contains("touching every glass but one"));
    let touched = mirrors.matches(" slants ").count() - 1;
    let shown = screens(&after(&game, 6, "A:lights=up"));
    let mut sides = [between(&shown, "A gilt ", " is on its left"), between(&shown, "its left and a ", " on its")];
    sides.rotate_left(touched % 2);
    let seat = only((1..=6).filter(|seat| shown.contains(&format!("{}, box {seat}, {}", sides[0], sides[1]))));
    let sitter = between(&case.clue("notebook").body, &format!("{seat}. "), ",").to_lowercase();
    assert_eq!(format!("The {sitter}"), case.accused("seat"));
}

#[test]
fn one_piece_of_scenery_is_heavy_by_madame() {
    let case = case();
    let madame = numbers(only(case.table("flying-book").into_iter().filter(|row| row[0] == "Madame Orlova"))[1])[0];
    let bill = case.lines("scenery");
    let lines = between(case.file, "creak, and settle: ", ".").split(", ").zip(case.lines("gauges"));
    let heavy = lines.filter(|(piece, gauge)| {
        numbers(gauge)[1] - numbers(only(bill.iter().filter(|line| line.starts_with(piece))))[0] >= madame
    });
    assert_eq!(format!("In the {}", only(heavy).0), case.accused("now"));
}
