//! The short code: 22 characters of Crockford's base 32.
//!
//! The first 21 hold a version (3 bits), an IPv4 address (32), the port (16) and the pin (54). The last is a check.

use std::net::{IpAddr, Ipv4Addr};

use data_encoding::Encoding;
use data_encoding_macro::new_encoding;

use crate::{CodeError, Pin, Target};

/// It reads either case, and takes letters that look like digits for those digits.
const CROCKFORD: Encoding = new_encoding! {
    symbols: "0123456789ABCDEFGHJKMNPQRSTVWXYZ",
    translate_from: "abcdefghjkmnpqrstvwxyzOoIiLl",
    translate_to: "ABCDEFGHJKMNPQRSTVWXYZ001111",
};
const LENGTH: usize = 22;
const VERSION: u128 = 1;
const PIN_BITS: u32 = 54;
const CHECK_BITS: u32 = 5;
/// The 110 bits of a code fill 14 bytes but for two, and those bytes take one character more than the code has.
const BYTES: usize = 14;
const SPARE_BITS: u32 = u128::BITS - 5 * LENGTH as u32;

pub(super) fn write(target: &Target) -> Option<String> {
    let ip = target.addresses.iter().find_map(|address| if let IpAddr::V4(ip) = address { Some(*ip) } else { None })?;
    let place = (VERSION << 32 | u128::from(ip.to_bits())) << 16 | u128::from(target.port);
    let data = place << PIN_BITS | target.pin.shortened(PIN_BITS).value;
    let bytes = ((data << CHECK_BITS | checksum(data)) << SPARE_BITS).to_be_bytes();
    let letters: Vec<char> = CROCKFORD.encode(&bytes[..BYTES]).chars().take(LENGTH).collect();
    Some(letters.chunks(4).map(String::from_iter).collect::<Vec<_>>().join("-"))
}

pub(super) fn read(text: &str) -> Result<Target, CodeError> {
    let letters = text.replace(|letter: char| letter.is_whitespace() || "-–—".contains(letter), "");
    if !letters.bytes().all(|letter| letter.is_ascii_alphanumeric()) || letters.len().abs_diff(LENGTH) > LENGTH / 2 {
        return Err(CodeError::NotACode);
    }
    if letters.len() != LENGTH {
        return Err(CodeError::WrongLength(letters.len()));
    }
    let mut bytes = [0; 16];
    CROCKFORD.decode_mut((letters + "0").as_bytes(), &mut bytes[..BYTES]).map_err(|_| CodeError::Mistyped)?;
    let code = u128::from_be_bytes(bytes) >> SPARE_BITS;
    let data = code >> CHECK_BITS;
    if code != data << CHECK_BITS | checksum(data) {
        return Err(CodeError::Mistyped);
    }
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

/// Weighs each digit by its own power of x in GF(32), which catches any one wrong digit and any two swapped.
fn checksum(data: u128) -> u128 {
    const X5_X2_1: u128 = 0b10_0101;
    let times_x = |value: u128| if value & 16 == 0 { value << 1 } else { value << 1 ^ X5_X2_1 };
    let digits = (0..LENGTH - 1).rev().map(|at| data >> (5 * at) & 31);
    digits.fold(0, |sum, digit| times_x(sum ^ digit))
}
