//! The short code: 22 characters that lead to a host on the same network.
//!
//! The first 21 hold a version (3 bits), an IPv4 address (32), the port (16) and the pin (54). The last is a check.

use std::net::{IpAddr, Ipv4Addr};

use crate::{CodeError, Pin, Target, crockford};

const LENGTH: usize = 22;
const VERSION: u128 = 1;
const PIN_BITS: u32 = 54;

pub(super) fn write(target: &Target) -> Option<String> {
    let ip = target.addresses.iter().find_map(|address| if let IpAddr::V4(ip) = address { Some(*ip) } else { None })?;
    let place = (VERSION << 32 | u128::from(ip.to_bits())) << 16 | u128::from(target.port);
    Some(crockford::write(place << PIN_BITS | target.pin.shortened(PIN_BITS).value, LENGTH, 4))
}

pub(super) fn read(text: &str) -> Result<Target, CodeError> {
    let data = crockford::read(text, LENGTH)?;
    let place = data >> PIN_BITS;
    match place >> 48 {
        VERSION => Ok(Target {
            addresses: vec![Ipv4Addr::from_bits((place >> 16) as u32).into()],
            port: place as u16,
            pin: Pin::new(data & ((1 << PIN_BITS) - 1), PIN_BITS),
        }),
        0 => Err(CodeError::Mistyped),
        _ => Err(CodeError::NewerVersion),
    }
}
