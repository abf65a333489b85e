//! At 64 kbit/s with an 800 ms round trip, and with no compression, nobody is taken to be away.

use serde_json::{Value, json};
use two_keys_device::LinkStatus;
use two_keys_rules::Library;
use two_keys_table::Phase;
use two_keys_tests::world::{ALEX, SAM, World};

use crate::household::{Household, add_game, go_on, story};

fn slow(mut home: Household) -> Household {
    (home.delay, home.speed) = (400, Some(8000));
    home
}

fn hellos(home: &Household) -> usize {
    home.frames().iter().filter(|frame| frame["type"] == "welcome").count()
}

#[test]
fn the_last_stage_of_every_built_in_game_arrives_once_in_either_role_with_no_pause() {
    let library = Library::built_in();
    let mut home = slow(Household(World::of_strangers(0, library.clone(), 3)));
    home.sit_down(SAM, ALEX);
    for (card, role) in home.state(SAM).library.clone().iter().flat_map(|card| [(card, "A"), (card, "B")]) {
        let stage = library.get(&card.id).unwrap().stages().len();
        home.ok(ALEX, json!({ "type": "start", "game": card.id, "stage": stage, "role": role }));
        home.turn_keys(&[SAM, ALEX]);
        let sent = home.hardware[SAM].sent;
        for _ in 0..20 {
            home.wait(250);
            for node in [SAM, ALEX] {
                assert_eq!(
                    (home.play(node).phase, home.play(node).partner_away),
                    (Phase::Playing, false),
                    "{}",
                    card.id
                );
            }
        }
        assert!(home.hardware[SAM].sent - sent < 1000, "{} was sent again", card.id);
    }
    assert_eq!(hellos(&home), 1);
}

#[test]
fn a_hundred_added_games_arrive_on_the_first_connection() {
    let mut home = slow(Household::new(0));
    for number in 0..100 {
        home.send(SAM, add_game(&format!("{number}.yaml"), &story(&format!("game-{number}"), "Ours")));
    }
    home.sit_down(SAM, ALEX);
    assert_eq!((home.state(ALEX).library.len(), hellos(&home)), (104, 1));
}

#[test]
fn a_large_save_goes_up_to_the_host_with_nobody_away() {
    let mut home = Household::seated(ALEX, SAM);
    home.begin(&[SAM, ALEX], "timed", 1);
    let noise: String = (0..7000_u64)
        .map(|at| format!("{:08x}", at.wrapping_mul(0x9e37_79b9_7f4a_7c15).rotate_left(17) as u32))
        .collect();
    home.ok(ALEX, json!({ "type": "scratch", "key": "noise", "value": noise }));
    home.next_evening();
    let mut home = slow(home);
    home.sit_down(SAM, ALEX);
    let ticket = home.send(SAM, go_on("timed"));
    home.until(|home| {
        assert_eq!(home.state(SAM).link.status, LinkStatus::Connected);
        home.shown_play(ALEX).is_some()
    });
    assert_eq!((home.outcome(ticket), &home.play(ALEX).scratch["noise"]), ("ok", &Value::from(noise)));
}
