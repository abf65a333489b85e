//! Other names that programs may know these items by.

use crate::connection::BrowserConnection;

/// The same as [`BrowserConnection`].
#[deprecated = "use `BrowserConnection`"]
pub type Caller = BrowserConnection;
