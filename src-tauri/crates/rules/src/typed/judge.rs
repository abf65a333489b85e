//! Tries each way of reading a typed answer, from the strictest to the most lenient.

use super::extras::Extras;
use super::fold::readings;
use super::language::Class;
use super::question::{Question, Verdict};
use super::words::{self, Word};
use super::{phrase, spelling, time_of_day};

/// Longer text is compared only letter for letter, which bounds the search for an answer inside it.
const MAX_WORDS: usize = 32;

impl Question<'_> {
    /// The best that `typed` comes to against any of the accepted answers.
    pub fn judge(&self, typed: &str, answers: &[String]) -> Verdict {
        if self.is_spelt_as(typed, answers) {
            return Verdict::Right;
        }
        let typed_words = words::of(typed, self.language);
        if typed_words.len() > MAX_WORDS {
            return Verdict::Wrong;
        }
        let extras = Extras::new(self, answers);
        if typed_words.iter().any(|word| word.class == Class::Alternative && !extras.is_in_an_answer(word)) {
            return Verdict::Several;
        }
        if let Some(found) = time_of_day::find(typed, answers, self) {
            return if found.is_accepted { extras.judge_beside_a_number(&found.other_words) } else { Verdict::Wrong };
        }
        let fitting = answers.iter().filter(|answer| !spelling::signs_differ(typed, answer));
        fitting.map(|answer| phrase::judge(typed, answer, self, &extras)).max().unwrap_or(Verdict::Wrong)
    }

    /// Whether `typed` is one of `answers`, with no allowance but for how it is written.
    pub fn is_spelt_as(&self, typed: &str, answers: &[String]) -> bool {
        let folded = |text: &str| -> Vec<String> {
            spelling::readings(text).iter().flat_map(|reading| readings(reading)).collect()
        };
        let ways = folded(typed);
        let is_same = |answer: &String| folded(answer).iter().any(|way| ways.contains(way));
        answers.iter().any(|answer| is_same(answer) && !spelling::signs_differ(typed, answer))
    }

    /// Whether either text would be right if the other were the answer.
    pub fn are_same(&self, one: &str, other: &str) -> bool {
        let is_right = |typed, answer: &str| self.judge(typed, &[answer.to_owned()]) == Verdict::Right;
        is_right(one, other) || is_right(other, one)
    }

    /// Whether `typed` says again what `tried` did, at a lock with these answers.
    pub fn repeats(&self, typed: &str, tried: &str, answers: &[String]) -> bool {
        let [typed_words, tried_words] = [typed, tried].map(|text| words::of(text, self.language));
        // Mr Hale is a new guess after Hale, if the answer is somebody with a title.
        let differs_in = |class: Class| {
            let of_class = |words: &[Word]| -> Vec<String> {
                words.iter().filter(|word| word.class == class).map(|word| word.text.clone()).collect()
            };
            let matters = answers.iter().all(|answer| !of_class(&words::of(answer, self.language)).is_empty());
            matters && of_class(&typed_words) != of_class(&tried_words)
        };
        let is_same = self.are_same(typed, tried) || self.judge(typed, &[tried.to_owned()]) == Verdict::Misworded;
        is_same && !differs_in(Class::Preposition) && !differs_in(Class::Determiner)
    }
}

/// Whether two answers in English say the same. An empty answer matches nothing.
pub fn same_answer(a: &str, b: &str) -> bool {
    Question::default().are_same(a, b)
}
