//! One round in progress: answers are sealed, revealed together, scored, and remembered for the ending.

use serde::{Deserialize, Serialize};
use serde_json::Value;
use ts_rs::TS;

use super::answer::{Answer, Kind};
use super::deck::Deck;
use super::messages::SyncRefusal;
use super::source::{Prompt, Round, Rounds};
use crate::game_refusal::GameRefusal;
use crate::{ByRole, Deal, Grade, Refusal, Rng, Role, Status};

/// A move, and optionally the prompt that it is meant for.
#[derive(Clone, Debug, Deserialize, TS)]
pub struct Action {
    /// What the player does.
    #[serde(flatten)]
    pub kind: Move,
    /// The `serial` of the prompt on screen. With it, a move that crosses the partner's never lands on the next prompt.
    #[ts(optional)]
    pub prompt: Option<u32>,
}

#[derive(Clone, Debug, Deserialize, TS)]
#[serde(tag = "type", rename_all = "lowercase")]
pub enum Move {
    /// Seals an answer. Until the partner's is in, another replaces it.
    Answer {
        #[ts(as = "Answer")]
        value: Value,
    },
    /// With no link, enters the answer that the partner said, once this player's is sealed.
    Heard {
        #[ts(as = "Answer")]
        value: Value,
    },
    /// Takes back a sealed answer, so that it cannot be revealed while another is being chosen. With no link, once the
    /// cards are turned, it takes back what was heard.
    Withdraw,
    /// Replaces a prompt that has not been revealed.
    Skip,
    /// Calls two different words close enough.
    Accept,
    Next,
}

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
}

/// What the players have done about the prompt on screen.
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub(super) struct Turn {
    pub answers: ByRole<Option<Answer>>,
    pub accepted: ByRole<bool>,
    pub next: ByRole<bool>,
}

/// A prompt that both have answered.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub(super) struct Exchange {
    pub kind: Kind,
    pub prompt: Prompt,
    pub subject: Option<Role>,
    pub answers: ByRole<Answer>,
    pub score: f64,
}

/// Thirds do not add up exactly, and a mean that is on the bar must pass.
const ROUNDING: f64 = 1e-9;

impl State {
    pub(super) fn deal(game: &Rounds, deal: &Deal<'_, Self>, rng: &mut Rng) -> Self {
        let pool = &game.round(deal.stage).pool;
        let previous = deal.previous.as_ref().map(|previous| previous.state);
        let mut deck = Deck::shuffled(pool, deal.seen, previous.map(|state| &state.deck.shown), rng);
        deck.show_top(pool);
        Self { round: deal.stage, deck, serial: 1, turn: Turn::default(), finished: Vec::new(), earlier: Vec::new() }
            .recalling(previous)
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
            Move::Answer { .. } | Move::Withdraw | Move::Skip => self.after(round, role, &action),
        }
    }

    pub(super) fn after(&self, round: &Round, role: Role, action: &Action) -> Result<Self, Refusal> {
        let prompt = self.prompt(round).ok_or_else(Refusal::game_over)?;
        let mut next = self.clone();
        if let Some(serial) = action.prompt.filter(|&serial| serial != self.serial) {
            // A skip or a next for a prompt that has gone is already done, so it is no error.
            let is_done = serial < self.serial && matches!(action.kind, Move::Skip | Move::Next);
            return if is_done { Ok(next) } else { Err(SyncRefusal::Stale.into()) };
        }
        match (&action.kind, self.revealed(round)) {
            (Move::Answer { value }, None) => {
                next.turn.answers[role] = Some(round.kind.read(value, prompt.choices.len())?);
            }
            (Move::Heard { .. }, _) => return Err(GameRefusal::OnlyUnlinked.into()),
            (Move::Withdraw, None) => next.turn.answers[role] = None,
            (Move::Skip, None) => {
                next.deck.move_top_to_bottom();
                next.begin_turn(round);
            }
            (Move::Accept, _) if round.kind != Kind::Telepathy => {
                return Err(SyncRefusal::NothingToAccept.into());
            }
            (Move::Accept, Some(_)) => next.turn.accepted[role] = true,
            (Move::Next, Some(exchange)) if self.turn.next[role.other()] => {
                next.finished.push(exchange);
                next.deck.discard_top();
                next.begin_turn(round);
            }
            (Move::Next, Some(_)) => next.turn.next[role] = true,
            (Move::Answer { .. } | Move::Withdraw | Move::Skip, Some(_)) => {
                return Err(SyncRefusal::AlreadyRevealed.into());
            }
            (Move::Accept | Move::Next, None) => {
                return Err(SyncRefusal::NotRevealed.into());
            }
        }
        Ok(next)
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
        (round.kind == Kind::Predict).then_some(Role::BOTH[self.finished.len() % 2])
    }

    /// The prompt on screen with both answers, once both are in.
    pub(super) fn revealed(&self, round: &Round) -> Option<Exchange> {
        let Turn { answers, accepted, .. } = &self.turn;
        let answers = ByRole { a: answers.a.clone()?, b: answers.b.clone()? };
        let score = if accepted.a && accepted.b { 1.0 } else { round.kind.score(&answers) };
        let prompt = self.prompt(round)?.clone();
        Some(Exchange { kind: round.kind, prompt, subject: self.subject(round), answers, score })
    }

    pub(super) fn best_match(&self) -> Option<&Exchange> {
        self.most_memorable(|score| score)
    }

    pub(super) fn widest_miss(&self) -> Option<&Exchange> {
        self.most_memorable(|score| 1.0 - score)
    }

    fn most_memorable(&self, merit: fn(f64) -> f64) -> Option<&Exchange> {
        let surprise = |exchange: &Exchange| exchange.kind.surprise(&exchange.answers, exchange.prompt.choices.len());
        let candidates = self.earlier.iter().chain(&self.finished).filter(|exchange| merit(exchange.score) > 0.0);
        candidates.max_by(|a, b| merit(a.score).total_cmp(&merit(b.score)).then(surprise(a).total_cmp(&surprise(b))))
    }

    fn begin_turn(&mut self, round: &Round) {
        self.turn = Turn::default();
        self.serial = self.serial.saturating_add(1);
        if self.prompt(round).is_some() {
            self.deck.show_top(&round.pool);
        }
    }
}
