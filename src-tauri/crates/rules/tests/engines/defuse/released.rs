//! Games with no live module are, byte for byte, what they were before there were any. A deal code seals those bytes.

use serde_json::json;
use two_keys_rules::Game;
use two_keys_tests::files::generated;
use two_keys_tests::playing::Bench;

use super::rig::*;

/// FNV-1a of the game as it is saved, and of its first deal from seed 1.
fn digest(game: &Game) -> u64 {
    assert!(!game.is_live());
    let saved =
        serde_json::to_string(&game.snapshot()).unwrap() + &Bench::deal(game, 1, 0).attempt.snapshot().to_string();
    saved.bytes().fold(0xcbf2_9ce4_8422_2325, |hash, byte| (hash ^ u64::from(byte)).wrapping_mul(0x100_0000_01b3))
}

#[test]
fn options_with_no_pool_deal_what_they_always_dealt() {
    for (options, expected) in [
        (json!({ "difficulty": 1 }), 0x1d86_d222_4c34_93f7),
        (json!({ "difficulty": 2 }), 0xf1f7_a89f_1563_9c2b),
        (json!({ "difficulty": 3 }), 0x9763_0556_c680_f60b),
        (json!({ "difficulty": 4 }), 0x622d_1e88_37d9_f9e4),
        (json!({ "difficulty": 5 }), 0x8010_708c_c168_056c),
        (json!({ "code": "1-K7Q-M27" }), 0x3215_5dda_87b5_518a),
        (json!({ "practice": "morse" }), 0xce25_5fbb_741e_8c71),
        (
            json!({ "modules": ["sayItBack", "wires"], "count": 12, "timeSeconds": 3600, "strikes": 9 }),
            0x15f7_341d_3b1b_fa5c,
        ),
    ] {
        assert_eq!(digest(&generated("defuse", options.clone(), 1).unwrap()), expected, "{options}");
    }
}

#[test]
fn so_do_the_games_that_lend_classic_and_overtime() {
    assert_eq!([together(), overtime()].each_ref().map(digest), [0xb692_49d4_faea_cde6, 0x5a44_aadc_ac6e_05b6]);
}
