//! The short code: 22 characters of Crockford's base 32.
//!
//! The first 21 hold a version (3 bits), an IPv4 address (32), the port (16) and the pin (54). The last is a check.

use std::net::{IpAddr, Ipv4Addr};

use super::{CodeError, Target};
use crate::Pin;

pub(super) const ALPHABET: &[u8; 32] = b"0123456789ABCDEFGHJKMNPQRSTVWXYZ";
const LENGTH: usize = 22;
const VERSION: u128 = 1;
const PIN_BITS: u32 = 54;

pub(super) fn write(target: &Target) -> Option<String> {
    let ip = target.addresses.iter().find_map(|address| if let IpAddr::V4(ip) = address { Some(*ip) } else { None })?;
    let place = (VERSION << 32 | u128::from(ip.to_bits())) << 16 | u128::from(target.port);
    let bits = place << PIN_BITS | target.pin.shortened(PIN_BITS).value;
    let mut digits: Vec<u8> = (0..LENGTH - 1).rev().map(|at| (bits >> (5 * at)) as u8 & 31).collect();
    digits.push(checksum(&digits));
    let letters: Vec<char> = digits.iter().map(|&digit| char::from(ALPHABET[usize::from(digit)])).collect();
    Some(letters.chunks(4).map(String::from_iter).collect::<Vec<_>>().join("-"))
}

pub(super) fn read(text: &str) -> Result<Target, CodeError> {
    let letters: Vec<char> =
        text.chars().filter(|&letter| !letter.is_whitespace() && !"-–—".contains(letter)).collect();
    if !letters.iter().all(char::is_ascii_alphanumeric) || letters.len().abs_diff(LENGTH) > LENGTH / 2 {
        return Err(CodeError::NotACode);
    }
    if letters.len() != LENGTH {
        return Err(CodeError::WrongLength(letters.len()));
    }
    let digits: Vec<u8> = letters.into_iter().map(digit).collect::<Option<_>>().ok_or(CodeError::Mistyped)?;
    let (data, check) = digits.split_at(LENGTH - 1);
    if check != [checksum(data)] {
        return Err(CodeError::Mistyped);
    }
    let bits = data.iter().fold(0, |bits, &digit| bits << 5 | u128::from(digit));
    let place = bits >> PIN_BITS;
    match place >> 48 {
        VERSION => Ok(Target {
            addresses: vec![Ipv4Addr::from_bits((place >> 16) as u32).into()],
            port: place as u16,
            pin: Pin::new(bits & ((1 << PIN_BITS) - 1), PIN_BITS),
        }),
        0 => Err(CodeError::Mistyped),
        _ => Err(CodeError::NewerVersion),
    }
}

fn digit(letter: char) -> Option<u8> {
    let letter = match letter.to_ascii_uppercase() {
        'O' => '0',
        'I' | 'L' => '1',
        letter => letter,
    };
    (0..).zip(ALPHABET).find_map(|(digit, &known)| (char::from(known) == letter).then_some(digit))
}

/// Weighs each digit by its own power of x in GF(32), which catches any one wrong digit and any two swapped.
fn checksum(digits: &[u8]) -> u8 {
    const X5_X2_1: u8 = 0b10_0101;
    let times_x = |value: u8| if value & 16 == 0 { value << 1 } else { value << 1 ^ X5_X2_1 };
    digits.iter().fold(0, |sum, digit| times_x(sum ^ digit))
}
