//! Compares a run of typed words with the words of an answer.

use super::language::Class;
use super::likeness::{is_same_word, slip};
use super::mentions::{Mentions, Prominence};
use super::question::{Question, Verdict};
use super::words::{Word, content, has, joined};

/// From this length, a word one letter away is seldom another word.
const LETTERS_FOR_ANY_SLIP: usize = 6;

pub(super) struct Fit<'a> {
    pub question: &'a Question<'a>,
    /// All that was typed.
    pub typed: &'a [Word],
    /// The part of it that may be the answer.
    pub found: &'a [&'a Word],
    pub answer: &'a [&'a Word],
}

impl Fit<'_> {
    pub fn verdict(&self) -> Verdict {
        if self.is_same(self.found, self.answer) {
            Verdict::Right
        } else if self.question.is_code {
            Verdict::Wrong
        } else if self.is_incomplete() {
            Verdict::Incomplete
        } else if self.is_misspelt() {
            Verdict::Misspelt
        } else {
            Verdict::Wrong
        }
    }

    fn is_same(&self, found: &[&Word], answer: &[&Word]) -> bool {
        let language = self.question.language;
        let is_a_form = |(typed, own): (&&Word, &&Word)| {
            is_same_word(&typed.text, &own.text, language) && !self.are_two_candidates(typed, own)
        };
        let (typed, meant) = (joined(found), joined(answer));
        typed == meant
            || !self.question.is_code
                && match found.len() == answer.len() {
                    true => found.iter().zip(answer).all(is_a_form),
                    // "Hotdogs" for "hot dog".
                    false => (found.len() == 1 || answer.len() == 1) && is_same_word(&typed, &meant, language),
                }
    }

    /// Mr Adam and Mr Adams, if the clues list both. For paint and a painting it is enough that they mention both.
    fn are_two_candidates(&self, one: &Word, other: &Word) -> bool {
        let is_a_plural = [one, other].iter().any(|word| word.text.ends_with('s'));
        let bar = if is_a_plural { Prominence::Listed } else { Prominence::Passing };
        one.text != other.text && self.in_clues(|clues| clues.of_exactly(one).min(clues.of_exactly(other)) >= bar)
    }

    /// It lacks a small word, or all but one end of a name, and nothing else in the clues fits what is left.
    fn is_incomplete(&self) -> bool {
        let lacks = |class| self.answer.iter().any(|own| own.class == class && !has(self.found, own));
        let adds = |class| self.typed.iter().any(|word| word.class == class && !has(self.answer, word));
        // "On the bed" is not "in the bed", and Mr Hale is not Mrs Hale.
        if [Class::Preposition, Class::Determiner].into_iter().any(|class| lacks(class) && adds(class)) {
            return false;
        }
        let (found, wanted) = (content(self.found), content(self.answer));
        let Some((first, last)) = found.first().zip(found.last()) else { return false };
        let fits_another_start = || self.in_clues(|clues| clues.has_another_start_for(first, self.answer));
        if self.is_same(&found, &wanted) {
            return !(lacks(Class::Determiner) && fits_another_start());
        }
        let is_a_name = wanted.iter().all(|word| word.is_capitalised);
        let left_out = wanted.len().saturating_sub(found.len());
        (1..=2).contains(&left_out)
            && wanted.iter().all(|word| word.symbol().is_none())
            && self.in_clues(|clues| is_a_name || clues.has_label(&wanted))
            && ((self.is_same(&found, &wanted[left_out..]) && !fits_another_start())
                || (self.is_same(&found, &wanted[..found.len()])
                    && !self.in_clues(|clues| clues.has_another_end_for(last, self.answer))))
    }

    fn is_misspelt(&self) -> bool {
        let (typed, meant) = (joined(self.found), joined(self.answer));
        // A short word that was worked out letter by letter, with a letter wrong, is a mistake in the working.
        let is_spelt_out = meant.chars().count() < LETTERS_FOR_ANY_SLIP
            && !self.answer.iter().any(|word| word.is_capitalised)
            && self.in_clues(|clues| clues.lack(self.answer));
        let endings = if is_spelt_out { &[] } else { self.question.language.lexicon().endings };
        let forms = endings.iter().filter_map(|ending| typed.strip_suffix(ending)).chain([typed.as_str()]);
        let Some(slip) = forms.filter_map(|form| slip(form, &meant)).min() else { return false };

        // "Room B" is not a slip for "Room A", though a stray space may leave a letter by itself.
        let symbols = |words: &[&Word]| -> String {
            words.iter().filter(|word| word.symbol().is_some()).map(|word| word.text.as_str()).collect()
        };
        let keeps_symbols = symbols(self.answer).is_empty() || symbols(self.found) == symbols(self.answer);
        let mut changed = self.found.iter().filter(|word| !has(self.answer, word));
        keeps_symbols
            && !(is_spelt_out && slip.is_unexplained)
            && !changed.any(|word| self.in_clues(|clues| clues.has_rival_near(word, slip, self.answer)))
    }

    fn in_clues(&self, holds: impl FnOnce(&Mentions) -> bool) -> bool {
        self.question.mentions.is_some_and(holds)
    }
}
