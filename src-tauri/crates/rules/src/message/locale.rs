//! The languages that have a catalogue, and the one that words are being put into.

use std::cell::Cell;
use std::fmt;

use serde::{Deserialize, Deserializer, Serialize, Serializer};

/// Each folder of `ui/locales` with the sources of its messages. English is first.
pub(super) const CATALOGUES: &[(&str, &[&str])] = include!(concat!(env!("OUT_DIR"), "/catalogues.rs"));

thread_local! {
    static CURRENT: Cell<Locale> = const { Cell::new(Locale::ENGLISH) };
}

/// A language that the app can be read in. It is written as its tag, such as `es`.
#[derive(Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord)]
pub struct Locale(pub(super) usize);

impl Locale {
    /// That of every game file, and of whatever another language lacks.
    pub const ENGLISH: Self = Self(0);

    /// English first.
    pub fn all() -> impl Iterator<Item = Self> {
        (0..CATALOGUES.len()).map(Self)
    }

    /// Those that a game can be translated into.
    pub fn others() -> impl Iterator<Item = Self> {
        Self::all().skip(1)
    }

    /// Finds one by a tag as people and systems write it: `es`, `ES`, `es-MX` or `es_ES.UTF-8`.
    pub fn named(tag: &str) -> Option<Self> {
        let language = tag.trim().split(['-', '_', '.']).next()?;
        Self::all().find(|locale| locale.tag().eq_ignore_ascii_case(language))
    }

    /// The name of its folder.
    pub fn tag(self) -> &'static str {
        CATALOGUES[self.0].0
    }

    /// English, unless this is called within [`Locale::scope`].
    pub fn current() -> Self {
        CURRENT.get()
    }

    /// Does `work` in this language. Messages display in it, and a game with a translation shows that.
    ///
    /// It is not an argument because [`crate::Engine`] and `Display` have released signatures with no room for one.
    pub fn scope<T>(self, work: impl FnOnce() -> T) -> T {
        struct Restore(Locale);
        impl Drop for Restore {
            fn drop(&mut self) {
                CURRENT.set(self.0);
            }
        }
        let _restore = Restore(CURRENT.replace(self));
        work()
    }
}

impl fmt::Debug for Locale {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        formatter.write_str(self.tag())
    }
}

impl Serialize for Locale {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.serialize_str(self.tag())
    }
}

/// One that only a later release has is read as English.
impl<'de> Deserialize<'de> for Locale {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        Ok(Self::named(&String::deserialize(deserializer)?).unwrap_or_default())
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_tag_is_read_however_it_is_written_and_a_scope_ends_even_in_a_panic() {
        let spanish = Locale::named("es").unwrap();
        assert_eq!(
            [" ES", "es-MX", "es_ES.UTF-8", "est"].map(Locale::named),
            [Some(spanish), Some(spanish), Some(spanish), None]
        );
        assert_eq!(spanish.scope(Locale::current), spanish);
        assert!(std::panic::catch_unwind(|| spanish.scope(|| panic!("in Spanish"))).is_err());
        assert_eq!(Locale::current(), Locale::ENGLISH);
    }
}
