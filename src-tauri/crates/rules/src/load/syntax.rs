//! Puts the YAML parser's complaints into words that an author can act on.

use super::report::{Diagnostic, Place, Report, Severity};
use super::tree::Node;

pub(super) const QUOTE_IT: &str = "Put the whole text in straight double quotes.";

/// Reports a syntax error by its likely cause.
pub(super) fn explain(text: &str, place: Place, complaint: &str, report: &mut Report) {
    // The parser can notice a bad indent a line before or after it.
    let nearby = text.lines().zip(1_usize..).filter(|(_, number)| number.abs_diff(place.line) <= 1);
    let tab = nearby
        .filter_map(|(line, number)| Some((number, indent_of(line).find('\t')?)))
        .min_by_key(|(number, _)| number.abs_diff(place.line));
    if let Some((line, at)) = tab {
        let message = "This line is indented with a tab, which YAML does not allow.";
        return report.error_at(Place { line, column: at + 1 }, message, "Indent with spaces, two for each level.");
    }
    if text.lines().nth(place.line - 1).is_some_and(|line| line.starts_with("```")) {
        let message = "This line is a Markdown code fence, as a chat puts around YAML.";
        return report.error_at(place, message, "Remove the ``` lines at the start and the end of the file.");
    }
    // Without a true space after its colon, a key runs on into the next line, where the parser then trips.
    let above = text.lines().zip(1_usize..).take(place.line - 1).filter(|(line, _)| !line.trim().is_empty()).last();
    if let Some((_, line)) = above.filter(|(line, _)| line.contains(":\u{a0}")) {
        return report.error_at(Place { line, column: 1 }, "This is not valid YAML.", QUOTE_IT);
    }
    if let Some((_, line)) = above.filter(|(line, _)| line.contains('{') && line.contains(": #")) {
        let message = "A `#` outside quotes starts a comment, which here hides the rest of the line.";
        return report.error_at(Place { line, column: 1 }, message, "Put quotes around a colour, as in \"#b3261e\".");
    }
    let says = |words: &str| complaint.contains(words);
    let (cause, fix) = if says("recursion limit") {
        ("it is nested deeper than the limit", "Remove some nesting.")
    } else if says("tab") {
        ("there is a tab here", "Use spaces instead of tabs.")
    } else if says("mapping values are not allowed") {
        (
            "a colon inside text, or a stray indent, makes this look like a key",
            "Put text that has a colon in straight double quotes, and line up keys that belong together.",
        )
    } else if says("quoted scalar") {
        (complaint, "Close the quotes, and write a quote or backslash inside them as \\\" or \\\\.")
    } else if says("anchor") || says("alias") {
        ("text that starts with * or & is read as an alias or anchor", QUOTE_IT)
    } else if says("flow") {
        (complaint, "Close each [ and {, and put quotes around text in them that has brackets, commas or colons.")
    } else {
        (complaint, "Line this up with the lines around it, and put quotes around text that starts with punctuation.")
    };
    report.error_at(place, format!("This is not valid YAML: {cause}."), fix);
}

/// Word processors swap quotes and spaces for lookalikes. Where an error's line has one, that is its likely cause.
pub(super) fn blame_lookalikes(text: &str, diagnostics: &mut [Diagnostic]) {
    let lines: Vec<&str> = if diagnostics.is_empty() { Vec::new() } else { text.lines().collect() };
    for diagnostic in diagnostics.iter_mut().filter(|diagnostic| diagnostic.severity == Severity::Error) {
        let line = lines.get(diagnostic.line - 1).copied().unwrap_or_default();
        // A whole file can be one line, with many errors on it.
        let line = &line[..line.floor_char_boundary(1000)];
        if indent_of(line).contains('\u{a0}') || line.contains(":\u{a0}") {
            diagnostic.message.push_str(" The line has no-break spaces, which YAML does not take for spaces.");
            diagnostic.fix = "Type its spaces again.".to_owned();
        } else if opens_with_curly_quote(line) {
            diagnostic.message.push_str(" The line has curly quotes, which YAML does not take for quotes.");
            diagnostic.fix = format!("Change “ ” to straight \" quotes. {}", diagnostic.fix);
        }
    }
}

/// `[2,306]` is a list of two, where an author may have meant one number.
pub(super) fn warn_of_split_numbers(items: &[Node], report: &mut Report) {
    fn digits(node: &Node) -> Option<&str> {
        node.bare_text().filter(|text| text.bytes().all(|byte| byte.is_ascii_digit()))
    }
    for (first, second) in items.iter().zip(items.iter().skip(1)) {
        if let (Some(head), Some(tail)) = (digits(first), digits(second))
            && (1..=3).contains(&head.len())
            && tail.len() == 3
            && second.place == (Place { column: first.place.column + head.len() + 1, ..first.place })
        {
            let message = format!("YAML reads `{head},{tail}` as two items.");
            report.warning_at(first.place, message, "Put it in straight double quotes, or a space after the comma.");
        }
    }
}

fn indent_of(line: &str) -> &str {
    &line[..line.len() - line.trim_start().len()]
}

fn opens_with_curly_quote(line: &str) -> bool {
    line.match_indices(['“', '”', '‘', '„']).any(|(at, _)| line[..at].trim_end().ends_with([':', '-', '[', ',', '{']))
}
