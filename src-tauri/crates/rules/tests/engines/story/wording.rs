//! The engine's own words reach a view as data beside their English. An author's stay plain text.

use serde_json::{Value, json};
use two_keys_rules::{Game, Role};
use two_keys_tests::bots::story::answer;
use two_keys_tests::files::game_from;
use two_keys_tests::playing::Bench;
use two_keys_tests::sample_story::*;

const BARE_FINALE: &str = "finale:
  type: accusation
  maxAttempts: 1
  questions:
    - { id: who, label: Who, options: [{ id: cook, label: Cook }, { id: maid, label: Maid }], answer: cook }";

/// Role A's view once the finale is lost.
fn lost(game: &Game) -> Value {
    let mut bench = Bench::deal(game, 0, FINALE);
    bench.both(&json!({ "type": "accuse", "answers": { "who": "maid" } }));
    bench.views().a
}

#[test]
fn what_an_author_leaves_out_is_shown_as_data_and_saved_without_its_english() {
    let game = game_from(&with_finale(BARE_FINALE));
    let (view, saved) = (lost(&game), json!(game.snapshot()).to_string());
    for (field, data, id, english) in [
        ("/suspectsTitle", "/suspectsTitleText", "story-suspects-title", "Suspects"),
        ("/chapter/title", "/chapter/titleText", "story-accusation-title", "The Accusation"),
        ("/lock/prompt", "/lock/promptText", "story-accusation-prompt", "What really happened?"),
        ("/ending/text", "/ending/defaultText", "story-fail-ending", "This time, the story keeps its secret."),
    ] {
        assert_eq!((view.pointer(field), view.pointer(data)), (Some(&json!(english)), Some(&json!({ "id": id }))));
        assert!(!saved.contains(english), "{english}");
    }
    let stage = game.stage(FINALE);
    assert_eq!((&*stage.title, &*stage.brief), ("The Accusation", "The finale"));
    assert!(stage.title_text.is_some() && stage.brief_text.is_some());
}

#[test]
fn an_authors_words_have_no_data_even_when_they_are_empty() {
    let view = lost(&game_from(&with_finale(&format!("{BARE_FINALE}\n  title: Own\n  failEnding: ''"))));
    assert_eq!((&view["chapter"]["title"], view["chapter"].get("titleText")), (&json!("Own"), None));
    assert_eq!((&view["ending"]["text"], view["ending"].get("defaultText")), (&json!(""), None));
}

#[test]
fn a_label_and_a_refusal_carry_their_data() {
    let chapter = &at(CODE).views().b["chapter"];
    assert_eq!(chapter["label"], "Chapter 2 of 6");
    assert_eq!(chapter["labelText"], json!({ "id": "story-chapter-label", "args": { "count": 6, "number": 2 } }));
    assert_eq!(
        json!(at(TEXT).act(Role::A, &answer(" ")).unwrap_err()),
        json!({ "reason": "empty-answer", "message": "Type an answer first.", "text": { "id": "story-empty-answer" } })
    );
}
