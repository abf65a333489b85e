//! Writes a code in each of its forms, and tells which form some text is.

use std::fmt;
use std::net::SocketAddr;
use std::str::FromStr;

use crate::{CodeError, JoinCode, Secret, Target, invitation, long, short};

impl Target {
    /// The address at which a browser takes a seat with this token, one for each of the host's addresses.
    pub fn browser_urls(&self, web_port: u16, token: Secret) -> Vec<String> {
        self.addresses.iter().map(|&ip| invitation::write(SocketAddr::new(ip, web_port), self, token)).collect()
    }
}

impl JoinCode {
    /// The code to type, if the host has an IPv4 address.
    pub fn short(&self) -> Option<String> {
        short::write(&self.target)
    }
}

/// The `twokeys://` link.
impl fmt::Display for JoinCode {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        formatter.write_str(&long::write(&self.target, self.secret.unwrap_or_default()))
    }
}

/// Reads a link, a short code or a browser's invitation. A link may have other text around it, as when it is pasted from a message.
impl FromStr for JoinCode {
    type Err = CodeError;

    fn from_str(text: &str) -> Result<Self, CodeError> {
        let lower = text.to_ascii_lowercase();
        if let Some(at) = lower.find(long::SCHEME) {
            long::read(&lower[at + long::SCHEME.len()..])
        } else if let Some(code) = invitation::read(&lower) {
            Ok(code)
        } else if ["://", "www.", ".com"].iter().any(|sign| lower.contains(sign)) {
            Err(CodeError::WebAddress)
        } else {
            Ok(Self { target: short::read(text)?, secret: None })
        }
    }
}

#[cfg(test)]
mod tests {
    use std::net::IpAddr;

    use proptest::prelude::*;
    use proptest::test_runner::RngSeed;

    use super::*;
    use crate::Pin;

    fn sample() -> JoinCode {
        let addresses = vec!["192.168.1.7".parse().unwrap(), "fd00::7".parse().unwrap()];
        let pin = Pin::new(0x0123_4567_89ab_cdef_0123_4567_89ab_cdef, 128);
        JoinCode { target: Target { addresses, port: 40_123, pin }, secret: Some(77) }
    }

    fn error(text: &str) -> CodeError {
        text.parse::<JoinCode>().unwrap_err()
    }

    #[test]
    fn the_formats_are_fixed() {
        assert_eq!(
            sample().to_string(),
            "twokeys://join/1/ts5qci2fm6e2xtppaerukz4jvpg66aaaaaaaaaaaaaaaaaaaaaaaatieycuacbyg7uaaaaaaaaaaaaaaaaaaaaaaa5tf3my"
        );
        assert_eq!(sample().short().unwrap(), "70AG-087K-JXG2-8T5C-Y4TQ-K3");
    }

    #[test]
    fn a_link_survives_a_chat_app() {
        for text in [format!("Join me: {}.\nSam", sample()), format!("<{}/>", sample()).to_uppercase()] {
            assert_eq!(text.parse(), Ok(sample()));
        }
    }

    #[test]
    fn a_browsers_invitation_leads_the_app_to_the_same_host() {
        let Target { addresses, port, pin } = sample().target;
        for (url, address) in sample().target.browser_urls(8080, 5).iter().zip(addresses) {
            assert_eq!(
                url.parse(),
                Ok(JoinCode { target: Target { addresses: vec![address], port, pin }, secret: Some(5) })
            );
        }
    }

    #[test]
    fn a_short_code_forgives_case_spacing_and_lookalikes() {
        let short = sample().short().unwrap();
        let sloppy = short.to_lowercase().replace('-', " ").replace('0', "O").replace('1', "l");
        let Target { addresses, port, pin } = sample().target;
        let target = Target { addresses: addresses[..1].to_vec(), port, pin: pin.shortened(54) };
        assert_eq!(format!(" {sloppy}\n").parse(), Ok(JoinCode { target, secret: None }));
    }

    #[test]
    fn every_wrong_character_and_every_swap_in_a_short_code_is_caught() {
        let code = sample().short().unwrap().replace('-', "").into_bytes();
        let mut slips = Vec::new();
        for at in 0..code.len() {
            slips.extend(
                "0123456789ABCDEFGHJKMNPQRSTVWXYZ"
                    .bytes()
                    .map(|letter| [&code[..at], &[letter], &code[at + 1..]].concat()),
            );
            for other in 0..at {
                slips.push(code.clone());
                slips.last_mut().unwrap().swap(at, other);
            }
        }
        for slip in slips.iter().filter(|slip| **slip != code) {
            assert_eq!(error(str::from_utf8(slip).unwrap()), CodeError::Mistyped);
        }
    }

    #[test]
    fn other_text_is_named_for_what_it_is() {
        let link = sample().to_string();
        assert_eq!(error("https://trattoria.example/menu?table=4"), CodeError::WebAddress);
        assert_eq!(error("WIFI:S:Trattoria;T:WPA;P:pasta;;"), CodeError::NotACode);
        assert_eq!(error(""), CodeError::NotACode);
        assert_eq!(error(&link[..link.len() - 8]), CodeError::DamagedLink);
        assert_eq!(error(&link.replace("/1/", "/2/")), CodeError::NewerVersion);
        assert_eq!(error(&sample().short().unwrap()[1..]), CodeError::WrongLength(21));
    }

    proptest! {
        #![proptest_config(ProptestConfig { rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..Default::default() })]

        #[test]
        fn any_code_reads_back(addresses in prop::collection::vec(any::<IpAddr>(), 1..=6), port: u16, pin: u128, secret in 1_u128..) {
            let code = JoinCode { target: Target { addresses, port, pin: Pin::new(pin, 128) }, secret: Some(secret) };
            prop_assert_eq!(code.to_string().parse(), Ok(code));
        }

        #[test]
        fn noise_is_never_a_link(noise in "twokeys://join/1/[a-z2-7é]{0,140}") {
            prop_assert!(noise.parse::<JoinCode>().is_err());
        }
    }
}
