//! The kinds of module, and the types that list them all.

pub mod boiler;
pub mod button;
pub mod claw;
pub mod keypad;
pub mod morse;
pub mod passwords;
pub mod say_it_back;
pub mod scales;
pub mod scope;
pub mod sonar;
pub mod twin_locks;
pub mod wires;

use super::live_registry::register_modules;

// A new kind goes last. The order is that of the manual's pages, and is part of what a manual's code means.
register_modules! {
    first: [
        wires::Wires,
        button::Button,
        keypad::Keypad,
        passwords::Passwords,
        morse::Morse,
        say_it_back::SayItBack,
    ],
    live: [
        scope::Scope,
        scales::Scales,
        claw::Claw,
        sonar::Sonar,
        boiler::Boiler,
        twin_locks::TwinLocks,
    ],
}

#[cfg(test)]
mod tests {
    use std::collections::BTreeSet;

    use super::{Gesture, Kind};
    use crate::typescript::Declarations;

    #[test]
    fn every_gesture_is_listed_by_exactly_one_kind() {
        let listed = Kind::ALL.map(Kind::gestures).concat();
        let file = Declarations::default().with::<Gesture>().into_file();
        let declared: Vec<_> = file.split("\"type\": \"").skip(1).filter_map(|rest| rest.split('"').next()).collect();
        assert_eq!(BTreeSet::from_iter(&listed), BTreeSet::from_iter(&declared));
        assert_eq!(BTreeSet::from_iter(&listed).len(), declared.len(), "two kinds share one of {declared:?}");
    }
}
