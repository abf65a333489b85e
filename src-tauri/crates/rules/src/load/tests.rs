//! The loader, tried on a small format that uses every kind of value.

use std::collections::BTreeMap;

use proptest::prelude::*;
use proptest::test_runner::RngSeed;
use schemars::JsonSchema;
use serde::Deserialize;

use super::pipeline::{from_yaml, load_with};
use super::shape::Shapes;
use super::*;
use crate::path;

#[derive(Debug, PartialEq, Deserialize, JsonSchema)]
#[serde(rename_all = "camelCase")]
struct Sample {
    title: String,
    /// From 1 to 9.
    #[schemars(range(min = 1, max = 9))]
    time_limit: Option<u8>,
    #[serde(default)]
    answers: Vec<String>,
    #[serde(default)]
    options: Vec<Choice>,
    #[serde(default)]
    coins: BTreeMap<u32, u32>,
    #[serde(default)]
    rules: Vec<Rule>,
    #[serde(default)]
    moves: Vec<Move>,
    map: Option<String>,
}

#[derive(Debug, PartialEq, Deserialize, JsonSchema)]
struct Choice {
    id: String,
    label: String,
}

#[derive(Debug, PartialEq, Deserialize, JsonSchema)]
#[serde(rename_all = "camelCase")]
enum Rule {
    Always,
    Wires(u8),
    Not(Box<Rule>),
}

#[derive(Debug, PartialEq, Deserialize, JsonSchema)]
#[serde(tag = "type", rename_all = "camelCase")]
enum Move {
    Tap,
    Cut { index: u8 },
    Pick(Choice),
}

fn read_with(bytes: &[u8], check: impl FnOnce(&Sample, &mut Report)) -> (Option<Sample>, Vec<String>) {
    let schema = schemars::generate::SchemaSettings::draft07().into_generator().into_root_schema_for::<Sample>();
    let mut sample = None;
    let loaded = load_with(bytes, &mut |_| Err(crate::MediaProblem::Missing), |root, report| {
        sample = from_yaml(&conform::conform(root, &Shapes::new(schema.as_value()), report), report);
        check(sample.as_ref().expect("stand-ins always fit"), report);
        None
    });
    let line = |d: &Diagnostic| format!("{}:{} {:?} {} {}", d.line, d.column, d.severity, d.message, d.fix);
    (sample, Loaded::from(loaded).diagnostics.iter().map(line).collect())
}

fn clean(bytes: impl AsRef<[u8]>) -> Sample {
    let (sample, problems) = read_with(bytes.as_ref(), |_, _| {});
    assert_eq!(problems, [""; 0]);
    sample.unwrap()
}

fn problems(bytes: impl AsRef<[u8]>) -> Vec<String> {
    read_with(bytes.as_ref(), |_, _| {}).1
}

#[track_caller]
fn assert_one_problem(bytes: impl AsRef<[u8]>, start: &str, words: &str) {
    let problems = problems(bytes);
    assert!(matches!(&problems[..], [only] if only.starts_with(start) && only.contains(words)), "{problems:#?}");
}

const CLEAN: &str = "title: Café 🗝\ntimeLimit: 3\nrules: [always, {not: {wires: 2}}]\ncoins: {5: 1}\nmap: |\n  #.\n  .#\n\
    moves: [{type: tap}, {type: cut, index: 1}, {type: pick, id: a, label: b}]\n";

#[test]
fn files_as_people_save_them_read_the_same() {
    let utf16 = |text: &str, order: fn(u16) -> [u8; 2]| text.encode_utf16().flat_map(order).collect::<Vec<_>>();
    let marked = format!("\u{feff}{}", CLEAN.replace('\n', "\r\n"));
    let variants = [
        marked.clone().into_bytes(),
        utf16(&marked, u16::to_le_bytes),
        utf16(&marked, u16::to_be_bytes),
        format!("\u{feff}{marked}").into_bytes(),
        CLEAN.replace('\n', "\r").into_bytes(),
        format!("---\n{CLEAN}---\n").into_bytes(),
        CLEAN.replace("always", "ALWAYS").replace("type: cut", "Type: Cut").replace("timeLimit", "time_limit").into(),
        CLEAN.replace(": 3", ": \"3\"").replace("{5:", "{'5':").into_bytes(),
    ];
    for variant in variants {
        assert_eq!(clean(variant), clean(CLEAN));
    }
    assert_eq!(clean(CLEAN).rules, [Rule::Always, Rule::Not(Box::new(Rule::Wires(2)))]);
}

#[test]
fn text_is_kept_as_typed() {
    let sample = clean("title: 1.50\nanswers: [1106, 007, no, null, 0x1F, 1e3, {A}]");
    assert_eq!(sample.title, "1.50");
    assert_eq!(clean("title: \u{fffd}").title, "\u{fffd}");
    assert_eq!(sample.answers, ["1106", "007", "no", "null", "0x1F", "1e3", "{A}"]);
}

#[test]
fn a_label_cut_at_its_commas_is_rejoined_with_a_warning() {
    let file = "title: é🗝\noptions:\n  - { label: tea, toast, 1,000 eggs, id: x }";
    assert_eq!(read_with(file.as_bytes(), |_, _| {}).0.unwrap().options[0].label, "tea, toast, 1,000 eggs");
    assert_one_problem(file, "3:14 Warning", "comma");
}

#[test]
fn text_that_yaml_would_quietly_cut_gets_a_warning() {
    assert_one_problem("title: Studio #2\n", "1:14 Warning", "only `Studio`");
    assert_one_problem("title: t\nanswers: [2,306]\n", "2:11 Warning", "two items");
    assert_one_problem("title: t\nmap: #1 fan\n", "2:1 Warning", "starts a comment");
    assert_one_problem("title: #1 fan\n", "1:1 Error", "starts a comment");
    assert_one_problem("title: !Danger here\n", "1:", "`!`");
    assert_one_problem("title: &c and so on\n", "1:", "`&`");
    assert_one_problem(
        "title: t\noptions:\n  - { id: #a1, label: x }\n\n# note\nmap: m\n",
        "3:11 Error",
        "starts a comment",
    );
    assert_eq!(clean("title: Studio # two\nanswers: [2, 306,1106]").answers.len(), 3);
}

#[test]
fn aliases_and_merges_within_the_budget_load() {
    let sample = clean("title: t\noptions:\n  - &first {id: a, label: same}\n  - {<<: *first, id: b}");
    assert_eq!(sample.options[1], Choice { id: "b".into(), label: "same".into() });
}

#[test]
fn every_problem_is_reported_at_once_and_only_once() {
    let file = "titel: x\ntimeLimit: 12\ncoins: {five: 1}\nrules: [alway]\nmoves:\n  - {type: cutt}\n  - {type: cut}\ncolour: red\n";
    let found = problems(file);
    let expected = [
        "1:1 Error Unknown key `titel`. Did you mean `title`?",
        "2:12 Error `timeLimit` must be at most 9, not 12. From 1 to 9.",
        "3:9 Error `coins` should be a whole number, not `five`.",
        "4:9 Error `rules` cannot be `alway`. Did you mean `always`?",
        "6:5 Error `moves` cannot have `type: cutt`. Did you mean `cut`?",
        "7:5 Error `index` is missing.",
        "8:1 Warning Unknown key `colour`.",
    ];
    assert_eq!(found.len(), expected.len(), "{found:#?}");
    for (found, expected) in found.iter().zip(expected) {
        assert!(found.starts_with(expected), "{found}");
    }
}

#[test]
fn an_engine_can_point_into_a_block_and_at_repeated_ids() {
    let file = "title: t\nmap: |\n  ##\n  #X\noptions:\n  - {id: a, label: x}\n  - {id: a, label: y}\n";
    let (_, found) = read_with(file.as_bytes(), |sample, report| {
        report.error_within(&path!("map"), (1, 1), "Trap.", "Move it.");
        let ids = sample.options.iter().enumerate().map(|(at, option)| (path!("options", at, "id"), &*option.id));
        report.unique_ids("option", ids);
    });
    assert_eq!(found[0], "4:4 Error Trap. Move it.");
    assert!(found[1].starts_with("7:10 Error Duplicate id: the option on line 6"), "{found:?}");
}

#[test]
fn broken_yaml_is_explained_by_its_cause() {
    assert_one_problem("title: t\noptions:\n\t- id: a\n", "3:1 Error", "tab");
    assert_one_problem("title: “Dead: Air”\n", "1:", "curly quotes");
    assert_one_problem("title:\u{a0}t\nmap: x\n", "1:1 Error", "no-break spaces");
    assert_one_problem("```yaml\ntitle: t\n```\n", "1:1 Error", "code fence");
    assert_one_problem("title: Dead: Air\n", "1:", "colon");
    assert_one_problem("title: t\nanswers:\n  - Look: here\n", "3:5 Error", "colon");
    assert_one_problem("title: a\ntitle: b\n", "2:1 Error", "Duplicate key");
    assert_one_problem("title: a\nTitle: b\n", "2:1 Error", "Duplicate key");
    assert_one_problem("title: a\n---\ntitle: b\n", "3:1 Error", "second YAML document");
    assert_one_problem(b"title: t\nmap: caf\xe9\n", "2:9 Error", "UTF-8");
    assert_one_problem(b"t\0i\0t\0l\0e\0", "1:2 Error", "UTF-16 with no byte order mark");
    assert_one_problem(b"\xff\xfet\0\n\0i\0\0\xd8", "2:2 Error", "encoding other than");
    assert_one_problem("# nothing\n", "1:1 Error", "empty");
    assert_one_problem("title:\n", "1:1 Error", "no value");
}

#[test]
fn an_open_bracket_is_blamed_where_it_opens() {
    assert_one_problem("title: t\nanswers: [a, b\n\nmap: m\n", "2:10 Error", "missing `]`");
    assert_one_problem("title: t\nanswers: [a,\n  \"b]\", c # d]\nmap: m\n", "2:10 Error", "missing `]`");
    assert_one_problem("title: t\nanswers: [a, b", "2:10 Error", "missing `]`");
    assert_one_problem(
        "title: t\noptions:\n  - { id: a, label: b\n  - { id: c, label: d }\n",
        "3:5 Error",
        "missing `}`",
    );
    assert_one_problem("title: t\noptions:\n  - { id: [a, label: b }\nmap: m\n", "3:11 Error", "missing `]`");
    assert_one_problem("title: t\nanswers: [\"owl, wren]\nmap: m\n", "", "Close the quotes");
    assert_one_problem(format!("a: b: {}{}", "[".repeat(500_000), "}".repeat(500_000)), "1:", "colon");
    assert_one_problem("map: |\n  - [aside\ntitle: t\nanswers: Dead: Air\n", "4:", "colon");
}

#[test]
fn text_that_starts_with_a_quote_or_a_bracket_is_explained() {
    assert_one_problem("title: \"Woof,\" says the dog.\n", "1:8 Error", "starts with a quote");
    assert_one_problem("title: \"Woof\", says the dog.\n", "1:8 Error", "starts with a quote");
    assert_one_problem("title: t\nanswers:\n  - 'Tis the dog's.\n", "3:5 Error", "starts with an apostrophe");
    assert_one_problem("title: {A} asks who.\n", "1:8 Error", "starts with a bracket");
    assert_one_problem("title: [loudly] Who?\n", "1:8 Error", "starts with a bracket");
}

#[test]
fn another_kind_of_file_is_called_what_it_is() {
    let photo = |size| [&b"\xff\xd8\xff\xe0\0\x10JFIF\0"[..], &vec![7; size]].concat();
    for size in [100, 2 * MAX_FILE_BYTES] {
        assert_one_problem(photo(size), "1:1 Error", "a picture (JPG), not a game");
    }
    assert_one_problem("%PDF-1.7\n%âãÏÓ\n1 0 obj", "1:1 Error", "a document (PDF), not a game");
    assert_one_problem("{\\rtf1\\ansi{\\fonttbl}\ntitle: t\\\n}", "1:1 Error", "a document (RTF), not a game");
    assert_one_problem("BM: 1\ntitle: t\n", "1:1 Warning", "Unknown key");
}

#[test]
fn files_past_a_limit_are_refused() {
    assert_one_problem(vec![b'#'; MAX_FILE_BYTES + 1], "1:1 Error", "1 MiB");
    assert_one_problem(format!("title: {}", "[".repeat(500_000)), "1:", "nested deeper");
    assert_one_problem(format!("title:\n{}x", "- ".repeat(400_000)), "2:", "nested deeper");
    assert_one_problem(format!("answers: [{}]", "a,".repeat(400_000)), "1:", "limit");
    assert_one_problem("title: &a [*a]", "1:", "alias");

    let doubling: String = (1..30).map(|n| format!("k{n}: &k{n} [*k{0}, *k{0}]\n", n - 1)).collect();
    assert_one_problem(format!("k0: &k0 x\n{doubling}"), "", "aliases");
    let one_long_text = format!("title: &t {}\nanswers: [{}]", "x".repeat(500_000), "*t,".repeat(1000));
    assert_one_problem(one_long_text, "2:", "aliases");
}

proptest! {
    #![proptest_config(ProptestConfig { rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..Default::default() })]

    #[test]
    fn a_mangled_file_is_read_or_explained(edits in prop::collection::vec((0..CLEAN.len(), "[-:,{}\\[\\]&*|#\"\n\t a1]"), 1..5)) {
        let mut bytes = CLEAN.as_bytes().to_vec();
        for (at, letter) in edits {
            bytes[at] = letter.as_bytes()[0];
        }
        let (sample, problems) = read_with(&bytes, |_, _| {});
        prop_assert!(sample.is_some() || !problems.is_empty());
    }
}
