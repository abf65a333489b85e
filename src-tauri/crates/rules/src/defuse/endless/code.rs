//! The short code of an invented manual, such as `1-K7Q-M27`: a version, five characters of seed and one of check.

use std::fmt::{self, Display};
use std::str::FromStr;
use std::sync::LazyLock;

use data_encoding::{Encoding, Specification};
use rand::{Rng as _, SeedableRng};

use crate::{Refusal, Rng, refusals};

/// Any change to what a seed invents needs a new version, with the old generator kept for the old codes.
const FIRST_VERSION: u32 = 1;
/// The version whose manuals also cover the live kinds.
const LIVE_VERSION: u32 = 2;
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

/// What a manual is invented from.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Code {
    version: u32,
    /// 25 bits.
    seed: u64,
}

impl Code {
    /// The code of a new manual, with or without the live kinds.
    pub fn random(is_live: bool, rng: &mut Rng) -> Self {
        let seed =
            (0..SEED_LENGTH).fold(0, |seed, _| seed << BITS_PER_CHARACTER | u64::from(rng.random_range(0..32_u8)));
        Self { version: if is_live { LIVE_VERSION } else { FIRST_VERSION }, seed }
    }

    /// Whether its manual covers the live kinds.
    pub fn is_live(self) -> bool {
        self.version >= LIVE_VERSION
    }

    /// The generator that invents this code's manual.
    pub fn rng(self) -> Rng {
        Rng::seed_from_u64(self.seed)
    }

    /// The seed, then its check. Odd weights catch every wrong character, and different ones catch most swaps.
    fn with_check(self) -> u64 {
        let from_the_right = (0..SEED_LENGTH).map(|place| (self.seed >> (place * BITS_PER_CHARACTER)) % 32);
        let sum: u64 = from_the_right.zip([11, 9, 7, 5, 3]).map(|(digit, weight)| digit * weight).sum();
        (self.seed << BITS_PER_CHARACTER) | ((sum + u64::from(self.version - FIRST_VERSION) * 13) % 32)
    }
}

impl Display for Code {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        let [_, _, _, block @ ..] = self.with_check().to_be_bytes();
        let text = CROCKFORD.encode(&block);
        let (first, second) = text[FILLER.len()..].split_at(3);
        write!(formatter, "{}-{first}-{second}", self.version)
    }
}

impl FromStr for Code {
    type Err = Refusal;

    /// Takes any letter case and any separators, and reads O as 0, and I and L as 1.
    fn from_str(typed: &str) -> Result<Self, Refusal> {
        let plain = typed.to_uppercase().replace('O', "0").replace(['I', 'L'], "1");
        let mut letters = plain.chars().filter(|letter| letter.is_alphanumeric());
        let version = letters.next().and_then(|digit| digit.to_digit(10)).filter(|&version| version >= FIRST_VERSION);
        let version = version.ok_or(CodeRefusal::Mistyped)?;
        if version > LIVE_VERSION {
            return Err(CodeRefusal::Newer.into());
        }
        let block: String = FILLER.chars().chain(letters).collect();
        let Ok(&[a, b, c, d, e]) = CROCKFORD.decode(block.as_bytes()).as_deref() else {
            return Err(CodeRefusal::Mistyped.into());
        };
        let number = u64::from_be_bytes([0, 0, 0, a, b, c, d, e]);
        let code = Self { version, seed: number >> BITS_PER_CHARACTER };
        if code.with_check() == number { Ok(code) } else { Err(CodeRefusal::Mistyped.into()) }
    }
}
