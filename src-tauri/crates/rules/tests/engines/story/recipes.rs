//! Solves each recipe's deals from what the screens show. A solver also knows the material, as its maker does.

use std::collections::BTreeSet;

use serde_json::{Value, json};
use two_keys_rules::load::{Checked, load_with_media};
use two_keys_rules::{Game, Grade, MediaFile, Role, Status, Terms};
use two_keys_tests::bots::story::answer;
use two_keys_tests::playing::Bench;

const MEMORIES: [&str; 7] =
    ["We met", "Lisbon", "The *first* flat", "Biscuit arrives", "1. May", "The big storm", "Last winter"];
const SAYINGS: [(&str, &str); 7] = [
    ("Mustn't grumble", "Gran"),
    ("Is there pudding?", "Theo"),
    ("Five more minutes", "Priya"),
    ("Who left this on", "Walt"),
    ("Put a coat on", "gran"),
    ("Technically, no", "Jo"),
    ("I know a shortcut", "Kit"),
];
const CARD: [&str; 9] = ["acorn", "bridge", "candle", "daisy", "ember", "fiddle", "garden", "harbour", "island"];

type Answers = BTreeSet<Vec<String>>;

/// The brightness of a made-up photo at a point, both from 0 to 1. `flat.jpg` is one grey.
fn brightness(photo: &str, x: f64, y: f64) -> f64 {
    let phase = f64::from(photo.as_bytes()[0]);
    if photo.starts_with('f') {
        0.5
    } else {
        0.5 + 0.25 * (7.0 * x + phase).sin() + 0.2 * (9.0 * x * y + 5.0 * y + 2.0 * phase).sin()
    }
}

fn check(recipe: &Value) -> Checked {
    let file = json!({
        "id": "ours", "engine": "story", "title": "Ours", "estimatedMinutes": 5, "difficulty": 1,
        "roles": { "A": { "name": "One" }, "B": { "name": "Other" } },
        "chapters": [{ "id": "one", "title": "One", "recipe": recipe }], "finale": { "type": "none" },
    });
    load_with_media(file.to_string().as_bytes(), &mut |path| {
        let cell =
            |at: u32| 255.0 * brightness(path, (f64::from(at % 16) + 0.5) / 16.0, (f64::from(at / 16) + 0.5) / 16.0);
        let sketch = (0..256).map(|at| format!("{:02x}", cell(at) as u8)).collect();
        Ok(MediaFile {
            id: path[..1].repeat(32),
            mime: "image/jpeg".into(),
            bytes: 1,
            width: 1200,
            height: 1600,
            sketch,
        })
    })
}

fn game(recipe: &Value) -> Game {
    let Checked { game, problems } = check(recipe);
    assert!(problems.is_empty(), "{problems:#?}");
    game.unwrap()
}

fn torn(photos: &[&str]) -> Value {
    json!({ "type": "torn-photo", "photos": Vec::from_iter(photos.iter().map(|it| json!({ "image": it, "description": "Us" }))) })
}

fn seating(sayings: &[(&str, &str)]) -> Value {
    json!({ "type": "who-said-it", "sayings": Vec::from_iter(sayings.iter().map(|(text, who)| json!({ "text": text, "who": who }))) })
}

fn hunt(riddle: &str) -> Value {
    json!({ "type": "go-and-find-it", "place": "In the bread bin", "riddle": riddle, "words": CARD })
}

/// `solve` gives every answer that fits some clues and the lock. Both halves must leave one, which opens it.
fn prove(recipe: &Value, fewest_alone: usize, solve: impl Fn(&[Value], &Value) -> Answers) {
    let (game, mut answers) = (game(recipe), BTreeSet::new());
    for seed in 0..if std::env::var_os("THOROUGH").is_some() { 1000 } else { 200 } {
        let mut bench = Bench::deal(&game, seed, 0);
        let views = bench.views();
        let [a, b] = Role::BOTH.map(|role| views[role]["chapter"]["clues"].as_array().unwrap().clone());
        let lock = &views.a["lock"]["input"];
        for half in [&a, &b] {
            assert!(solve(half, lock).len() >= fewest_alone, "seed {seed}: {half:#?}");
        }
        let together = Vec::from_iter(solve(&[a, b].concat(), lock));
        let [only] = &together[..] else { panic!("seed {seed}: {together:?} from {views:#?}") };
        bench.act(Role::A, &answer(only)).unwrap();
        if bench.attempt.status() == Status::Playing {
            bench.act(Role::B, &answer(only)).unwrap();
        }
        assert_eq!(bench.attempt.status(), Status::Won(Grade::Gold), "seed {seed}");
        answers.insert(only.clone());
    }
    assert!(answers.len() >= 5, "the maker could learn the answer");
}

fn called<'a>(clues: &'a [Value], id: &'a str) -> impl Iterator<Item = &'a Value> {
    clues.iter().filter(move |clue| clue["id"].as_str().unwrap().starts_with(id))
}

fn lines(clues: &[Value], id: &str) -> Vec<String> {
    called(clues, id).flat_map(|clue| clue["body"].as_str().unwrap().lines()).map(str::to_owned).collect()
}

/// Every order of the lock's options that fits. A sentence is read by the names in it, in order, and by its wording.
fn orders(
    lock: &Value,
    sentences: &[String],
    name: fn(&str) -> String,
    fits: impl Fn(&str, &[usize]) -> bool,
) -> Answers {
    let options = lock["options"].as_array().unwrap();
    let mentions = |sentence: &String| {
        let places =
            options.iter().enumerate().filter_map(|(at, it)| Some((sentence.find(&name(it["label"].as_str()?))?, at)));
        Vec::from_iter(BTreeSet::from_iter(places).into_iter().map(|(_, option)| option))
    };
    let read: Vec<_> = sentences.iter().map(|sentence| (sentence, mentions(sentence))).collect();
    let mut orders = vec![Vec::new()];
    for _ in options {
        let longer = |order: Vec<usize>| (0..options.len()).map(move |next| [&order[..], &[next]].concat());
        orders =
            orders.into_iter().flat_map(longer).filter(|it| !it[..it.len() - 1].contains(&it[it.len() - 1])).collect();
    }
    orders.retain(|order| {
        let place = |option: &usize| order.iter().position(|it| it == option).unwrap();
        read.iter().all(|(sentence, named)| fits(sentence, &Vec::from_iter(named.iter().map(place))))
    });
    orders
        .iter()
        .map(|order| order.iter().map(|&at| options[at]["id"].as_str().unwrap().to_owned()).collect())
        .collect()
}

#[test]
fn a_timeline_has_one_order_from_both_halves_and_several_from_either() {
    for memories in [&MEMORIES[..4], &MEMORIES] {
        prove(&json!({ "type": "timeline", "memories": memories }), 4, |clues, lock| {
            let album = lines(&clues[..1], "album");
            let moment =
                |sentence: &str| album.iter().position(|it| sentence.contains(&format!("“{}”", &it[3..]))).unwrap();
            orders(
                lock,
                &lines(clues, "notes"),
                |label| format!("**{}**", &label[4..]),
                |sentence, places| match *places {
                    [one, other] if sentence.contains("is older than") => one < other,
                    [one, other] if sentence.contains("just before") => one + 1 == other,
                    [one] if sentence.contains("neither the oldest") => one != 0 && one != album.len() - 1,
                    [one] if sentence.contains("from before") => one < moment(sentence),
                    [one] if sentence.contains("from after") => one > moment(sentence),
                    _ => panic!("{sentence}"),
                },
            )
        });
    }
}

#[test]
fn a_seating_plan_has_one_order_from_both_halves_and_several_from_either() {
    for (sayings, fewest) in [(&SAYINGS[..3], 3), (&SAYINGS[..4], 4), (&SAYINGS[..], 4)] {
        prove(&seating(sayings), fewest, |clues, lock| {
            // Alone, the maker knows who says what. Together, the pair need only what they have overheard.
            let is_known =
                |text: &str| clues.len() == 2 || lines(clues, "overheard").iter().any(|line| line.contains(text));
            let named = |line: String| {
                let known = sayings.iter().filter(|(text, _)| is_known(text));
                known.fold(line, |line, (text, who)| {
                    line.replace(&format!("whoever says “{text}”"), &format!("**{who}**"))
                })
            };
            let (plan, last) = (
                Vec::from_iter(lines(clues, "plan").into_iter().map(named)),
                lock["options"].as_array().unwrap().len() - 1,
            );
            orders(
                lock,
                &plan,
                |label| format!("**{label}**"),
                |sentence, places| {
                    let is_so = match *places {
                        [one, other] if sentence.contains("somewhere to the left") => one < other,
                        [one, other] if sentence.contains("directly to the left") => one + 1 == other,
                        [one, other] if sentence.contains("next to") => one.abs_diff(other) == 1,
                        [one] if sentence.ends_with(" end.") => one == 0 || one == last,
                        _ => panic!("{sentence}"),
                    };
                    is_so != sentence.contains("Never")
                },
            )
        });
    }
}

#[test]
fn a_secret_message_has_one_pair_of_words_from_both_halves_and_several_from_either() {
    for message in [
        "I love you so very much",
        "Happy birthday, my wonderful Zoë: here's to 40 more!",
        "Я очень тебя люблю, моя радость",
    ] {
        let capitals = message.to_uppercase().replace('\'', "");
        let words: Vec<_> =
            capitals.split(|it: char| !it.is_alphanumeric()).filter(|word| word.chars().count() > 1).collect();
        prove(&json!({ "type": "secret-message", "message": message }), 4, |clues, _| {
            let cells = |id: String| {
                let rows = called(clues, &id).next()?["grid"]["cells"].clone();
                Some(serde_json::from_value::<Vec<Vec<String>>>(rows).unwrap().concat())
            };
            let on_the_page = |role| -> Vec<String> {
                let (letters, stencil) = (cells(format!("letters-{role}")), cells(format!("stencil-{role}")));
                let fits = |word: &&&str| match (&letters, &stencil) {
                    (Some(letters), Some(stencil)) => {
                        let seen = letters.iter().zip(stencil).filter(|(letter, cell)| *cell == "o" && *letter != "♥");
                        seen.map(|(letter, _)| letter.as_str()).collect::<String>() == **word
                    }
                    (Some(letters), None) => {
                        let mut unread = letters.iter();
                        word.chars().all(|letter| unread.any(|it| it.starts_with(letter)))
                    }
                    (None, stencil) => {
                        stencil.iter().flatten().filter(|cell| *cell == "o").count() >= word.chars().count()
                    }
                };
                words.iter().filter(fits).map(|word| (*word).to_owned()).collect()
            };
            let (ones, others) = (on_the_page(Role::A), on_the_page(Role::B));
            let pairs = ones
                .iter()
                .flat_map(|one| others.iter().filter(move |it| *it != one).map(move |it| [one.clone(), it.clone()]));
            pairs.map(|pair| Vec::from_iter(BTreeSet::from(pair))).collect()
        });
    }
}

#[test]
fn torn_photos_have_one_match_from_both_halves_and_several_from_either() {
    let pixels = |scrap: &Value| {
        let [x, y, side] = ["x", "y", "side"].map(|key| scrap[key].as_f64().unwrap());
        let at = |point: u32| {
            let (across, down) = ((f64::from(point % 10) + 0.5) / 10.0, (f64::from(point / 10) + 0.5) / 10.0);
            let across = if scrap["isMirrored"] == true { 1.0 - across } else { across };
            brightness(
                scrap["photo"]["media"].as_str().unwrap(),
                (x + across * side) / 1200.0,
                (y + down * side) / 1600.0,
            )
        };
        Vec::from_iter((0..100).map(at))
    };
    for photos in [&["a.jpg"][..], &["a.jpg", "flat.jpg", "b.jpg", "c.jpg", "a.png"]] {
        prove(&torn(photos), 4, |clues, lock| {
            let pieces = |id| {
                called(clues, id)
                    .next()
                    .map(|clue| Vec::from_iter(clue["scraps"].as_array().unwrap().iter().map(pixels)))
            };
            let (scraps, sheet) = (pieces("scraps"), pieces("sheet"));
            let letters: Vec<String> = serde_json::from_value(lock["dials"][0]["positions"].clone()).unwrap();
            let could_be = |scrap: usize, piece: usize| match (&scraps, &sheet) {
                (Some(scraps), Some(sheet)) => {
                    scraps[scrap].iter().zip(&sheet[piece]).map(|(a, b)| (a - b).abs()).sum::<f64>() < 1.5
                }
                _ => piece / 4 == scrap,
            };
            (0..3).fold(Answers::from([Vec::new()]), |answers, scrap| {
                let next = Vec::from_iter((0..letters.len()).filter(|&piece| could_be(scrap, piece)));
                answers
                    .iter()
                    .flat_map(|so_far| next.iter().map(|&at| [&so_far[..], &letters[at..=at]].concat()))
                    .collect()
            })
        });
    }
}

#[test]
fn a_hunt_has_one_word_from_both_halves_and_three_from_either_and_its_card_can_be_scanned() {
    let riddle = "I keep the loaf from going stale";
    prove(&hunt(riddle), 3, |clues, _| {
        let halves = lines(clues, "riddle");
        let word =
            |at| halves.iter().filter_map(|half| half.split(' ').nth(at)).find(|word| *word != "…").unwrap_or("…");
        assert_eq!(Vec::from_iter((0..7).map(word)).join(" ") == riddle, halves.len() == 2);
        let fits = |at: usize, line: &String| {
            let (row, column) =
                (["top row", "middle row", "bottom row"], ["left column", "middle column", "right column"]);
            line.contains(row[at / 3]) || line.contains(column[at % 3])
        };
        let words = (0..9).filter(|&at| lines(clues, "pointer").iter().all(|line| fits(at, line)));
        words.map(|at| vec![CARD[at].to_owned()]).collect()
    });
    let mut bench = Bench::deal(&game(&hunt(riddle)), 0, 0);
    assert_eq!(bench.views().b["lock"]["takesAScan"], true);
    let mut reversed = CARD;
    reversed.reverse();
    for (card, status) in [(reversed, Status::Playing), (CARD, Status::Won(Grade::Silver))] {
        bench.act(Role::B, &answer(card.join(" "))).unwrap();
        assert_eq!(bench.attempt.status(), status);
    }
}

#[test]
fn too_little_material_gets_a_request_for_more() {
    for (recipe, field, request) in [
        (torn(&[]), "photos", "Add a photo."),
        (torn(&["flat.jpg"]), "photos", "too plain"),
        (json!({ "type": "timeline" }), "memories", "Add 4 more memories"),
        (json!({ "type": "timeline", "memories": MEMORIES[..3] }), "memories", "Add one more memory"),
        (json!({ "type": "timeline", "memories": ["a", "b", "c", "B!"] }), "3", "there already"),
        (json!({ "type": "secret-message", "message": "Love, love, LOVE you" }), "message", "Add 2 more words"),
        (seating(&[SAYINGS[0], SAYINGS[4], SAYINGS[1]]), "sayings", "one more person"),
        (hunt("Under the sink"), "riddle", "Add 3 more words"),
    ] {
        let Checked { game, problems } = check(&recipe);
        let [problem] = &problems[..] else { panic!("{recipe}: {problems:#?}") };
        assert_eq!((game.is_none(), problem.path.last().unwrap().as_str()), (true, field));
        assert!(problem.text.as_ref().unwrap().to_string().contains(request), "{problem:#?}");
    }
}

#[test]
fn a_retry_and_a_save_have_the_same_puzzle() {
    let game = game(&json!({ "type": "timeline", "memories": MEMORIES }));
    let first = Bench::deal(&game, 5, 0);
    let restored = Game::restore(serde_json::from_value(json!(game.snapshot())).unwrap()).unwrap();
    let saved = restored.restore_attempt(&first.attempt.snapshot()).unwrap();
    for attempt in [game.deal(Terms { retries: 2, ..Terms::fresh(5, 0) }), saved] {
        assert_eq!(Bench { attempt, ..Bench::deal(&game, 0, 0) }.views(), first.views());
    }
}
