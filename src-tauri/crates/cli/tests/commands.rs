//! The command line's contract, tried on the built program.

#![cfg(test)]

use std::fs;
use std::io::Write;
use std::path::Path;
use std::process::{Command, Stdio};

use serde_json::{Value, json};
use tempfile::{TempDir, tempdir};
use two_keys_tests::photos::{claiming_size, photo, story_with_photos};

struct Ran {
    code: i32,
    out: String,
    errors: String,
}

fn program(folder: &Path, arguments: &[&str]) -> Command {
    let mut command = Command::new(env!("CARGO_BIN_EXE_two-keys-cli"));
    command
        .args(arguments)
        .current_dir(folder)
        .env("TWO_KEYS_DATA", folder.join("data"))
        .env("TWO_KEYS_BIND", "127.0.0.1");
    command.stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::piped());
    command
}

fn run_in(folder: &Path, arguments: &[&str], input: &[u8]) -> Ran {
    let mut child = program(folder, arguments).spawn().unwrap();
    let mut stdin = child.stdin.take().unwrap();
    let output = std::thread::scope(|scope| {
        scope.spawn(move || stdin.write_all(input));
        child.wait_with_output().unwrap()
    });
    let [out, errors] = [output.stdout, output.stderr].map(|bytes| String::from_utf8(bytes).unwrap());
    Ran { code: output.status.code().unwrap(), out, errors }
}

fn run(arguments: &[&str]) -> Ran {
    run_in(tempdir().unwrap().path(), arguments, b"")
}

fn pipe(folder: &TempDir, arguments: &[&str], input: &str) -> Vec<Value> {
    let ran = run_in(folder.path(), &[&["pipe"], arguments].concat(), input.as_bytes());
    assert_eq!(ran.code, 0, "{}", ran.errors);
    ran.out.lines().map(|line| serde_json::from_str(line).unwrap()).collect()
}

fn last_state(updates: &[Value]) -> &Value {
    updates.iter().rfind(|update| update["type"] == "state").unwrap()
}

const ONE_DEVICE: &str = r#"{"type":"one-device"}
{"type":"start","game":"tick-tock-together","role":"A","seed":7}
{"type":"ready"}
"#;

#[test]
fn list_gives_the_contracts_fields() {
    let games: Vec<Value> = serde_json::from_str(&run(&["list", "--json"]).out).unwrap();
    let expected = json!({ "id": "tick-tock-together", "engine": "defuse", "title": "Tick Tock Together", "difficulty": 1, "estimatedMinutes": 10 });
    assert!(games.contains(&expected));
    assert_eq!(run(&["list"]).out.lines().count(), games.len() + 1);
    assert_eq!(run(&["check"]).out, format!("{} files checked: no problems.\n", games.len()));
}

#[test]
fn check_reports_every_problem_with_its_place_and_a_fix() {
    let folder = tempdir().unwrap();
    let starter = run(&["new", "defuse", "mine"]).out;
    let line_of = |text: &str| starter.lines().position(|line| line.contains(text)).unwrap() + 1;
    let check = |file: String| {
        fs::write(folder.path().join("mine.yaml"), file).unwrap();
        run_in(folder.path(), &["check", "mine.yaml"], b"")
    };
    assert_eq!(check(starter.clone()).code, 0);

    let warned = check(format!("{starter}flavour: mint\n"));
    assert!(warned.code == 0 && warned.out.contains("warning: Unknown key `flavour`"), "{}", warned.out);

    let failed = check(starter.replace("difficulty: 2", "difficulty: 9").replace("tagline:", "tagLne:"));
    let expected = format!(
        "mine.yaml:{}:1: error: Unknown key `tagLne`.\n  fix: Did you mean `tagline`?\n\
         mine.yaml:{}:13: error: `difficulty` must be at most 5, not 9.\n  fix: From 1 (anyone) to 5 (fiendish).\n\
         1 file checked: 2 errors.\n",
        line_of("tagline:"),
        line_of("difficulty:"),
    );
    assert_eq!((failed.code, failed.out), (1, expected));
}

#[test]
fn check_fails_on_a_missing_path_an_empty_folder_and_two_games_with_one_id() {
    let folder = tempdir().unwrap();
    let check = |path| run_in(folder.path(), &["check", path], b"");
    assert!(matches!(check("absent.yaml"), Ran { code: 1, out, .. } if out.starts_with("absent.yaml:1:1: error")));
    assert!(matches!(check("."), Ran { code: 1, out, .. } if out.contains("no game files")));
    for name in ["one.yaml", "TWO.YML"] {
        fs::write(folder.path().join(name), run(&["new", "story", "twin"]).out).unwrap();
    }
    assert!(matches!(check("."), Ran { code: 1, out, .. } if out.contains("Duplicate id")));
}

#[test]
fn print_deals_as_start_does_and_shows_one_role() {
    let print = |role| run(&["print", "tick-tock-together", "--role", role, "--seed", "7"]).out;
    let updates = pipe(&tempdir().unwrap(), &[], ONE_DEVICE);
    let serial = last_state(&updates)["play"]["view"]["device"]["serial"].as_str().unwrap();
    assert!(print("A").contains(serial) && !print("A").contains("Otherwise"));
    assert!(!print("b").contains(serial) && print("b").contains("Otherwise"));
}

#[test]
fn mistakes_on_the_command_line_are_named() {
    let cases: [(&[&str], &str); 4] = [
        (&["print", "tick-tock-togther", "--role", "A"], "did you mean `tick-tock-together`"),
        (&["print", "tick-tock-together", "--role", "A", "--stage", "4"], "stages 1 to 3"),
        (&["new", "story", "my game"], "cannot be an id"),
        (&["pipe", "--games", "absent"], "cannot read absent"),
    ];
    for (arguments, words) in cases {
        let Ran { code, out, errors } = run(arguments);
        assert!(code == 1 && out.is_empty() && errors.contains(words), "{errors}");
    }
}

#[test]
fn pipe_answers_each_id_once_after_its_state_and_survives_bad_lines() {
    let too_long = format!(r#"{{"type":"name","name":"{}"}}"#, "x".repeat(73 << 20));
    let lines = [
        "\u{feff}{\"type\":\"name\",\"name\":\"Sam\",\"id\":1}\r",
        "not json",
        "",
        "[]",
        &too_long,
        r#"{"type":"dance","id":2}"#,
        r#"{"type":"join","id":3}"#,
        r#"{"type":"ready","id":"four"}"#,
        r#"{"type":"host","id":5}"#,
    ];
    let updates = pipe(&tempdir().unwrap(), &[], &lines.join("\n"));
    let summary = |update: &Value| match update["type"].as_str().unwrap() {
        "state" => format!("{} {}", update["me"]["name"], update["link"]["status"]),
        _ => format!("{} {}", update["id"], update["reason"].as_str().unwrap_or("ok")),
    };
    let expected = [
        r#""" "idle""#,
        r#""Sam" "idle""#,
        "1 ok",
        "null bad-command",
        "null bad-command",
        "null bad-command",
        "2 bad-command",
        "3 bad-command",
        r#""four" no-table"#,
        r#""Sam" "waiting""#,
        "5 ok",
    ];
    assert_eq!(updates.iter().map(summary).collect::<Vec<_>>(), expected);
    assert!(updates[7]["message"].as_str().unwrap().contains("missing field `code`"));
}

#[test]
fn pipe_goes_on_while_nobody_reads_it() {
    let folder = tempdir().unwrap();
    let mut child = program(folder.path(), &["pipe"]).spawn().unwrap();
    // Each line is more than a pipe holds, so the last cannot go in unless the program is still reading.
    let line = format!("{{\"type\":\"dismiss\"}}{}\n", " ".repeat(100_000));
    child.stdin.take().unwrap().write_all(line.repeat(40).as_bytes()).unwrap();
    let output = child.wait_with_output().unwrap();
    assert!(output.status.success() && output.stdout.len() > 200_000);
    assert_eq!(String::from_utf8(output.stdout).unwrap().lines().count(), 41);
}

#[test]
fn pipe_reads_and_writes_plain_files_too() {
    let folder = tempdir().unwrap();
    let [input, output] = ["in", "out"].map(|name| folder.path().join(name));
    fs::write(&input, ONE_DEVICE).unwrap();
    let mut command = program(folder.path(), &["pipe"]);
    command.stdin(fs::File::open(input).unwrap()).stdout(fs::File::create(&output).unwrap());
    assert!(command.status().unwrap().success());
    assert!(fs::read_to_string(output).unwrap().contains(r#""phase":"playing""#));
}

#[test]
fn pipe_ends_when_its_reader_has_gone() {
    let folder = tempdir().unwrap();
    let mut child = program(folder.path(), &["pipe"]).spawn().unwrap();
    drop(child.stdout.take());
    let mut stdin = child.stdin.take().unwrap();
    let _ = stdin.write_all(ONE_DEVICE.as_bytes());
    assert!(child.wait().unwrap().success());
}

#[test]
fn pipe_saves_at_the_end_of_its_input() {
    let folder = tempdir().unwrap();
    let before = pipe(&folder, &[], ONE_DEVICE);
    let after = pipe(&folder, &[], "{\"type\":\"reconnect\"}\n{\"type\":\"ready\"}\n");
    assert_eq!(after[1]["play"]["phase"], "paused");
    assert_eq!(last_state(&after)["play"]["view"], last_state(&before)["play"]["view"]);
}

#[test]
fn a_game_in_the_games_folder_replaces_a_built_in_one_and_a_broken_one_is_left_out() {
    let folder = tempdir().unwrap();
    fs::write(folder.path().join("mine.yaml"), run(&["new", "story", "tick-tock-together"]).out).unwrap();
    fs::write(folder.path().join("broken.yaml"), "engine: [").unwrap();
    assert_eq!(last_state(&pipe(&folder, &["--games", "."], ONE_DEVICE))["play"]["engine"], "story");
}

#[cfg(unix)]
#[test]
fn a_files_name_cannot_steer_the_terminal() {
    let folder = tempdir().unwrap();
    fs::create_dir(folder.path().join("games")).unwrap();
    fs::write(folder.path().join("games/red\x1b[31m\u{202e}.yaml"), "engine: nothing").unwrap();
    let commands: [&[&str]; 3] = [
        &["check", "games"],
        &["pipe", "--games", "games"],
        &["print", "--role", "A", "games/red\x1b[31m\u{202e}.yaml"],
    ];
    for arguments in commands {
        let ran = run_in(folder.path(), arguments, b"");
        let said = ran.out + &ran.errors;
        assert!(said.contains("red\u{fffd}[31m\u{fffd}.yaml") && !said.contains(['\x1b', '\u{202e}']), "{said}");
    }
}

#[test]
fn a_folder_is_packed_and_its_bundle_is_checked_printed_and_played() {
    let folder = tempdir().unwrap();
    let game = folder.path().join("ours");
    fs::create_dir_all(game.join("photos")).unwrap();
    fs::write(game.join("game.yaml"), story_with_photos(["photos/a.jpg", "photos/b.jpg", "photos/a.jpg"])).unwrap();
    fs::write(game.join("photos/a.jpg"), photo(1)).unwrap();
    let missing = run_in(folder.path(), &["pack", "ours"], b"");
    assert_eq!((missing.code, missing.out.as_str()), (1, ""));
    assert!(missing.errors.contains("`photos/b.jpg`: The file is not there."), "{}", missing.errors);

    fs::write(game.join("photos/b.jpg"), photo(2)).unwrap();
    fs::create_dir(folder.path().join("sent")).unwrap();
    let bundle = program(folder.path(), &["pack", "ours"]).output().unwrap().stdout;
    fs::write(folder.path().join("sent/ours.twokeys"), bundle).unwrap();
    for path in ["ours/game.yaml", "sent", "sent/ours.twokeys"] {
        assert_eq!(run_in(folder.path(), &["check", path], b"").out, "1 file checked: no problems.\n");
    }
    let printed = run_in(folder.path(), &["print", "sent/ours.twokeys", "--role", "B"], b"").out;
    assert!(printed.contains("Photo: The second photo") && !printed.contains("The first photo"), "{printed}");

    let commands = [
        json!({ "type": "one-device" }),
        json!({ "type": "start", "game": "album" }),
        json!({ "type": "ready" }),
        json!({ "type": "fetch-media", "media": two_keys_bundle::id_of(&photo(1)) }),
    ];
    let updates = pipe(&folder, &["--games", "sent"], &commands.map(|command| format!("{command}\n")).concat());
    assert_eq!(updates.iter().filter(|update| update["findings"][0]["found"]["media"].is_string()).count(), 1);
}

#[cfg(unix)]
#[test]
fn a_link_out_of_the_folder_and_a_picture_that_claims_to_be_huge_are_refused_in_little_memory() {
    let folder = tempdir().unwrap();
    let game = folder.path().join("ours");
    fs::create_dir(&game).unwrap();
    fs::write(game.join("game.yaml"), story_with_photos(["link.jpg", "huge.jpg", "notes.jpg"])).unwrap();
    fs::write(folder.path().join("private.jpg"), photo(1)).unwrap();
    std::os::unix::fs::symlink("../private.jpg", game.join("link.jpg")).unwrap();
    fs::write(game.join("huge.jpg"), claiming_size(&photo(1), 16_000)).unwrap();
    fs::write(game.join("notes.jpg"), "Eggs, milk").unwrap();
    let capped = Command::new("sh")
        .args(["-c", "ulimit -v 300000 && exec \"$0\" check ours", env!("CARGO_BIN_EXE_two-keys-cli")])
        .current_dir(folder.path())
        .output();
    let report = String::from_utf8(capped.unwrap().stdout).unwrap();
    for words in ["outside the game's own folder", "limit of 64 megapixels", "not a JPEG or PNG", "3 errors"] {
        assert!(report.contains(words), "{report}");
    }
}
