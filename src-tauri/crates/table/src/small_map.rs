//! The map that a history keeps its entries in. A year has a thousand with one entry, and a B-tree takes room for eleven.

use std::collections::BTreeMap;

use serde::{Deserialize, Deserializer, Serialize, Serializer};

/// A list in the order of its names, with no room to spare. It is written as a JSON object.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct SmallMap<V>(Vec<(String, V)>);

impl<V> SmallMap<V> {
    pub const fn new() -> Self {
        Self(Vec::new())
    }

    pub fn len(&self) -> usize {
        self.0.len()
    }

    pub fn is_empty(&self) -> bool {
        self.0.is_empty()
    }

    pub fn get(&self, name: &str) -> Option<&V> {
        self.0.binary_search_by(|(known, _)| known.as_str().cmp(name)).ok().map(|at| &self.0[at].1)
    }

    pub fn contains_key(&self, name: &str) -> bool {
        self.get(name).is_some()
    }

    pub fn iter(&self) -> impl Iterator<Item = (&String, &V)> {
        self.0.iter().map(|(name, value)| (name, value))
    }

    pub fn values(&self) -> impl Iterator<Item = &V> {
        self.0.iter().map(|(_, value)| value)
    }

    pub fn values_mut(&mut self) -> impl Iterator<Item = &mut V> {
        self.0.iter_mut().map(|(_, value)| value)
    }

    /// Each of `news` replaces any with its name.
    pub fn extend(&mut self, news: Self) {
        self.0.reserve_exact(news.len());
        let is_in_order = self.0.last().map(|(name, _)| name) < news.0.first().map(|(name, _)| name);
        if is_in_order || news.is_empty() {
            self.0.extend(news);
        } else {
            self.0.splice(..0, news);
            self.0.sort_by(|one, other| one.0.cmp(&other.0));
            self.0.dedup_by(|one, other| one.0 == other.0);
        }
    }
}

impl<V> Default for SmallMap<V> {
    fn default() -> Self {
        Self::new()
    }
}

impl<V> IntoIterator for SmallMap<V> {
    type Item = (String, V);
    type IntoIter = std::vec::IntoIter<(String, V)>;

    fn into_iter(self) -> Self::IntoIter {
        self.0.into_iter()
    }
}

impl<V> From<BTreeMap<String, V>> for SmallMap<V> {
    fn from(sorted: BTreeMap<String, V>) -> Self {
        let mut entries = Vec::with_capacity(sorted.len());
        entries.extend(sorted);
        Self(entries)
    }
}

impl<V> FromIterator<(String, V)> for SmallMap<V> {
    fn from_iter<I: IntoIterator<Item = (String, V)>>(entries: I) -> Self {
        BTreeMap::from_iter(entries).into()
    }
}

impl<V, const N: usize> From<[(String, V); N]> for SmallMap<V> {
    fn from(entries: [(String, V); N]) -> Self {
        Self::from_iter(entries)
    }
}

impl<V: Serialize> Serialize for SmallMap<V> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_map(self.iter())
    }
}

impl<'de, V: Deserialize<'de>> Deserialize<'de> for SmallMap<V> {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        BTreeMap::deserialize(deserializer).map(Self::from)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn it_is_an_object_in_order_and_a_later_entry_replaces_an_earlier() {
        let read = |json| serde_json::from_str::<SmallMap<u8>>(json).unwrap();
        let mut map = read(r#"{"c":1,"a":2,"c":3}"#);
        map.extend(read(r#"{"b":4,"a":5}"#));
        map.extend(read(r#"{"d":6}"#));
        assert_eq!((map.get("b"), map.get("e")), (Some(&4), None));
        assert_eq!(serde_json::to_string(&[map, read("{}")]).unwrap(), r#"[{"a":5,"b":4,"c":3,"d":6},{}]"#);
    }
}
