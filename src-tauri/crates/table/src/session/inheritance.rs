//! The notes and the ancestry that pass from a save to a game that is dealt afresh in its place.

use two_keys_rules::Role;

use crate::legs::Version;
use crate::record::{Notes, Record};

/// What a game that begins part of the way through keeps of the copy before it.
#[derive(Default)]
pub(crate) struct Inheritance {
    pub from: Option<Version>,
    pub notes: Notes,
}

impl Inheritance {
    /// A briefing that was only looked at hands on whatever it came from.
    pub fn of(Record { lineage, scratch, .. }: &Record) -> Self {
        let from = if lineage.version.steps > 0 { Some(lineage.version.clone()) } else { lineage.from.clone() };
        Self { from, notes: scratch.clone() }
    }

    /// Takes in the notes of the device that played `role` with no link. Each device may also hold the other role's from
    /// a linked evening. Where those differ they are kept under `earlier:` and their key, for the board to take in.
    pub fn add_twin(&mut self, role: Role, twin: &Notes) {
        let mut earlier = twin.clone();
        std::mem::swap(&mut earlier[role], &mut self.notes[role]);
        for role in Role::BOTH {
            for (key, value) in std::mem::take(&mut earlier[role]) {
                if *self.notes[role].entry(key.clone()).or_insert_with(|| value.clone()) != value {
                    self.notes[role].insert(format!("earlier:{key}"), value);
                }
            }
        }
    }
}
