//! The link: `twokeys://join/1/` and then, in base 32, the port, pin, secret, addresses and a checksum.
//!
//! Base 32 has one letter case and no punctuation, so chat apps and keyboards leave it whole.

use std::net::IpAddr;

use data_encoding::BASE32_NOPAD;

use crate::{CodeError, JoinCode, MAX_ADDRESSES, Pin, Secret, Target, sha256};

pub(super) const SCHEME: &str = "twokeys://";
const VERSION: u32 = 1;
const CHECKSUM_BYTES: usize = 3;

pub(super) fn write(target: &Target, secret: Secret) -> String {
    let mut bytes = [&target.port.to_be_bytes()[..], &target.pin.value.to_be_bytes(), &secret.to_be_bytes()].concat();
    for address in target.addresses.iter().take(MAX_ADDRESSES) {
        match address {
            IpAddr::V4(ip) => bytes.extend([4].iter().chain(&ip.octets())),
            IpAddr::V6(ip) => bytes.extend([6].iter().chain(&ip.octets())),
        }
    }
    format!("{SCHEME}join/{VERSION}/{}", write_checked(bytes))
}

pub(super) fn write_checked(mut bytes: Vec<u8>) -> String {
    bytes.extend(&sha256(&bytes)[..CHECKSUM_BYTES]);
    BASE32_NOPAD.encode(&bytes).to_ascii_lowercase()
}

pub(super) fn read_checked(part: &str) -> Option<Vec<u8>> {
    let bytes = BASE32_NOPAD.decode(part.to_ascii_uppercase().as_bytes()).ok()?;
    let (data, checksum) = bytes.split_last_chunk::<CHECKSUM_BYTES>()?;
    sha256(data).starts_with(checksum).then(|| data.to_vec())
}

/// What a slash joins to the end of the link in some lower-case text.
pub(super) fn part_after_the_payload(text: &str) -> Option<&str> {
    let rest = text.split_once(SCHEME)?.1.splitn(3, '/').nth(2)?;
    Some(first_part(rest[first_part(rest).len()..].strip_prefix('/')?))
}

fn first_part(text: &str) -> &str {
    text.split(|letter: char| !letter.is_ascii_alphanumeric()).next().unwrap_or_default()
}

/// Reads what follows the scheme, in lower case.
pub(super) fn read(text: &str) -> Result<JoinCode, CodeError> {
    let (version, rest) =
        text.strip_prefix("join/").and_then(|rest| rest.split_once('/')).ok_or(CodeError::DamagedLink)?;
    if version.parse().is_ok_and(|version: u32| version > VERSION) {
        return Err(CodeError::NewerVersion);
    }
    if version.parse() != Ok(VERSION) {
        return Err(CodeError::DamagedLink);
    }
    read_checked(first_part(rest)).and_then(|bytes| read_bytes(&bytes)).ok_or(CodeError::DamagedLink)
}

fn read_bytes(mut rest: &[u8]) -> Option<JoinCode> {
    let port = u16::from_be_bytes(take(&mut rest)?);
    let pin = Pin::new(u128::from_be_bytes(take(&mut rest)?), u128::BITS);
    let secret = Some(u128::from_be_bytes(take(&mut rest)?)).filter(|&secret| secret != 0);
    let mut addresses = Vec::new();
    while let Some([family]) = take(&mut rest) {
        addresses.push(match family {
            4 => IpAddr::from(take::<4>(&mut rest)?),
            6 => IpAddr::from(take::<16>(&mut rest)?),
            _ => return None,
        });
    }
    (1..=MAX_ADDRESSES)
        .contains(&addresses.len())
        .then_some(JoinCode { target: Target { addresses, port, pin }, secret })
}

fn take<const N: usize>(bytes: &mut &[u8]) -> Option<[u8; N]> {
    let (taken, rest) = bytes.split_first_chunk()?;
    *bytes = rest;
    Some(*taken)
}
