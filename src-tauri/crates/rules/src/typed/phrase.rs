//! Looks for one answer in what was typed, in each way that the two can be read.

use super::extras::Extras;
use super::fit::Fit;
use super::language::Class;
use super::likeness::slip;
use super::question::{Question, Verdict};
use super::spelling;
use super::words::{self, Symbol, Word, joined};

/// The best verdict over every reading.
pub(super) fn judge(typed: &str, answer: &str, question: &Question<'_>, extras: &Extras<'_>) -> Verdict {
    let reader = Reader { question, extras };
    let mut best = reader.as_a_list(typed, answer);
    for answer in spelling::readings(answer) {
        for typed in spelling::readings(typed) {
            best = best.max(reader.as_said(&typed, &answer)).max(reader.as_written(&typed, &answer));
            if best == Verdict::Wrong && reader.is_a_near_miss(&typed, &answer) {
                best = Verdict::Misworded;
            }
        }
    }
    best
}

struct Reader<'a> {
    question: &'a Question<'a>,
    extras: &'a Extras<'a>,
}

impl Reader<'_> {
    /// With numbers in digits, and a list's numbering left out.
    fn as_said(&self, typed: &str, answer: &str) -> Verdict {
        let lexicon = self.question.language.lexicon();
        let mut texts = vec![typed.to_owned(), spelling::with_lists_apart(typed)];
        texts.dedup();
        texts.extend([spelling::without_numbering(typed), lexicon.without_order_words(typed)].into_iter().flatten());
        let answer = self.said(answer);
        texts.iter().map(|text| self.search(&self.said(text), &answer)).max().unwrap_or(Verdict::Wrong)
    }

    /// A slip in "Sevn Sisters" is a slip from the word, not from the digit. Only this reading has capitals, too.
    fn as_written(&self, typed: &str, answer: &str) -> Verdict {
        let [typed, answer] = [typed, answer].map(|text| words::of_plain(text, self.question.language));
        match self.search(&typed, &answer) {
            // Here "twenty five" would be "five" among other words.
            Verdict::Wordy => Verdict::Wrong,
            verdict => verdict,
        }
    }

    /// "2,7" is the list "2 and 7". It may be the code 27 too, but is as likely to be 2.7.
    fn as_a_list(&self, typed: &str, answer: &str) -> Verdict {
        let [typed, answer] = [typed, answer].map(spelling::plain);
        if ![&typed, &answer].iter().any(|text| spelling::has_separated_digits(text)) {
            return Verdict::Wrong;
        }
        let listed = self.said(&spelling::cut_at(&answer, &[',']));
        let items = |words: &[Word]| essential(words).iter().map(|word| word.text.clone()).collect::<Vec<_>>();
        if !listed.is_empty() && items(&self.said(&spelling::cut_at(&typed, &[',', '.']))) == items(&listed) {
            return Verdict::Right;
        }
        // Nobody takes "27,04" for a quantity when asked for four digits.
        let is_a_row = self.question.language.lexicon().asks_for_a_row_of_digits(self.question.format);
        let at_best = if is_a_row { Verdict::Right } else { Verdict::Misworded };
        self.search(&self.said(&spelling::cut_at(&typed, &[','])), &listed).min(at_best)
    }

    /// Whether it would be right with its two parts the other way round, or with a number spelt properly.
    fn is_a_near_miss(&self, typed: &str, answer: &str) -> bool {
        let (typed_words, answer) = (self.said(typed), self.said(answer));
        let is_right = |typed: &[Word], answer: &[Word]| self.search(typed, answer) == Verdict::Right;
        // "May 3rd" and "5E".
        if let [one, other] = essential(&answer)[..]
            && (one.symbol() == Some(Symbol::Number)) != (other.symbol() == Some(Symbol::Number))
            && is_right(&typed_words, &[other.clone(), one.clone()])
        {
            return true;
        }
        // "Eggs, scrambled", but not "blue, red", where the order may be the puzzle.
        if let Some((last, first)) = typed.split_once(", ")
            && self.question.mentions.is_some_and(|mentions| mentions.has_phrase(&essential(&answer)))
            && is_right(&self.said(&format!("{first} {last}")), &answer)
        {
            return true;
        }
        let written = words::of_plain(typed, self.question.language);
        let respelt: Vec<&str> = written.iter().map(|word| self.as_a_number(&word.text)).collect();
        respelt.iter().zip(&written).any(|(respelt, word)| *respelt != word.text)
            && is_right(&self.said(&respelt.join(" ")), &answer)
    }

    /// The one number that this word is nearest to being, or else the word.
    fn as_a_number<'a>(&self, word: &'a str) -> &'a str {
        let numbers = self.question.language.lexicon().long_numbers.split(' ');
        let mut near: Vec<_> = numbers.filter_map(|number| Some((slip(word, number)?, number))).collect();
        near.sort();
        let is_a_number = self.said(word).iter().any(|word| word.symbol().is_some());
        match near[..] {
            _ if is_a_number => word,
            [(_, number)] => number,
            [(nearest, number), (next, _), ..] if nearest < next => number,
            _ => word,
        }
    }

    fn said(&self, text: &str) -> Vec<Word> {
        words::of_plain(&self.question.language.lexicon().as_said(text), self.question.language)
    }

    /// Tries each run of the typed words that could be the answer, with the rest as words around it.
    fn search(&self, typed: &[Word], answer: &[Word]) -> Verdict {
        let answer = essential(answer);
        let is_a_code = words::are_symbols(&answer);
        let could_be_part = |word: &Word| match is_a_code {
            true => word.symbol().is_some(),
            false => word.class == Class::Content || words::has(&answer, word),
        };
        let parts: Vec<usize> = (0..typed.len()).filter(|&at| could_be_part(&typed[at])).collect();
        let longest = 2 * joined(&answer).len() + 3;
        let mut best = Verdict::Wrong;
        for first in 0..parts.len() {
            for last in first..parts.len() {
                let run = &parts[first..=last];
                let found: Vec<&Word> = run.iter().map(|&at| &typed[at]).collect();
                if joined(&found).len() > longest {
                    break;
                }
                let fit = Fit { question: self.question, typed, found: &found, answer: &answer }.verdict();
                if fit == Verdict::Wrong {
                    continue;
                }
                let around = self.extras.judge(typed, run, &answer);
                // Otherwise a string of misspelt candidates would test them all.
                if fit == Verdict::Right || !around.has_unknown_words {
                    best = best.max(fit.min(around.verdict));
                }
            }
        }
        best
    }
}

/// The words that cannot be left out. In "The The" that is all of them.
fn essential(words: &[Word]) -> Vec<&Word> {
    let kept: Vec<_> = words.iter().filter(|word| !matches!(word.class, Class::Article | Class::Joiner)).collect();
    if kept.is_empty() { words.iter().collect() } else { kept }
}
