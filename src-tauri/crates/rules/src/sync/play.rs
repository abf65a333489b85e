//! One round in progress: answers are sealed, revealed together, scored, and remembered for the ending.

use rand::Rng as _;
use serde::{Deserialize, Serialize};

use super::action::{Action, Move};
use super::answer::Answer;
use super::clue::ClueTurn;
use super::deck::Deck;
use super::exchange::Exchange;
use super::messages::SyncRefusal;
use super::round_type::RoundType;
use super::rounds::{Prompt, Round, Rounds};
use crate::game_refusal::GameRefusal;
use crate::{ByRole, Deal, Grade, Refusal, Rng, Role, Status};

/// One attempt at one round.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct State {
    pub(super) round: usize,
    pub(super) deck: Deck,
    /// Counts the prompts put on screen, skipped ones included.
    pub(super) serial: u32,
    pub(super) turn: Turn,
    pub(super) finished: Vec<Exchange>,
    /// The best match and widest miss of the attempts before this one.
    earlier: Vec<Exchange>,
    /// In a round with clues, what each prompt's targets are drawn from.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    target_seed: Option<u64>,
}

/// What the players have done about the prompt on screen.
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub(super) struct Turn {
    pub answers: ByRole<Option<Answer>>,
    pub accepted: ByRole<bool>,
    pub next: ByRole<bool>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub clues: Option<ClueTurn>,
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub kept: bool,
}

/// Thirds do not add up exactly, and a mean that is on the bar must pass.
const ROUNDING: f64 = 1e-9;

impl State {
    pub(super) fn deal(game: &Rounds, deal: &Deal<'_, Self>, rng: &mut Rng) -> Self {
        let round = game.round(deal.stage);
        let previous = deal.previous.as_ref().map(|previous| previous.state);
        let mut state = Self {
            round: deal.stage,
            deck: Deck::shuffled(&round.pool, deal.seen, previous.map(|state| &state.deck.shown), rng),
            serial: 0,
            turn: Turn::default(),
            finished: Vec::new(),
            earlier: Vec::new(),
            target_seed: round.kind.has_clues().then(|| rng.random()),
        };
        state.begin_turn(round);
        state.recalling(previous)
    }

    /// Keeps the highlights of the game so far, for its ending.
    pub(super) fn recalling(self, previous: Option<&Self>) -> Self {
        let highlights = previous.map(|state| [state.best_match(), state.widest_miss()]).unwrap_or_default();
        Self { earlier: highlights.into_iter().flatten().cloned().collect(), ..self }
    }

    /// This player makes the partner's moves too.
    pub(super) fn after_unlinked(&self, round: &Round, role: Role, action: Action) -> Result<Self, Refusal> {
        let is_on_screen = action.prompt.is_none_or(|serial| serial == self.serial);
        match action.kind {
            Move::Heard { .. } if self.turn.answers[role].is_none() => Err(SyncRefusal::SealFirst.into()),
            Move::Heard { value } => {
                self.after(round, role.other(), &Action { kind: Move::Answer { value }, ..action })
            }
            Move::Withdraw if is_on_screen && self.revealed(round).is_some() => {
                let mut turn = Turn::default();
                turn.answers[role].clone_from(&self.turn.answers[role]);
                Ok(Self { turn, ..self.clone() })
            }
            Move::Accept | Move::Next => self.after(round, role.other(), &action)?.after(round, role, &action),
            Move::Answer { .. } | Move::Withdraw | Move::Skip | Move::Clue { .. } | Move::Keep { .. } => {
                self.after(round, role, &action)
            }
        }
    }

    pub(super) fn after(&self, round: &Round, role: Role, action: &Action) -> Result<Self, Refusal> {
        let mut next = self.clone();
        if let Move::Keep { number: Some(number), kept } = action.kind {
            next.keep(round, number, kept)?;
            return Ok(next);
        }
        let prompt = self.prompt(round).ok_or_else(Refusal::game_over)?;
        if let Some(serial) = action.prompt.filter(|&serial| serial != self.serial) {
            // A skip or a next for a prompt that has gone is already done, so it is no error.
            let is_done = serial < self.serial && matches!(action.kind, Move::Skip | Move::Next);
            return if is_done { Ok(next) } else { Err(SyncRefusal::Stale.into()) };
        }
        let has_guessed = self.turn.answers[role].is_some();
        match (&action.kind, &mut next.turn.clues) {
            (Move::Clue { .. } | Move::Skip, Some(clues)) if clues.are_shown() => {
                return Err(SyncRefusal::CluesShown.into());
            }
            (Move::Withdraw, Some(clues)) if !has_guessed => clues.withdraw(role)?,
            (Move::Clue { value }, Some(clues)) => clues.seal(round, prompt, role, value)?,
            // The partner may be half-way through a drawing, so one player cannot take the prompt away.
            (Move::Skip, Some(clues)) if !clues.skip[role.other()] => clues.skip[role] = true,
            (Move::Answer { .. }, Some(clues)) if !clues.are_shown() => return Err(SyncRefusal::CluesFirst.into()),
            (action, _) => next.apply(round, prompt, role, action)?,
        }
        Ok(next)
    }

    /// The moves that every type of round has.
    fn apply(&mut self, round: &Round, prompt: &Prompt, role: Role, action: &Move) -> Result<(), Refusal> {
        match (action, self.revealed(round)) {
            (Move::Answer { value }, None) => {
                self.turn.answers[role] = Some(round.kind.read(value, prompt.choices.len())?);
            }
            (Move::Heard { .. }, _) => return Err(GameRefusal::OnlyUnlinked.into()),
            (Move::Clue { .. }, _) => return Err(SyncRefusal::NoClues.into()),
            (Move::Keep { kept, .. }, _) => self.keep(round, self.finished.len() + 1, *kept)?,
            (Move::Withdraw, None) => self.turn.answers[role] = None,
            (Move::Skip, None) => {
                self.deck.move_top_to_bottom();
                self.begin_turn(round);
            }
            (Move::Accept, _) if round.kind != RoundType::Telepathy => {
                return Err(SyncRefusal::NothingToAccept.into());
            }
            (Move::Accept, Some(_)) => self.turn.accepted[role] = true,
            (Move::Next, Some(exchange)) if self.turn.next[role.other()] => {
                self.finished.push(exchange);
                self.deck.discard_top();
                self.begin_turn(round);
            }
            (Move::Next, Some(_)) => self.turn.next[role] = true,
            (Move::Answer { .. } | Move::Withdraw | Move::Skip, Some(_)) => {
                return Err(SyncRefusal::AlreadyRevealed.into());
            }
            (Move::Accept | Move::Next, None) => {
                return Err(SyncRefusal::NotRevealed.into());
            }
        }
        Ok(())
    }

    /// Marks the prompt with this number from 1, which may be the one on screen.
    fn keep(&mut self, round: &Round, number: usize, kept: Option<bool>) -> Result<(), SyncRefusal> {
        let mark = if number == self.finished.len() + 1 && self.revealed(round).is_some() {
            &mut self.turn.kept
        } else {
            let exchange = number.checked_sub(1).and_then(|index| self.finished.get_mut(index));
            &mut exchange.ok_or(SyncRefusal::NotRevealed)?.kept
        };
        *mark = kept.unwrap_or(!*mark);
        Ok(())
    }

    /// Being unalike is no mistake, so only the table's count of retries lowers a key's grade.
    pub(super) fn status(&self, round: &Round) -> Status {
        let total: f64 = self.finished.iter().map(|exchange| exchange.score).sum();
        if self.prompt(round).is_some() {
            Status::Playing
        } else if total + ROUNDING >= round.bar * round.ask as f64 {
            Status::Won(Grade::Gold)
        } else {
            Status::Lost
        }
    }

    /// The prompt on screen, until the round is over.
    pub(super) fn prompt<'a>(&self, round: &'a Round) -> Option<&'a Prompt> {
        if self.finished.len() < round.ask { self.deck.top(&round.pool) } else { None }
    }

    /// Whom the prompt on screen is about. A skip does not pass the turn.
    pub(super) fn subject(&self, round: &Round) -> Option<Role> {
        (round.kind == RoundType::Predict).then_some(Role::BOTH[self.finished.len() % 2])
    }

    /// The prompt on screen with both answers, once both are in.
    pub(super) fn revealed(&self, round: &Round) -> Option<Exchange> {
        let Turn { answers, accepted, clues, kept, .. } = &self.turn;
        let answers = ByRole { a: answers.a.clone()?, b: answers.b.clone()? };
        let guessed = |role| clues.as_ref()?.guessed(round.kind, role, &answers);
        let clues = guessed(Role::A).zip(guessed(Role::B)).map(|(a, b)| ByRole { a, b });
        let score = match &clues {
            Some(ByRole { a, b }) => f64::midpoint(a.score, b.score),
            None if accepted.a && accepted.b => 1.0,
            None => round.kind.kind().score(&answers),
        };
        let prompt = self.prompt(round)?;
        let source = round.pool.iter().position(|other| std::ptr::eq(other, prompt)).map(|at| (self.round, at));
        Some(Exchange {
            kind: round.kind,
            prompt: prompt.clone(),
            source,
            subject: self.subject(round),
            answers,
            score,
            clues,
            kept: *kept,
        })
    }

    pub(super) fn best_match(&self) -> Option<&Exchange> {
        self.most_memorable(|score| score)
    }

    pub(super) fn widest_miss(&self) -> Option<&Exchange> {
        self.most_memorable(|score| 1.0 - score)
    }

    fn most_memorable(&self, merit: fn(f64) -> f64) -> Option<&Exchange> {
        let candidates = self.earlier.iter().chain(&self.finished).filter(|exchange| merit(exchange.score) > 0.0);
        candidates.max_by(|a, b| merit(a.score).total_cmp(&merit(b.score)).then(a.surprise().total_cmp(&b.surprise())))
    }

    fn begin_turn(&mut self, round: &Round) {
        self.turn = Turn::default();
        self.serial = self.serial.saturating_add(1);
        if let Some(prompt) = self.prompt(round) {
            self.deck.show_top(&round.pool);
            self.turn.clues = self.target_seed.map(|seed| ClueTurn::deal(round, prompt, seed, self.serial));
        }
    }
}
