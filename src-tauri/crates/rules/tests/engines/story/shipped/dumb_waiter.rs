//! The Dumb Waiter's accusation, solved from its clues. `check` proves the chapters, which are props.

use std::collections::BTreeSet;

use super::{Case, only};

/// Every diner and cook that fit what the given roles have seen.
fn pairs(case: &Case, kitchen: bool, attic: bool) -> Vec<(&str, &str)> {
    case.assert_says("cooks-note", "I can't reach the switches without it");
    case.assert_says("diary", "My birthday, and a cake came up");
    case.assert_says("diary", "I can't cross a room without a pair on");
    case.assert_says("diary", "Told the player next to me in the band that I have never tasted a mango. Nobody else");
    let sent = |dish| only(case.table("supper-book").into_iter().filter(|row| row[1].contains(dish)))[0];
    let (birthday, _) = (sent("Cake"), sent("mango"));
    let photo = case.described("band-photo").lines();
    let band: Vec<_> = photo.filter_map(|line| line.strip_prefix("- ")?.split_once(", ")).collect();
    let ward = case.table("ward-list");
    let mut pairs = Vec::new();
    for (seat, (diner, looks)) in band.iter().enumerate() {
        for (other, (cook, build)) in band.iter().enumerate().filter(|(other, _)| *other != seat) {
            // The kitchen has the photo and the crate, and has borrowed the spectacles.
            let seen = looks.contains("spectacles") && build.contains("short");
            // The attic's diary and ward list name nobody without the supper book and the photo.
            let pooled = only(ward.iter().filter(|row| row[0] == *diner))[1] == birthday && seat.abs_diff(other) == 1;
            if (!kitchen || seen) && (!(kitchen && attic) || pooled) {
                pairs.push((*diner, *cook));
            }
        }
    }
    pairs
}

#[test]
fn one_diner_and_one_cook_fit_and_only_the_diner_believes() {
    let case = Case::open("dumb-waiter");
    assert_eq!(only(pairs(&case, true, true)), (case.accused("diner"), case.accused("cook")));

    // The diary is private, so it is sincere. The cook sent up what a living neighbour had wished for.
    case.assert_says("diary", "If only I had known her alive");
    case.assert_says("diary", "She must read minds");
    case.assert_says("supper-book", "A mango");
    assert_eq!(case.accused("ghost"), "Only the diner");
}

#[test]
fn either_role_alone_is_left_with_three_or_more_diners_and_cooks() {
    let case = Case::open("dumb-waiter");
    for (kitchen, attic) in [(true, false), (false, true)] {
        let (diners, cooks): (BTreeSet<_>, BTreeSet<_>) = pairs(&case, kitchen, attic).into_iter().unzip();
        assert!(diners.len() >= 3 && cooks.len() >= 3, "{diners:?}, {cooks:?}");
    }
    let diary = case.lines("diary").join(" ");
    for row in case.table("ward-list") {
        assert!(!diary.contains(row[0]) && !diary.contains(row[1]), "the diary gives away {row:?}");
    }
}
