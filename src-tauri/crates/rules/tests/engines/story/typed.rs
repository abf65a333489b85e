//! What a typed answer comes to at a lock: the shipped ones against a list of ways to type them, and misses made twice.

use serde::Deserialize;
use serde_json::json;
use two_keys_rules::story::{Content, Mechanism, fold};
use two_keys_rules::{Game, Library, Role, Status, Terms};
use two_keys_tests::bots::story::{answer, content, right_action};
use two_keys_tests::files::stories;
use two_keys_tests::files::{built_in_file, game_from};
use two_keys_tests::playing::Bench;
use two_keys_tests::sample_story::*;

#[derive(Deserialize)]
struct Labelled {
    game: String,
    stage: String,
    half: Option<Role>,
    right: Vec<String>,
    decoys: Vec<String>,
}

fn labelled() -> Vec<Labelled> {
    serde_yaml::from_str(include_str!("../../../../../../tests/fixtures/typed-answers.yaml")).unwrap()
}

/// A shipped lock, or one half of it with the other half right.
struct Shipped {
    game: std::sync::Arc<Game>,
    story: Content,
    stage: usize,
    role: Role,
}

impl Shipped {
    fn of(lock: &Labelled) -> Self {
        let game = Library::built_in().get(&lock.game).unwrap().clone();
        let stage = game.stages().iter().position(|stage| stage.id == lock.stage).unwrap();
        Self { game, story: content(built_in_file(&lock.game)), stage, role: lock.half.unwrap_or(Role::A) }
    }

    fn answers(&self) -> &[String] {
        match &self.story.stage(self.stage).lock.mechanism {
            Mechanism::Text { answers } | Mechanism::Code { answers } => answers,
            Mechanism::Split { halves } => &halves[self.role].answers,
            other => panic!("{other:?} is not typed"),
        }
    }

    /// `opens`, `charged`, or the reason for a refusal.
    fn outcome(&self, typed: &str) -> String {
        let mut bench = Bench::deal(&self.game, 0, self.stage);
        let mechanism = &self.story.stage(self.stage).lock.mechanism;
        if matches!(mechanism, Mechanism::Split { .. }) {
            bench.act(self.role.other(), &right_action(mechanism, self.role.other())).unwrap();
        }
        match bench.act(self.role, &answer(typed)).map(|()| bench.attempt.status()) {
            Ok(Status::Won(_)) => "opens".to_owned(),
            Ok(_) => "charged".to_owned(),
            Err(refusal) => refusal.reason,
        }
    }
}

#[test]
fn the_list_has_ten_ways_and_some_decoys_for_every_typed_lock() {
    let list = labelled();
    for (id, file) in stories() {
        let story = content(file);
        for (index, stage) in story.chapters.iter().chain([&story.finale]).enumerate() {
            let wanted = match stage.lock.mechanism {
                _ if story.has_state_lock(index) => 0,
                Mechanism::Text { .. } | Mechanism::Code { .. } => 1,
                Mechanism::Split { .. } => 2,
                _ => 0,
            };
            let listed = list.iter().filter(|lock| lock.game == id && lock.stage == stage.id);
            let complete = listed.filter(|lock| lock.right.len() >= 10 && lock.decoys.len() >= 5);
            assert_eq!(complete.count(), wanted, "{id}, {}", stage.id);
        }
    }
}

#[test]
fn a_right_answer_is_never_charged_and_a_decoy_is_unless_its_author_replies() {
    let (mut unfair, mut opened, mut right) = (Vec::new(), 0, 0);
    for lock in labelled() {
        let shipped = Shipped::of(&lock);
        let rights = lock.right.iter().map(|typed| (typed, &["opens", "nearly", "keep-going"][..]));
        for (typed, fair) in rights.chain(lock.decoys.iter().map(|typed| (typed, &["charged", "keep-going"][..]))) {
            let outcome = shipped.outcome(typed);
            opened += usize::from(outcome == "opens");
            if !fair.contains(&outcome.as_str()) {
                unfair.push(format!("{} {}: {typed}: {outcome}", lock.game, lock.stage));
            }
        }
        right += lock.right.len();
    }
    println!("{opened} of {right} right answers open their lock, and the rest are free");
    assert!(unfair.is_empty(), "{unfair:#?}");
    assert!(opened * 3 > right * 2, "only {opened} of {right} open");
}

/// The first release opened a lock to whatever folded to one of its answers.
#[test]
fn whatever_opened_a_lock_in_the_first_release_still_does() {
    for lock in labelled() {
        let shipped = Shipped::of(&lock);
        for answer in shipped.answers() {
            let cuts = answer.char_indices().map(|(at, _)| at).chain([answer.len()]);
            let marked = cuts.flat_map(|at| {
                [" ", ", ", ",", ".", "-", "'", "/", "!", "&", "*"]
                    .map(|mark| [&answer[..at], mark, &answer[at..]].concat())
            });
            for typed in marked.chain([answer.to_uppercase()]).filter(|typed| fold(typed) == fold(answer)) {
                let has_a_decimal_comma = typed.split_once(',').is_some_and(|(whole, part)| {
                    let digits = part.chars().take_while(char::is_ascii_digit).count();
                    whole.ends_with(|last: char| last.is_ascii_digit()) && (1..=2).contains(&digits)
                });
                let outcome = shipped.outcome(&typed);
                assert!(outcome == "opens" || (has_a_decimal_comma && outcome == "nearly"), "{typed}: {outcome}");
            }
        }
    }
}

fn refusal(bench: &mut Bench, role: Role, action: &serde_json::Value) -> String {
    bench.act(role, action).unwrap_err().reason
}

#[test]
fn the_same_miss_costs_once_however_it_is_typed_and_whoever_sends_it() {
    let mut bench = at(TEXT);
    bench.act(Role::A, &answer("Candle")).unwrap();
    for (role, typed) in [(Role::B, "Candle"), (Role::A, "candle"), (Role::B, "the candles!")] {
        assert_eq!(refusal(&mut bench, role, &answer(typed)), "already-tried", "{typed}");
    }
    for guess in 0..30 {
        bench.act(Role::A, &answer(format!("guess {guess}"))).unwrap();
    }
    let mut retry = bench.follow(Terms { retries: 1, ..Terms::fresh(0, TEXT) });
    assert_eq!(refusal(&mut retry, Role::B, &answer("candle")), "already-tried");

    let mut bench = at(CODE);
    bench.act(Role::A, &answer("20:15")).unwrap();
    assert_eq!(refusal(&mut bench, Role::B, &answer("8.15 pm")), "already-tried");
}

#[test]
fn no_kind_of_lock_charges_twice() {
    let wrong = [(CHOICE, answer("gull")), (ORDER, answer("pie,soup,tea")), (FINALE, accuse("cook", "boat"))];
    for (stage, action) in wrong {
        let mut bench = at(stage);
        bench.both(&action);
        assert_eq!(refusal(&mut bench, Role::B, &action), "already-tried");
    }
    let mut bench = at(DIAL);
    bench.act(Role::A, &answer("W3")).unwrap();
    assert_eq!(refusal(&mut bench, Role::B, &answer("w, 3")), "already-tried");

    let mut bench = at(SPLIT);
    bench.both(&answer("gannet"));
    bench.act(Role::B, &answer("Gannet")).unwrap();
    assert_eq!(refusal(&mut bench, Role::A, &answer("the gannet")), "already-tried");
    assert_eq!(bench.views().a["lock"]["missCount"], 1);
}

#[test]
fn half_of_a_split_lock_cannot_be_tested_by_itself() {
    for typed in ["petrel", "petrle", "gannet"] {
        assert_eq!(at(SPLIT).act(Role::A, &answer(typed)), Ok(()), "{typed}");
    }
    let mut bench = at(SPLIT);
    bench.act(Role::B, &answer("008")).unwrap();
    bench.act(Role::A, &answer("petrle")).unwrap();
    assert_eq!(bench.views().a["lock"]["missCount"], 1);

    bench.act(Role::A, &answer("petrle")).unwrap();
    let nearly = bench.act(Role::B, &answer("007")).unwrap_err();
    assert!(nearly.reason == "nearly" && nearly.message.contains("partner"), "{nearly:?}");
    bench.act(Role::A, &answer("petrel")).unwrap();
    bench.act(Role::B, &answer("007")).unwrap();
    assert!(matches!(bench.attempt.status(), Status::Won(_)));
}

#[test]
fn a_slip_is_charged_once_the_clues_offer_it_as_a_candidate() {
    assert_eq!(refusal(&mut at(TEXT), Role::A, &answer("lanterne")), "nearly");
    let mut bench = Bench::deal(&game_from(&edited("Bandicoot", "Lantern or Lantorn")), 0, TEXT);
    bench.act(Role::A, &answer("lantorn")).unwrap();
    assert_eq!(bench.views().a["lock"]["misses"][0]["entry"], json!(["lantorn"]));
    assert_eq!(refusal(&mut bench, Role::A, &answer("lantern or lantorn")), "one-answer");
}
