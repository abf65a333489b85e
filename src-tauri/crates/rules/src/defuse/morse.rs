//! The letters of International Morse code (ITU-R M.1677-1).

const CODES: [&str; 26] = [
    ".-", "-...", "-.-.", "-..", ".", "..-.", "--.", "....", "..", ".---", "-.-", ".-..", "--", "-.", "---", ".--.",
    "--.-", ".-.", "...", "-", "..-", "...-", ".--", "-..-", "-.--", "--..",
];

/// Each capital letter with its dots and dashes.
pub fn alphabet() -> impl Iterator<Item = (char, &'static str)> {
    ('A'..='Z').zip(CODES)
}

/// The code of each letter of a word in capitals.
pub fn encode(word: &str) -> Vec<&'static str> {
    word.chars().filter_map(|letter| alphabet().find(|(known, _)| *known == letter)).map(|(_, code)| code).collect()
}

/// A code with marks that stay apart, and can be told apart, in any typeface.
pub fn typeset(code: &str) -> String {
    code.chars().map(|mark| if mark == '.' { "•" } else { "—" }).collect::<Vec<_>>().join(" ")
}
