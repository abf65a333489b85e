//! Codes that people read out and type: Crockford's base 32, with a check character at the end.

use data_encoding::Encoding;
use data_encoding_macro::new_encoding;

use crate::CodeError;

/// It reads either case, and takes letters that look like digits for those digits.
const CROCKFORD: Encoding = new_encoding! {
    symbols: "0123456789ABCDEFGHJKMNPQRSTVWXYZ",
    translate_from: "abcdefghjkmnpqrstvwxyzOoIiLl",
    translate_to: "ABCDEFGHJKMNPQRSTVWXYZ001111",
};
/// Whole characters and whole bytes agree at this size, and any code is the end of it.
const BYTES: usize = 15;
const CHARACTERS: usize = 24;
const CHECK_BITS: u32 = 5;

/// Bits of `data` that do not fit in all but the last of `length` characters count only in the check. Hyphens part the groups.
pub(super) fn write(data: u128, length: usize, group: usize) -> String {
    let bytes = (data << CHECK_BITS | checksum(data)).to_be_bytes();
    let letters: Vec<char> = CROCKFORD.encode(&bytes[1..]).chars().skip(CHARACTERS - length).collect();
    letters.chunks(group).map(String::from_iter).collect::<Vec<_>>().join("-")
}

pub(super) fn read(text: &str, length: usize) -> Result<u128, CodeError> {
    read_with(0, text, length)
}

/// `unwritten` are the bits of the data that counted only in the check.
pub(super) fn read_with(unwritten: u128, text: &str, length: usize) -> Result<u128, CodeError> {
    let letters = text.replace(|letter: char| letter.is_whitespace() || "-–—".contains(letter), "");
    if !letters.bytes().all(|letter| letter.is_ascii_alphanumeric()) || letters.len().abs_diff(length) > length / 2 {
        return Err(CodeError::NotACode);
    }
    if letters.len() != length {
        return Err(CodeError::WrongLength(letters.len()));
    }
    let mut bytes = [0; BYTES + 1];
    let padded = format!("{letters:0>CHARACTERS$}");
    CROCKFORD.decode_mut(padded.as_bytes(), &mut bytes[1..]).map_err(|_| CodeError::Mistyped)?;
    let code = unwritten << CHECK_BITS | u128::from_be_bytes(bytes);
    let data = code >> CHECK_BITS;
    if code == data << CHECK_BITS | checksum(data) { Ok(data) } else { Err(CodeError::Mistyped) }
}

/// Weighs each digit by its own power of x in GF(32), which catches any one wrong digit and any two swapped.
fn checksum(data: u128) -> u128 {
    const X5_X2_1: u128 = 0b10_0101;
    let times_x = |value: u128| if value & 16 == 0 { value << 1 } else { value << 1 ^ X5_X2_1 };
    let digits = (0..CHARACTERS - 1).rev().map(|at| data >> (5 * at) & 31);
    digits.fold(0, |sum, digit| times_x(sum ^ digit))
}
