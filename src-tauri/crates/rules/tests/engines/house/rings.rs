//! Keyrings as real pairs have them, and worse.

use two_keys_rules::Grade;
use two_keys_rules::story::house::HeldKey;

use super::sample::sample_ring;

fn changed(count: usize, change: impl Fn(usize, HeldKey) -> HeldKey) -> Vec<HeldKey> {
    sample_ring().into_iter().cycle().take(count).enumerate().map(|(at, key)| change(at, key)).collect()
}

/// Every name and title is from somebody's own game.
pub fn hostile(count: usize) -> Vec<HeldKey> {
    let long = "An extremely long name ".repeat(9);
    let texts = [
        "**{A}** `x` | _{first}_ \\",
        "مفتاح القمر",
        &long,
        "🗝️",
        " \u{200b}\n",
        "月亮钥匙",
        "x",
        "1. [a](b)\n\n# <i>",
        "Key (no. 1)",
        &format!("{long}too"),
        "\u{202e}yeK",
    ];
    let text = |at: usize| texts[at % texts.len()].to_owned();
    changed(count, |at, key| HeldKey { name: text(at), game_title: text(at / 2 + 1), ..key })
}

/// Each with a name for a failure to give. All open a door that takes `needed` keys.
pub fn rings(needed: usize) -> Vec<(&'static str, Vec<HeldKey>)> {
    let alike =
        |_, _| HeldKey { name: "Chapter 3 Key".into(), game_title: "Ours".into(), grade: Grade::Gold, won_at: 0 };
    let clocks = [0, u64::MAX, 86_400, 1_800_000_000, 99_999_999_999];
    vec![
        ("the sample", sample_ring()),
        ("just enough", changed(needed, |_, key| key)),
        ("all gold", changed(needed, |_, key| HeldKey { grade: Grade::Gold, ..key })),
        ("one game", changed(needed, |_, key| HeldKey { game_title: "In Sync".into(), ..key })),
        ("one second", changed(needed, |_, key| HeldKey { won_at: 1_800_000_000, ..key })),
        ("wrong clocks", changed(needed, |at, key| HeldKey { won_at: clocks[at % clocks.len()], ..key })),
        ("two names", changed(needed, |at, key| HeldKey { name: ["Echo Key", "echo key"][at % 2].into(), ..key })),
        ("all alike", changed(needed, alike)),
        ("hostile", hostile(needed)),
        ("3,000 keys", changed(3000, |at, key| HeldKey { won_at: key.won_at + at as u64 * 86_400, ..key })),
    ]
}
