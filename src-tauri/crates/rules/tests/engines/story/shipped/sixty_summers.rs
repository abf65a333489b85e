//! Sixty Summers, solved from what its players are shown.

use two_keys_rules::story::Move;
use two_keys_rules::{Role, Status};
use two_keys_tests::files::game_from;
use two_keys_tests::playing::{Bench, names};

use super::solving::orders;
use super::{Case, only};

/// A stage (from 1), as it opens.
fn deal(stage: usize) -> Bench {
    Bench::deal(&game_from(Case::open("sixty-summers").file), 0, stage - 1)
}

fn play(bench: &mut Bench, moves: &str) {
    for text in moves.split_whitespace() {
        let step: Move = text.parse().unwrap();
        bench.act(step.role, &step.action()).unwrap();
    }
}

/// What a role is shown, in lower case and without Markdown's stars.
fn screen(bench: &Bench, role: Role) -> String {
    bench.attempt.view(role, &names()).to_string().replace('*', "").to_lowercase()
}

fn after<'a>(text: &'a str, words: &str) -> &'a str {
    text.split_once(words).unwrap_or_else(|| panic!("{words:?} is not shown")).1
}

fn number_after(text: &str, words: &str) -> i32 {
    let mut runs = after(text, words).split(|letter: char| !letter.is_ascii_digit());
    runs.find_map(|digits| digits.parse().ok()).unwrap()
}

/// The moves for each way to grow these trees into steps that end at the plot that 2026 names.
fn staircases(bench: &mut Bench, trees: &[&str]) -> Vec<String> {
    const RICH: usize = 2;
    play(bench, "A:muck=barrow");
    let soils = [1, 2, 3, 4, 5, 6].map(|plot| {
        play(bench, &format!("B:prod{plot}"));
        let shown = screen(bench, Role::B);
        only((0..3).filter(|soil| shown.contains(["\"wet", "\"stony", "\"rich"][*soil])))
    });
    let labels = screen(bench, Role::A);
    assert!(labels.contains("| tree | wet | stony | rich |"));
    let height = |tree: &str, soil: usize| {
        let size = after(&labels, &format!("| {tree}")).split('|').nth(soil + 1).unwrap().trim();
        ["dies", "low", "middling", "tall"].iter().position(|it| *it == size).unwrap()
    };
    let top = number_after(&screen(bench, Role::B), "above plot ");
    let mut ways = Vec::new();
    for order in orders(trees) {
        for heading in [1, -1] {
            let steps: Vec<(usize, (&str, i32))> =
                (1..=trees.len()).rev().zip(order.iter().copied().zip((0..).map(|n| top + heading * n))).collect();
            for (muck, saw) in (1..=6).flat_map(|muck| trees.iter().chain(&["none"]).map(move |saw| (muck, *saw))) {
                let fits = |&(wanted, (tree, plot)): &(usize, (&str, i32))| {
                    let soil = usize::try_from(plot - 1).ok().and_then(|index| soils.get(index));
                    let grown = soil.map(|soil| height(tree, if plot == muck { RICH } else { *soil }));
                    grown == Some(wanted + usize::from(tree == saw))
                };
                if steps.iter().all(fits) {
                    let planting: Vec<_> = steps.iter().map(|(_, (tree, plot))| format!("A:{tree}={plot}")).collect();
                    ways.push(format!("{} A:muck={muck} B:saw={saw} B:climb", planting.join(" ")));
                }
            }
        }
    }
    ways.dedup();
    ways
}

#[test]
fn two_climbs_win_the_trees_for_the_one_way_over_the_wall() {
    let mut bench = deal(1);
    let to_the_twig = only(staircases(&mut bench, &["yew"]));
    // The knife comes out only after the first climb, which needs no lopping.
    play(&mut bench, &to_the_twig.replace("B:saw=none", ""));
    // The step up to the pear can stand on either side.
    let to_the_pear = staircases(&mut bench, &["yew", "willow"]);
    assert_eq!(to_the_pear.len(), 2);
    play(&mut bench, &to_the_pear[0]);
    let over = only(staircases(&mut bench, &["yew", "willow", "pear"]));
    play(&mut bench, &over);
    assert!(matches!(bench.attempt.status(), Status::Won(_)));
}

#[test]
fn one_load_levels_each_notch_in_both_years() {
    let mut bench = deal(3);
    for (notch, things) in [
        ("first notch.", ["iron", "gnome", "salt", "boot"]),
        ("second notch.", ["gnome", "salt", "cake", "boot"]),
        ("third notch.", ["gnome", "cake", "boot", "fern"]),
    ] {
        play(&mut bench, &things.map(|thing| format!("A:{thing}=on")).join(" "));
        let [then, now] = Role::BOTH.map(|role| screen(&bench, role));
        let weights = things.map(|thing| {
            let (label, aged) = match thing {
                "iron" => ("flat iron,", "lump of rust"),
                "gnome" => ("gnome,", "loss of his head"),
                "salt" => ("salt lick,", "white stain"),
                "cake" => ("rock cake,", "perfect condition"),
                "boot" => ("boot,", "with newt"),
                _ => ("small fern,", "magnificent fern"),
            };
            (number_after(&then, label), number_after(&now, aged))
        });
        let gate = (number_after(&then, notch), number_after(&now, notch));
        let tortoise = number_after(&now, "tray. gladstone is");
        let bag = number_after(&now, "her handbag is");
        let mut ways = Vec::new();
        for bits in 0..16 {
            let is_on = |index: usize| bits >> index & 1 == 1;
            let load =
                (0..4).filter(|it| is_on(*it)).fold((0, 0), |sum, it| (sum.0 + weights[it].0, sum.1 + weights[it].1));
            for (seat, sitting) in [("bank", 0), ("gate", -tortoise), ("tray", tortoise)] {
                for (hook, hanging) in [("arm", 0), ("gate", -bag), ("tray", bag)] {
                    if (load.0 + sitting, load.1 + sitting + hanging) == gate {
                        let off: Vec<_> =
                            (0..4).filter(|it| !is_on(*it)).map(|it| format!("A:{}=off", things[it])).collect();
                        ways.push(format!("{} B:pet={seat} B:bag={hook}", off.join(" ")));
                    }
                }
            }
        }
        play(&mut bench, &format!("{} A:rope=pulled B:chain=pulled", only(ways)));
    }
    assert!(matches!(bench.attempt.status(), Status::Won(_)));
}
