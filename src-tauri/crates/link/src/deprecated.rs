//! Names that earlier releases exported.

/// An earlier name.
#[deprecated = "renamed to `Incoming`"]
pub type Caller = crate::Incoming;
