//! Cuts evidence and solutions down to what they need.

/// Drops each item that the rest can do without.
pub fn pare<T: Copy>(mut items: Vec<T>, is_enough: impl Fn(&[T]) -> bool) -> Vec<T> {
    for at in (0..items.len()).rev() {
        let item = items.remove(at);
        if !is_enough(&items) {
            items.insert(at, item);
        }
    }
    items
}
