//! A translation is the same puzzle in other words, and `check` says where it is not.

use serde_json::json;
use two_keys_rules::load::{Severity, Translated, load_translated, updated_translation};
use two_keys_rules::{
    BUILT_IN_FILES, Game, Library, Locale, MediaProblem, Moment, Names, Role, Status, Terms, built_in_translations,
    engine_named,
};

const STORY: &str = "
id: torn
engine: story
title: Torn
estimatedMinutes: 5
difficulty: 1
roles: { A: { name: Left }, B: { name: Right } }
chapters:
  - id: one
    title: First
    narrative: Tell {B} all 3 letters.
    clues:
      A: [{ id: a, title: Start, body: It gives light. }]
      B: [{ id: b, title: End, body: You carry it. }]
    lock: { prompt: What is it?, inputType: text, answers: [lantern], hints: [Think., Think harder.] }
    keyName: Torn Key
finale: { type: none }
successEnding: Done.
";

fn spanish() -> Locale {
    Locale::named("es").unwrap()
}

/// Each text is "es" and its key, but for those given.
fn translation(given: &[(&str, &str)]) -> String {
    let skeleton = updated_translation(STORY.as_bytes(), None).unwrap();
    let usual =
        [("narrative", "'Dile a {B} las 3 letras.'"), ("answers", "[farol]"), ("hints", "[Piensa., Otra vez.]")];
    let line = |line: &str| {
        let Some(key) = line.strip_suffix(": ''") else { return format!("{line}\n") };
        let name = key.split('@').next().unwrap().rsplit(['.', ' ']).next().unwrap();
        let value = given.iter().chain(&usual).find(|(known, _)| *known == name);
        format!("{key}: {}\n", value.map_or(format!("es {name}"), |(_, value)| (*value).to_owned()))
    };
    skeleton.lines().map(line).collect()
}

fn load(game: &str, translation: &[u8]) -> (Game, Vec<(Severity, String)>) {
    let Translated { checked, mut problems } =
        load_translated(game.as_bytes(), &[(spanish(), translation)], &mut |_| Err(MediaProblem::Missing));
    let found = problems.remove(0).1.into_iter().map(|it| (it.diagnostic.severity, it.diagnostic.message));
    (checked.game.unwrap(), found.collect())
}

#[test]
fn a_lock_takes_either_languages_answer_from_either_seat_even_after_a_save() {
    let (game, problems) = load(STORY, translation(&[]).as_bytes());
    assert_eq!(problems, []);
    let game = Game::restore(serde_json::from_value(json!(game.snapshot())).unwrap()).unwrap();
    assert_eq!(
        Vec::from_iter(Locale::all().map(|it| it.scope(|| game.shown_header().title.clone()))),
        ["Torn", "es title"]
    );
    for locale in Locale::all() {
        for (text, opens) in [("a lantern", true), ("el farol", true), ("faroles", true), ("la vela", false)] {
            let mut attempt = game.deal(Terms::fresh(0, 0));
            let action = json!({ "type": "answer", "text": text });
            locale.scope(|| attempt.act(Role::A, &action, Moment::default())).unwrap();
            assert_eq!(attempt.status() != Status::Playing, opens, "{text} in {locale:?}");
        }
    }
}

#[test]
fn what_is_missing_stale_unused_or_another_puzzle_is_reported() {
    let only_problem = |game: &str, translation: String| {
        let (game, problems) = load(game, translation.as_bytes());
        assert_eq!(problems.len(), 1, "{problems:?}");
        let page = spanish().scope(|| game.deal(Terms::fresh(0, 0)).print(Role::A, &Names::default()));
        (problems[0].0, problems[0].1.clone(), page)
    };
    let (severity, message, page) = only_problem(STORY, translation(&[("prompt", "''")]));
    assert!(severity == Severity::Warning && message.contains("is missing") && page.contains("What is it?"));
    let (_, message, page) = only_problem(&STORY.replace("gives light", "burns oil"), translation(&[]));
    assert!(message.contains("is stale") && page.contains("It burns oil.") && page.contains("es prompt"));
    assert!(only_problem(STORY, translation(&[]) + "  gone@000000: Nada\n").1.contains("no text at `gone`"));
    assert!(only_problem(STORY, translation(&[("narrative", "'Dile a {B} las 4.'")])).1.contains("same numbers"));
    let (severity, _, page) = only_problem(STORY, translation(&[("hints", "[Piensa.]")]));
    assert!(severity == Severity::Error && page.contains("What is it?"));
}

#[test]
fn a_file_as_windows_saves_it_is_the_same_and_updating_one_loses_nothing() {
    let text = translation(&[("title", "Añoranza")]);
    let utf16 = "\u{feff}".encode_utf16().chain(text.replace('\n', "\r\n").encode_utf16().collect::<Vec<_>>());
    let (game, problems) = load(STORY, &Vec::from_iter(utf16.flat_map(u16::to_le_bytes)));
    assert_eq!((spanish().scope(|| game.shown_header().title.clone()), problems), ("Añoranza".into(), vec![]));

    let edited = STORY.replace("title: Torn", "title: Ripped").replace("successEnding: Done.", "");
    let updated = updated_translation(edited.as_bytes(), Some(text.as_bytes())).unwrap();
    assert!(
        ["Añoranza", "# original: Ripped", "es successEnding"].iter().all(|part| updated.contains(part)),
        "{updated}"
    );
    assert!(updated_translation(STORY.as_bytes(), Some(b"texts: [")).is_err());
}

#[test]
fn the_built_in_translations_are_whole_and_every_game_but_some_stories_has_one() {
    for (name, bytes) in BUILT_IN_FILES.iter() {
        let translations = built_in_translations(name);
        let game = Library::built_in().get(name.trim_end_matches(".yaml")).cloned().unwrap();
        assert_eq!(game.is_in(spanish()), !translations.is_empty(), "{name}");
        assert!(game.is_in(spanish()) || game.header().engine == "story", "{name}");
        if !translations.is_empty() {
            let found = load_translated(bytes, &translations, &mut |_| Err(MediaProblem::Missing)).problems;
            assert!(found.iter().all(|(_, problems)| problems.is_empty()), "{name}: {found:?}");
        }
    }
}

#[test]
fn a_case_has_the_same_answers_in_every_language_and_no_empty_slot() {
    let deal = |seed: u64| {
        let setting = ["manor", "club", "moon", "village"][seed as usize % 4];
        let options = json!({ "difficulty": 1 + seed % 5, "setting": setting });
        json!((engine_named("story").unwrap().generate)(&options, seed).unwrap().snapshot())["content"].take()
    };
    let answers = |case: &serde_json::Value| {
        let chapters = case["chapters"].as_array().unwrap().iter().chain([&case["finale"]]);
        Vec::from_iter(chapters.map(|it| ["answers", "solution"].map(|key| it["lock"]["mechanism"][key].clone())))
    };
    let slot = regex_lite::Regex::new(r"\{[A-Za-z][a-z.-]+\}").unwrap();
    for seed in 0..20 {
        let (english, translated) = (deal(seed), spanish().scope(|| deal(seed)));
        assert_eq!(answers(&english), answers(&translated));
        assert_ne!(english["successEnding"], translated["successEnding"]);
        assert_eq!(slot.find(&translated.to_string()).map(|found| found.as_str().to_owned()), None);
    }
}

#[test]
fn a_diagnostic_is_in_english_whatever_the_current_language() {
    let file = format!("{STORY}cover: {{ image: lost.jpg, description: A lantern }}\n");
    let diagnostics = || two_keys_rules::load::load(file.as_bytes()).diagnostics;
    assert!(diagnostics().iter().any(|it| it.message.contains("lost.jpg")));
    assert_eq!(spanish().scope(diagnostics), diagnostics());
}
