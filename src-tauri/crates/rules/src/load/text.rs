//! Decodes a file as text editors really save it: UTF-8, or UTF-16 with a byte order mark, and any line ending.

use infer::MatcherType;

use super::report::{Diagnostic, Place, Report, Severity};

/// The largest game file, in bytes.
pub const MAX_FILE_BYTES: usize = 1 << 20;

pub(super) fn decode(bytes: &[u8], report: &mut Report) -> Option<String> {
    if bytes.len() > MAX_FILE_BYTES {
        report.error_at(Place::START, "The file is larger than the limit of 1 MiB.", "Split it into smaller games.");
        return None;
    }
    let (text, is_malformed) = read(bytes);
    let first_problem = text.char_indices().find_map(|(at, letter)| Some((at, problem_with(letter, is_malformed)?)));
    let Some((at, message)) = first_problem else { return Some(text) };
    report.error_at(place_after(&text[..at]), message, "Save the file again as plain text, choosing UTF-8.");
    None
}

/// The text of a file that loads.
pub fn text_of(bytes: &[u8]) -> String {
    read(bytes).0
}

/// The text, and whether any of it was malformed.
fn read(bytes: &[u8]) -> (String, bool) {
    // A byte order mark overrides the encoding given here.
    let (text, _, is_malformed) = encoding_rs::UTF_8.decode(bytes);
    // A tool that does not know of marks can leave a second one.
    (text.trim_start_matches('\u{feff}').replace("\r\n", "\n").replace('\r', "\n"), is_malformed)
}

fn problem_with(letter: char, is_malformed: bool) -> Option<&'static str> {
    match letter {
        '\n' | '\t' => None,
        '\0' => Some("The file holds a null character, so it is not plain text, or is UTF-16 with no byte order mark."),
        _ if letter.is_ascii_control() => Some("The file holds a control character, so it is not plain text."),
        char::REPLACEMENT_CHARACTER if is_malformed => {
            Some("This character is in an encoding other than UTF-8 or UTF-16.")
        }
        _ => None,
    }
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
        fix: "A game is a plain text file whose name ends in `.yaml`, or a `.twokeys` bundle. Choose that file."
            .to_owned(),
    })
}

fn place_after(text: &str) -> Place {
    let last_line = text.rsplit('\n').next().unwrap_or_default();
    Place { line: text.matches('\n').count() + 1, column: last_line.chars().count() + 1 }
}
