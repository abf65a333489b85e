//! A browser's invitation: `http://address:port/?app=LOCATOR#TOKEN`.
//!
//! A browser needs only the token, which the fragment keeps out of its requests. The locator holds the QUIC port and
//! the pin, so that a partner who scans the invitation with the app after all gets the encrypted link.

use std::net::SocketAddr;

use data_encoding::BASE32_NOPAD;

use crate::{JoinCode, Pin, Secret, Target};

pub(super) fn write(page: SocketAddr, target: &Target, token: Secret) -> String {
    let locator = BASE32_NOPAD.encode(&[&target.port.to_be_bytes()[..], &target.pin.value.to_be_bytes()].concat());
    format!("http://{page}/?app={}#{token:032x}", locator.to_ascii_lowercase())
}

/// Reads text in lower case.
pub(super) fn read(text: &str) -> Option<JoinCode> {
    let (page, rest) = text.trim().strip_prefix("http://")?.split_once("/?app=")?;
    let (locator, token) = rest.split_once('#')?;
    let locator = BASE32_NOPAD.decode(locator.to_ascii_uppercase().as_bytes()).ok()?;
    let (port, pin) = locator.split_first_chunk()?;
    let target = Target {
        addresses: vec![page.parse::<SocketAddr>().ok()?.ip()],
        port: u16::from_be_bytes(*port),
        pin: Pin::new(u128::from_be_bytes(pin.try_into().ok()?), u128::BITS),
    };
    Some(JoinCode { target, secret: Some(Secret::from_str_radix(token, 16).ok()?) })
}
