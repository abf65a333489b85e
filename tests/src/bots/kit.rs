//! What each engine gives the suites that cover every engine.

use serde_json::Value;
use two_keys_rules::{ByRole, Clock, Rng, Role};

/// A pair of players who talk freely, for one attempt at one stage.
pub trait Bot: Send {
    /// The next step towards a win, from what the two screens show now. The same views in the same order must give the
    /// same steps, with no mistake among them.
    fn step(&mut self, views: &ByRole<Value>, clock: Clock) -> Step;
}

/// What a bot does next.
#[derive(Clone, Debug, PartialEq)]
pub enum Step {
    /// This role sends this move.
    Act(Role, Value),
    /// Let this many milliseconds pass.
    Wait(u64),
}

/// What the shared suites need to know about an engine.
pub struct Kit {
    /// The value of `engine:` in its files.
    pub engine: &'static str,
    /// Makes a bot. Only a story's bot may look at the game's file, which is its script.
    pub bot: fn(file: &str) -> Box<dyn Bot>,
    /// A plausible but thoughtless move by a role with this view: sometimes right, wrong or refused.
    pub stray_action: fn(view: &Value, role: Role, rng: &mut Rng) -> Value,
    /// The snapshot `state`, with all that `role` may not know changed. `other` is the same stage from another seed.
    pub redraw_secrets: fn(state: &Value, other: &Value, role: Role) -> Value,
    /// Field names that must not appear anywhere in this role's view while a stage is in play.
    pub forbidden_fields: fn(role: Role) -> &'static [&'static str],
}
