//! Which game, run and stage a device with no link is at. Each part is no larger than a deal code can hold.

use serde::{Deserialize, Serialize};
use serde_json::Value;
use two_keys_code::sha256;
use two_keys_rules::{ENGINES, Game, Grade, Refusal, Role, Terms};

use crate::CommandRefusal;

/// A game with more stages needs a link.
const MAX_STAGES: usize = 64;
/// An endless run's deals come round again after this many stages.
const ENDLESS_STAGES: usize = 32;
pub(crate) const MAX_RETRIES: u32 = 15;
pub(super) const TAG_BITS: u32 = 11;
pub(super) const FEW_OPTION_BITS: u32 = 6;
pub(super) const MANY_OPTION_BITS: u32 = 20;

/// The game that is played.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub(crate) enum Subject {
    /// One from the library, by a hash of its id.
    Listed { tag: u64 },
    /// By the engine's position, and its number for the options.
    Generated { engine: u64, options: u64 },
}

/// All that a deal depends on, besides the content.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Place {
    pub subject: Subject,
    pub seed: u64,
    pub stage: usize,
    pub retries: u32,
}

/// What a save holds of a game that has no link.
#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
pub(crate) struct UnlinkedRecord {
    pub subject: Subject,
    /// This device's.
    pub role: Role,
    /// The deal came from the partner's code.
    pub is_joined: bool,
    /// That of the last stage won.
    pub last_grade: Option<Grade>,
    /// The stage ended by the partner's word or was given up, so the attempt here is still undecided.
    pub is_told: bool,
}

impl Subject {
    pub fn listed(id: &str) -> Self {
        Self::Listed { tag: hash(id.as_bytes()) % (1 << TAG_BITS) }
    }

    /// Whether a game with this engine and this many stages can be played with no link.
    pub fn can_hold(engine: &str, stages: usize) -> bool {
        stages <= MAX_STAGES && ENGINES.iter().any(|known| known.name == engine && known.unlinked.is_some())
    }

    pub fn generated(engine: &str, options: &Value) -> Result<Self, Refusal> {
        let (engine, known) =
            (0..).zip(ENGINES).find(|(_, known)| known.name == engine).ok_or(CommandRefusal::NeedsLink)?;
        let options = u64::from((known.number_options)(options)?);
        if options >> MANY_OPTION_BITS == 0 {
            Ok(Self::Generated { engine, options })
        } else {
            Err(CommandRefusal::NeedsLink.into())
        }
    }

    /// `None` for a game from the library, or for options from a later release.
    pub fn generate(self, seed: u64) -> Option<Game> {
        let Self::Generated { engine, options } = self else { return None };
        (ENGINES.get(usize::try_from(engine).ok()?)?.generate_numbered)(options.try_into().ok()?, seed)
    }

    pub(super) fn seed_bits(self) -> u32 {
        match self {
            Self::Listed { .. } => 15,
            Self::Generated { options, .. } if options >> FEW_OPTION_BITS == 0 => 20,
            Self::Generated { .. } => 10,
        }
    }

    /// As much of a seed as its code has room for.
    pub fn narrow(self, seed: u64) -> u64 {
        seed % (1 << self.seed_bits())
    }

    /// Names one run of the game, alike on both devices.
    pub fn mark(self, seed: u64) -> u32 {
        hash(format!("{} {seed}", self.text()).as_bytes()) as u32
    }

    fn text(self) -> String {
        match self {
            Self::Listed { tag } => tag.to_string(),
            Self::Generated { engine, options } => format!("{engine}:{options}"),
        }
    }
}

impl Place {
    pub fn new(subject: Subject, seed: u64, stage: usize, retries: u32) -> Self {
        let stage = if matches!(subject, Subject::Generated { .. }) { stage % ENDLESS_STAGES } else { stage };
        Self { subject, seed, stage, retries }
    }

    /// What either device has seen before is left out.
    pub fn terms(self) -> Terms<'static> {
        Terms { retries: self.retries, ..Terms::fresh(self.seed, self.stage) }
    }

    /// A hash of the content and of what it deals here, so it differs if either the file or the engine does.
    pub fn fingerprint(self, game: &Game) -> [u8; 32] {
        let place = (self.subject.text(), self.seed, self.stage, self.retries);
        let mut all =
            serde_json::json!([place, game.snapshot().without_translations(), game.deal(self.terms()).snapshot()]);
        all.sort_all_objects();
        sha256(all.to_string().as_bytes())
    }
}

pub(super) fn hash(bytes: &[u8]) -> u64 {
    sha256(bytes)[..8].iter().fold(0, |hash, &byte| hash << 8 | u64::from(byte))
}
