//! Something to tell a player, as data: the id of a Fluent message, and its arguments.
//!
//! The device that shows a [`Message`] words it, so two seats need not read one language. Declare messages with
//! [`messages!`](crate::messages) or [`refusals!`](crate::refusals), and write their words in `ui/locales/en/messages`.

mod catalogue;
mod data;
mod declare;
mod locale;
mod refusal;

#[doc(hidden)]
pub use catalogue::assert_catalogued;
pub use data::{Argument, Conjunction, Message};
pub use locale::Locale;
pub use refusal::Refusal;
