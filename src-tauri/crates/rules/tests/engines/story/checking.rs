//! What `check` says about a story, and the forms of a file that all mean the same.

use two_keys_rules::load::{Severity, load};
use two_keys_tests::bots::story::content;
use two_keys_tests::files::{game_from, only_problem};
use two_keys_tests::playing::Bench;
use two_keys_tests::sample_story::*;

/// After this edit there is one diagnostic, on a line that holds `line`.
#[track_caller]
fn assert_reports(severity: Severity, (from, to): (&str, &str), line: &str, says: &str) {
    assert_eq!(only_problem(&edited(from, to), line, says).severity, severity);
}

#[test]
fn the_fixture_is_clean_and_finds_its_keys_on_chapter_or_lock() {
    assert_eq!(load(FILE.as_bytes()).diagnostics, []);
    let story = content(FILE);
    let rewards: Vec<_> =
        story.chapters.iter().map(|it| (it.key_name.as_deref().unwrap(), &*it.success_text)).collect();
    assert_eq!(rewards[..3], [("Word Key", "Firstfinding"), ("Hour Key", "Secondfinding"), ("Chapter 3 Key", "")]);
}

#[test]
fn a_file_as_people_save_it_gives_the_same_story() {
    let utf16: Vec<u8> = format!("\u{feff}{FILE}").encode_utf16().flat_map(u16::to_le_bytes).collect();
    let texts = [
        format!("\u{feff}---\n{FILE}").replace('\n', "\r\n"),
        FILE.replace("inputType: text", "InputType: TEXT")
            .replace("type: log", "type: Log")
            .replace("      A:", "      a:"),
        edited("answers: [tern]", "answers: TERN").replace("type: accusation", "type: Accusation"),
        edited("[2105, 905]", "[\"2105\", '905']").replace("[007]", "[\"007\"]"),
        FILE.replace("  successEnding", "successEnding").replace("  failE", "failE").replace("  reveal", "reveal"),
    ];
    let snapshot = |bytes: &[u8]| serde_json::to_value(load(bytes).game.unwrap().snapshot()).unwrap();
    for bytes in texts.map(String::into_bytes).into_iter().chain([utf16]) {
        assert_eq!(snapshot(&bytes), snapshot(FILE.as_bytes()));
    }
}

#[test]
fn a_label_cut_at_its_comma_is_shown_whole() {
    let edit = ("\"By boat, after dark\"", "By boat, after dark");
    assert_reports(Severity::Warning, edit, "By boat", "comma");
    assert!(shows(&Bench::deal(&game_from(&edited(edit.0, edit.1)), 0, FINALE), "By boat, after dark"));
}

#[test]
fn a_lock_that_cannot_be_opened_is_an_error() {
    for (edit, line, says) in [
        (("answers: [tern]", "answers: [turn]"), "[turn]", "Did you mean `tern`?"),
        (("answer: boat", "answer: sledge"), "sledge", "Use one of: rope, boat."),
        (("answers: [Lantern]", "answers: [\"?!\"]"), "?!", "Nothing can match"),
        (("      answers: [Lantern]\n", ""), "id: first", "`answers` is missing"),
        (("      prompt: What is missing?\n", ""), "id: first", "`prompt` is missing"),
        (("inputType: dial", "inputType: dail"), "dail", "Did you mean `dial`?"),
        (("[soup, pie, tea]", "[soup, pie, pie]"), "pie, pie", "not an order of all"),
        (("[w, 2]", "[w]"), "[w]", "2 dials"),
        (("[w, 2]", "[w, 9]"), "[w, 9]", "Dial 2 has no position `9`"),
        (("[1, 2, 3]", "[1, 2, 2]"), "[1, 2, 2]", "same position twice"),
        (("needs: [a1, b1]", "needs: [a1, b2]"), "needs", "No clue up to this point"),
        (("needs: [a1, b1]", "needs: [a1, b11]"), "needs", "Did you mean `b1`?"),
        (("id: b2", "id: A1"), "id: A1", "Duplicate id"),
        (("id: skua", "id: gull"), "A skua", "Duplicate id"),
        (("id: code", "id: text"), "id: text", "Duplicate id"),
        (("id: code", "id: finale"), "id: finale", "belongs to the finale"),
        ((", body: Badger", ""), "id: b4", "shows nothing"),
    ] {
        assert_reports(Severity::Error, edit, line, says);
    }
}

#[test]
fn a_lock_that_gives_itself_away_is_a_warning() {
    for (edit, line, says) in [
        (("needs: [a1, b1]", "needs: [b1]"), "needs", "belongs to role B"),
        (("title: Words", "title: The Lantern's Tale"), "Tale", "stands in the title"),
        (("Something is", "The **lantern** is"), "narrative", "stands in the narrative"),
        (("prompt: When?", "prompt: Was it 21:05?"), "Was it", "stands in the prompt"),
        (("keyName: Word Key", "keyName: Lantern Key"), "keyName", "the key's name"),
        (("prompt: Which bird?", "prompt: Was it a tern?"), "Was it", "stands in the prompt"),
        (("after dark", "after dark, with muffled oars"), "muffled", "much longer"),
        (("[soup, pie, tea]", "[tea, soup, pie]"), "label: Tea", "Shuffle them"),
        (("[w, 2]", "[n, 1]"), "[n, 1]", "start on the answer"),
        (("      B: [{ id: b4, title: Right, body: Badger }]\n", ""), "id: a4", "Role B gets no clue"),
        (("inputType: split", "inputType: split\n      answers: [x]"), "[x]", "means nothing"),
    ] {
        assert_reports(Severity::Warning, edit, line, says);
    }
}

#[test]
fn part_of_a_word_or_a_list_of_the_options_gives_nothing_away() {
    let file = edited("title: Words", "title: Lanternfish").replace("Which bird?", "A gull, a tern or a skua?");
    assert_eq!(load(file.as_bytes()).diagnostics, []);
}

#[test]
fn markdown_that_would_not_show_as_typed_is_reported_on_its_line() {
    let narrative = "Something is missing, {B}.";
    for (text, says) in [
        ("![map](map.png)", "image is not shown"),
        ("Multiply [3](4).", "for a link"),
        (r"Try \\server.", "backslash"),
        (r"Look in C:\files\*.txt.", "backslash"),
        ("The word is _ight_.", "underscores"),
        ("| a | b |\n      |---|---|\n      | 1 | 2 | 3 |", "more cells"),
    ] {
        let block = format!("|\n      First line.\n\n      {text}");
        assert_reports(Severity::Warning, (narrative, &block), text.lines().last().unwrap(), says);
    }
    assert_reports(Severity::Warning, ("[Nudgeword,", "[\"![](a.png)\","), "a.png", "image");
    for deep in [">".repeat(2000), "- ".repeat(40) + "x", "*".repeat(200) + "x" + &"*".repeat(200)] {
        assert_reports(
            Severity::Error,
            ("title: Every Lock", &format!("title: T\nintro: \"{deep}\"")),
            "intro",
            "limit of 32",
        );
    }
    let fine = "\"2*3*4, _A__E_, _two words_, `[a](b)` and 1~3\"";
    assert_eq!(load(edited(narrative, fine).as_bytes()).diagnostics, []);
}
