//! The house's locks, a file each. Each `deal` returns the slots that its stage's prose names.

pub(super) mod claims;
pub(super) mod hooks;
pub(super) mod pantry;
pub(super) mod pins;
pub(super) mod search;
pub(super) mod sluices;
pub(super) mod street;
pub(super) mod voyage;
pub(super) mod weights;
