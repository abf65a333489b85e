//! The words that players say in place of a link. Each deal has its own, so one from another deal is noticed.

use std::sync::LazyLock;

use two_keys_code::sha256;
use two_keys_rules::typed::fold;
use two_keys_rules::{ByRole, Grade, Role, Status};

/// One for each value of a byte. Their order is part of the deal code's format.
static LIST: LazyLock<Vec<&str>> = LazyLock::new(|| include_str!("words.txt").split_whitespace().collect());

const RESULTS: [Status; 4] =
    [Status::Lost, Status::Won(Grade::Bronze), Status::Won(Grade::Silver), Status::Won(Grade::Gold)];

/// All different.
pub(crate) struct Words {
    /// What each role says to show that it has this deal.
    pub signs: ByRole<&'static str>,
    results: [&'static str; RESULTS.len()],
}

impl Words {
    pub fn of(fingerprint: &[u8]) -> Self {
        let mut unused = LIST.clone();
        let [a, b, results @ ..]: [_; Role::BOTH.len() + RESULTS.len()] = {
            let bytes = sha256(fingerprint);
            std::array::from_fn(|at| unused.remove(usize::from(bytes[at]) % unused.len()))
        };
        Self { signs: ByRole { a, b }, results }
    }

    pub fn for_result(&self, result: Status) -> Option<&'static str> {
        RESULTS.iter().position(|known| *known == result).map(|at| self.results[at])
    }

    /// Whatever its case, spacing and punctuation.
    pub fn result_of(&self, typed: &str) -> Option<Status> {
        let typed = fold(typed);
        self.results.iter().position(|word| fold(word) == typed).map(|at| RESULTS[at])
    }

    pub fn is_a_sign(&self, typed: &str) -> bool {
        [self.signs.a, self.signs.b].map(fold).contains(&fold(typed))
    }
}

#[cfg(test)]
mod tests {
    use std::collections::BTreeSet;

    use super::*;

    #[test]
    fn the_list_is_fixed_and_has_no_word_twice() {
        assert_eq!(BTreeSet::from_iter(LIST.iter().map(|word| fold(word))).len(), 256);
        let words = Words::of(&[7; 32]);
        assert_eq!(
            (words.signs.a, words.signs.b, words.results),
            ("fountain", "postcard", ["kitten", "nutmeg", "ginger", "doctor"])
        );
    }

    #[test]
    fn a_result_is_read_however_it_is_typed() {
        let words = Words::of(&[1; 32]);
        for result in RESULTS {
            let typed = format!(" {}. ", words.for_result(result).unwrap().to_uppercase());
            assert_eq!(words.result_of(&typed), Some(result));
        }
        assert_eq!(words.result_of(words.signs.a), None);
    }
}
