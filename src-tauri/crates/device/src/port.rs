//! The two ports of a device.

/// One of the two ports on which callers arrive.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Port {
    /// For apps. It stays open between tables, so that it is still there for `reconnect`.
    Quic,
    /// For browsers. It opens with an invitation and closes with the table.
    Web,
}
