//! Wins every stage of a case from its two views, and shows that neither view would do alone.

use serde_json::{Value, json};
use two_keys_rules::{ByRole, Grade, Role, Status};
use two_keys_tests::bots::story::answer;
use two_keys_tests::playing::Bench;

use super::accusation::{culprits, matchings};
use super::chapters::Hand;
use super::reading::{Book, SETTINGS, Sentence, book, case, items, seeds, text};

fn labels(options: &Value) -> Vec<String> {
    items(options).iter().map(|option| text(&option["label"])).collect()
}

fn only_answer(weights: &[usize], at: &str) -> usize {
    let possible: Vec<_> = (0..weights.len()).filter(|&option| weights[option] > 0).collect();
    assert_eq!(possible.len(), 1, "{at}: both halves give {weights:?}");
    possible[0]
}

fn assert_open(weights: &[usize], at: &str) {
    let most = weights.iter().max().unwrap();
    let likely = weights.iter().filter(|&&weight| weight > 0 && 2 * weight >= *most).count();
    assert!(likely >= 4, "{at}: one half gives {weights:?}");
}

fn clues(views: &ByRole<Value>) -> ByRole<&[Value]> {
    ByRole::from_fn(|role| items(&views[role]["chapter"]["clues"]))
}

/// Gives the right option.
fn solve_chapter(book: &Book, views: &ByRole<Value>, at: &str) -> Value {
    let offered = &views.a["lock"]["input"]["options"];
    let (options, clues) = (&labels(offered), clues(views));
    let [rules] = &book.rules(&views.a["chapter"]["narrative"])[..] else { panic!("{at}: no rules are given") };
    if let Some(first) = rules.slots.get("first") {
        assert_eq!((first, rules.get("last")), (&options[0], &options[options.len() - 1][..]));
    }
    let said = ByRole::from_fn(|role| book.read(clues[role]));
    for role in Role::BOTH {
        assert!(said[role].iter().any(|it| !it.by.is_empty()), "{at}: nobody speaks to {role}");
        assert_open(&Hand { book, clues: clues[role], said: said[role].clone(), options }.weights(&rules.key), at);
    }
    let both = Hand { book, clues: &[clues.a, clues.b].concat(), said: [said.a, said.b].concat(), options };
    offered[only_answer(&both.weights(&rules.key), at)].clone()
}

fn assert_motives_are_explained(told: &[Sentence], said: &[Sentence], options: &[String], at: &str) {
    let is_said = |relation: &&str| said.iter().any(|it| it.key == format!("fact.motive.{relation}"));
    let has_notes = ["before", "next", "between"].iter().any(is_said);
    let rules = match (has_notes, is_said(&"just-one")) {
        (true, _) => "rules.notes",
        (_, true) => "rules.rumours",
        _ => "rules.motives",
    };
    assert!(told.iter().any(|it| it.key == rules), "{at}");
    let notes = told.iter().filter(|it| it.key == "recap.note").map(|it| (it.get("nth"), it.get("motive")));
    let ordinals = ["first", "second", "third", "fourth", "fifth", "sixth"].into_iter().filter(|_| has_notes);
    assert_eq!(Vec::from_iter(notes), Vec::from_iter(ordinals.zip(options.iter().map(String::as_str))), "{at}");
}

fn solve_accusation(book: &Book, views: &ByRole<Value>, found: &[String], at: &str) -> Value {
    let narrative = &views.a["chapter"]["narrative"];
    let told = [book.rules(narrative), book.recaps(narrative)].concat();
    let recaps = Vec::from_iter(told.iter().filter(|it| it.slots.contains_key("answer")).cloned());
    assert_eq!(Vec::from_iter(recaps.iter().map(|it| it.get("answer"))), found, "{at}");
    let form = match told[0].key.as_str() {
        "rules.excuses" => "excuse",
        "rules.guesses" => "guess",
        "rules.hunches" => "hunch",
        other => panic!("{at}: the rules begin with {other}"),
    };
    let questions = items(&views.a["lock"]["input"]["questions"]);
    let suspects = labels(&questions[0]["options"]);
    let motives = questions.get(1).map(|why| labels(&why["options"])).unwrap_or_default();
    let subjects = if form == "hunch" { &motives } else { &suspects };
    let said = ByRole::from_fn(|role| [book.read(clues(views)[role]), book.tabled_checks(clues(views)[role])].concat());
    for half in [&said.a, &said.b] {
        let pleas = Vec::from_iter(half.iter().filter(|it| it.key.starts_with(&format!("fact.{form}."))));
        let has_a_twin = |plea: &&Sentence| pleas.iter().filter(|it| it.key == plea.key).count() > 1;
        assert!(pleas.iter().all(has_a_twin), "{at}: a plea stands out by its kind");
    }
    let both = [&said.a[..], &said.b[..]].concat();
    for left_out in 0..found.len() {
        let fewer = [&recaps[..left_out], &recaps[left_out + 1..]].concat();
        assert!(culprits(&both, subjects, &fewer, form).iter().all(|&it| it == 0), "{at}: a chapter is not needed");
    }
    // The weights of the suspects, and then of the motives if the accusation asks why.
    let weigh = |said: &[Sentence]| {
        let left = culprits(said, subjects, &recaps, form);
        if motives.is_empty() {
            return vec![left];
        }
        let ways = matchings(said, &suspects, &motives);
        let weight = |who: usize, why: usize| ways[who][why] * left[if form == "hunch" { why } else { who }];
        let all = 0..suspects.len();
        vec![
            all.clone().map(|who| all.clone().map(|why| weight(who, why)).sum()).collect(),
            all.clone().map(|why| all.clone().map(|who| weight(who, why)).sum()).collect(),
        ]
    };
    [&said.a, &said.b].into_iter().flat_map(|half| weigh(half)).for_each(|weights| assert_open(&weights, at));
    if !motives.is_empty() {
        assert_motives_are_explained(&told, &both, &motives, at);
    }
    let mut answers = json!({});
    for (question, weights) in questions.iter().zip(weigh(&both)) {
        answers[text(&question["id"])] = question["options"][only_answer(&weights, at)]["id"].clone();
    }
    json!({ "type": "accuse", "answers": answers })
}

fn prove(setting: &str) {
    let first = 5 * SETTINGS.iter().position(|it| *it == setting).unwrap() as u64;
    for (seed, difficulty) in seeds(3).flat_map(|seed| (1..=5).map(move |difficulty| (seed, difficulty))) {
        // A seed has one turn, and so one set of forms and wordings. No two of these cases share one.
        let seed = seed * 20 + first + u64::from(difficulty) - 1;
        let (game, mut found) = (case(setting, difficulty, seed), Vec::new());
        for stage in 0..game.stages().len() {
            let at = format!("{setting}, difficulty {difficulty}, seed {seed}, stage {}", stage + 1);
            let mut bench = Bench::deal(&game, seed, stage);
            let views = bench.views();
            let action = if views.a["isFinale"] == true {
                solve_accusation(book(&game), &views, &found, &at)
            } else {
                let option = solve_chapter(book(&game), &views, &at);
                found.push(text(&option["label"]));
                answer(&option["id"])
            };
            assert_eq!(bench.both(&action), Status::Won(Grade::Gold), "{at}");
        }
    }
}

#[test]
fn manor_cases_take_both_halves() {
    prove("manor");
}

#[test]
fn club_cases_take_both_halves() {
    prove("club");
}

#[test]
fn moon_cases_take_both_halves() {
    prove("moon");
}

#[test]
fn village_cases_take_both_halves() {
    prove("village");
}
