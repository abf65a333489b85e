//! The Markdown that every engine writes, in manuals and for `print`.

/// Paragraphs and other blocks as one page. Blank ones are left out.
pub(crate) fn page(blocks: impl IntoIterator<Item = impl AsRef<str>>) -> String {
    let blocks: Vec<_> = blocks.into_iter().collect();
    let written = blocks.iter().map(|block| block.as_ref().trim_end()).filter(|block| !block.is_empty());
    written.collect::<Vec<_>>().join("\n\n") + "\n"
}

pub(crate) fn bullets(items: impl IntoIterator<Item = String>) -> String {
    items.into_iter().map(|item| format!("- {item}\n")).collect()
}

pub(crate) fn quoted(blocks: &str) -> String {
    blocks.lines().map(|line| format!("> {line}").trim_end().to_owned() + "\n").collect()
}

/// Somebody's own text, escaped so that it never becomes markup.
pub(crate) fn escape(text: &str) -> String {
    let opens_a_list = text.starts_with(|first: char| first.is_ascii_digit() || "+-=".contains(first));
    let mut escaped = String::new();
    for letter in text.chars() {
        if "\\`*_[]<>#|~&".contains(letter) || (opens_a_list && "+-=.)".contains(letter)) {
            escaped.push('\\');
        }
        escaped.push(letter);
    }
    escaped
}
