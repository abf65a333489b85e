//! Connects two devices on any networks.
