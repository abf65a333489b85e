//! Declares an enum of messages, whose fields are the variables of each.

/// Declares an enum that converts to a [`Message`](crate::Message), and a test that the catalogue agrees with it.
///
/// ```
/// two_keys_rules::messages! {
///     /// Two things together.
///     enum Pairing {
///         Both { earlier: String, next: usize } => "list-and",
///     }
/// }
/// let message = two_keys_rules::Message::from(Pairing::Both { earlier: "one".into(), next: 2 });
/// assert_eq!(message.to_string(), "one and 2");
/// ```
#[macro_export]
macro_rules! messages {
    (
        $(#[$meta:meta])* $visibility:vis enum $name:ident {
            $($(#[$variant_meta:meta])* $variant:ident $({ $($field:ident: $type:ty),* $(,)? })? => $id:literal),* $(,)?
        }
    ) => {
        $(#[$meta])*
        #[derive(Clone, Debug, PartialEq, Eq)]
        $visibility enum $name {
            $(
                $(#[$variant_meta])*
                #[doc = concat!("`", $id, "` in the catalogue.")]
                $variant $({ $(#[doc = concat!("Its `$", stringify!($field), "`.")] $field: $type),* })?
            ),*
        }

        impl From<$name> for $crate::Message {
            fn from(message: $name) -> Self {
                match message {
                    $($name::$variant $({ $($field),* })? => Self {
                        id: $id.to_owned(),
                        args: [$($((stringify!($field).to_owned(), $crate::Argument::from($field))),*)?].into(),
                    }),*
                }
            }
        }

        impl From<$name> for $crate::Argument {
            fn from(message: $name) -> Self {
                Self::Message(message.into())
            }
        }

        #[cfg(test)]
        #[test]
        #[allow(non_snake_case, reason = "the test is named after the enum that it checks")]
        fn $name() {
            $($crate::assert_catalogued($id, &[$($(stringify!($field)),*)?]);)*
        }
    };
}

/// As [`messages!`], with each variant's `reason` before its id. The enum also converts to a
/// [`Refusal`](crate::Refusal). Programs branch on reasons, so several messages may share one.
#[macro_export]
macro_rules! refusals {
    (
        $(#[$meta:meta])* $visibility:vis enum $name:ident {
            $(
                $(#[$variant_meta:meta])*
                $variant:ident $({ $($field:ident: $type:ty),* $(,)? })? => ($reason:literal, $id:literal)
            ),* $(,)?
        }
    ) => {
        $crate::messages! {
            $(#[$meta])* $visibility enum $name { $($(#[$variant_meta])* $variant $({ $($field: $type),* })? => $id),* }
        }

        impl From<$name> for $crate::Refusal {
            fn from(refusal: $name) -> Self {
                let reason = match refusal {
                    $($name::$variant { .. } => $reason),*
                };
                Self::with_text(reason, refusal.into())
            }
        }
    };
}
