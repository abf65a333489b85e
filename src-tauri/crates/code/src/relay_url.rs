//! Where a relay is.

use std::fmt;
use std::str::FromStr;

use url::Url;

/// n0's own. Codes name these by their place here, so the list may only grow. Safari fails on a name that ends in a dot.
const PUBLIC: [&str; 4] = [
    "https://use1-1.relay.n0.iroh.link",
    "https://usw1-1.relay.n0.iroh.link",
    "https://euc1-1.relay.n0.iroh.link",
    "https://aps1-1.relay.n0.iroh.link",
];
/// A longer one would make the QR code too fine.
const MAX_LENGTH: usize = 100;

/// The scheme, host and port of a relay, always spelt the same way.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct RelayUrl(String);

/// Some text is not the address of a relay.
#[derive(Debug, PartialEq, Eq, thiserror::Error)]
#[error("not a relay's address, such as https://relay.example.org")]
pub struct NotARelay;

impl RelayUrl {
    /// The relays that are used unless others are named.
    pub fn public() -> Vec<Self> {
        PUBLIC.map(|url| Self(url.to_owned())).into()
    }

    pub(crate) fn public_index(&self) -> Option<u8> {
        PUBLIC.iter().position(|url| *url == self.0).map(|index| index as u8)
    }
}

impl fmt::Display for RelayUrl {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        formatter.write_str(&self.0)
    }
}

/// A bare name is taken to be served over HTTPS.
impl FromStr for RelayUrl {
    type Err = NotARelay;

    fn from_str(text: &str) -> Result<Self, NotARelay> {
        let scheme = if text.contains("://") { "" } else { "https://" };
        let mut url = Url::parse(&format!("{scheme}{}", text.trim())).map_err(|_| NotARelay)?;
        let host = url.host_str().map(|host| host.trim_end_matches('.').to_owned());
        url.set_host(host.as_deref()).map_err(|_| NotARelay)?;
        let origin = url.origin().ascii_serialization();
        let is_only_an_origin = url.as_str().strip_suffix('/') == Some(&origin);
        let is_a_relay = matches!(url.scheme(), "http" | "https") && is_only_an_origin && origin.len() <= MAX_LENGTH;
        if is_a_relay { Ok(Self(origin)) } else { Err(NotARelay) }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_relay_has_one_spelling() {
        for text in ["relay.example.org", " HTTPS://Relay.Example.org./\n", "https://relay.example.org:443"] {
            assert_eq!(text.parse::<RelayUrl>().unwrap().to_string(), "https://relay.example.org");
        }
        assert_eq!("http://[::1]:3340/".parse::<RelayUrl>().unwrap().to_string(), "http://[::1]:3340");
        assert_eq!("https://euc1-1.relay.n0.iroh.link./".parse::<RelayUrl>().unwrap().public_index(), Some(2));
    }

    #[test]
    fn anything_but_a_web_origin_is_refused() {
        let long = format!("https://{}.{}.example", "a".repeat(50), "b".repeat(50));
        for text in
            ["", "my relay", "ftp://a.example", "https://me:pw@a.example", "a.example/path", "a.example?x", &long]
        {
            assert_eq!(text.parse::<RelayUrl>(), Err(NotARelay), "{text}");
        }
    }
}
