//! Generates, from the list of kinds, all that sets the live ones apart.

/// Takes `folder::Type` for each kind, in two lists. Every kind in `live` is a
/// [`LiveModule`](super::live::LiveModule), and the methods pass each call on to it.
macro_rules! register_modules {
    (first: [$($first_field:ident::$first:ident),* $(,)?], live: [$($field:ident::$kind:ident),* $(,)?] $(,)?) => {
        use $crate::defuse::live::LiveModule;

        $crate::defuse::registry::register_kinds! { $($first_field::$first,)* $($field::$kind),* }

        impl Kind {
            /// Those with no instrument. Deal codes and the first version of a manual's code know only these.
            pub const FIRST: &[Self] = &[$(Self::$first),*];
            /// Those with one.
            pub const LIVE: &[Self] = &[$(Self::$kind),*];

            /// Whether the Expert has an instrument for it, so that it takes a link.
            pub fn is_live(self) -> bool {
                Self::LIVE.contains(&self)
            }

            /// See [`LiveModule::NEEDS_BOTH_SCREENS`].
            pub fn needs_both_screens(self) -> bool {
                [$((Self::$kind, $kind::NEEDS_BOTH_SCREENS)),*].contains(&(self, true))
            }
        }

        impl Design {
            /// Leaves only what a release with no live kinds would have.
            pub fn remove_live_kinds(&mut self) {
                $(self.ruleset.$field = Default::default();)*
            }
        }

        impl AnyModule {
            /// See [`LiveModule::instrument`].
            pub fn instrument(&self) -> Option<Instrument> {
                match self {
                    $(Self::$kind(module) => Some(Instrument::$kind(module.instrument())),)*
                    _ => None,
                }
            }

            /// See [`LiveModule::due_at`].
            pub fn due_at(&self) -> Option<u64> {
                match self {
                    $(Self::$kind(module) => module.due_at(),)*
                    _ => None,
                }
            }
        }

        /// What the Expert sees of a module of any live kind.
        #[derive(Serialize, TS)]
        #[serde(tag = "kind", rename_all = "camelCase")]
        pub enum Instrument { $($kind(<$kind as LiveModule>::Instrument)),* }

        impl Instrument {
            /// Which kind it is.
            pub fn kind(&self) -> Kind {
                match self { $(Self::$kind(_) => Kind::$kind),* }
            }

            /// See [`LiveModule::print_instrument`].
            pub fn print(&self) -> String {
                match self { $(Self::$kind(instrument) => $kind::print_instrument(instrument)),* }
            }
        }
    };
}

pub(super) use register_modules;
