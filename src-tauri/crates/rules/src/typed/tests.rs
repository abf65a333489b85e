use super::Verdict::{Incomplete, Misspelt, Misworded, Right, Several, Wordy, Wrong};
use super::*;

const CLUES: &str = "Mrs Mehta, Mr Mehra and Tam live here. Mr Adam and Mr Adams left the old hall before the rain.
| Place | Key |
| Dairy | Philomena |
| Barn | Wilhelmina |
| Mill | Mr Hale and Mrs Hale |
Scrambled eggs. Rooms 12 and 12A. Priya Novak, Jan Venter and Marisa Venter. The red lamp, the blue lamp.
They found wet paint on the back of a painting.
Somebody pushed a heavy cart past the card table towards the window.";

fn judged(question: Question<'_>, answer: &str, typed: &str) -> Verdict {
    let mentions = Mentions::new(question.language, [CLUES]);
    Question { mentions: Some(&mentions), ..question }.judge(typed, &[answer.to_owned()])
}

/// Each row is an answer, and texts that must all get the verdict.
#[track_caller]
fn assert_all(question: Question<'_>, verdict: Verdict, rows: &[(&str, &[&str])]) {
    let cases = rows.iter().flat_map(|(answer, texts)| texts.iter().map(move |typed| (*answer, *typed)));
    let judged = cases.map(|(answer, typed)| (answer, typed, judged(question, answer, typed)));
    let others: Vec<_> = judged.filter(|(_, _, got)| *got != verdict).collect();
    assert!(others.is_empty(), "not {verdict:?}: {others:?}");
}

fn text() -> Question<'static> {
    Question { prompt: "Whose door, or which mask?", ..Question::default() }
}

fn code() -> Question<'static> {
    Question { prompt: "Which valves?", format: "Grams, in digits", is_code: true, ..Question::default() }
}

#[test]
fn how_an_answer_was_typed_does_not_matter() {
    for (a, b) in [
        ("Ghost Signal", "GHOSTSIGNAL"),
        ("  ghost-signal! ", "“Ghost signal.”"),
        ("Crème brûlée", "creme brulee"),
        ("Straße", "STRASSE"),
        ("Łódź", "lodz"),
        ("İstanbul", "istanbul"),
        ("ＧＨＯＳＴ　１２", "ghost12"),
        ("ｶﾞﾗｽ", "ガラス"),
        ("ΟΔΟΣ", "οδος"),
        ("the lighthouse", "Lighthouse"),
        ("an owl", "The Owl"),
        ("❤️", "❤"),
        ("−5", "- 5"),
        ("12-34", "12 - 34"),
        ("1,000", "1000"),
        ("½", "1/2"),
        (".5", "0.5"),
        ("No.5", "no 5"),
        ("45°", "45"),
        ("£5", "5"),
        ("472", "٤٧٢"),
        ("472", "४७२"),
        ("2.5", "۲٫۵"),
        ("ёлка", "елка"),
        ("за́мок", "замок"),
        ("καφές", "ΚΑΦΕΣ"),
        ("מַיִם", "מים"),
        ("مِفْتَاح", "مفتاح"),
        ("2.5", "2,5"),
        ("3.142", "3,142"),
        ("2,5", "2 5"),
        ("F#", "F♯"),
        ("F#", "f sharp"),
        ("B♭", "Bb"),
        ("egg", "eggs"),
        ("swim", "swimming"),
        ("city", "the cities"),
        ("baked", "baking"),
        ("fish & chips", "fish and chips"),
        ("7", "seven"),
        ("2.5", "2.50"),
        ("2.5", "two and a half"),
        ("O-", "o negative"),
        ("C++", "c ++"),
        ("do not open", "don't open"),
        ("Dr Cole", "Doctor Cole"),
        ("knife", "knives"),
        ("bus", "buses"),
        ("hot dog", "hotdogs"),
        ("second", "seconds"),
        ("さくら", "サクラ"),
        ("علي", "علی"),
    ] {
        assert!(same_answer(a, b) && same_answer(b, a), "{a} and {b}");
    }
}

#[test]
fn different_answers_stay_different() {
    for (a, b) in [
        ("-5", "5"),
        ("minus five", "5"),
        ("-£5", "£5"),
        ("x -5", "x 5"),
        ("1.5", "15"),
        ("2,5", "25"),
        ("12,50", "1250"),
        ("1,000", "1"),
        ("1,500", "1.5"),
        ("yes, no", "no"),
        (".5", "5"),
        ("1/2", "12"),
        ("1/2", "1.2"),
        ("F#", "F"),
        ("F♯ minor", "F minor"),
        ("C++", "C"),
        ("O+", "O-"),
        ("£5", "$5"),
        ("2+2", "2-2"),
        ("🔑", "🔒"),
        ("key 🔑", "key"),
        ("👍🏽", "👍"),
        ("←", "→"),
        ("мой", "мои"),
        ("かき", "かぎ"),
        ("कल", "काल"),
        ("theory", "ory"),
        ("A B C", "B C"),
        ("A and B", "B"),
        ("A 12", "12"),
        ("vitamin A", "vitamin"),
        ("universe", "university"),
        ("cat", "car"),
        ("ice", "ice cream"),
        ("code red", "red"),
        ("my mum", "your mum"),
        ("", ""),
        ("?!", "..."),
    ] {
        assert!(!same_answer(a, b) && !same_answer(b, a), "{a} and {b}");
    }
}

#[test]
fn what_is_plainly_right_opens() {
    assert_all(
        text(),
        Right,
        &[
            ("dairy", &["in the dairy", "It's the dairy!", "she is at the dairy", "the answer is dairy", "dairies"]),
            (
                "Keep small oven warm Friday",
                &["keep the small oven warm friday", "Keep the small ovens warm on Friday"],
            ),
            ("Bailiff", &["bailiff mask", "the Bailiff’s mask", "mask of the bailiff"]),
            ("Mehta", &["Mehta's", "Mehtas", "Mrs Mehta's door"]),
            ("scone", &["scones", "a scone, please"]),
            ("side bed set", &["side, bed and set", "side then bed then set", "1. side 2. bed 3. set"]),
            ("Rose & Crown", &["Rose and Crown", "at the rose and crown"]),
            ("Seven Sisters", &["7 sisters"]),
            ("now or never", &["It's now or never"]),
            ("do not enter", &["please do not enter"]),
        ],
    );
    assert_all(
        code(),
        Right,
        &[
            ("15", &["fifteen", "number 15", "No. 15", "#15"]),
            ("19", &["the 19th", "nineteenth"]),
            ("720", &["720 gram", "seven hundred and twenty grams", "seven twenty"]),
            (
                "482",
                &[
                    "4.8.2",
                    "4/8/2",
                    "4,8,2",
                    "four-eight-two",
                    "first 4, then 8, then 2",
                    "4 first, second 8, third 2",
                    "valves 4 → 8 → 2",
                ],
            ),
            ("2704", &["twenty-seven oh four"]),
            ("2 and 7", &["2,7", "2.7", "27", "two, seven"]),
            ("E5", &["e five", "it's E5"]),
            ("-5", &["minus five"]),
        ],
    );
}

#[test]
fn a_near_miss_is_free() {
    assert_all(
        text(),
        Misspelt,
        &[
            ("Mehta", &["Metha", "Mrs Metha's door", "Maita", "Mexta"]),
            ("Philomena", &["Filomena", "philomina", "Fillomeena"]),
            ("Lantern", &["lantren", "lanten", "the lamtern", "lantrens"]),
            ("honey", &["hony", "honry", "hhoney"]),
            ("owl", &["olw", "owll", "owk"]),
            ("Jon", &["John"]),
            ("Mehta", &["Metha's house"]),
            ("Seven Sisters", &["sevn sisters"]),
        ],
    );
    assert_all(
        text(),
        Incomplete,
        &[
            ("Sale is forged", &["sale forged", "the sale was forged"]),
            ("Marisa Venter", &["Marisa"]),
            ("scrambled eggs", &["scrambled"]),
        ],
    );
    assert_all(
        text(),
        Misworded,
        &[("scrambled eggs", &["eggs, scrambled"]), ("3 May", &["May 3rd"]), ("19", &["ninteen"])],
    );
    assert_all(
        text(),
        Wordy,
        &[("Novak", &["Priya Novak"]), ("dairy", &["the dairy next to the mill"]), ("red", &["the red lamp"])],
    );
    assert_all(
        text(),
        Wordy,
        &[
            ("dairy", &["the old dairy", "maybe the dairy", "behind the dairy", "dairy 🙂"]),
            ("Mehta", &["Mehta's place"]),
            ("chips", &["a bag of hot chips"]),
        ],
    );
    assert_all(code(), Wordy, &[("E5", &["column E, row 5"]), ("720", &["720g"])]);
    assert_all(Question { format: "Four digits", ..code() }, Right, &[("2704", &["27,04"])]);
    assert_all(code(), Misworded, &[("25", &["2,5"])]);
}

#[test]
fn another_answer_is_wrong_however_close() {
    assert_all(
        text(),
        Wrong,
        &[
            ("dairy", &["not the dairy", "it isn't the dairy", "anywhere but the dairy", "tree", "barn"]),
            ("Mehta", &["Mehra", "Mehra's", "Tam"]),
            ("Adam", &["Adams"]),
            ("Mrs Hale", &["Mr Hale", "mr hale"]),
            ("cart", &["card"]),
            ("east", &["west"]),
            ("Marisa Venter", &["Venter", "Jan Venter"]),
            ("Mrs Hale", &["Hale", "Mr & Mrs Hale"]),
            ("his brother", &["her brother", "his/her brother"]),
            ("on the bed", &["in/on the bed", "under the bed"]),
            ("painting", &["paint"]),
            ("scone", &["scone/stone", "scone, stone"]),
            ("AB", &["AB+"]),
            ("red blue", &["blue, red", "red blue, blue red"]),
            ("12", &["12A"]),
            ("scone", &["stone", "sconce"]),
            ("owl", &["awl"]),
            ("in the bed", &["on the bed"]),
            ("side bed set", &["bed side set", "side bed"]),
            ("room A", &["room B"]),
            ("cellar 9", &["cellar 8"]),
            ("F#", &["F"]),
        ],
    );
    assert_all(
        code(),
        Wrong,
        &[
            ("15", &["1.5", "fifty", "15 16", "not 15", "14 to 15"]),
            ("482", &["4.8.2.1", "428"]),
            ("E5", &["E5 D5", "D E5"]),
            ("WORDS", &["WORD", "WORSD"]),
        ],
    );
    let time = Question { format: "HH:MM", ..code() };
    assert_all(time, Wrong, &[("03:47", &["3:47 pm", "3:47 4:12", "not 3:47", "3:47 in the afternoon"])]);
}

#[test]
fn one_text_never_tests_two_candidates() {
    let texts = [
        "dairy barn",
        "barn, dairy, mill",
        "dairy/barn",
        "dairy and barn",
        "barn of dairy",
        "dairy's barn",
        "diary bran",
        "dairy bran",
        "Mehda",
        "Mehya",
        "cart card",
        "carx",
        "window dairy",
        "dairy by the barn",
    ];
    let candidates = ["dairy", "barn", "mill", "Mehta", "Mehra", "cart", "card", "window"];
    for typed in texts {
        let free: Vec<_> = candidates.iter().filter(|answer| judged(text(), answer, typed) != Wrong).collect();
        assert!(free.len() <= 1, "{typed}: {free:?}");
    }
    assert_all(text(), Wrong, &[("dairy", &["dairy barn", "barn and dairy"]), ("thimble", &["pin needle thimble"])]);
    assert_all(Question { prompt: "Tea or coffee?", ..text() }, Wrong, &[("tea", &["tea coffee"])]);
}

#[test]
fn what_might_be_another_answer_never_opens() {
    let question = Question { prompt: "The mill was empty, and the stable locked. Which door?", ..text() };
    for (answer, typed) in
        [("barn", "barn mill stable"), ("barn", "the mill, the barn"), ("B", "A door, B door"), ("15", "1 to 5")]
    {
        assert_ne!(judged(question, answer, typed), Right, "{typed}");
    }
    assert_ne!(code().judge("720 kg", &["720".into(), "0.72 kg".into()]), Right);
}

#[test]
fn a_miss_is_repeated_only_by_what_says_no_more() {
    let repeats = |typed, tried, answer: &str| text().repeats(typed, tried, &[answer.to_owned()]);
    assert!(repeats("in the barn", "Barn", "dairy") && repeats("5D", "D5", "E5") && repeats("Mr Tam", "tam", "Mehta"));
    assert!(!repeats("Mr Hale", "Hale", "Mrs Hale") && !repeats("old barn", "barn", "dairy"));
}

#[test]
fn a_hedge_gets_the_same_verdict_whether_or_not_it_holds_the_answer() {
    assert_all(text(), Several, &[("dairy", &["dairy or barn", "mill or barn", "either the barn or the dairy"])]);
    assert_all(code(), Several, &[("15", &["15 or 16", "3 or 4"])]);
}

#[test]
fn the_language_decides_the_words() {
    let spanish = Question { language: Language::Spanish, prompt: "¿Dónde?", ..Question::default() };
    assert_all(
        spanish,
        Right,
        &[
            ("lechería", &["en la lecheria", "las lecherías"]),
            ("flor", &["flores"]),
            ("15", &["quince"]),
            ("2.5", &["dos coma cinco"]),
            ("sal, pan, vino", &["sal, pan y vino"]),
        ],
    );
    assert_all(Question { format: "HH:MM", ..spanish }, Right, &[("15:45", &["las cuatro menos cuarto de la tarde"])]);
    assert_all(spanish, Several, &[("pan", &["pan o vino"])]);
    assert_all(spanish, Wrong, &[("15", &["fifteen"]), ("pan", &["no es pan"])]);
    assert_all(text(), Wrong, &[("15", &["quince"])]);
}
