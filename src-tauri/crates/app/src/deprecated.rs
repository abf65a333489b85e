//! Names that earlier releases exported.

/// The earlier name of [`Store`](crate::Store). A trait's alias cannot be marked as deprecated.
pub use crate::store::Store as Medium;
