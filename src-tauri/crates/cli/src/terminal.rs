//! Keeps other people's text from steering the terminal.

/// The text with its control characters, and those that reorder a line, shown as U+FFFD.
pub fn line(text: &str) -> String {
    text.replace(is_control_or_bidi, "\u{fffd}")
}

/// The same, but for line breaks and tabs. Isolates stay, since names are wrapped in them.
pub fn page(text: &str) -> String {
    text.replace(|letter| is_control_or_bidi(letter) && !"\n\t\u{2068}\u{2069}".contains(letter), "\u{fffd}")
}

fn is_control_or_bidi(letter: char) -> bool {
    letter.is_control() || matches!(letter, '\u{202a}'..='\u{202e}' | '\u{2066}'..='\u{2069}')
}
