//! Generates, from one list, every type that has a variant or a field for each kind of module.

/// Takes `folder::Type` for each kind. Files, saves and views call a kind by its type's name in camel case.
/// The methods pass each call on to that kind's [`Module`](super::module::Module).
macro_rules! register_kinds {
    ($($field:ident::$kind:ident),* $(,)?) => {
        use std::collections::BTreeMap;
        use std::sync::LazyLock;

        use schemars::JsonSchema;
        use serde::de::Error as _;
        use serde::{Deserialize, Deserializer, Serialize};
        use ts_rs::TS;

        use $crate::defuse::casing::{Casing, CasingParts};
        use $crate::defuse::checker::{Checker, Comparison};
        use $crate::defuse::module::{Context, Explanation, Module, MoveInfo, Outcome, Spec, SpecOf};
        use $crate::defuse::page::Block;
        use $crate::defuse::registry::{is_unit, remove_unit_fields};
        use $crate::defuse::timer::Timer;
        use $crate::load::{Path, Report};
        use $crate::{Message, Refusal, Rng, Role, path};
        $(use $field::$kind;)*

        /// A kind of module.
        #[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize, JsonSchema, TS)]
        #[serde(rename_all = "camelCase")]
        pub enum Kind { $($kind),* }

        impl Kind {
            /// In the order of the list.
            pub const ALL: [Self; [$(Self::$kind),*].len()] = [$(Self::$kind),*];

            /// What files call it.
            pub fn key(self) -> String {
                let (first, rest) = match self { $(Self::$kind => stringify!($kind)),* }.split_at(1);
                first.to_lowercase() + rest
            }

            /// What players call it.
            pub fn title(self) -> Message {
                match self { $(Self::$kind => $kind::title()),* }
            }

            /// The `type` of each of its gestures.
            pub fn gestures(self) -> &'static [&'static str] {
                match self { $(Self::$kind => $kind::GESTURES),* }
            }
        }

        /// What each kind of module is dealt from.
        #[derive(Clone, Debug, Default, Serialize, Deserialize, JsonSchema)]
        #[serde(default, rename_all = "camelCase")]
        #[schemars(transform = remove_unit_fields)]
        pub struct ModuleParts {
            $(#[serde(skip_serializing_if = "is_unit")] pub $field: <$kind as Module>::Parts),*
        }

        /// Ordered rules and tables. Only the modules that a level uses need any.
        #[derive(Clone, Debug, Default, Serialize, Deserialize, JsonSchema)]
        pub struct Ruleset {
            $(#[serde(flatten)] pub $field: <$kind as Module>::Rules),*
        }

        #[derive(Default, Deserialize, JsonSchema)]
        #[serde(default, rename_all = "camelCase")]
        pub struct Fixtures {
            $($field: Vec<<$kind as Module>::Fixture>),*
        }

        impl Fixtures {
            /// Works out each of one kind's fixtures.
            pub fn solve(&self, kind: Kind, ruleset: &Ruleset) -> Vec<Comparison> {
                match kind {
                    $(Kind::$kind => self.$field.iter().map(|it| $kind::solve_fixture(it, &ruleset.$field)).collect()),*
                }
            }
        }

        /// What devices are built from, and the rules that solve them.
        #[derive(Clone, Debug, Default, Serialize, Deserialize)]
        pub struct Design {
            /// The `device` key of a file.
            pub casing: CasingParts,
            /// The `modules` key.
            pub modules: ModuleParts,
            /// The `ruleset` key.
            pub ruleset: Ruleset,
        }

        impl Design {
            $(
                /// That kind's share of the design.
                pub fn $field(&self) -> SpecOf<'_, $kind> {
                    Spec { casing: &self.casing, parts: &self.modules.$field, rules: &self.ruleset.$field }
                }
            )*

            /// Invents the parts and rules of every kind.
            pub fn invent(rng: &mut Rng) -> Self {
                let casing = CasingParts::invent(rng);
                let mut modules = ModuleParts { $($field: $kind::invent_parts(rng)),* };
                let ruleset = Ruleset { $($field: $kind::invent(&casing, &mut modules.$field, rng)),* };
                Self { casing, modules, ruleset }
            }

            /// See [`Module::deal`].
            pub fn deal(&self, kind: Kind, rng: &mut Rng) -> Option<AnyModule> {
                match kind { $(Kind::$kind => $kind::deal(self.$field(), rng).map(AnyModule::$kind)),* }
            }

            /// See [`Module::manual`].
            pub fn manual(&self, kind: Kind) -> Vec<Block> {
                match kind { $(Kind::$kind => $kind::manual(self.$field())),* }
            }

            /// See [`Module::take_rules_from_parts`].
            pub fn take_rules_from_parts(&mut self) -> BTreeMap<Kind, Path> {
                let Self { modules, ruleset, .. } = self;
                let moved = [$((Kind::$kind, $kind::take_rules_from_parts(&mut modules.$field, &mut ruleset.$field))),*];
                moved.into_iter().filter_map(|(kind, from)| Some((kind, from?))).collect()
            }

            /// See [`Module::check_parts`].
            pub fn check_parts(&self, report: &mut Report) {
                $($kind::check_parts(&self.modules.$field, &path!("modules", Kind::$kind.key()), report);)*
            }

            /// See [`Module::has_rules`].
            pub fn has_rules(&self, kind: Kind) -> bool {
                match kind { $(Kind::$kind => $kind::has_rules(&self.ruleset.$field)),* }
            }

            /// See [`Module::check_rules`].
            pub fn check_rules(&self, kind: Kind, checker: &mut Checker<'_>) {
                match kind { $(Kind::$kind => $kind::check_rules(self.$field(), checker)),* }
            }
        }

        /// A dealt module of any kind.
        #[derive(Clone, Debug, Serialize, Deserialize)]
        #[serde(tag = "kind", rename_all = "camelCase")]
        pub enum AnyModule { $($kind($kind)),* }

        impl AnyModule {
            /// Which kind it is.
            pub fn kind(&self) -> Kind {
                match self { $(Self::$kind(_) => Kind::$kind),* }
            }

            /// See [`Module::face`].
            pub fn face(&self, design: &Design) -> Face {
                match self { $(Self::$kind(module) => Face::$kind(module.face(design.$field()))),* }
            }

            /// See [`Module::is_waiting_for`].
            pub fn is_waiting_for(&self, gesture: &Gesture) -> bool {
                match (self, gesture) {
                    $((Self::$kind(module), Gesture::$kind(gesture)) => module.is_waiting_for(gesture),)*
                    _ => false,
                }
            }

            /// See [`Module::act`]. None if the gesture is for another kind.
            pub fn act(
                &mut self, gesture: Gesture, design: &Design, casing: &Casing, timer: &Timer, info: MoveInfo,
            ) -> Option<Result<Outcome, Refusal>> {
                match (self, gesture) {
                    $((Self::$kind(module), Gesture::$kind(gesture)) => {
                        let Spec { parts, rules, .. } = design.$field();
                        Some(module.act(gesture, Context { parts, rules, casing, timer }, info))
                    })*
                    _ => None,
                }
            }

            /// See [`Module::interrupt`].
            pub fn interrupt(&mut self) {
                match self { $(Self::$kind(module) => module.interrupt()),* }
            }

            /// See [`Module::explain`].
            pub fn explain(&self, design: &Design, casing: &Casing, timer: &Timer) -> Option<Explanation> {
                match self {
                    $(Self::$kind(module) => {
                        let Spec { parts, rules, .. } = design.$field();
                        module.explain(Context { parts, rules, casing, timer })
                    })*
                }
            }
        }

        /// How a module of any kind looks from outside.
        #[derive(Serialize, TS)]
        #[serde(tag = "kind", rename_all = "camelCase")]
        pub enum Face { $($kind(<$kind as Module>::Face)),* }

        impl Face {
            /// Which kind it is.
            pub fn kind(&self) -> Kind {
                match self { $(Self::$kind(_) => Kind::$kind),* }
            }

            /// See [`Module::print`].
            pub fn print(&self) -> String {
                match self { $(Self::$kind(face) => $kind::print(face)),* }
            }
        }

        /// A move on a module of any kind.
        #[derive(Debug, TS)]
        #[ts(untagged)]
        pub enum Gesture { $($kind(<$kind as Module>::Gesture)),* }

        impl Gesture {
            /// The kind of module that it is for.
            pub fn kind(&self) -> Kind {
                match self { $(Self::$kind(_) => Kind::$kind),* }
            }

            /// See [`Module::may_act`].
            pub fn is_open_to(&self, role: Role) -> bool {
                match self { $(Self::$kind(gesture) => $kind::may_act(role, gesture)),* }
            }
        }

        /// Picks the kind by `type`, so that an error names the field at fault. An untagged enum's would not.
        impl<'de> Deserialize<'de> for Gesture {
            fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
                static TYPES: LazyLock<Vec<&str>> = LazyLock::new(|| Kind::ALL.map(Kind::gestures).concat());
                let fields = serde_json::Value::deserialize(deserializer)?;
                let name = fields.get("type").ok_or_else(|| D::Error::missing_field("type"))?;
                let name = <&str>::deserialize(name).map_err(D::Error::custom)?;
                match Kind::ALL.into_iter().find(|kind| kind.gestures().contains(&name)) {
                    $(Some(Kind::$kind) => Deserialize::deserialize(&fields).map(Self::$kind).map_err(D::Error::custom),)*
                    None => Err(D::Error::unknown_variant(name, &TYPES)),
                }
            }
        }
    };
}

pub(super) use register_kinds;

/// Whether these are the parts of a kind that has none.
pub fn is_unit<T>(_parts: &T) -> bool {
    size_of::<T>() == 0
}

/// A kind whose parts are `()` has no key under `modules`.
pub fn remove_unit_fields(schema: &mut schemars::Schema) {
    if let Some(serde_json::Value::Object(fields)) = schema.get_mut("properties") {
        fields.retain(|_, field| field["type"] != "null");
    }
}
