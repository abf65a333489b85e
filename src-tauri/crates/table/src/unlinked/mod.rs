//! Play with no link: what two devices must agree on to deal alike, and how their players say it to each other.

mod deal;
mod finding;
mod layout;
mod place;
mod words;

pub(crate) use deal::Deal;
pub use finding::FoundDeal;
pub(crate) use place::{MAX_RETRIES, Place, Subject, UnlinkedRecord};
pub(crate) use words::Words;
