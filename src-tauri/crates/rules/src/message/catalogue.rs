//! Words a message, for `pipe`, for `print`, and for a device that has no catalogue or an older one.

use std::collections::BTreeSet;
use std::fmt;
use std::sync::OnceLock;

use fluent_bundle::concurrent::FluentBundle;
use fluent_bundle::{FluentArgs, FluentResource, FluentValue};
use fluent_syntax::ast::{Expression, InlineExpression, Pattern, PatternElement};

use super::data::{Argument, Conjunction, Message};
use super::locale::{CATALOGUES, Locale};

/// The current language's, laid over the English.
fn bundle() -> &'static FluentBundle<FluentResource> {
    static BUNDLES: [OnceLock<FluentBundle<FluentResource>>; CATALOGUES.len()] =
        [const { OnceLock::new() }; CATALOGUES.len()];
    let locale = Locale::current();
    BUNDLES[locale.0].get_or_init(|| {
        let mut bundle = FluentBundle::new_concurrent(vec![locale.tag().parse().unwrap_or_default()]);
        // The marks would end up in terminals and in other programs' input.
        bundle.set_use_isolating(false);
        for source in BTreeSet::from([Locale::ENGLISH, locale]).into_iter().flat_map(|layer| CATALOGUES[layer.0].1) {
            // A test shows that no file has an error.
            let resource = FluentResource::try_new((*source).to_owned()).unwrap_or_else(|(resource, _)| resource);
            bundle.add_resource_overriding(resource);
        }
        bundle
    })
}

impl Message {
    /// As it displays, unless no catalogue here has it.
    pub fn worded(&self) -> Option<String> {
        pattern_of(&self.id).map(|_| self.to_string())
    }
}

/// A message that the catalogue lacks, as one from a later release, displays as its id.
impl fmt::Display for Message {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Some(pattern) = pattern_of(&self.id) else { return formatter.write_str(&self.id) };
        let args: FluentArgs<'_> = self.args.iter().map(|(name, argument)| (name.as_str(), value(argument))).collect();
        bundle().write_pattern(formatter, pattern, Some(&args), &mut Vec::new())
    }
}

impl fmt::Display for Argument {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Number(number) => number.fmt(formatter),
            Self::Text(text) => text.fmt(formatter),
            Self::Message(message) => message.fmt(formatter),
            Self::List { items, conjunction } => formatter.write_str(&join(items, *conjunction)),
        }
    }
}

fn pattern_of(id: &str) -> Option<&'static Pattern<&'static str>> {
    bundle().get_message(id)?.value()
}

fn value(argument: &Argument) -> FluentValue<'_> {
    match argument {
        Argument::Number(number) => (*number).into(),
        Argument::Text(text) => text.as_str().into(),
        Argument::Message(_) | Argument::List { .. } => argument.to_string().into(),
    }
}

fn join(items: &[Argument], conjunction: Conjunction) -> String {
    let mut words = items.first().map(Argument::to_string).unwrap_or_default();
    for (at, item) in items.iter().enumerate().skip(1) {
        let id = match conjunction {
            Conjunction::And if at + 1 == items.len() => "list-and",
            Conjunction::Or if at + 1 == items.len() => "list-or",
            _ => "list-comma",
        };
        let args = [("earlier".to_owned(), words.into()), ("next".to_owned(), item.clone())].into();
        words = Message { id: id.to_owned(), args }.to_string();
    }
    words
}

/// Panics unless the catalogue has this message, and it uses just these variables.
pub fn assert_catalogued(id: &str, variables: &[&str]) {
    let pattern = pattern_of(id).unwrap_or_else(|| panic!("`{id}` is not in ui/locales/en/messages"));
    let mut used = BTreeSet::new();
    variables_of_pattern(pattern, &mut used);
    assert_eq!(used, variables.iter().copied().collect(), "the variables of `{id}`");
}

fn variables_of_pattern(pattern: &'static Pattern<&'static str>, used: &mut BTreeSet<&'static str>) {
    for element in &pattern.elements {
        let (inline, variants) = match element {
            PatternElement::TextElement { .. } => continue,
            PatternElement::Placeable { expression: Expression::Inline(inline) } => (inline, &[][..]),
            PatternElement::Placeable { expression: Expression::Select { selector, variants } } => {
                (selector, &variants[..])
            }
        };
        match inline {
            InlineExpression::VariableReference { id } => drop(used.insert(id.name)),
            InlineExpression::MessageReference { id, .. } => {
                let referred = pattern_of(id.name).unwrap_or_else(|| panic!("`{}` is in no catalogue", id.name));
                variables_of_pattern(referred, used);
            }
            _ => {}
        }
        for variant in variants {
            variables_of_pattern(&variant.value, used);
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_catalogue_parses_and_no_id_is_used_twice() {
        for (tag, sources) in CATALOGUES {
            let mut bundle = FluentBundle::new_concurrent(Vec::new());
            for source in *sources {
                let resource = FluentResource::try_new((*source).to_owned());
                bundle.add_resource(resource.map_err(|(_, errors)| (tag, errors)).unwrap()).unwrap();
            }
        }
    }

    #[test]
    fn a_list_has_its_conjunction_before_the_last_item() {
        let list = |items: &[&str], conjunction| Argument::list(items.iter().copied(), conjunction).to_string();
        assert_eq!(list(&[], Conjunction::And), "");
        assert_eq!(list(&["red"], Conjunction::And), "red");
        assert_eq!(list(&["red", "{ $next }"], Conjunction::Or), "red or { $next }");
        assert_eq!(list(&["red", "blue", "white"], Conjunction::And), "red, blue and white");
        assert_eq!(list(&["red", "blue", "white"], Conjunction::Comma), "red, blue, white");
    }

    #[test]
    fn a_message_from_a_later_release_shows_its_id() {
        assert_eq!(Message { id: "not-written-yet".into(), args: [].into() }.to_string(), "not-written-yet");
    }
}
