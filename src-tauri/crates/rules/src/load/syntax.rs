//! Puts the YAML parser's complaints into words that an author can act on.

use std::sync::LazyLock;

use regex_lite::Regex;

use super::brackets::{self, Unclosed};
use super::report::{Diagnostic, Place, Report, Severity};

pub(super) const QUOTE_IT: &str = "Put the whole text in straight double quotes.";
const QUOTE_THE_HASH: &str = "Put straight double quotes around a colour or text with a `#`, as in \"#b3261e\".";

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
    // The parser's errors have no kinds, only words. The loader's tests notice if those change.
    let says = |words: &str| complaint.contains(words);
    if !says("recursion limit")
        && let Some(unclosed) = brackets::unclosed_at(text, place.line)
    {
        return report_unclosed(&unclosed, report);
    }
    if let Some((column, mark)) = text.lines().nth(place.line - 1).and_then(mark_that_opens_text) {
        let (name, fix) = match mark {
            '"' => ("a quote", "Put the whole text in 'single quotes', or on the next line under a `|`."),
            '\'' => ("an apostrophe", QUOTE_IT),
            _ => ("a bracket", QUOTE_IT),
        };
        let message =
            format!("This text starts with {name}, so YAML ends it at the closing one and trips on the rest.");
        return report.error_at(Place { column, ..place }, message, fix);
    }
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
pub(super) fn explain_lookalikes(text: &str, diagnostics: &mut [Diagnostic]) {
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

/// A value that a `#` hid is missing too. One message says both.
pub(super) fn explain_comments(hidden_values: &[Place], diagnostics: &mut Vec<Diagnostic>) {
    for &Place { line, column } in hidden_values {
        let (message, fix) = (hidden_by_a_comment("value"), QUOTE_THE_HASH.to_owned());
        match diagnostics.iter_mut().find(|error| error.line == line && error.severity == Severity::Error) {
            Some(error) => (error.message, error.fix) = (format!("{} {message}", error.message), fix),
            None => diagnostics.push(Diagnostic { severity: Severity::Warning, line, column, message, fix }),
        }
    }
    diagnostics.sort_by_key(|diagnostic| (diagnostic.line, diagnostic.column));
}

fn hidden_by_a_comment(what: &str) -> String {
    format!("A `#` outside quotes starts a comment, which here hides the rest of the {what}.")
}

fn report_unclosed(&Unclosed { bracket, place, comment }: &Unclosed, report: &mut Report) {
    if let Some(comment) = comment {
        return report.error_at(comment, hidden_by_a_comment("line"), QUOTE_THE_HASH);
    }
    let closer = if bracket == '[' { ']' } else { '}' };
    let fix = format!("Add the missing `{closer}`. If the bracket is part of some text, put that text in quotes.");
    report.error_at(place, format!("This `{bracket}` is never closed."), fix);
}

/// The column and the mark, if a value starts with a quote or bracket and goes on after the closing one.
fn mark_that_opens_text(line: &str) -> Option<(usize, char)> {
    static VALUE: LazyLock<Regex> = LazyLock::new(|| {
        let closed = r#""(?:[^"\\]|\\.)*"|'(?:[^']|'')*'|\[[^\[\]]*\]|\{[^{}]*\}"#;
        Regex::new(&format!(r#"^\s*(?:- +)?(?:\w+: +)?({closed}) *[^\s#:,'\]}}]|^\s*(?:- +)?\w+: +({closed})[:,] *\w"#))
            .expect("the loader's tests compile it")
    });
    let found = VALUE.captures(&line[..line.floor_char_boundary(1000)])?;
    let value = found.get(1).or(found.get(2))?;
    Some((line[..value.start()].chars().count() + 1, value.as_str().chars().next()?))
}

fn indent_of(line: &str) -> &str {
    &line[..line.len() - line.trim_start().len()]
}

fn opens_with_curly_quote(line: &str) -> bool {
    line.match_indices(['“', '”', '‘', '„']).any(|(at, _)| line[..at].trim_end().ends_with([':', '-', '[', ',', '{']))
}
