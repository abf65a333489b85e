//! An engine's checked content, with its type hidden.

use std::any::Any;
use std::fmt::{self, Debug};
use std::sync::Arc;

use serde::Deserialize;
use serde_json::Value;

use crate::attempt::{TypedAttempt, to_json};
use crate::editions::Editions;
use crate::{Attempt, Engine, Locale, Terms};

pub(crate) trait Content: Debug + Send + Sync {
    fn deal(&self, terms: Terms<'_>) -> Box<dyn Attempt>;
    fn restore(&self, state: &Value) -> serde_json::Result<Box<dyn Attempt>>;
    /// That of the original, if there is no such translation.
    fn snapshot(&self, locale: Locale) -> Value;
    fn original(&self) -> Arc<dyn Any + Send + Sync>;
    /// `None` if the other is not of this engine.
    fn with_translation(&self, locale: Locale, other: &dyn Content) -> Option<Box<dyn Content>>;
}

pub(crate) struct TypedContent<E: Engine>(pub Arc<Editions<E::Game>>);

impl<E: Engine> Debug for TypedContent<E> {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.fmt(formatter)
    }
}

impl<E: Engine> Content for TypedContent<E> {
    fn deal(&self, terms: Terms<'_>) -> Box<dyn Attempt> {
        TypedAttempt::<E>::deal(&self.0, None, terms, E::deal)
    }

    fn restore(&self, state: &Value) -> serde_json::Result<Box<dyn Attempt>> {
        Ok(Box::new(TypedAttempt::<E> { game: Arc::clone(&self.0), state: E::State::deserialize(state)? }))
    }

    fn snapshot(&self, locale: Locale) -> Value {
        to_json(self.0.translations.get(&locale).unwrap_or(&self.0.original))
    }

    fn original(&self) -> Arc<dyn Any + Send + Sync> {
        Arc::<E::Game>::clone(&self.0.original)
    }

    fn with_translation(&self, locale: Locale, other: &dyn Content) -> Option<Box<dyn Content>> {
        Some(Box::new(Self(Arc::new(self.0.with(locale, other.original().downcast().ok()?)))))
    }
}
