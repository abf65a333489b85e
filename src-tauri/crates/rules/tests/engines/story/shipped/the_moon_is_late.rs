//! The Moon Is Late, solved from its clues.

use super::{Case, only};

fn case() -> Case {
    Case::open("the-moon-is-late")
}

#[test]
fn each_sign_on_the_door_is_one_letter_on_the_cushion() {
    let case = case();
    let sampler = case.pictured("sampler");
    let signs = case.described("password").lines().filter_map(|line| line.strip_prefix("- "));
    let letter = |sign: &str| only(sampler.iter().filter(|(_, drawn)| drawn.eq_ignore_ascii_case(sign))).0;
    case.assert_opens(1, signs.map(letter).collect::<String>());
}

#[test]
fn each_handle_follows_from_an_arrow_upstairs() {
    let case = case();
    let meshings = |cogs: &str| cogs.trim_end_matches(" cogs").parse::<u32>().unwrap() - 1;
    let winders = case.pictured("winders");
    let turn = |(below, row): (&str, &str)| {
        let shape = row.rsplit(' ').next().unwrap();
        let (above, winder) = only(winders.iter().filter(|(_, row)| row.contains(shape)));
        let reversed = (meshings(below) + meshings(above)) % 2 == 1;
        if winder.ends_with("anticlockwise") == reversed { "Clock" } else { "Anti" }
    };
    case.assert_opens(2, case.pictured("handles").into_iter().map(turn).collect::<Vec<_>>());
}

#[test]
fn tonights_three_wires_reach_three_switches() {
    let case = case();
    let follow = |clue, from: &str| {
        let start = format!("- {from} leads to ");
        only(case.described(clue).lines().filter_map(|line| line.strip_prefix(&start)))
    };
    case.assert_says("calendar", "Owls first, then Glow, then Tide.");
    case.assert_opens(3, ["Owls", "Glow", "Tide"].map(|plug| follow("switches", follow("plugs", plug))).concat());
}

#[test]
fn the_calls_lead_from_the_bakery_to_one_roof() {
    let case = case();
    let riddles = [
        ("bottles", "Dairy"),
        ("socks", "Laundry"),
        ("8:15", "Station"),
        ("chairs", "School"),
        ("whisper", "Library"),
        ("tie up", "Harbour"),
    ];
    let (directory, calls) = (case.table("directory"), case.lines("calls"));
    let ring = |place: &&str| {
        let number = only(directory.iter().filter(|row| row[0] == *place))[1];
        let reply = only(calls.iter().filter(|call| call.starts_with(number)));
        (!reply.contains("on our roof")).then(|| only(riddles.iter().filter(|(word, _)| reply.contains(word))).1)
    };
    case.assert_says("directory", "flour");
    let trail: Vec<&str> = std::iter::successors(Some("Bakery"), ring).take(directory.len()).collect();
    assert_eq!(trail.len(), 5);
    assert_eq!(calls.iter().filter(|call| call.contains("on our roof")).count(), 3, "no skipping to the end");
    case.assert_opens(4, trail.last());
}
