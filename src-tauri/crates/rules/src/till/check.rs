//! Checks a till file: its coins, that each shift deals queues that can be won, and its fixtures.

use rand::SeedableRng;

use super::booth::{Booth, Shift};
use super::change::{Budget, fewest_coins};
use super::queue::{BIGGEST_PARTY, Winnable, winnable_queues};
use super::source::{ChangeFixture, Expectation, Impossible, Plan, Rules, Source};
use crate::load::{Path, Report};
use crate::{Rng, path};

/// A shift passes if this many of [`TRIAL_QUEUES`] can be won.
const WINS_NEEDED: usize = 4;
const TRIAL_QUEUES: usize = 400;
/// For all the shifts of a file, and again for all its fixtures.
const EFFORT: usize = 50_000_000;
const MOST_OF_ONE_COIN: u32 = 1_000_000;
/// The biggest party must be able to pay with this many of the biggest coin.
const LONGEST_PAYMENT: u32 = 30;

pub(super) fn booth(source: Source, report: &mut Report) -> Option<Booth> {
    let Source { mut coins, prices, scoring, loss_limit, shifts, fixtures } = source;
    for (index, coin) in coins.iter().enumerate().filter(|(index, coin)| coins[..*index].contains(coin)) {
        report.error(&path!("coins", index), format!("Duplicate coin: {coin} is listed twice."), "Remove one.");
    }
    coins.sort_unstable();
    let rules = Rules { coins, prices, scoring, loss_limit };
    let can_draw_queues = can_be_paid(&rules, report);

    report.unique_ids_in(&path!("shifts"), "shift", shifts.iter().map(|plan| &plan.id));
    let mut budget = Budget(EFFORT);
    let check_shift = |(index, plan): (usize, Plan)| {
        let at = path!("shifts", index, "till");
        let is_sound = holds_real_coins(&rules, &plan, &at, report) && can_draw_queues;
        let spare = is_sound.then(|| spare_queue(&rules, &plan, &at, &mut budget, report)).flatten();
        Shift { plan, spare: spare.unwrap_or_default() }
    };
    let shifts = shifts.into_iter().enumerate().map(check_shift).collect();

    let mut budget = Budget(EFFORT);
    for (index, fixture) in fixtures.change.iter().enumerate() {
        let at = path!("fixtures", "change", index);
        if budget.spend_on(&fixture.till, fixture.due).is_none() {
            report.error(&at, "The fixtures up to here take too long to check.", "Use fewer, or smaller amounts.");
            break;
        }
        run_fixture(fixture, &at, report);
    }
    (!report.has_errors()).then_some(Booth { rules, shifts })
}

fn can_be_paid(rules: &Rules, report: &mut Report) -> bool {
    let coins = (0..rules.coins.len()).map(|index| path!("coins", index));
    let mut needed = coins.chain([path!("prices", "adult"), path!("prices", "child"), path!("lossLimit")]);
    if needed.any(|at| report.is_stand_in(&at)) {
        return false;
    }
    let price = rules.prices.of_party(BIGGEST_PARTY.adults, BIGGEST_PARTY.children);
    let biggest = rules.coins.last().copied().unwrap_or_default();
    let is_payable = price <= biggest * LONGEST_PAYMENT;
    if !is_payable {
        let message = format!("A family's tickets cost {price}, more than {LONGEST_PAYMENT} of the biggest coin.");
        report.error(&path!("prices"), message, "Lower the prices, or add a bigger value to `coins`.");
    }
    is_payable
}

fn holds_real_coins(rules: &Rules, plan: &Plan, at: &Path, report: &mut Report) -> bool {
    let mut is_sound = !report.is_stand_in(at);
    for (coin, &count) in &plan.till {
        let at = at.join(coin);
        if !rules.coins.contains(coin) {
            if !report.is_stand_in(&path!("coins")) {
                let message = format!("The till holds a {coin}, which is not one of the game's `coins`.");
                report.error(&at, message, format!("Use one of {:?}, or add it to `coins`.", rules.coins));
            }
        } else if count > MOST_OF_ONE_COIN {
            report.error(&at, format!("A till holds at most {MOST_OF_ONE_COIN} of a coin."), "Use a smaller number.");
        } else if !report.is_stand_in(&at) {
            continue;
        }
        is_sound = false;
    }
    is_sound
}

fn spare_queue(rules: &Rules, plan: &Plan, at: &Path, budget: &mut Budget, report: &mut Report) -> Option<Winnable> {
    let spare = winnable_queues(rules, plan, TRIAL_QUEUES, budget, &mut Rng::seed_from_u64(0)).nth(WINS_NEEDED - 1);
    if spare.is_none() && budget.spend(0).is_none() {
        let message = format!("It takes too long to prove that shift `{}` can be won.", plan.id);
        report.error(at, message, "Use fewer shifts or visitors, or rounder coins and prices.");
    } else if spare.is_none() && plan.waste_loses {
        let message =
            format!("Shift `{}` rarely has a queue that the fewest coins win and the most coins lose.", plan.id);
        report.error(at, message, "Change the number of small coins in the till, or remove `wasteLoses`.");
    } else if spare.is_none() {
        let message = format!(
            "Shift `{}` cannot be won reliably: giving the fewest coins wins under {WINS_NEEDED} of {TRIAL_QUEUES} queues.",
            plan.id
        );
        let fix = "Put more small coins in the till, shorten the queue, or use prices that the coins can make.";
        report.error(at, message, fix);
    }
    spare
}

fn run_fixture(fixture: &ChangeFixture, at: &Path, report: &mut Report) {
    let till = at.join("till");
    if fixture.till.contains_key(&0) {
        report.error(&till.join(0), "A coin cannot be worth 0.", "Write each entry as `value: count`.");
    }
    if fixture.till.keys().map(|coin| till.join(coin)).chain([at.join("due")]).any(|at| report.is_stand_in(&at)) {
        return;
    }
    let expected = match fixture.expect {
        Expectation::Coins(coins) => Some(coins),
        Expectation::Word(Impossible::Impossible) => None,
    };
    let found = fewest_coins(&fixture.till, fixture.due);
    if found != expected {
        let [expected, found] = [expected, found].map(|coins| coins.map_or("impossible".into(), |n| n.to_string()));
        let message = format!("This fixture expects {expected}, but the fewest coins for {} is {found}.", fixture.due);
        report.error(&at.join("expect"), message, format!("Write `expect: {found}`, or correct `due` or `till`."));
    }
}
