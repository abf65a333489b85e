//! One thing to fuzz.

pub struct Target {
    pub name: &'static str,
    /// Inputs that are accepted, to mutate from.
    pub samples: fn() -> Vec<String>,
    /// Panics at a fault. Otherwise says whether the input got past the parser.
    pub run: fn(&[u8]) -> bool,
}
