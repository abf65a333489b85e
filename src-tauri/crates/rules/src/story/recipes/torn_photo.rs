//! Torn photo: one player has three scraps, and the other a sheet where each lies among its look-alikes.
//!
//! A scrap's look-alikes are its mirror image, and another part of the same photo both ways round. The photos' sketches
//! keep out any two that would look the same.

use data_encoding::HEXLOWER;
use rand::Rng as _;
use rand::seq::SliceRandom;
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use super::messages::{PhotoLine as Line, Request};
use super::puzzle::{Puzzle, clue, lock, request};
use crate::load::{Path, Report};
use crate::story::clue::{Clue, Look};
use crate::story::lock::{Dial, Mechanism};
use crate::story::picture::Scrap;
use crate::words::worded;
use crate::{ByRole, Media, Rng, Role, SKETCH_SIDE};

const SCRAPS: usize = 3;
/// For each scrap, itself included.
const LOOK_ALIKES: usize = 4;
/// A photo's parts lie in three rows of three, and overlap.
const PARTS: usize = 9;
/// A part is compared at this many points along each side.
const SAMPLES: usize = 6;
/// Two parts must differ in brightness by this much on average, out of 255.
const MIN_DIFFERENCE: usize = 8;

#[derive(Debug, Deserialize, JsonSchema)]
pub struct TornPhotoSource {
    /// One or more photos, each with an `image` and a `description`. Three is best.
    #[serde(default)]
    #[schemars(length(max = 20))]
    photos: Vec<PhotoSource>,
}

#[derive(Debug, Deserialize, JsonSchema)]
struct PhotoSource {
    /// The path of a JPEG or PNG beside this file.
    #[schemars(length(min = 1, max = 200))]
    image: String,
    /// What the photo shows, for a player who cannot see it.
    #[schemars(length(min = 1, max = 200))]
    description: String,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(in crate::story) struct TornPhoto {
    photos: Vec<Photo>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
struct Photo {
    picture: Media,
    sketch: String,
}

#[derive(Clone, Copy)]
struct Piece {
    photo: usize,
    part: usize,
    is_mirrored: bool,
}

impl TornPhotoSource {
    pub(super) fn check(self, recipe: &Path, report: &mut Report) -> TornPhoto {
        let (at, count) = (recipe.join("photos"), self.photos.len());
        let photo = |(index, PhotoSource { image, description })| {
            let file = report.picture(&image, &at.join(index).join("image"))?;
            Some(Photo { picture: file.described(&description), sketch: file.sketch })
        };
        let recipe = TornPhoto { photos: self.photos.into_iter().enumerate().filter_map(photo).collect() };
        if count == 0 {
            request(Request::Photo, &at, report);
        } else if recipe.photos.len() == count && recipe.cut(|_| {}).is_none() {
            request(Request::BusierPhoto, &at, report);
        }
        recipe
    }
}

impl TornPhoto {
    pub(in crate::story) fn whole(&self) -> impl Iterator<Item = &Media> {
        self.photos.iter().map(|photo| &photo.picture)
    }

    pub(super) fn deal(&self, rng: &mut Rng) -> Puzzle {
        // The check has shown that the cut with no shuffling works.
        let shuffled = (0..10).find_map(|_| self.cut(|list| list.shuffle(rng)));
        let mut sheet = shuffled.or_else(|| self.cut(|_| {})).unwrap_or_default();
        let wanted: Vec<_> = sheet.chunks(LOOK_ALIKES).map(|group| group[rng.random_range(0..LOOK_ALIKES)]).collect();
        sheet.shuffle(rng);
        let letters: Vec<_> = ('A'..).take(sheet.len()).map(String::from).collect();
        let key = |piece: &Piece| (piece.photo, piece.part, piece.is_mirrored);
        let letter_of =
            |piece| sheet.iter().zip(&letters).find(|(it, _)| key(it) == key(piece)).map(|(_, it)| it.clone());
        let solution: Vec<_> = wanted.iter().filter_map(letter_of).collect();

        let numbers: Vec<_> = (1..=SCRAPS).map(|number| number.to_string()).collect();
        let pieces = |id, title, pieces: &[Piece], labels: &[String]| Clue {
            scraps: pieces.iter().zip(labels).map(|(&piece, label)| self.scrap(piece, label)).collect(),
            ..clue(id, title, Look::Photo, String::new())
        };
        let finder = if rng.random() { Role::A } else { Role::B };
        let clues = ByRole::from_fn(|role| match role == finder {
            true => vec![pieces("scraps", Line::Scraps, &wanted, &numbers)],
            false => vec![pieces("sheet", Line::Sheet, &sheet, &letters)],
        });
        let dial = |number| Dial { label: worded(Line::Dial { number }), positions: letters.clone() };
        let hints = [Line::Nudge, Line::Method, Line::Answer { letters: solution.join(", ") }];
        let lock = lock(Line::Prompt, Mechanism::Dial { dials: (1..=SCRAPS).map(dial).collect(), solution }, hints);
        Puzzle { narrative: worded(Line::Narrative), clues, lock, finding: worded(Line::Finding) }
    }

    /// The sheet, a scrap's look-alikes at a time. `None` if the photos have too few parts that differ.
    fn cut(&self, mut shuffle: impl FnMut(&mut [usize])) -> Option<Vec<Piece>> {
        let (mut photos, mut sheet) = (Vec::from_iter(0..self.photos.len()), Vec::<(Piece, Vec<u8>)>::new());
        shuffle(&mut photos);
        for &photo in photos.iter().cycle().take(SCRAPS * photos.len()) {
            let (mut parts, before) = (Vec::from_iter(0..PARTS), sheet.len());
            shuffle(&mut parts);
            for part in parts {
                let both = [false, true].map(|is_mirrored| Piece { photo, part, is_mirrored });
                let [plain, mirrored] = both.map(|piece| self.samples(piece));
                let is_new = |samples: &[u8]| sheet.iter().all(|(_, other)| differ(samples, other));
                if sheet.len() < before + LOOK_ALIKES
                    && differ(&plain, &mirrored)
                    && is_new(&plain)
                    && is_new(&mirrored)
                {
                    sheet.extend(both.into_iter().zip([plain, mirrored]));
                }
            }
            sheet.truncate(sheet.len() - sheet.len() % LOOK_ALIKES);
            if sheet.len() == SCRAPS * LOOK_ALIKES {
                return Some(sheet.into_iter().map(|(piece, _)| piece).collect());
            }
        }
        None
    }

    /// Its left, top and side, in pixels.
    fn square(&self, Piece { photo, part, .. }: Piece) -> [u32; 3] {
        let Media { width, height, .. } = self.photos[photo].picture;
        let (side, part) = (width.min(height) / 5 * 3, part as u32);
        [(width - side) / 2 * (part % 3), (height - side) / 2 * (part / 3), side]
    }

    fn samples(&self, piece: Piece) -> Vec<u8> {
        let (Photo { picture, sketch }, [x, y, side]) = (&self.photos[piece.photo], self.square(piece));
        let sketch = HEXLOWER.decode(sketch.as_bytes()).unwrap_or_default();
        let cell = |from: u32, step: usize, whole: u32| {
            (from as usize + side as usize * (2 * step + 1) / (2 * SAMPLES)) * SKETCH_SIDE / whole.max(1) as usize
        };
        let sample = |at: usize| {
            let column = if piece.is_mirrored { SAMPLES - 1 - at % SAMPLES } else { at % SAMPLES };
            let cell = cell(y, at / SAMPLES, picture.height) * SKETCH_SIDE + cell(x, column, picture.width);
            sketch.get(cell).copied().unwrap_or(0)
        };
        (0..SAMPLES * SAMPLES).map(sample).collect()
    }

    fn scrap(&self, piece: Piece, label: &str) -> Scrap {
        let (Piece { photo, part, is_mirrored }, [x, y, side]) = (piece, self.square(piece));
        let whole = &self.photos[photo].picture;
        let description =
            worded(Line::Piece { number: photo + 1, photo: whole.description.clone(), part, mirrored: is_mirrored });
        Scrap { label: label.to_owned(), photo: Media { description, ..whole.clone() }, x, y, side, is_mirrored }
    }
}

fn differ(one: &[u8], other: &[u8]) -> bool {
    one.iter().zip(other).map(|(a, b)| usize::from(a.abs_diff(*b))).sum::<usize>() >= MIN_DIFFERENCE * one.len()
}
