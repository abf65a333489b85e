//! Spots a clue that simply states its answer. It is a nudge for honest players, who can always whisper.

use unicode_normalization::UnicodeNormalization;

use crate::Locale;
use crate::typed::{Language, fold};
use crate::words::is_listed;

/// What the check knows of one language.
struct Vocabulary {
    numbers: fn() -> text2num::Language,
    /// Words that name a place on a dial by themselves.
    places: &'static str,
    /// Words that add nothing to a number or a place. The last few are what is left of "3rd" and its like.
    padding: &'static str,
    /// Words that tell no option from another.
    joiners: &'static str,
}

const ENGLISH: Vocabulary = Vocabulary {
    numbers: text2num::Language::english,
    places: "left right middle centre center half halfway midway quarter quarters third thirds",
    padding: "a an the it its s is at in on to of out from and or about around roughly nearly almost exactly \
        just over under past bit little slightly very far dead all way ish per cent percent point mark number dial \
        side end o clock oclock st nd rd rds th ths",
    joiners: "the and for with from its your their",
};

const SPANISH: Vocabulary = Vocabulary {
    numbers: text2num::Language::spanish,
    places: "izquierda izquierdo derecha derecho centro medio mitad tercio tercios",
    padding: "el la lo los las unos unas es está esta a al de del en hacia sobre entre y o por porciento más mas \
        menos casi cerca alrededor aproximadamente exactamente justo poco poquito algo muy todo pico punto marca \
        número numero dial lado extremo camino º ª ᵒˢ ᵃˢ",
    joiners: "los las del una uno unos unas con para por que sus tus",
};

/// A number this close to the mark is taken to mean it.
const NEAR: usize = 5;

/// Whether a clue is only a position, or holds the mark as a number or as so many out of ten.
pub(super) fn states_the_mark(clue: &str, mark: usize) -> bool {
    vocabularies().iter().any(|vocabulary| states_it_in(vocabulary, clue, mark))
}

/// English, and the language of the player who is typing.
fn vocabularies() -> &'static [Vocabulary] {
    match Language::of(Locale::current()) {
        Language::English => &[ENGLISH],
        Language::Spanish => &[ENGLISH, SPANISH],
    }
}

fn states_it_in(vocabulary: &Vocabulary, clue: &str, mark: usize) -> bool {
    let Vocabulary { places, padding, .. } = *vocabulary;
    let plain = clue.nfkc().collect::<String>().to_lowercase().replace('-', " ");
    let text = text2num::replace_numbers_in_text(&plain, &(vocabulary.numbers)(), 0.0);
    let numbers: Vec<usize> = text.split(|letter: char| !letter.is_ascii_digit()).flat_map(str::parse).collect();
    let words: Vec<_> = text.split(|letter: char| !letter.is_alphabetic()).filter(|word| !word.is_empty()).collect();

    let has_a_position = text.contains(char::is_numeric) || words.iter().any(|word| is_listed(word, places));
    let has_nothing_else = words.iter().all(|word| is_listed(word, places) || is_listed(word, padding));
    // Small numbers count things, as in "two left feet".
    let has_the_number = numbers.iter().any(|&number| number >= 10 && number.abs_diff(mark) <= NEAR);
    let has_a_rating = numbers.windows(2).any(|pair| pair[1] == 10 && pair[0].abs_diff(mark / 10) <= 1);
    (has_a_position && has_nothing_else) || has_the_number || has_a_rating
}

/// A word of the description that is in the name of the option at this position from 1, and of no other.
pub(super) fn telltale_word<'a>(description: &'a str, options: &[String], target: usize) -> Option<&'a str> {
    let names: Vec<Vec<_>> = options.iter().map(|option| words_of(option).map(singular).collect()).collect();
    words_of(description).find(|word| {
        let word = singular(word);
        let named = (1..).zip(&names).filter(|(_, name)| name.contains(&word)).map(|(position, _)| position);
        named.eq([target])
    })
}

fn words_of(text: &str) -> impl Iterator<Item = &str> {
    let words = text.split(|letter: char| !letter.is_alphanumeric());
    words.filter(|word| word.len() > 2 && !is_a_joiner(&word.to_lowercase()))
}

fn is_a_joiner(word: &str) -> bool {
    vocabularies().iter().any(|vocabulary| is_listed(word, vocabulary.joiners))
}

fn singular(word: &str) -> String {
    fold(word).trim_end_matches('s').to_owned()
}
