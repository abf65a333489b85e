//! What the players of a simulated week have been promised, kept apart from anything that their devices believe.
//!
//! Each sitting leaves a note that is unlike any other and names its writer, so a note stands for the game that it is in.

use std::collections::{BTreeMap, BTreeSet};

use serde_json::{Value, json};
use two_keys_table::{Card, Pair};

use crate::household::Household;

#[derive(Default)]
pub struct Promises {
    /// The notes that nobody has asked to be rid of, each with the devices' owners who were playing.
    notes: BTreeMap<String, [usize; 2]>,
    /// The keys that each device has shown.
    keys: [BTreeSet<String>; 3],
    written: usize,
}

impl Promises {
    /// Has whoever holds a screen write a note. It is promised once the device has had time to save it.
    pub fn write_a_note(&mut self, home: &mut Household, node: usize, pair: [usize; 2]) {
        self.written += 1;
        let play = home.play(node);
        let note = format!("{} {}", play.names[play.role], self.written);
        home.note(node, &note);
        home.wait(400);
        self.notes.insert(note, pair);
    }

    /// The players are about to finish or discard the game that has these notes.
    pub fn release(&mut self, notes: impl IntoIterator<Item = String>) {
        for note in notes {
            self.notes.remove(&note);
        }
    }

    /// A device is lost with all that it held, or has gone back to a backup.
    pub fn lose_device(&mut self, home: &Household, node: usize) {
        self.keys[node].clear();
        let left = notes_in((0..3).flat_map(|node| saves_on(home, node)));
        self.notes.retain(|note, _| left.contains(note));
    }

    /// No key that a device has shown has gone from it, and every note is on some device.
    pub fn check_nothing_is_lost(&mut self, home: &Household) {
        for (node, shown) in self.keys.iter_mut().enumerate() {
            let keys = home.state(node).keys.iter();
            let held: BTreeSet<_> = keys.map(|key| json!([key.game, key.stage, key.partner]).to_string()).collect();
            assert!(held.is_superset(shown), "device {node} has lost {:?}", shown.difference(&held));
            *shown = held;
        }
        let held = notes_in((0..3).flat_map(|node| saves_on(home, node)));
        assert!(self.notes.keys().all(|note| held.contains(note)), "of {:?}, only {held:?} are left", self.notes);
    }

    /// In the library, both have the same history, and each of their notes is in a save that is on offer.
    pub fn check_all_is_on_offer(&self, home: &Household, pair: [usize; 2]) {
        let ids = Pair::new(&home.id(pair[0]), &home.id(pair[1]));
        let [ours, theirs] = pair.map(|node| home.device(node).user_data().keyring.history(&ids));
        assert_eq!(ours, theirs);
        let cards = &home.state(pair[0]).library;
        let offered: BTreeSet<_> = cards.iter().flat_map(|card| notes_of(home, &pair, card, |_| true)).collect();
        for (note, _) in self.notes.iter().filter(|(_, of)| of.iter().all(|node| pair.contains(node))) {
            let holders = pair.iter().flat_map(|&node| saves_on(home, node));
            let holders = holders.filter(|save| notes_in([save.clone()].into_iter()).contains(note));
            let holders = holders.map(|save| format!("{} {}", save["filedAs"], save["lineage"]));
            assert!(
                offered.contains(note),
                "`{note}` is not on offer, but in {:#?}: {}",
                Vec::from_iter(holders),
                json!(ours)
            );
        }
    }
}

/// A screen has only the notes of the player whom it names, so nobody has been moved to the other half.
pub fn check_own_half(home: &Household, node: usize) {
    let Some(play) = home.shown_play(node) else { return };
    assert!(
        play.scratch.keys().all(|note| note.starts_with(&play.names[play.role])),
        "{:?}: {:?}",
        play.names,
        play.scratch
    );
    let others_clue = if play.role == two_keys_rules::Role::A { "collar app" } else { "Plan of the house" };
    assert!(!play.view.to_string().contains(others_clue) || play.phase == two_keys_table::Phase::Won);
}

/// The notes in some of a card's saves, by their places in its list.
pub fn notes_of(home: &Household, table: &[usize], card: &Card, is_wanted: impl Fn(usize) -> bool) -> BTreeSet<String> {
    let is_listed = |save: &Value| {
        (0..card.saves.len()).any(|at| is_wanted(at) && save["lineage"]["version"]["leg"] == card.saves[at].id)
    };
    notes_in(table.iter().flat_map(|&node| saves_on(home, node)).filter(is_listed))
}

/// The notes of the game on a table.
pub fn notes_in_play(home: &Household, table: &[usize]) -> BTreeSet<String> {
    notes_in(table.iter().filter_map(|&node| game_on(home, node)))
}

fn game_on(home: &Household, node: usize) -> Option<Value> {
    Some(json!(home.device(node).host()?.save(Default::default()).1?.0))
}

fn saves_on(home: &Household, node: usize) -> Vec<Value> {
    home.device(node).user_data().saves().iter().map(|save| json!(save.saved())).chain(game_on(home, node)).collect()
}

fn notes_in(saves: impl Iterator<Item = Value>) -> BTreeSet<String> {
    let of_save =
        |save: Value| ["A", "B"].map(|role| Vec::from_iter(save["scratch"][role].as_object().unwrap().keys().cloned()));
    saves.flat_map(of_save).flatten().collect()
}
