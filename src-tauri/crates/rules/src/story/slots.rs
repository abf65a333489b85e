//! Fills the `{slots}` in the sentences of a dealt story.

/// One pass, so that a value with braces in it stays as it is. A slot with no value, such as `{A}`, is left for the view.
pub(super) fn fill_slots(template: &str, value_of: impl Fn(&str) -> Option<String>) -> String {
    let mut filled = String::with_capacity(template.len());
    let mut rest = template;
    while let Some((before, inside)) = rest.split_once('{') {
        let slot = inside.split_once('}').and_then(|(name, after)| Some((value_of(name)?, after)));
        let (value, after) = slot.unwrap_or_else(|| ("{".to_owned(), inside));
        filled.push_str(before);
        filled.push_str(&value);
        rest = after;
    }
    filled + rest
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_known_slots_are_filled_and_only_once() {
        let filled = fill_slots("{A} has {key}, {{key}} and {", |name| (name == "key").then(|| "a {key}".to_owned()));
        assert_eq!(filled, "{A} has a {key}, {a {key}} and {");
    }
}
