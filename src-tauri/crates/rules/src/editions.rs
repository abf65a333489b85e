//! One game's content in each of its languages.

use std::collections::BTreeMap;
use std::sync::Arc;

use crate::Locale;

#[derive(Debug)]
pub(crate) struct Editions<Content> {
    /// All that is dealt comes from this.
    pub original: Arc<Content>,
    pub translations: BTreeMap<Locale, Arc<Content>>,
}

impl<Content> Editions<Content> {
    pub fn of(original: Content) -> Self {
        Self { original: Arc::new(original), translations: BTreeMap::new() }
    }

    pub fn with(&self, locale: Locale, translation: Arc<Content>) -> Self {
        let translations = self.translations.clone().into_iter().chain([(locale, translation)]).collect();
        Self { original: Arc::clone(&self.original), translations }
    }

    /// That of the current language.
    pub fn shown(&self) -> &Content {
        self.translations.get(&Locale::current()).unwrap_or(&self.original)
    }
}
