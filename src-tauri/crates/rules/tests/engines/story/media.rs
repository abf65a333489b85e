//! Photos and recordings in a story, a gift's keys, and a story for one.

use serde_json::json;
use two_keys_rules::load::{Checked, load_with_media};
use two_keys_rules::{Grade, Media, MediaFile, MediaProblem, Role, Status, Terms};
use two_keys_tests::bots::story::answer;
use two_keys_tests::files::{edited, game_from, only_problem, starter};
use two_keys_tests::photos::story_with_photos;
use two_keys_tests::playing::Bench;

/// A path such as `7.jpg` or `7.mp3` is a megabyte with an id made from its number.
fn check(file: &str) -> Checked {
    load_with_media(file.as_bytes(), &mut |path| {
        let (number, kind) = path.split_once('.').ok_or(MediaProblem::Missing)?;
        let mime = if kind == "mp3" { "audio/mpeg" } else { "image/jpeg" }.to_owned();
        let bytes = if kind == "png" { 1_000_000 } else { 1000 };
        Ok(MediaFile { id: format!("{number:0>32}"), mime, bytes, ..MediaFile::default() })
    })
}

fn album() -> String {
    story_with_photos(["1.jpg", "2.jpg", "3.jpg"])
}

fn shown(bench: &Bench, role: Role) -> String {
    Media::ids_in(&bench.views()[role]).iter().map(|id| id.trim_start_matches('0')).collect()
}

#[test]
fn a_view_names_only_the_media_that_its_role_has_reached() {
    let ending = "{ type: none, successEnding: { text: Yes., image: 4.jpg, audio: 5.mp3, description: A cheer } }";
    let game = check(&edited(&album(), ("{ type: none }", ending))).game.unwrap();
    let mut bench = Bench::deal(&game, 0, 0);
    assert_eq!(Role::BOTH.map(|role| shown(&bench, role)), ["1", "2"]);
    bench = bench.follow(Terms::fresh(0, 1));
    assert_eq!(Role::BOTH.map(|role| shown(&bench, role)), ["13", "2"]);
    bench.act(Role::A, &answer("owl")).unwrap();
    assert_eq!(Role::BOTH.map(|role| shown(&bench, role)), ["1345", "245"]);
    assert_eq!(Vec::from_iter(game.stages().iter().map(|stage| &stage.id[..])), ["one", "two"]);
}

#[test]
fn each_problem_names_its_field() {
    let many = |kind, count| {
        let clue = |number| format!("{{ id: c{number}, title: T, image: {number}.{kind}, description: D }}, ");
        edited(&album(), ("{ id: b2,", &format!("{}{{ id: b2,", String::from_iter((4..=count).map(clue)))))
    };
    assert!(check(&many("jpg", 60)).game.is_some());
    for (file, path, words) in [
        (
            edited(&album(), (", description: The first photo", "")),
            "chapters 0 clues A 0 description",
            "no `description`",
        ),
        (edited(&album(), ("2.jpg", "2.mp3")), "chapters 0 clues B 0 image", "not a JPEG"),
        (edited(&album(), ("image: '3.jpg'", "audio: 3.jpg")), "chapters 1 clues A 0 audio", "not a recording"),
        (edited(&album(), ("title: Late", "title: ''")), "chapters 1 title", "`title`"),
        (album() + "cover: { image: gone, description: Us }", "cover image", "not there"),
        (album() + "gift: { from: Sam, opensOn: 2027-02-30 }", "gift opensOn", "no such day"),
        (many("jpg", 61), "chapters 1 clues B 57 image", "60 photos"),
        (many("png", 53), "chapters 1 clues B 49 image", "50 MB"),
    ] {
        let Checked { game, problems } = check(&file);
        let [problem] = &problems[..] else { panic!("{path}: {problems:#?}") };
        assert_eq!((game.is_none(), problem.path.join(" ").as_str()), (true, path));
        assert!(problem.diagnostic.message.contains(words), "{problem:#?}");
    }
}

#[test]
fn a_game_with_none_of_the_new_keys_is_stored_as_it_was() {
    let stored = json!(game_from(&starter("story")).snapshot()).to_string();
    for key in ["extras", "attached", "scraps", "recipes", "watcher", "successMedia"] {
        assert!(!stored.contains(&format!("\"{key}\"")), "{key}");
    }
}

#[test]
fn in_a_story_for_one_the_player_holds_both_halves_and_the_watcher_cannot_answer() {
    let file = starter("story") + "watcher: B\n";
    let mut bench = Bench::deal(&game_from(&file), 0, 2);
    for role in Role::BOTH {
        let chapter = &bench.views()[role]["chapter"];
        assert_eq!((chapter["clues"].as_array().unwrap().len(), &chapter["partnerClueCount"]), (2, &json!(0)));
    }
    let accusation = json!({ "type": "accuse", "answers": { "who": "priya", "why": "icing" } });
    assert_eq!(bench.act(Role::B, &accusation).unwrap_err().reason, "wrong-role");
    bench.act(Role::A, &accusation).unwrap();
    assert_eq!(bench.attempt.status(), Status::Won(Grade::Gold));

    let halves = "inputType: split\n      halves: { A: { prompt: Yours?, answers: [x1] }, B: { prompt: Yours?, answers: [y2] } }\n      format: One word";
    let split = edited(
        &edited(&file, ("format: One word\n      answers: [laundry, laundry room]", "")),
        ("inputType: text", halves),
    );
    only_problem(&split, "inputType", "takes both players");
}

#[test]
fn a_file_that_had_the_later_keys_as_notes_of_its_own_is_the_game_that_it_was() {
    let (plain, clue) = (starter("story"), "\n          type: ");
    let in_a_clue = |note: &str| plain.replacen(clue, &format!("\n          {note}{clue}"), 1);
    let at_the_top = [
        "cover: cake.png",
        "coverImage: a",
        "gift: for Mum",
        "gift: { for: Mum }",
        "giftIdeas: [socks]",
        "watcher: Gran",
    ];
    let files = at_the_top.map(|note| format!("{plain}{note}\n")).into_iter();
    let files = files.chain(
        [
            "image: cake",
            "audio: [a bell]",
            "imageUrl: a",
            "showsWhen: after a hint",
            "extraLines: cut",
            "controls: [{ id: lever }]",
            "passedBy: the butler",
        ]
        .map(in_a_clue),
    );
    for file in files.chain([
        plain.replacen("\n    narrative:", "\n    recipe: sponge\n    narrative:", 1),
        plain.replacen("\n    narrative:", "\n    props: { table: [candle, map], door: [key] }\n    narrative:", 1),
    ]) {
        let Checked { game, problems } = check(&file);
        let [problem] = &problems[..] else { panic!("{problems:#?}") };
        assert!(problem.diagnostic.message.contains("is ignored"), "{problem:#?}");
        assert_eq!(json!(game.unwrap().snapshot()), json!(game_from(&plain).snapshot()));
    }
}
