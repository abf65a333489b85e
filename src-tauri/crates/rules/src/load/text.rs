//! Decodes a file as text editors really save it: UTF-8 or UTF-16, with any byte order mark and line ending.

use infer::MatcherType;

use super::report::{Diagnostic, Place, Report, Severity};

/// The largest game file, in bytes.
pub const MAX_FILE_BYTES: usize = 1 << 20;

pub(super) fn decode(bytes: &[u8], report: &mut Report) -> Option<String> {
    if bytes.len() > MAX_FILE_BYTES {
        report.error_at(Place::START, "The file is larger than the limit of 1 MiB.", "Split it into smaller games.");
        return None;
    }
    let decoded = match bytes {
        [0xff, 0xfe, ..] | [1..=0x7f, 0, ..] => utf16(bytes, u16::from_le_bytes),
        [0xfe, 0xff, ..] | [0, 1..=0x7f, ..] => utf16(bytes, u16::from_be_bytes),
        _ => utf8(bytes),
    };
    let (Ok(text) | Err(text)) = &decoded;
    let text = text.trim_start_matches('\u{feff}').replace("\r\n", "\n").replace('\r', "\n");
    let control = text.find(|letter: char| letter.is_ascii_control() && !matches!(letter, '\n' | '\t'));
    if let Some(at) = control {
        let message = "The file holds a control character, so it is not plain text.";
        report.error_at(place_after(&text[..at]), message, "Save it as plain text, in UTF-8.");
    } else if decoded.is_err() {
        let message = "This character is in an encoding other than UTF-8 or UTF-16.";
        report.error_at(place_after(&text), message, "Save the file again, choosing UTF-8.");
    }
    (!report.has_errors()).then_some(text)
}

/// For bytes that could not be read as YAML: that they are a photo, say, if they plainly are.
pub(super) fn other_kind_of_file(bytes: &[u8]) -> Option<Diagnostic> {
    let kind = infer::get(bytes)?;
    let what = match (kind.matcher_type(), kind.extension()) {
        (MatcherType::Image, _) => "a picture",
        (MatcherType::Audio, _) => "a recording",
        (MatcherType::Video, _) => "a video",
        (MatcherType::Doc | MatcherType::Book, _) | (_, "pdf" | "rtf") => "a document",
        (MatcherType::Archive, _) => "an archive",
        _ => return None,
    };
    Some(Diagnostic {
        severity: Severity::Error,
        line: 1,
        column: 1,
        message: format!("This is {what} ({}), not a game.", kind.extension().to_uppercase()),
        fix: "A game is a plain text file, whose name ends in `.yaml`. Choose that file.".to_owned(),
    })
}

/// The text, or as an error the part before the first bad character.
fn utf8(bytes: &[u8]) -> Result<String, String> {
    match bytes.utf8_chunks().next() {
        Some(chunk) if !chunk.invalid().is_empty() => Err(chunk.valid().to_owned()),
        chunk => Ok(chunk.map_or("", |chunk| chunk.valid()).to_owned()),
    }
}

/// As [`utf8`].
fn utf16(bytes: &[u8], unit: fn([u8; 2]) -> u16) -> Result<String, String> {
    let (pairs, odd_byte) = bytes.as_chunks();
    let mut text = String::new();
    for letter in char::decode_utf16(pairs.iter().copied().map(unit)) {
        let Ok(letter) = letter else { return Err(text) };
        text.push(letter);
    }
    if odd_byte.is_empty() { Ok(text) } else { Err(text) }
}

fn place_after(text: &str) -> Place {
    let last_line = text.rsplit('\n').next().unwrap_or_default();
    Place { line: text.matches('\n').count() + 1, column: last_line.chars().count() + 1 }
}
