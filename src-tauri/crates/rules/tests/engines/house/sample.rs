//! The keyring of a pair who play about once a week. `print_door` uses it too.

use two_keys_rules::Grade;
use two_keys_rules::story::house::HeldKey;

/// Each game, and its keys without the word "Key".
const EVENINGS: [(&str, &str); 15] = [
    ("A Table for Two", "Larder, Street, Cupboard, Front Door"),
    ("Tick Tock Together", "Red Wire, Big Button, Heart"),
    ("Lantern Walk", "Sundial, Snail, Midsummer"),
    ("The Moon Is Late", "Winding, Silver, Moon"),
    ("Ticket Booth", "Shutter, Deckchair, Lighthouse"),
    ("Dead Air", "Needle, Honey, Access, Microphone"),
    ("Mother Is Missing", "Sardine, Donkey, Recipe, Cardigan, Bread"),
    ("The Drowned Catacombs", "Bone, Sluice, Pilgrim's, Bell"),
    ("Sorry About the War", "Telephone, Button, Napkin, Laundry, Loser's"),
    ("The Passing Place", "Window, Platform, Parcel, Ticket, Signal"),
    ("The Alchemist's Vault", "Tin, Glass, Brass, Ink, Blue"),
    ("The Kalahari Expedition", "Spoor, Gate, Compass, Star, Moon, Water"),
    ("The Kestrel Bank Job", "Shield, Watchman's, Iron, Vault, Alibi"),
    ("The Mirror Maze", "Pinwheel, Greasepaint, Quicksilver, Oriel's"),
    ("The Dumb Waiter", "Neon, Larder, Rope, Supper"),
];
/// 14 February 2026, 19:30 UTC.
const FIRST_EVENING: u64 = 1_771_097_400;
const DAY: u64 = 86_400;

/// Sixty-three keys, oldest first.
pub fn sample_ring() -> Vec<HeldKey> {
    let grades = [Grade::Gold, Grade::Silver, Grade::Gold, Grade::Bronze, Grade::Gold, Grade::Gold, Grade::Silver];
    let mut keys = Vec::new();
    for (evening, (game, names)) in (0..).zip(EVENINGS) {
        for (stage, name) in (0..).zip(names.split(", ")) {
            let (grade, won_at) = (grades[keys.len() % grades.len()], FIRST_EVENING + evening * 9 * DAY + stage * 600);
            keys.push(HeldKey { name: format!("{name} Key"), game_title: game.to_owned(), grade, won_at });
        }
    }
    keys
}
