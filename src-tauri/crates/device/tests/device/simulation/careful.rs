//! Two players who make no mistakes, so that any mistake on their record is the fault of the table.

use rand::Rng as _;
use rand::seq::IndexedRandom;
use serde_json::{Value, json};
use two_keys_rules::{ByRole, Clock, ENGINES, Grade, Registered, Role};
use two_keys_table::{Phase, Play};
use two_keys_tests::bots::{Bot, Step, kit_for};
use two_keys_tests::files::{starter, starters};
use two_keys_tests::world::{ALEX, SAM};

use super::evening::{Evening, Tally};
use super::seeds;

/// Far more than any starter game takes.
const MAX_TURNS: usize = 5000;

#[test]
fn a_pair_who_play_well_win_every_key_in_gold() {
    for engine in ENGINES {
        let mut tally = Tally::default();
        let stages = starters().get(engine.name).unwrap().stages();
        let all_gold: Vec<_> =
            stages.iter().filter_map(|stage| stage.key_name.as_ref().and(Some(Grade::Gold))).collect();
        for seed in seeds(6) {
            println!("{}, seed {seed}", engine.name);
            let mut evening = Evening::new(seed, &mut tally);
            play_to_the_end(engine, &mut evening);
            let world = evening.end();
            for seat in [SAM, ALEX] {
                assert_eq!(world.state(seat).keys.iter().map(|key| key.grade).collect::<Vec<_>>(), all_gold);
            }
        }
        println!("{}: {tally:?}", engine.name);
        assert!(tally.crashes > 0 && tally.keys > 0, "too quiet to prove anything: {tally:?}");
    }
}

fn play_to_the_end(engine: &Registered, evening: &mut Evening<'_>) {
    let mut pair: Option<Pair> = None;
    for _ in 0..MAX_TURNS {
        evening.go_on();
        let seat = *[SAM, ALEX].choose(&mut evening.rng).unwrap();
        let Some(play) = evening.world.shown_play(seat) else {
            if evening.world.is_at_rest() {
                evening.tap(seat, json!({ "type": "start", "game": engine.name }));
            }
            continue;
        };
        match (play.phase, evening.rng.random_range(0..100)) {
            (Phase::Lost, _) => panic!("lost: {}", play.view),
            (_, 0) => evening.tap(seat, json!({ "type": "pause" })),
            (_, 1..3) => evening.tap(seat, json!({ "type": "scratch", "key": "notes", "value": evening.world.now })),
            (Phase::Briefing | Phase::Paused | Phase::Debrief, _) => evening.tap(seat, json!({ "type": "ready" })),
            _ if !evening.world.is_at_rest() => {}
            (Phase::Won, _) => return,
            (Phase::Playing, _) => {
                pair.take_if(|pair| pair.deal != play.deal);
                pair.get_or_insert_with(|| Pair::new(engine, &play)).take_a_step(evening);
            }
        }
    }
    panic!("the game never ended: {}", evening.world.game_state());
}

/// An engine's bot, which takes it that each of its moves is made, at a table where a crash can lose one.
struct Pair {
    deal: u32,
    new_bot: Box<dyn Fn() -> Box<dyn Bot>>,
    bot: Box<dyn Bot>,
    /// What the bot saw before each of its moves.
    memory: Vec<(ByRole<Value>, Clock)>,
    state_before_the_last_move: Option<Value>,
}

impl Pair {
    fn new(engine: &Registered, play: &Play) -> Self {
        let (kit, file) = (kit_for(engine.name), starter(engine.name));
        let new_bot = Box::new(move || (kit.bot)(&file));
        Self { deal: play.deal, bot: new_bot(), new_bot, memory: Vec::new(), state_before_the_last_move: None }
    }

    fn take_a_step(&mut self, evening: &mut Evening<'_>) {
        let state = evening.world.game_state();
        if self.state_before_the_last_move.take().is_some_and(|before| before == state) {
            self.forget_the_last_move();
        }
        let seat_of = ByRole::from_fn(|role| if evening.world.play(SAM).role == role { SAM } else { ALEX });
        let views = ByRole::from_fn(|role| evening.world.play(seat_of[role]).view);
        let clock = evening.world.play(seat_of[Role::A]).clock;
        if let Step::Act(role, action) = self.bot.step(&views, clock) {
            self.memory.push((views, clock));
            self.state_before_the_last_move = Some(state);
            evening.tap(seat_of[role], json!({ "type": "act", "action": action }));
            // The worst moment: the move may be anywhere between the finger and the disk.
            if self.memory.len() == 1 || evening.rng.random_ratio(1, 5) {
                evening.world.wait(evening.rng.random_range(0..100));
                evening.kill_a_device();
            }
        }
    }

    fn forget_the_last_move(&mut self) {
        self.memory.pop();
        self.bot = (self.new_bot)();
        for (views, clock) in &self.memory {
            self.bot.step(views, *clock);
        }
    }
}
