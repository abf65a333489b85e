//! The people, disguises and sentences of each setting, as `content/mysteries` has them.

use std::collections::BTreeMap;
use std::sync::{Arc, Mutex, PoisonError};

use include_dir::{Dir, include_dir};
use serde::Deserialize;
use serde::de::DeserializeOwned;

use super::deal::{Kind, Stock};
use super::entries::{Labelled, Lines, Paper};
use super::incident::Incident;
use super::options::SETTINGS;
use super::turn::Turn;
use crate::{ByRole, Locale, RoleInfo, Theme};

static FILES: Dir<'_> = include_dir!("$CARGO_MANIFEST_DIR/../../../content/mysteries");

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub(super) struct Setting {
    pub id: String,
    pub title: String,
    pub theme: Theme,
    /// What fills a slot of this name in any sentence. A case keeps to one line of each.
    pub terms: BTreeMap<String, Lines>,
    pub cast: Vec<Person>,
    /// The names of their files, in the order of their turns.
    incidents: Vec<String>,
    pub motives: Vec<Motive>,
    /// They take turns, in step with the terms that name them.
    pub outfits: Vec<Outfits>,
    /// What statements are written on, once the incident's papers have run out.
    pub statements: Vec<Paper>,
    /// What the detective's own checks are written on.
    pub records: Vec<Paper>,
    /// Things that a case names by their position.
    lists: BTreeMap<String, Lines>,
    /// Ways to say one thing, any of which will do.
    lines: BTreeMap<String, Lines>,
    #[serde(skip)]
    common: Common,
    #[serde(skip)]
    locale: Locale,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub(super) struct Person {
    pub id: String,
    pub name: String,
    pub role: String,
    /// Portraits, which take turns.
    pub about: Lines,
    /// Sentences that go round a `{fact}`.
    pub manner: Lines,
    /// Their own ways to give an excuse, by the kind of chapter that it turns on.
    pub excuses: BTreeMap<String, Lines>,
    /// What they say when they are caught, whatever they did and why. They take turns.
    pub confessions: Lines,
    /// A case tells one of them at most.
    pub secrets: Vec<Secret>,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub(super) struct Secret {
    /// Something that looks guilty.
    pub oddity: String,
    /// What that really was, which has nothing to do with the case.
    pub truth: String,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub(super) struct Motive {
    pub id: String,
    pub name: String,
}

/// Disguises, which differ in two features that are drawn and two that are listed.
#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub(super) struct Outfits {
    /// An SVG path in a square of 100.
    pub outline: String,
    pub fill: String,
    pub drawn: [[Drawn; 3]; 2],
    pub headings: [String; 3],
    pub listed: [[Labelled; 3]; 2],
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub(super) struct Drawn {
    pub name: String,
    pub path: String,
    pub fill: String,
}

/// What every setting shares.
#[derive(Default, Deserialize)]
#[serde(deny_unknown_fields)]
struct Common {
    roles: Option<ByRole<RoleInfo>>,
    lists: BTreeMap<String, Lines>,
    lines: BTreeMap<String, Lines>,
}

fn file(name: &str, locale: Locale) -> Option<&'static [u8]> {
    Some(FILES.get_file(format!("{name}.{}.yaml", locale.tag()))?.contents())
}

fn parsed<T: DeserializeOwned>(name: &str, locale: Locale) -> Option<T> {
    Some(serde_yaml::from_slice(file(name, locale)?).expect("a test reads this built-in file"))
}

impl Setting {
    /// The one at this position in [`SETTINGS`], in the current language if it has all its files in that. It is parsed when first asked for.
    pub fn numbered(at: usize) -> Arc<Self> {
        static PARSED: Mutex<BTreeMap<(usize, Locale), Arc<Setting>>> = Mutex::new(BTreeMap::new());
        let read = |locale| {
            let it = Self { common: parsed("common", locale)?, locale, ..parsed(SETTINGS[at], locale)? };
            it.incidents.iter().all(|name| file(&format!("{}/{name}", it.id), locale).is_some()).then_some(it)
        };
        let locale = Locale::current();
        let shown = || Arc::new(read(locale).or_else(|| read(Locale::ENGLISH)).expect("every setting is in English"));
        Arc::clone(PARSED.lock().unwrap_or_else(PoisonError::into_inner).entry((at, locale)).or_insert_with(shown))
    }

    pub fn roles(&self) -> ByRole<RoleInfo> {
        self.common.roles.clone().unwrap_or_else(|| ByRole::from_fn(|role| RoleInfo::new(&role.to_string(), "")))
    }

    /// The one whose turn it is.
    pub fn incident(&self, turn: Turn) -> Incident {
        let name = &self.incidents[turn.incident(self.incidents.len())];
        parsed(&format!("{}/{name}", self.id), self.locale).expect("a setting is only read in a language that has it")
    }

    pub fn list<'a>(&'a self, incident: &'a Incident, name: &str) -> &'a [String] {
        let found = [&incident.lists, &self.lists, &self.common.lists].into_iter().find_map(|lists| lists.get(name));
        found.map_or(&[], |list| &list.0)
    }

    /// Its own ways to say something, and those that every setting has.
    pub fn ways_to_say(&self, key: &str) -> [&[String]; 2] {
        [&self.lines, &self.common.lines].map(|lines| lines.get(key).map_or(&[][..], |lines| &lines.0))
    }

    /// All that the dealer learns of it, so a translation with lists of the same lengths gets the same cases.
    pub fn stock(&self, incident: &Incident) -> Stock {
        let count = |name: &str| self.list(incident, name).len();
        Stock {
            cast: self.cast.len(),
            means: incident.means.len(),
            motives: self.motives.len(),
            rooms: incident.rooms.len(),
            times: count("times"),
            happenings: count("happenings"),
            chores: count("chores"),
            obstacles: Kind::ALL.map(|kind| count(&format!("obstacles.{}", kind.name()))),
        }
    }
}
