//! The keys that dress up a game of any engine: its cover, and the wrapping and letter of a gift.

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};
use time::{Date, Month};
use ts_rs::TS;

use crate::load::{MediaKeys, Report};
use crate::{Media, Names, path};

/// How far ahead of UTC the first place on Earth starts its day.
const EARLIEST_ZONE_SECONDS: i64 = 14 * 3600;

/// What a game has besides its header and its stages.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub struct Extras {
    /// In place of its engine's.
    pub cover: Option<Media>,
    /// Set if it is one.
    pub gift: Option<Gift>,
}

/// What makes a game a gift.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default, rename_all = "camelCase")]
pub struct Gift {
    /// The giver's name.
    pub from: String,
    /// `YYYY-MM-DD`.
    pub opens_on: Option<String>,
    /// How many keys the pair must have won.
    pub opens_at_keys: Option<usize>,
    /// Shown once the game is won.
    pub letter: Option<Letter>,
}

/// What lies behind a gift's last lock.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, TS)]
pub struct Letter {
    /// The giver's name.
    pub from: String,
    /// Plain text, with its line breaks.
    pub text: String,
    /// Its photo and its voice note.
    pub attached: Vec<Media>,
}

/// The keys that dress up a game.
#[derive(Debug, Deserialize, JsonSchema)]
pub(crate) struct ExtrasSource {
    /// A photo for the game's box: an `image` and its `description`.
    cover: Option<CoverSource>,
    /// Wraps the game as a gift, with who it is `from` and a `letter` to end on.
    gift: Option<GiftSource>,
}

#[derive(Debug, Deserialize, JsonSchema)]
struct CoverSource {
    /// The path of a JPEG or PNG beside this file.
    #[schemars(length(min = 1, max = 200))]
    image: String,
    /// What the photo shows, for a player who cannot see it.
    #[schemars(length(min = 1, max = 2000))]
    description: String,
}

#[derive(Debug, Deserialize, JsonSchema)]
#[serde(rename_all = "camelCase")]
struct GiftSource {
    /// The name on the tag.
    #[schemars(length(min = 1, max = 60))]
    from: String,
    /// The first day on which it can be unwrapped, such as `2027-02-14`.
    #[schemars(regex(pattern = r"^\d{4}-\d{2}-\d{2}$"))]
    opens_on: Option<String>,
    /// How many keys the two must have won together before it can be unwrapped.
    #[schemars(range(min = 1, max = 10_000))]
    opens_at_keys: Option<usize>,
    /// What both read once the game is won: `text`, and perhaps an `image` or `audio`.
    letter: Option<LetterSource>,
}

#[derive(Debug, Deserialize, JsonSchema)]
struct LetterSource {
    /// Plain text, which keeps its line breaks.
    #[serde(default)]
    #[schemars(length(max = 4000))]
    text: String,
    #[serde(flatten)]
    media: MediaKeys,
    /// What the photo shows and the recording says, for a player who cannot see or hear them.
    #[serde(default)]
    #[schemars(length(max = 2000))]
    description: String,
}

impl Extras {
    pub(crate) fn is_empty(&self) -> bool {
        *self == Self::default()
    }
}

impl Gift {
    /// Whether its day has begun anywhere. The host may be in another zone, so each screen holds it back until its own midnight.
    pub fn is_due(&self, unix_seconds: u64) -> bool {
        let midnight = self.opens_on.as_deref().and_then(date).map(|day| day.midnight().assume_utc().unix_timestamp());
        midnight.is_none_or(|midnight| midnight - EARLIEST_ZONE_SECONDS <= unix_seconds as i64)
    }
}

impl Letter {
    /// With `{A}` and `{B}` filled in.
    #[must_use]
    pub fn with_names(self, names: &Names) -> Self {
        Self { text: names.fill_plain(&self.text), ..self }
    }
}

impl ExtrasSource {
    pub fn check(self, report: &mut Report) -> Extras {
        let picture = |cover: CoverSource| {
            Some(report.picture(&cover.image, &path!("cover", "image"))?.described(&cover.description))
        };
        Extras { cover: self.cover.and_then(picture), gift: self.gift.map(|gift| gift.check(report)) }
    }
}

impl GiftSource {
    fn check(self, report: &mut Report) -> Gift {
        let Self { from, opens_on, opens_at_keys, letter } = self;
        if opens_on.as_deref().is_some_and(|day| date(day).is_none()) {
            report.error(&path!("gift", "opensOn"), "There is no such day.", "Write it as year, month, day.");
        }
        let letter = letter.map(|LetterSource { text, media, description }| {
            let attached = media.check(&description, &path!("gift", "letter"), report);
            Letter { from: from.clone(), text: text.trim().to_owned(), attached }
        });
        let is_written = |letter: &Letter| !letter.text.is_empty() || !letter.attached.is_empty();
        Gift { from, opens_on, opens_at_keys, letter: letter.filter(is_written) }
    }
}

fn date(text: &str) -> Option<Date> {
    let mut parts = text.split('-');
    let (year, month) = (parts.next()?.parse().ok()?, parts.next()?.parse::<u8>().ok()?);
    Date::from_calendar_date(year, Month::try_from(month).ok()?, parts.next()?.parse().ok()?).ok()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_gift_is_due_from_when_its_day_begins_anywhere() {
        let gift = Gift { opens_on: Some("2027-02-14".into()), ..Gift::default() };
        let ten_the_day_before = 1_802_512_800;
        assert_eq!([gift.is_due(ten_the_day_before - 1), gift.is_due(ten_the_day_before)], [false, true]);
        assert!(Gift::default().is_due(0));
    }
}
