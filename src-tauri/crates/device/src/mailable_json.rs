//! JSON that survives a notes app or an email, which curl its quotes, wrap its lines and tidy its punctuation.

use serde::Serialize;
use serde_json::Value;
use serde_json::ser::{Formatter, Serializer};

/// Text that holds this was written by [`write`], so every space in it came from elsewhere.
const ESCAPED_SPACE: &str = r"\u0020";

/// Ordinary JSON, whose strings escape everything but ASCII letters, digits and single hyphens.
/// One of its strings must have a space, for [`read`] to know it by.
pub(crate) fn write(value: &impl Serialize) -> serde_json::Result<String> {
    let mut bytes = Vec::new();
    value.serialize(&mut Serializer::with_formatter(&mut bytes, Escaping))?;
    Ok(String::from_utf8_lossy(&bytes).into_owned())
}

/// Reads the object in a text, whatever stands around it. Other JSON is mended only if it cannot be read as it is.
pub(crate) fn read(text: &str) -> Option<Value> {
    let object = text.get(text.find('{')?..=text.rfind('}')?)?;
    let straight = object.replace(['“', '”', '„', '«', '»'], "\"");
    // A reply to an email puts `>` before each line.
    let squeezed = straight.replace(|letter: char| !letter.is_ascii_graphic() || letter == '>', "");
    if squeezed.contains(ESCAPED_SPACE) {
        return serde_json::from_str(&squeezed).ok();
    }
    serde_json::from_str(object).or_else(|_| serde_json::from_str(&straight.replace(['\r', '\n'], ""))).ok()
}

struct Escaping;

impl Formatter for Escaping {
    fn write_string_fragment<W: ?Sized + std::io::Write>(&mut self, out: &mut W, text: &str) -> std::io::Result<()> {
        let mut before = 0;
        for unit in text.encode_utf16() {
            match u8::try_from(unit) {
                Ok(byte) if byte.is_ascii_alphanumeric() || (byte == b'-' && before != unit) => {
                    out.write_all(&[byte])?
                }
                _ => write!(out, "\\u{unit:04x}")?,
            }
            before = unit;
        }
        Ok(())
    }
}
