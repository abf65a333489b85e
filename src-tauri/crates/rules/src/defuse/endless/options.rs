//! What an endless or practice game can be asked for with, and the number that stands for it in a deal code.

use std::ops::RangeInclusive;

use serde::Deserialize;
use ts_rs::TS;

use super::code::Code;
use super::run::{DIFFICULTIES, Pool, Run};
use crate::defuse::modules::Kind;
use crate::{Message, Refusal, refusals};

const MAX_COUNT: usize = 12;
const MAX_SECONDS: usize = 3600;
const MAX_STRIKES: usize = 9;
/// The least time, and the step in which a number holds it.
const STEP_SECONDS: usize = 30;
/// The numbers below this are difficulties.
const FIRST_PRACTICE: usize = 8;
const FIRST_CUSTOM: usize = 64;

/// A difficulty sets the modules, count, time and strikes, and any of those that is given overrides it.
#[derive(Debug, Default, Deserialize, TS)]
#[serde(rename_all = "camelCase", deny_unknown_fields)]
#[ts(optional_fields)]
pub struct Options {
    /// From 1 to 5. The default is 3.
    difficulty: Option<usize>,
    /// The kinds that a difficulty draws from. The default is all that the manual of `code` covers, or else `firstSix`.
    pool: Option<Pool>,
    /// The kinds of module that a device is drawn from.
    modules: Option<Vec<Kind>>,
    /// How many modules a device has, from 1 to 12.
    count: Option<usize>,
    /// From 30 to 3600.
    time_seconds: Option<usize>,
    /// The strike that ends the run, from 1 to 9.
    strikes: Option<usize>,
    /// One module and no time limit, in place of all the above.
    pub(super) practice: Option<Kind>,
    /// The code of a manual to play with again. Without one, the manual is new.
    code: Option<String>,
}

refusals! {
    enum OptionsRefusal {
        OutOfRange { option: &'static str, min: usize, max: usize, value: usize } => ("bad-options", "defuse-refused-option"),
        ManualNeedsLink => ("needs-link", "defuse-refused-manual-needs-link"),
        ModuleNeedsLink { title: Message } => ("needs-link", "defuse-refused-module-needs-link"),
        TimeNeedsLink { step: usize } => ("needs-link", "defuse-refused-time-needs-link"),
    }
}

impl Options {
    pub(super) fn difficulty(&self) -> Result<usize, Refusal> {
        within(self.difficulty.unwrap_or(3), 1..=DIFFICULTIES, "difficulty")
    }

    pub(super) fn code(&self) -> Result<Option<Code>, Refusal> {
        self.code.as_deref().filter(|typed| !typed.trim().is_empty()).map(str::parse).transpose()
    }

    /// A code of the first version brings back its run as well as its manual, whatever the pool.
    fn pool(&self) -> Result<Pool, Refusal> {
        Ok(match self.code()?.map(Code::is_live) {
            Some(false) => Pool::FirstSix,
            Some(true) => self.pool.unwrap_or(Pool::All),
            None => self.pool.unwrap_or(Pool::FirstSix),
        })
    }

    pub(super) fn run(&self) -> Result<Run, Refusal> {
        let preset = Run::preset(self.difficulty()?, self.pool()?);
        let kinds = self.modules.as_ref().map_or(preset.kinds, |kinds| kinds.iter().copied().collect());
        within(kinds.len(), 1..=Kind::ALL.len(), "modules")?;
        Ok(Run {
            kinds,
            count: within(self.count.unwrap_or(preset.count), 1..=MAX_COUNT, "count")?,
            seconds: within(self.time_seconds.unwrap_or(preset.seconds), STEP_SECONDS..=MAX_SECONDS, "timeSeconds")?,
            strikes: within(self.strikes.unwrap_or(preset.strikes), 1..=MAX_STRIKES, "strikes")?,
        })
    }

    /// A deal code has no room for a manual's code as well as its own seed.
    pub(in crate::defuse) fn number(&self) -> Result<u32, Refusal> {
        if self.code.as_ref().is_some_and(|code| !code.trim().is_empty()) {
            return Err(OptionsRefusal::ManualNeedsLink.into());
        }
        let difficulty = self.difficulty()?;
        if let Some(kind) = self.practice {
            check_needs_no_link(kind)?;
            return Ok((FIRST_PRACTICE + kind as usize) as u32);
        }
        let run = self.run()?;
        run.kinds.iter().copied().try_for_each(check_needs_no_link)?;
        if run == Run::preset(difficulty, Pool::FirstSix) {
            return Ok(difficulty as u32);
        }
        if !run.seconds.is_multiple_of(STEP_SECONDS) {
            return Err(OptionsRefusal::TimeNeedsLink { step: STEP_SECONDS }.into());
        }
        let kinds: usize = run.kinds.iter().map(|&kind| 1 << kind as usize).sum();
        let digits = [
            (run.count, MAX_COUNT),
            (run.seconds / STEP_SECONDS, MAX_SECONDS / STEP_SECONDS),
            (run.strikes, MAX_STRIKES),
        ];
        let custom = digits.into_iter().fold(kinds, |number, (value, most)| number * most + value - 1);
        Ok((FIRST_CUSTOM + custom) as u32)
    }

    pub(in crate::defuse) fn numbered(number: u32) -> Option<Self> {
        let number = number as usize;
        let mut rest = match number {
            ..FIRST_PRACTICE => return Some(Self { difficulty: Some(number), ..Self::default() }),
            FIRST_PRACTICE..FIRST_CUSTOM => {
                return Some(Self { practice: Some(*Kind::FIRST.get(number - FIRST_PRACTICE)?), ..Self::default() });
            }
            FIRST_CUSTOM.. => number - FIRST_CUSTOM,
        };
        let [strikes, steps, count] = [MAX_STRIKES, MAX_SECONDS / STEP_SECONDS, MAX_COUNT].map(|most| {
            let value = rest % most + 1;
            rest /= most;
            value
        });
        (rest >> Kind::FIRST.len() == 0).then(|| Self {
            modules: Some(Kind::FIRST.iter().copied().filter(|&kind| rest >> kind as usize & 1 == 1).collect()),
            count: Some(count),
            time_seconds: Some(steps * STEP_SECONDS),
            strikes: Some(strikes),
            ..Self::default()
        })
    }
}

fn check_needs_no_link(kind: Kind) -> Result<(), Refusal> {
    if kind.is_live() { Err(OptionsRefusal::ModuleNeedsLink { title: kind.title() }.into()) } else { Ok(()) }
}

/// `option` is its name in [`Options`].
fn within(value: usize, range: RangeInclusive<usize>, option: &'static str) -> Result<usize, Refusal> {
    if !range.contains(&value) {
        return Err(OptionsRefusal::OutOfRange { option, min: *range.start(), max: *range.end(), value }.into());
    }
    Ok(value)
}
