//! A table at which things keep going wrong, and what must hold there however the players behave.

use std::collections::{BTreeSet, HashSet};

use rand::{Rng as _, SeedableRng};
use serde_json::Value;
use two_keys_rules::Rng;
use two_keys_table::{Pair, Play, SeatIndex, ToHost};
use two_keys_tests::files::starters;
use two_keys_tests::world::{ALEX, SAM, World, player};

/// How much went on, over some evenings.
#[derive(Debug, Default)]
pub struct Tally {
    pub crashes: usize,
    pub repeats: usize,
    /// Those that were accepted.
    pub moves: usize,
    pub keys: usize,
}

pub struct Evening<'a> {
    pub world: World,
    pub rng: Rng,
    tally: &'a mut Tally,
    shown_keys: [BTreeSet<String>; 2],
    overheard: Vec<ToHost>,
    /// The ticket of each move.
    moves: Vec<usize>,
}

impl<'a> Evening<'a> {
    /// The host has the starter games.
    pub fn new(seed: u64, tally: &'a mut Tally) -> Self {
        let (mut world, rng) = (World::with_library(seed, starters().clone()), Rng::seed_from_u64(seed));
        world.has_slow_disks = true;
        Self { world, rng, tally, shown_keys: Default::default(), overheard: Vec::new(), moves: Vec::new() }
    }

    /// Gives a command as a screen does, naming the attempt on show.
    pub fn tap(&mut self, seat: SeatIndex, mut command: Value) {
        command["attempt"] = self.world.shown_play(seat).map(|play| play.attempt).into();
        let is_a_move = command["type"] == "act";
        let ticket = self.world.send(seat, command);
        self.moves.extend(is_a_move.then_some(ticket));
    }

    /// Lets something go wrong, perhaps, and a moment pass.
    pub fn go_on(&mut self) {
        self.overheard.extend(self.world.commands_in_flight().pop());
        self.misfortune();
        self.world.wait(self.rng.random_range(10..300));
        self.check_keys();
    }

    fn check_keys(&mut self) {
        for (seat, shown) in self.shown_keys.iter_mut().enumerate() {
            let held: BTreeSet<_> = self.world.state(seat).keys.iter().map(|key| key.stage.clone()).collect();
            assert!(held.is_superset(shown), "a key that was shown is gone");
            *shown = held;
        }
    }

    pub fn kill_a_device(&mut self) {
        self.tally.crashes += 1;
        self.check_keys();
        if self.rng.random() {
            self.world.crash(SAM);
        } else {
            self.world.crash(ALEX);
            self.overheard.clear();
        }
        self.check_keys();
    }

    /// Stops the trouble, after which host and guest must agree.
    pub fn end(mut self) -> World {
        (self.world.partitioned, self.world.delay) = (false, 0);
        self.world.wait(8000);
        assert_agreement(&mut self.world);
        self.tally.moves += self.moves.iter().filter(|&&ticket| self.world.outcome(ticket) == "ok").count();
        self.tally.keys += self.shown_keys[SAM].len();
        self.world
    }

    fn misfortune(&mut self) {
        let Self { world, rng, overheard, tally, .. } = self;
        match rng.random_range(0..100) {
            0..2 => self.kill_a_device(),
            2..5 => world.cut(),
            5..7 => world.partitioned = true,
            7..22 => world.partitioned = false,
            22..30 => world.delay = rng.random_range(0..400),
            // The host's process is frozen, and nothing at all happens meanwhile.
            30 => world.now += rng.random_range(0..20_000),
            // Only behind the resends of a new connection: a stream cannot put a frame ahead of earlier ones.
            31..45 if !overheard.is_empty() && world.is_connected() => {
                world.inject(&overheard[rng.random_range(0..overheard.len())]);
                tally.repeats += 1;
            }
            _ => {}
        }
    }
}

fn assert_agreement(world: &mut World) {
    for ticket in 0..world.tickets() {
        assert_ne!(world.outcome(ticket), "unanswered");
    }
    // A running clock is saved now and then, so rest may be a moment away.
    let comes_to_rest = (0..20).any(|_| {
        world.wait(25);
        world.is_at_rest()
    });
    assert!(comes_to_rest);

    let once: HashSet<_> = world.dealt_with().iter().collect();
    assert_eq!(once.len(), world.dealt_with().len(), "a command was applied twice");
    for &(epoch, seq) in world.dealt_with() {
        assert!(seq == 1 || once.contains(&(epoch, seq - 1)), "the command before {seq} was lost");
    }

    let pair = Pair::new(&player(SAM).id, &player(ALEX).id);
    let history = |seat| world.device(seat).user_data().keyring.history(&pair);
    assert_eq!(history(SAM), history(ALEX));

    let [sam, alex] = [SAM, ALEX].map(|seat| world.shown_play(seat));
    let shared = |play: &Play| {
        (play.deal, play.attempt, play.stage, play.phase, play.ready, play.names.clone(), play.award.clone())
    };
    assert_eq!(sam.as_ref().map(shared), alex.as_ref().map(shared));
    if let Some((sam, alex)) = sam.zip(alex) {
        assert_eq!(sam.role, alex.role.other());
        // A delay that falls between two pings goes unnoticed.
        assert!(sam.clock.elapsed_ms.abs_diff(alex.clock.elapsed_ms) <= 600);
        // A guest who has only just arrived is told the truth, so the one who stayed should be seeing the same.
        world.crash(ALEX);
        world.wait(1);
        assert_eq!((world.play(ALEX).view, world.play(ALEX).scratch), (alex.view, alex.scratch));
    }
}
