//! Looks for one answer in the words that were typed.

use super::extras::{Extra, Extras};
use super::language::Class;
use super::likeness::{is_same_word, slip};
use super::mentions::Prominence;
use super::words::{self, Word, joined};
use super::{Question, Verdict, spelling};

/// From this length, a word one letter away is seldom another word.
const LETTERS_FOR_ANY_SLIP: usize = 6;

/// The best verdict over every way to read the two texts.
pub(super) fn judge(typed: &str, answer: &str, question: &Question<'_>, extras: &Extras<'_>) -> Verdict {
    let language = question.language;
    let as_written = |text: &str| words::of_plain(text, language);
    let in_digits = |text: &str| as_written(&language.lexicon().with_digits(text));
    let search = |typed: &[Word], answer: &[Word]| Search { question, extras, typed, answer: essential(answer) }.best();

    let mut best = Verdict::Wrong;
    for answer in spelling::readings(answer) {
        let (written, digits) = (as_written(&answer), in_digits(&answer));
        for typed in spelling::readings(typed) {
            best = best.max(search(&in_digits(&typed), &digits));
            best = best.max(search(&in_digits(&spelling::with_lists_apart(&typed)), &digits));
            if let Some(items) = spelling::without_numbering(&typed) {
                best = best.max(search(&in_digits(&items), &digits));
            }
            // "Eggs, scrambled". Where the order is the puzzle, this is no more than a free try at one order.
            if let Some((last, first)) = typed.split_once(", ").filter(|_| !question.is_code) {
                let is_inverted =
                    !first.contains(',') && search(&in_digits(&format!("{first} {last}")), &digits) == Verdict::Right;
                best = best.max(if is_inverted { Verdict::Misworded } else { Verdict::Wrong });
            }
            // A slip in "Sevn Sisters" is a slip from the word, not from the digit.
            if best == Verdict::Wrong && search(&as_written(&typed), &written) == Verdict::Misspelt {
                best = Verdict::Misspelt;
            }
        }
    }

    // "2,7" is the list "2 and 7". It may also be the code 27, but it is more likely not to be.
    let listed = in_digits(&spelling::cut_at(answer, &[',']));
    let items = |words: &[Word]| essential(words).iter().map(|word| word.text.clone()).collect::<Vec<_>>();
    if !listed.is_empty() && items(&in_digits(&spelling::cut_at(typed, &[',', '.', '/']))) == items(&listed) {
        return Verdict::Right;
    }
    best.max(search(&in_digits(&spelling::cut_at(typed, &[','])), &listed).min(Verdict::Misworded))
}

/// The words that cannot be left out. In "The The" that is all of them.
fn essential(words: &[Word]) -> Vec<&Word> {
    let kept: Vec<_> = words.iter().filter(|word| !matches!(word.class, Class::Article | Class::Joiner)).collect();
    if kept.is_empty() { words.iter().collect() } else { kept }
}

struct Search<'a> {
    question: &'a Question<'a>,
    extras: &'a Extras<'a>,
    typed: &'a [Word],
    answer: Vec<&'a Word>,
}

impl Search<'_> {
    /// Tries each run of the words that could be part of the answer.
    fn best(&self) -> Verdict {
        let parts: Vec<usize> = (0..self.typed.len()).filter(|&at| self.could_be_part(&self.typed[at])).collect();
        let longest = 2 * joined(&self.answer).len() + 3;
        let mut best = Verdict::Wrong;
        for first in 0..parts.len() {
            for last in first..parts.len() {
                let run = &parts[first..=last];
                let found: Vec<&Word> = run.iter().map(|&at| &self.typed[at]).collect();
                if joined(&found).len() > longest {
                    break;
                }
                best = best.max(match self.fit(&found) {
                    Verdict::Wrong => Verdict::Wrong,
                    fit => match (fit, self.extras.judge(&self.around(run), &found, &self.answer)) {
                        // Otherwise a string of misspelt candidates would test them all.
                        (Verdict::Misspelt, Verdict::Wordy) => Verdict::Wrong,
                        (fit, around) => fit.min(around),
                    },
                });
            }
        }
        best
    }

    fn could_be_part(&self, word: &Word) -> bool {
        if self.answer.iter().all(|own| own.symbol().is_some()) {
            word.symbol().is_some()
        } else {
            word.class == Class::Content || self.answer.iter().any(|own| own.text == word.text)
        }
    }

    /// The typed words other than those at the positions in `run`.
    fn around(&self, run: &[usize]) -> Vec<Extra<'_>> {
        let (first, last) = (run[0], run[run.len() - 1]);
        let of = self.typed[..first].iter().rposition(|word| word.text == self.question.language.lexicon().of);
        let extra = |at: usize| Extra {
            word: &self.typed[at],
            is_lead_in: at + 1 < first && !matches!(self.typed[first - 1].class, Class::Content | Class::Joiner),
            is_inside: (first..last).contains(&at),
            is_subordinate: of == Some(at + 1) || (at == last + 1 && self.typed[last].is_possessive),
        };
        (0..self.typed.len()).filter(|at| !run.contains(at)).map(extra).collect()
    }

    /// How these words compare with the answer's.
    fn fit(&self, found: &[&Word]) -> Verdict {
        if self.is_same(found, &self.answer) {
            Verdict::Right
        } else if self.question.is_code {
            Verdict::Wrong
        } else if self.lacks_only_small_words(found) {
            Verdict::Misworded
        } else if self.is_misspelt(found) {
            Verdict::Misspelt
        } else {
            Verdict::Wrong
        }
    }

    fn is_same(&self, found: &[&Word], answer: &[&Word]) -> bool {
        let is_a_form = |(typed, own): (&&Word, &&Word)| {
            is_same_word(&typed.text, &own.text, self.question.language) && !self.are_two_candidates(typed, own)
        };
        joined(found) == joined(answer)
            || (!self.question.is_code && found.len() == answer.len() && found.iter().zip(answer).all(is_a_form))
    }

    /// Such as Mr Adam and Mr Adams, if the clues list both.
    fn are_two_candidates(&self, one: &Word, other: &Word) -> bool {
        let is_listed = |word| self.question.mentions.is_some_and(|all| all.of_exactly(word) == Prominence::Listed);
        one.text != other.text && is_listed(one) && is_listed(other)
    }

    fn lacks_only_small_words(&self, found: &[&Word]) -> bool {
        fn content<'a>(words: &[&'a Word]) -> Vec<&'a Word> {
            words
                .iter()
                .copied()
                .filter(|word| !matches!(word.class, Class::Preposition | Class::Title | Class::Filler))
                .collect()
        }
        let has = |words: &[&Word], word: &Word| words.iter().any(|other| other.text == word.text);
        let lacks = |class| self.answer.iter().any(|own| own.class == class && !has(found, own));
        let adds = |class| self.typed.iter().any(|word| word.class == class && !has(&self.answer, word));
        // "On the bed" is not "in the bed", and Mr Hale is not Mrs Hale.
        let substitutes = [Class::Preposition, Class::Title].into_iter().any(|class| lacks(class) && adds(class));
        let wanted = content(&self.answer);
        !wanted.is_empty() && !substitutes && self.is_same(&content(found), &wanted)
    }

    fn is_misspelt(&self, found: &[&Word]) -> bool {
        let symbols =
            |words: &[&Word]| joined(&words.iter().copied().filter(|it| it.symbol().is_some()).collect::<Vec<_>>());
        let meant = joined(&self.answer);
        let typed = joined(found);
        let stripped = self.question.language.lexicon().endings.iter().filter_map(|ending| typed.strip_suffix(ending));
        let Some(slip) = stripped.chain([typed.as_str()]).filter_map(|typed| slip(typed, &meant)).min() else {
            return false;
        };
        // A short word that was worked out letter by letter, with a letter wrong, is a mistake in the working.
        let is_short = meant.chars().count() < LETTERS_FOR_ANY_SLIP && !self.answer[0].is_capitalised;
        if slip.is_unexplained && is_short && self.question.mentions.is_some_and(|all| all.lack(&self.answer)) {
            return false;
        }
        // "Room B" is not a slip for "Room A", though a stray space may leave a letter by itself.
        let keeps_symbols = symbols(&self.answer).is_empty() || symbols(found) == symbols(&self.answer);
        let is_another = |word: &&Word| {
            let is_near_a_rival =
                self.question.mentions.is_some_and(|all| all.has_rival_near(word, slip, &self.answer));
            self.is_mentioned(word) || is_near_a_rival
        };
        let mut changed = found.iter().filter(|word| self.answer.iter().all(|own| own.text != word.text));
        keeps_symbols && !changed.any(is_another)
    }

    fn is_mentioned(&self, word: &Word) -> bool {
        self.question.mentions.is_some_and(|mentions| mentions.of_exactly(word) > Prominence::Absent)
    }
}
