//! One shift in progress: the moves, their refusals and the score.

use serde::{Deserialize, Serialize};
use serde_json::Number;
use ts_rs::TS;

use super::booth::Booth;
use super::change::{Budget, Purse, add, fewest_coins, worth};
use super::messages::TillRefusal;
use super::queue::{Visitor, winnable_queues};
use super::source::Sky;
use crate::engine::stage_at;
use crate::{Cause, Deduction, Grade, Refusal, Rng, Role, Status};

/// A move at the booth.
#[derive(Clone, Debug, Deserialize, TS)]
#[serde(tag = "type", rename_all = "lowercase")]
pub enum Action {
    /// Cashier: moves one coin from the till to the tray.
    Give {
        /// Its value in pence.
        #[ts(type = "number")]
        coin: Number,
    },
    /// Cashier: puts one coin back.
    Take {
        /// Its value in pence.
        #[ts(type = "number")]
        coin: Number,
    },
    /// Greeter: gives the tray to the visitor in front.
    Hand,
    /// Greeter: tells the visitor in front that their change cannot be made.
    Short,
    /// Greeter: brings the visitor at this place in the window, from 1, to the front.
    Call {
        /// From 1, which is the visitor already in front.
        #[serde(alias = "position", alias = "visitor")]
        index: usize,
    },
}

/// One attempt at one shift.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct State {
    pub(super) solo: bool,
    pub(super) window: usize,
    pub(super) sky: Sky,
    /// The till and the tray both list every coin of the game.
    pub(super) till: Purse,
    pub(super) tray: Purse,
    /// Those still waiting, the one in front first.
    pub(super) queue: Vec<Visitor>,
    pub(super) receipts: Vec<Receipt>,
    /// Losing this many visitors does not lower the grade, since the fewest coins can lose as many.
    par: u32,
    /// A visitor has been dealt with before one who came earlier, so the deal's guarantee is gone.
    #[serde(default)]
    pub(super) is_out_of_turn: bool,
}

/// What became of one visitor.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, TS)]
pub struct Receipt {
    /// Which of the screen's characters they are drawn as.
    pub look: u32,
    /// Whether they got their change, and in how many coins.
    pub outcome: Outcome,
    /// What their tickets cost.
    pub price: u32,
    /// The change that they were owed.
    pub change: u32,
    /// How many coins they were given.
    pub given: u32,
    /// The fewest that would have done. Null if the change could not be made.
    pub fewest: Option<u32>,
    /// What they added to the score.
    pub points: u32,
}

/// How a visitor was dealt with.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, TS)]
#[serde(rename_all = "lowercase")]
pub enum Outcome {
    /// Exact change in the fewest coins.
    Fewest,
    /// Exact change in more.
    Exact,
    /// Turned away, because their change could not be made.
    Lost,
}

const REDEALS: usize = 1000;
const DEALING_BUDGET: usize = 20_000_000;

impl State {
    pub(super) fn deal(booth: &Booth, stage: usize, solo: bool, rng: &mut Rng) -> Self {
        let shift = stage_at(&booth.shifts, stage);
        let found = winnable_queues(&booth.rules, &shift.plan, REDEALS, &mut Budget(DEALING_BUDGET), rng).next();
        let queue = found.unwrap_or_else(|| shift.spare.clone());
        let tray: Purse = booth.rules.coins.iter().map(|&coin| (coin, 0)).collect();
        let mut till = tray.clone();
        add(&mut till, shift.plan.till.clone());
        let (window, sky) = (shift.plan.window as usize, shift.plan.sky);
        Self {
            solo,
            window,
            sky,
            till,
            tray,
            queue: queue.visitors,
            receipts: Vec::new(),
            par: queue.par,
            is_out_of_turn: false,
        }
    }

    pub(super) fn after(&self, booth: &Booth, role: Role, action: &Action) -> Result<Self, Refusal> {
        let (Some(visitor), Status::Playing) = (self.queue.first(), self.status(booth)) else {
            return Err(Refusal::game_over());
        };
        let owner = if matches!(action, Action::Give { .. } | Action::Take { .. }) { Role::A } else { Role::B };
        if !self.holds(role, owner) {
            return Err(Refusal::wrong_role());
        }
        let mut next = self.clone();
        match action {
            Action::Give { coin } => move_coin(coin, &mut next.till, &mut next.tray, TillRefusal::NoneInTill)?,
            Action::Take { coin } => move_coin(coin, &mut next.tray, &mut next.till, TillRefusal::NoneInTray)?,
            Action::Hand => next.hand(booth, visitor)?,
            Action::Short => next.turn_away(booth, visitor)?,
            Action::Call { index } => next.call(*index)?,
        }
        Ok(next)
    }

    pub(super) fn status(&self, booth: &Booth) -> Status {
        let lost = self.count(Outcome::Lost);
        if lost >= booth.rules.loss_limit {
            Status::Lost
        } else if self.queue.is_empty() {
            Status::Won(self.grade())
        } else {
            Status::Playing
        }
    }

    /// Two slips count as one mistake, so the first is free.
    fn grade(&self) -> Grade {
        Grade::after_mistakes(self.slips().iter().map(|slip| slip.count).sum::<usize>() / 2)
    }

    pub(super) fn deductions(&self) -> Vec<Deduction> {
        if self.grade() == Grade::Gold { Vec::new() } else { self.slips() }
    }

    fn slips(&self) -> Vec<Deduction> {
        let (wasteful, lost) = (self.count(Outcome::Exact), self.count(Outcome::Lost).saturating_sub(self.par));
        Deduction::list([(Cause::ExtraCoins, wasteful as usize), (Cause::LostVisitor, lost as usize)])
    }

    pub(super) fn score(&self) -> u32 {
        self.receipts.iter().map(|receipt| receipt.points).sum()
    }

    /// Whether the player in `role` does the job of `owner`.
    pub(super) fn holds(&self, role: Role, owner: Role) -> bool {
        self.solo || role == owner
    }

    pub(super) fn count(&self, outcome: Outcome) -> u32 {
        self.receipts.iter().filter(|receipt| receipt.outcome == outcome).count() as u32
    }

    fn hand(&mut self, booth: &Booth, visitor: &Visitor) -> Result<(), Refusal> {
        let (offered, due) = (worth(&self.tray), u64::from(visitor.due(booth.rules.prices)));
        if offered != due {
            let refusal = if offered < due { TillRefusal::TooLittle } else { TillRefusal::TooMuch };
            return Err(Refusal::from(refusal).into_guess());
        }
        let receipt = self.receipt(booth, visitor);
        add(&mut self.till, visitor.payment());
        self.finish_with(receipt);
        Ok(())
    }

    fn turn_away(&mut self, booth: &Booth, visitor: &Visitor) -> Result<(), Refusal> {
        let receipt = self.receipt(booth, visitor);
        if receipt.fewest.is_some() {
            return Err(Refusal::from(TillRefusal::ChangePossible).into_guess());
        }
        add(&mut self.till, self.tray.clone());
        self.finish_with(receipt);
        Ok(())
    }

    fn call(&mut self, index: usize) -> Result<(), Refusal> {
        let at_the_window = self.window.min(self.queue.len());
        if !(1..=at_the_window).contains(&index) {
            return Err(TillRefusal::NoSuchVisitor.into());
        }
        self.queue[..index].rotate_right(1);
        Ok(())
    }

    /// The receipt if this visitor left now: with the tray if their change can be made, and lost if not.
    fn receipt(&self, booth: &Booth, visitor: &Visitor) -> Receipt {
        let (prices, scoring) = (booth.rules.prices, booth.rules.scoring);
        let mut all_coins = self.till.clone();
        add(&mut all_coins, self.tray.clone());
        let change = visitor.due(prices);
        let fewest = fewest_coins(&all_coins, change);
        let on_tray = self.tray.values().sum();
        let (outcome, given, points) = match fewest {
            None => (Outcome::Lost, 0, 0),
            Some(fewest) if fewest == on_tray => (Outcome::Fewest, on_tray, scoring.exact + scoring.fewest_bonus),
            Some(_) => (Outcome::Exact, on_tray, scoring.exact),
        };
        Receipt { look: visitor.look, outcome, price: visitor.price(prices), change, given, fewest, points }
    }

    fn finish_with(&mut self, receipt: Receipt) {
        for count in self.tray.values_mut() {
            *count = 0;
        }
        let served = self.queue.remove(0);
        self.is_out_of_turn |= self.queue.iter().any(|waiting| waiting.number < served.number);
        self.receipts.push(receipt);
    }
}

fn move_coin(coin: &Number, from: &mut Purse, to: &mut Purse, none_left: TillRefusal) -> Result<(), TillRefusal> {
    let pile = from.iter_mut().find(|(value, _)| coin.as_f64() == Some(f64::from(**value)));
    let (&coin, count) = pile.ok_or(TillRefusal::NoSuchCoin)?;
    *count = count.checked_sub(1).ok_or(none_left)?;
    add(to, [(coin, 1)]);
    Ok(())
}
