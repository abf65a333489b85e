//! The spoken code: 13 characters that lead to a host on any network.
//!
//! The first stands for a relay, the next 11 hold 55 random bits, and the last is a check. The relay sees a public key
//! that is derived from the code, and can guess at it offline, so the code must not get shorter.

use std::fmt;
use std::str::FromStr;

use crate::{CodeError, RelayUrl, Secret, crockford, sha256};

const LENGTH: usize = 13;
const RANDOM_BITS: u32 = 55;
/// The values of the first character below this are kept for public relays. Any other relay's is a hash.
const FIRST_HASHED: u8 = 8;

/// Names a throwaway identity on which a host listens, and is the secret that lets a guest in.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct SpokenCode(u64);

impl SpokenCode {
    /// `random` must be unguessable.
    pub fn new(relay: &RelayUrl, random: u64) -> Self {
        Self(u64::from(tag(relay)) << RANDOM_BITS | random >> (u64::BITS - RANDOM_BITS))
    }

    /// Whether the host may be listening at this relay.
    pub fn fits(&self, relay: &RelayUrl) -> bool {
        self.0 >> RANDOM_BITS == u64::from(tag(relay))
    }

    /// What a guest says at the door, and what the throwaway key is derived from.
    pub fn secret(&self) -> Secret {
        self.0.into()
    }
}

fn tag(relay: &RelayUrl) -> u8 {
    let hashed = || FIRST_HASHED + sha256(relay.to_string().as_bytes())[0] % (32 - FIRST_HASHED);
    relay.public_index().unwrap_or_else(hashed)
}

impl fmt::Display for SpokenCode {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        formatter.write_str(&crockford::write(self.0.into(), LENGTH, 5))
    }
}

impl FromStr for SpokenCode {
    type Err = CodeError;

    fn from_str(text: &str) -> Result<Self, CodeError> {
        crockford::read(text, LENGTH).map(|data| Self(data as u64))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_format_is_fixed_and_forgives_case_spacing_and_lookalikes() {
        let code = SpokenCode::new(&RelayUrl::public()[2], 0x0123_4567_89ab_cdef);
        assert_eq!(code.to_string(), "204HM-ASW9N-F6X");
        assert_eq!(code.to_string().to_lowercase().replace('-', " ").replace('0', "o").parse(), Ok(code));
    }

    #[test]
    fn it_tells_which_relay() {
        let relays = [RelayUrl::public(), vec!["relay.example.org".parse().unwrap()]].concat();
        for relay in &relays {
            let code = SpokenCode::new(relay, u64::MAX);
            assert_eq!(Vec::from_iter(relays.iter().filter(|other| code.fits(other))), [relay]);
        }
    }

    #[test]
    fn every_wrong_character_is_caught() {
        let code = SpokenCode::new(&RelayUrl::public()[0], 77 << 30).to_string().replace('-', "");
        for (at, letter) in (0..LENGTH).flat_map(|at| ('0'..='9').chain("ABZ".chars()).map(move |letter| (at, letter)))
        {
            let slip = format!("{}{letter}{}", &code[..at], &code[at + 1..]);
            assert!(slip == code || slip.parse::<SpokenCode>() == Err(CodeError::Mistyped), "{slip}");
        }
    }
}
