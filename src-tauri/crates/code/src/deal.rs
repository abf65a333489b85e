//! The deal code: 12 characters from which two devices with no link deal the same puzzle.

use std::fmt;
use std::str::FromStr;

use crate::{CodeError, crockford};

const LENGTH: usize = 12;
/// The check counts a Z before the code. Otherwise a spoken code that lost its leading 0 would pass for a deal code.
const UNWRITTEN: u128 = 31 << DealCode::BITS;

/// What one player reads out to the other. The table gives its bits their meaning.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct DealCode(u64);

impl DealCode {
    /// What is left beside the check character.
    pub const BITS: u32 = 55;

    /// Any higher bits are dropped.
    pub fn new(bits: u64) -> Self {
        Self(bits % (1 << Self::BITS))
    }

    /// What it was made from.
    pub fn bits(self) -> u64 {
        self.0
    }
}

impl fmt::Display for DealCode {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        formatter.write_str(&crockford::write(UNWRITTEN | u128::from(self.0), LENGTH, LENGTH))
    }
}

impl FromStr for DealCode {
    type Err = CodeError;

    fn from_str(text: &str) -> Result<Self, CodeError> {
        crockford::read_with(UNWRITTEN, text, LENGTH).map(|bits| Self::new(bits as u64))
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::{RelayUrl, SpokenCode};

    #[test]
    fn a_spoken_code_that_lost_its_first_character_is_a_slip() {
        for relay in RelayUrl::public() {
            let spoken = SpokenCode::new(&relay, 0x0123_4567_89ab_cdef).to_string();
            assert_eq!(spoken[1..].parse::<DealCode>(), Err(CodeError::Mistyped), "{spoken}");
        }
    }

    #[test]
    fn it_forgives_case_spacing_and_lookalikes_and_catches_every_wrong_character() {
        let code = DealCode::new(0x0001_0876_5432_10ff);
        let text = code.to_string();
        let sloppy = format!(" {} {}\n", &text[..4], &text[4..]).to_lowercase().replace('0', "o").replace('1', "l");
        assert_eq!((text.len(), sloppy.parse()), (LENGTH, Ok(code)));
        for (at, letter) in (0..LENGTH).flat_map(|at| "0123456789ABKUZ".chars().map(move |letter| (at, letter))) {
            let slip = format!("{}{letter}{}", &text[..at], &text[at + 1..]);
            assert!(slip == text || slip.parse::<DealCode>() == Err(CodeError::Mistyped), "{slip}");
        }
    }
}
