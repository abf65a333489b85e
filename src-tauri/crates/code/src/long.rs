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
    bytes.extend(&sha256(&bytes)[..CHECKSUM_BYTES]);
    format!("{SCHEME}join/{VERSION}/{}", BASE32_NOPAD.encode(&bytes).to_ascii_lowercase())
}

/// Reads what follows the scheme, in lower case.
pub(super) fn read(text: &str) -> Result<JoinCode, CodeError> {
    let (version, rest) =
        text.strip_prefix("join/").and_then(|rest| rest.split_once('/')).ok_or(CodeError::DamagedLink)?;
    if version.parse().is_ok_and(|version: u32| version > VERSION) {
        return Err(CodeError::NewerVersion);
    }
    let payload: String = rest.chars().take_while(char::is_ascii_alphanumeric).collect();
    let bytes = BASE32_NOPAD.decode(payload.to_ascii_uppercase().as_bytes()).unwrap_or_default();
    if version.parse() != Ok(VERSION) {
        return Err(CodeError::DamagedLink);
    }
    read_bytes(&bytes).ok_or(CodeError::DamagedLink)
}

fn read_bytes(bytes: &[u8]) -> Option<JoinCode> {
    let (mut rest, checksum) = bytes.split_last_chunk::<CHECKSUM_BYTES>()?;
    sha256(rest).starts_with(checksum).then_some(())?;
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
