//! The short code of an invented manual, such as `1-K7Q-M27`: a version, five characters of seed and one of check.

use std::fmt::{self, Display};
use std::str::FromStr;
use std::sync::LazyLock;

use data_encoding::{Encoding, Specification};
use rand::{Rng as _, SeedableRng};

use crate::{Refusal, Rng, refusals};

/// Any change to what a seed invents needs a new version, with the old generator kept for the old codes.
const VERSION: char = '1';
const SEED_LENGTH: usize = 5;
const BITS_PER_CHARACTER: usize = 5;
/// Base 32 works in blocks of eight characters, and a code fills the last six.
const FILLER: &str = "00";

/// Crockford's base 32, which has no letter that looks like a digit.
static CROCKFORD: LazyLock<Encoding> = LazyLock::new(|| {
    let mut specification = Specification::new();
    specification.symbols.push_str("0123456789ABCDEFGHJKMNPQRSTVWXYZ");
    specification.encoding().expect("32 different characters make an encoding")
});

refusals! {
    enum CodeRefusal {
        Mistyped => ("bad-code", "defuse-refused-code-mistyped"),
        Newer => ("bad-code", "defuse-refused-code-newer"),
    }
}

/// A seed of 25 bits.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Code(u64);

impl Code {
    /// The code of a new manual.
    pub fn random(rng: &mut Rng) -> Self {
        Self((0..SEED_LENGTH).fold(0, |seed, _| seed << BITS_PER_CHARACTER | u64::from(rng.random_range(0..32_u8))))
    }

    /// The generator that invents this code's manual.
    pub fn rng(self) -> Rng {
        Rng::seed_from_u64(self.0)
    }

    /// The seed, then its check. Odd weights catch every wrong character, and different ones catch most swaps.
    fn with_check(self) -> u64 {
        let from_the_right = (0..SEED_LENGTH).map(|place| (self.0 >> (place * BITS_PER_CHARACTER)) % 32);
        let sum: u64 = from_the_right.zip([11, 9, 7, 5, 3]).map(|(digit, weight)| digit * weight).sum();
        (self.0 << BITS_PER_CHARACTER) | (sum % 32)
    }
}

impl Display for Code {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        let [_, _, _, block @ ..] = self.with_check().to_be_bytes();
        let text = CROCKFORD.encode(&block);
        let (first, second) = text[FILLER.len()..].split_at(3);
        write!(formatter, "{VERSION}-{first}-{second}")
    }
}

impl FromStr for Code {
    type Err = Refusal;

    /// Takes any letter case and any separators, and reads O as 0, and I and L as 1.
    fn from_str(typed: &str) -> Result<Self, Refusal> {
        let plain = typed.to_uppercase().replace('O', "0").replace(['I', 'L'], "1");
        let mut letters = plain.chars().filter(|letter| letter.is_alphanumeric());
        let version = letters.next().filter(char::is_ascii_digit).ok_or(CodeRefusal::Mistyped)?;
        if version > VERSION {
            return Err(CodeRefusal::Newer.into());
        }
        let block: String = FILLER.chars().chain(letters).collect();
        let Ok(&[a, b, c, d, e]) = CROCKFORD.decode(block.as_bytes()).as_deref() else {
            return Err(CodeRefusal::Mistyped.into());
        };
        let number = u64::from_be_bytes([0, 0, 0, a, b, c, d, e]);
        let code = Self(number >> BITS_PER_CHARACTER);
        if version == VERSION && code.with_check() == number { Ok(code) } else { Err(CodeRefusal::Mistyped.into()) }
    }
}
