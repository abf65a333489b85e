//! What `check` says about a sync file.

use two_keys_rules::load::Severity::{Error, Warning};
use two_keys_tests::files::{edited, only_problem, starter};

use super::rig::every_type;

#[test]
fn each_slip_in_a_round_is_named_where_it_stands() {
    let slips = [
        ("Plumb Key\n    ask: 1", "Plumb Key\n    ask: 3", Error, "only 1 to ask"),
        ("bar: 0.6", "bar: 60", Error, "at most 1"),
        ("type: spectrum", "type: spectre", Error, "`spectrum`"),
        ("id: leanings", "id: warm-up # again", Error, "Duplicate id"),
        ("skating, ends: [Peril, Poetry]", "skating", Error, "needs `ends`"),
        ("[Peril, Poetry]", "[Peril, Poetry, Prose]", Error, "at most 2"),
        ("[Otter, Owl, Goat]", "[Otter]", Error, "at least 2"),
        ("[Otter, Owl, Goat]", "[Otter, Owl, Otter]", Error, "Duplicate entry"),
        ("[Otter, Owl, Goat]", "[£500, £1,000]", Warning, "`£1,000` as two items"),
        ("[Otter, Owl, Goat]", "[1,5 km, 3 km]", Warning, "`1,5 km` as two items"),
        ("[Otter, Owl, Goat]", "[Whitby, in the rain]", Warning, "`Whitby, in the rain` as two items"),
        ("[Otter, Owl, Goat]", "[Yes, please, No]", Warning, "`Yes, please` as two items"),
        ("Pick our mascot.", "Pick a mascot for {subject}.", Error, "nobody in a match round"),
        ("on toast }", "on toast, items: [Jam, Beans] }", Warning, "has no `items`"),
        ("on toast }", "on toast }\n      - { text: Something to put on toast } # again", Warning, "already in"),
    ];
    for (old, new, severity, words) in slips {
        let file = edited(&starter("sync"), (old, new));
        assert_eq!(only_problem(&file, new.lines().last().unwrap(), words).severity, severity);
    }
}

#[test]
fn so_is_each_slip_in_a_round_with_clues() {
    assert_eq!(two_keys_rules::load::load(every_type().as_bytes()).diagnostics, []);
    let pool: String = (0..13).map(|at| format!("      - {{ text: Set {at}, options: [Egg, Moon] }}\n")).collect();
    let slips = [
        ("given, ends: [Put it in a drawer, Carry it everywhere]", "given", Error, "A dial prompt needs `ends`"),
        ("attic, options: [A kite, A diamond, A stingray, A necktie]", "attic", Error, "needs `options`"),
        ("maxStrokes: 5", "maxStrokes: 41", Error, "at most 40"),
        ("maxStrokes: 5", "maxStrokes: 0", Error, "at least 1"),
        ("Needle Key", "Needle Key\n    maxStrokes: 2", Warning, "Only a sketch round"),
        ("maxStrokes: 5", "ask: 13", Error, "at most 12"),
    ];
    for (old, new, severity, words) in slips {
        let file = edited(&(every_type() + &pool), (old, new));
        assert_eq!(only_problem(&file, new.lines().last().unwrap(), words).severity, severity);
    }
}

#[test]
fn commas_that_plainly_part_options_get_no_warning() {
    for list in ["[1,2,3]", "[Tea, coffee, juice]", "[Pixel, iPhone]", "[at home, in the rain]", "[\"£1,000\", £5]"] {
        let file = edited(&starter("sync"), ("[Otter, Owl, Goat]", list));
        assert_eq!(two_keys_rules::load::load(file.as_bytes()).diagnostics, [], "{list}");
    }
}
