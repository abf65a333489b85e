//! A link that also leads to its host through a relay: `<link>/<id, relay and a checksum, in base 32>`.
//!
//! Release `5b4fef8` stops reading at that slash, and joins locally.

use std::fmt;
use std::str::FromStr;

use crate::{CodeError, JoinCode, RelayUrl, long};

/// Stands where a public relay's index would, and is followed by the relay's address.
const SPELT_OUT: u8 = 255;
/// Anything shorter after a link is the message that it was pasted from.
const SHORTEST_FRAGMENT: usize = 16;

/// The public key by which relays know a device.
pub type RelayId = [u8; 32];

/// Where a host may be on the internet.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct RelayTarget {
    /// Whom to ask for.
    pub id: RelayId,
    /// Where it listens.
    pub relay: RelayUrl,
}

/// Every way to a host. It displays as a `twokeys://` link, and parses from all that a [`JoinCode`] does.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct FullCode {
    /// The way on one network, with the pin and the secret that both ways use.
    pub local: JoinCode,
    /// The way through a relay.
    pub internet: Option<RelayTarget>,
}

impl FullCode {
    /// As it is kept for another evening.
    #[must_use]
    pub fn without_secret(mut self) -> Self {
        self.local.secret = None;
        self
    }
}

impl fmt::Display for FullCode {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Some(RelayTarget { id, relay }) = &self.internet else { return self.local.fmt(formatter) };
        let spelt_out = || [&[SPELT_OUT], relay.to_string().as_bytes()].concat();
        let relay = relay.public_index().map_or_else(spelt_out, |index| vec![index]);
        write!(formatter, "{}/{}", self.local, long::write_checked([&id[..], &relay].concat()))
    }
}

impl FromStr for FullCode {
    type Err = CodeError;

    fn from_str(text: &str) -> Result<Self, CodeError> {
        let (local, lower) = (text.parse()?, text.to_ascii_lowercase());
        let Some(part) = long::part_after_the_payload(&lower).filter(|part| part.len() >= SHORTEST_FRAGMENT) else {
            return Ok(Self { local, internet: None });
        };
        Ok(Self { local, internet: read_target(&long::read_checked(part).ok_or(CodeError::DamagedLink)?) })
    }
}

/// A relay that only a later release knows leaves the local way open.
fn read_target(bytes: &[u8]) -> Option<RelayTarget> {
    let (id, rest) = bytes.split_first_chunk()?;
    let relay = match rest {
        [SPELT_OUT, url @ ..] => str::from_utf8(url).ok()?.parse().ok()?,
        [index] => RelayUrl::public().get(usize::from(*index))?.clone(),
        _ => return None,
    };
    Some(RelayTarget { id: *id, relay })
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::{Fingerprint, Target};

    fn sample(relay: RelayUrl) -> FullCode {
        let target = Target { addresses: vec![[192, 168, 1, 7].into()], port: 1, pin: Fingerprint::of(b"").pin() };
        FullCode { local: JoinCode { target, secret: Some(77) }, internet: Some(RelayTarget { id: [7; 32], relay }) }
    }

    #[test]
    fn it_survives_a_chat_app_and_reads_as_its_local_code_too() {
        for code in [RelayUrl::public()[3].clone(), "http://10.0.0.1:3340".parse().unwrap()].map(sample) {
            for text in [format!("Join me: {code}.\nSam"), format!("https://a.example/#{code}/").to_uppercase()] {
                assert_eq!(text.parse(), Ok(code.local.clone()));
                assert_eq!(text.parse(), Ok(code.clone()));
            }
        }
    }

    #[test]
    fn the_format_is_fixed() {
        let link = sample(RelayUrl::public()[3].clone()).to_string();
        assert_eq!(link.rsplit('/').next(), Some("a4dqobyha4dqobyha4dqobyha4dqobyha4dqobyha4dqobyha4dqgoqqei"));
    }

    #[test]
    fn a_link_that_is_cut_short_is_damaged_and_a_local_one_is_whole() {
        let code = sample(RelayUrl::public()[0].clone());
        let link = code.to_string();
        assert_eq!(link[..link.len() - 3].parse::<FullCode>(), Err(CodeError::DamagedLink));
        assert_eq!(format!("{}/Sam", code.local).parse(), Ok(FullCode { internet: None, ..code }));
    }
}
