//! The short code of an invented manual, such as `1-K7Q-M27`: a version, five characters of seed and one of check.

use std::fmt::{self, Display};
use std::str::FromStr;

use rand::{Rng as _, SeedableRng};

use crate::{Refusal, Rng};

/// Any change to what a seed invents needs a new version, with the old generator kept for the old codes.
const VERSION: char = '1';
/// Crockford's base 32, which has no letter that looks like a digit.
const ALPHABET: &[u8; 32] = b"0123456789ABCDEFGHJKMNPQRSTVWXYZ";
const SEED_LENGTH: usize = 5;

/// Each is a position in the alphabet.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Code([u8; SEED_LENGTH]);

impl Code {
    pub fn random(rng: &mut Rng) -> Self {
        Self(std::array::from_fn(|_| rng.random_range(0..32)))
    }

    /// The chance that invents this code's manual.
    pub fn rng(self) -> Rng {
        Rng::seed_from_u64(self.0.iter().fold(0, |seed, &digit| seed << 5 | u64::from(digit)))
    }

    /// Odd weights catch every wrong character, and different ones catch most swaps.
    fn check(self) -> u8 {
        (self.0.iter().zip([3, 5, 7, 9, 11]).map(|(&digit, weight)| u32::from(digit) * weight).sum::<u32>() % 32) as u8
    }
}

impl Display for Code {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        let text: String =
            self.0.into_iter().chain([self.check()]).map(|digit| char::from(ALPHABET[usize::from(digit)])).collect();
        write!(formatter, "{VERSION}-{}-{}", &text[..3], &text[3..])
    }
}

impl FromStr for Code {
    type Err = Refusal;

    /// Takes any letter case and any separators, and reads O as 0, and I and L as 1.
    fn from_str(typed: &str) -> Result<Self, Refusal> {
        let mistyped = || {
            Refusal::new(
                "bad-code",
                "That is not a manual’s code. Check it: it has a digit, then six letters or digits.",
            )
        };
        let plain = typed.to_uppercase().replace('O', "0").replace(['I', 'L'], "1");
        let mut letters = plain.chars().filter(|letter| letter.is_alphanumeric());
        let version = letters.next().filter(char::is_ascii_digit).ok_or_else(mistyped)?;
        if version > VERSION {
            let message = "That code is mistyped, or from a newer Two Keys. This version’s codes start with 1.";
            return Err(Refusal::new("bad-code", message));
        }
        let digits: Option<Vec<u8>> =
            letters.map(|letter| (0..32).find(|&at| char::from(ALPHABET[usize::from(at)]) == letter)).collect();
        let (&check, seed) = digits.as_deref().and_then(<[u8]>::split_last).ok_or_else(mistyped)?;
        let code = Self(seed.try_into().map_err(|_| mistyped())?);
        if version == VERSION && code.check() == check { Ok(code) } else { Err(mistyped()) }
    }
}
