//! Looking into JSON, and passing values through it.

use serde::Serialize;
use serde::de::DeserializeOwned;
use serde_json::Value;

/// Every value under this field name, at any depth.
pub fn fields<'a>(value: &'a Value, name: &str) -> Vec<&'a Value> {
    match value {
        Value::Object(map) => {
            map.get(name).into_iter().chain(map.values().flat_map(|inner| fields(inner, name))).collect()
        }
        Value::Array(items) => items.iter().flat_map(|item| fields(item, name)).collect(),
        _ => Vec::new(),
    }
}

/// A value as it comes back from a save or off a wire.
pub fn through_json<T: Serialize + DeserializeOwned>(value: &T) -> T {
    serde_json::from_str(&serde_json::to_string(value).unwrap()).unwrap()
}
