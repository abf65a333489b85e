//! Names that earlier releases exported.

/// An earlier name.
#[deprecated = "renamed to `UserData`"]
pub type Belongings = crate::UserData;
