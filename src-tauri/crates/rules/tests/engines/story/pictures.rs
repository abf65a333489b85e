//! Grids and drawings reach a screen as plain data, or not at all.

use serde_json::json;
use two_keys_rules::Role;
use two_keys_rules::load::load;
use two_keys_tests::files::game_from;
use two_keys_tests::playing::{Bench, names};
use two_keys_tests::sample_story::edited;

/// The fixture with these keys on role A's first clue.
fn with_clue(keys: &str) -> String {
    let keys = keys.replace('\n', "\n          ");
    edited(
        "[{ id: a1, title: Left, type: log, body: Aardvark }]",
        &format!("\n        - id: a1\n          title: Left\n          {keys}"),
    )
}

fn with_drawing(inside: &str) -> String {
    with_clue(&format!("description: A shape.\nsvg: |\n  <svg viewBox=\"0 0 30 20\">\n  {inside}\n  </svg>"))
}

/// The file is refused with this message, and the line that it points to.
#[track_caller]
fn refusal<'a>(file: &'a str, says: &str) -> &'a str {
    let loaded = load(file.as_bytes());
    let found = loaded.diagnostics.iter().find(|diagnostic| diagnostic.message.contains(says));
    assert!(loaded.game.is_none() && found.is_some(), "{says}: {:#?}", loaded.diagnostics);
    file.lines().nth(found.unwrap().line - 1).unwrap().trim()
}

#[test]
fn a_drawing_becomes_a_tree_and_prints_as_its_description() {
    let file = with_drawing(r#"<g transform="translate(1, 2) rotate(-9)"><text x="3">&lt;b&gt; {A}</text></g>"#);
    let bench = Bench::deal(&game_from(&file), 0, 0);
    let group = &bench.views().a["chapter"]["clues"][0]["drawing"]["root"]["children"][0];
    let text = json!({ "element": "text", "attributes": { "x": "3" }, "text": "<b> Sam", "children": [] });
    assert_eq!(group["children"], json!([text]));
    assert!(bench.attempt.print(Role::A, &names()).contains("Picture: A shape."));
}

#[test]
fn a_drawing_holds_nothing_that_runs_links_loads_or_styles() {
    for (inside, says) in [
        ("<script>alert(1)</script>", "cannot hold `<script>`"),
        ("<foreignObject/>", "cannot hold"),
        ("<image href=\"x.png\"/>", "cannot hold"),
        ("<a href=\"x\"><rect/></a>", "cannot hold"),
        ("<style>*{}</style>", "cannot hold"),
        ("<rect onclick=\"alert(1)\"/>", "attribute `onclick`"),
        ("<rect style=\"fill:red\"/>", "attribute `style`"),
        ("<rect fill=\"url(x.svg#a)\"/>", "`fill` cannot have"),
        ("<rect transform=\"url(1)\"/>", "`transform` cannot have"),
        ("<rect x=\"calc(1)\"/>", "`x` cannot have"),
        ("<rect><rect/></rect>", "cannot be nested"),
        ("<rect x=1/>", "not valid SVG"),
    ] {
        assert_eq!(refusal(&with_drawing(inside), says), inside);
    }
}

#[test]
fn a_drawing_has_a_size_a_description_and_limits() {
    refusal(&with_clue("svg: <svg viewBox='0 0 1 1'/>"), "no `description`");
    refusal(&with_clue("description: x\nsvg: <svg/>"), "`viewBox`");
    refusal(&with_clue("description: x\nsvg: <!DOCTYPE svg [<!ENTITY a 'b'>]><svg viewBox='0 0 1 1'/>"), "not valid");
    refusal(&with_drawing(&format!("{}{}", "<g>".repeat(9), "</g>".repeat(9))), "cannot be nested");
    refusal(&with_drawing(&"<g>".repeat(498)), "not valid SVG");
    refusal(&with_drawing(&format!("<g {}/>", "a='' ".repeat(41))), "limit of 40 attributes");
    refusal(&with_drawing(&"<g>".repeat(9000)), "limit of 500 tags");
}

#[test]
fn a_grid_prints_in_columns_with_its_key() {
    let grid = "grid:\n  columns: [A, B]\n  rows: [1, 2]\n  key: { x: { means: rock, shade: solid } }\n  cells: |\n    x .\n    a_b x";
    let bench = Bench::deal(&game_from(&with_clue(grid)), 0, 0);
    assert_eq!(bench.views().a["chapter"]["clues"][0]["grid"]["cells"], json!([["x", ""], ["a b", "x"]]));
    let printed = bench.attempt.print(Role::A, &names());
    assert!(printed.contains("```\n    A   B\n1:  x   .\n2:  a_b x\n```\n\n- `x` rock"), "{printed}");
}

#[test]
fn a_ragged_or_oversized_grid_is_refused_at_its_row() {
    assert_eq!(refusal(&with_clue("grid:\n  cells: |\n    a b\n    cd"), "has 1 cells"), "cd");
    refusal(&with_clue("grid: { cells: a b c d e f g h i j k l m }"), "limit of 12 columns");
    refusal(&with_clue("grid: { cells: a b, columns: [A] }"), "has 1 labels");
}
