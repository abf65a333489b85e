//! Props: what each control does, what a view holds, and what `check` says of a chapter.

use serde_json::{Value, json};
use two_keys_rules::load::{Severity, load, load_translated};
use two_keys_rules::story::Move;
use two_keys_rules::{BUILT_IN_FILES, Grade, Library, MediaProblem, Role, Status, Terms, built_in_translations};
use two_keys_tests::bots::story::{answer, content};
use two_keys_tests::files::{edited, game_from};
use two_keys_tests::json::fields;
use two_keys_tests::playing::Bench;

const FILE: &str = include_str!("../../../../../../tests/fixtures/props/every-prop.yaml");

fn after(stage: usize, moves: &str) -> Bench {
    let mut bench = Bench::deal(&game_from(FILE), 0, stage);
    for made in moves.split_whitespace() {
        assert_eq!(work(&mut bench, made), "ok", "{made}");
    }
    bench
}

fn work(bench: &mut Bench, made: &str) -> String {
    let made: Move = made.parse().unwrap();
    bench.act(made.role, &made.action()).map_or_else(|refusal| refusal.reason, |()| "ok".to_owned())
}

fn remarks(bench: &Bench) -> [Value; 2] {
    Role::BOTH.map(|role| json!(fields(&bench.views()[role], "remark")))
}

#[test]
fn a_view_holds_nothing_before_its_condition_and_never_a_condition_or_a_code() {
    let secrets = ["a bulb", "warmth", "417", "plums"];
    for (moves, seen) in [
        ("", &[][..]),
        ("A:fuse=in", &["a bulb"]),
        ("A:fuse=in A:flame=warm A:lamp=top_shelf", &["a bulb", "warmth", "417"]),
        ("A:fuse=in A:lamp=top_shelf A:fuse=out", &[]),
        ("B:shelf", &[]),
        ("B:stool=shelf B:shelf", &["plums"]),
    ] {
        let views = after(0, moves).views();
        let [a, b] = Role::BOTH.map(|role| views[role].to_string());
        assert_eq!(Vec::from_iter(secrets.into_iter().filter(|secret| b.contains(secret))), seen, "{moves}");
        assert!(!a.contains("Secret") && !a.contains("stool") && !b.contains("fuse"), "{moves}");
        assert!(["when", "says", "code", "sets"].iter().all(|key| fields(&views.b, key).is_empty()));
    }
}

#[test]
fn only_a_control_in_its_holders_sight_can_be_worked() {
    let mut bench = after(0, "");
    let before = bench.attempt.snapshot();
    for made in ["B:fuse=in", "A:lamp=floor", "B:plums", "A:nothing"] {
        assert_eq!(work(&mut bench, made), "no-such-control", "{made}");
    }
    assert_eq!([work(&mut bench, "A:fuse=sideways"), work(&mut bench, "A:fuse")], ["no-such-option"; 2]);
    assert_eq!(bench.act(Role::A, &answer("open")).unwrap_err().reason, "not-a-lock");
    assert_eq!(bench.attempt.snapshot(), before);
    assert_eq!(work(&mut after(0, "B:stool=shelf B:shelf"), "B:plums"), "no-such-control");
}

#[test]
fn a_remark_is_for_one_player_until_their_next_move_and_a_jam_changes_nothing() {
    let bench = after(0, "B:pad=123 A:flame=high");
    assert_eq!(remarks(&bench), [json!(["It is too dark to find."]), json!(["It stays shut."])]);
    assert_eq!(bench.views().a["chapter"]["clues"][0]["controls"][1]["value"], "low");
    let bench = after(0, "B:shelf A:bell A:fuse=in A:lamp=Top_Shelf");
    assert_eq!(remarks(&bench), [json!([]), json!(["You cannot reach."])]);
    let board = &bench.views().a["chapter"]["clues"][0];
    assert_eq!(
        [&board["body"], &board["controls"][3]["label"]],
        ["The lamp points at the top shelf.", "Ring for Alex"]
    );
}

#[test]
fn a_hold_lasts_until_its_hand_does_something_else() {
    assert_eq!(after(1, "A:rope=pulled A:wave B:brake=off").attempt.status(), Status::Playing);
    assert_eq!(after(1, "A:rope=pulled A:rope=slack B:brake=off").attempt.status(), Status::Playing);
    for moves in ["A:rope=pulled B:brake=off", "B:brake=off A:wave A:rope=pulled"] {
        assert_eq!(after(1, moves).attempt.status(), Status::Won(Grade::Gold));
    }
}

#[test]
fn a_solved_chapter_stays_as_the_pair_left_it_or_else_as_its_walkthrough_does() {
    let played = after(0, "A:fuse=in A:flame=high A:fuse=out B:stool=shelf B:shelf B:pad=417 B:plums")
        .follow(Terms::fresh(0, 1));
    for (bench, is_lit) in [(played, false), (after(1, ""), true)] {
        let views = bench.views();
        assert_eq!(views.a["earlier"][0]["clues"][1]["id"], "plums");
        assert_eq!(views.b["earlier"].to_string().contains("a bulb"), is_lit);
        assert!(fields(&views.a["earlier"], "controls").is_empty());
    }
    assert_eq!(content(FILE).walkthrough(1).len(), 2);
}

#[test]
fn each_fault_is_named() {
    use Severity::{Error, Warning};
    let no_walk = edited(FILE, ("    walkthrough: [A:fuse=in,", "    #"));
    assert_eq!(load(no_walk.as_bytes()).diagnostics.iter().filter(|it| it.severity == Error).count(), 0);
    for (file, change, severity, words) in [
        (FILE, ("showsWhen: fuse is in", "showsWhen: fuze is in"), Error, "Did you mean `fuse`?"),
        (FILE, ("showsWhen: fuse is in", "showsWhen: fuse is on"), Error, "no value `on`"),
        (FILE, ("showsWhen: fuse is in", "showsWhen: fuse and"), Error, "not a condition"),
        (FILE, ("sets: jar is found", "sets: stool is not wall"), Error, "more than one value"),
        (FILE, ("showsWhen: jar is found", "showWhen: jar is found"), Error, "`showsWhen`"),
        (FILE, ("code: 417", "code: 41X"), Error, "cannot be typed"),
        (FILE, ("at: [240, 28]", "at: [340, 28]"), Error, "outside"),
        (FILE, (", [140, 115]]", "]"), Error, "3 values"),
        (FILE, ("type: slider", "type: switch"), Error, "room for 2"),
        (FILE, ("id: bell,", "id: fuse,"), Error, "fuse"),
        (FILE, (" says=\"Secret: a bulb is lit.\"", ""), Error, "no `says`"),
        (FILE, ("B:pad=417, ", ""), Error, "`B:plums` cannot be done"),
        (FILE, (", B:plums]", "]"), Error, "leave the lock shut"),
        (FILE, ("opensWhen: lift is up", "opensWhen: lift is down"), Error, "open at the start"),
        (FILE, ("sets: lift is up", "sets: lift is down"), Error, "No moves open the lock"),
        (
            FILE,
            ("say: Nobody comes.", "sets: jar is hidden, showsWhen: jar is hidden and jar is found"),
            Warning,
            "never",
        ),
        (FILE, ("rope is pulled and brake is off", "brake is off"), Warning, "Role B can open"),
        (FILE, ("chapters:", "watcher: B\nchapters:"), Error, "`watcher`"),
        (
            &no_walk,
            ("title: The cellar\n", "title: The cellar\n          showsWhen: trunk is shut\n"),
            Error,
            "After `B:pad=417`",
        ),
    ] {
        let diagnostics = load(edited(file, change).as_bytes()).diagnostics;
        let is_it = |it: &&two_keys_rules::load::Diagnostic| format!("{} {}", it.message, it.fix).contains(words);
        assert_eq!(
            diagnostics.iter().find(is_it).map(|it| it.severity),
            Some(severity),
            "{change:?}: {diagnostics:#?}"
        );
    }
}

#[test]
fn a_later_chapter_cannot_need_a_clue_that_may_have_gone() {
    let file = edited(FILE, ("title: The fuse board\n", "title: The fuse board\n          showsWhen: jar is hidden\n"));
    let diagnostics = load(edited(&file, ("needs: [plums,", "needs: [board,")).as_bytes()).diagnostics;
    assert!(diagnostics.iter().any(|it| it.message.contains("`board` may be out of sight")), "{diagnostics:#?}");
}

#[test]
fn too_many_states_are_refused() {
    let each = |text: &str| String::from_iter((0..20).map(|number| text.replace('#', &number.to_string())));
    let file = edited(FILE, ("props: { rope", &format!("props: {{ {}rope", each("d#: [1, 2, 3, 4, 5, 6, 7, 8, 9], "))));
    let dials = format!("controls: [{}{{ id: brake", each("{ id: d#, type: dial, label: D }, "));
    let diagnostics = load(edited(&file, ("controls: [{ id: brake", &dials)).as_bytes()).diagnostics;
    assert!(diagnostics.iter().any(|it| it.message.contains("limit of 50000 states")), "{diagnostics:#?}");
}

#[test]
fn a_built_in_game_is_the_same_from_the_index_and_without_its_proofs() {
    let library = Library::built_in();
    for (name, bytes) in BUILT_IN_FILES.iter() {
        let loaded = load_translated(bytes, &built_in_translations(name), &mut |_| Err(MediaProblem::Missing));
        let game = loaded.checked.game.unwrap();
        assert_eq!(game.stages(), library.get(game.id()).unwrap().stages());
        assert_eq!(json!(game.snapshot()), json!(library.get(game.id()).unwrap().snapshot()));
    }
    assert!(game_from(FILE).is_live() && !library.get("dead-air").unwrap().is_live());
}
