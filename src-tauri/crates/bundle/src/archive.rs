//! The `.twokeys` bundle: a zip of `game.yaml`, its translations and its media.

use std::collections::{BTreeMap, HashMap};
use std::io::{self, Cursor, Read, Write};

use two_keys_rules::load::{MAX_FILE_BYTES, translation_name};
use two_keys_rules::{Attachments, Locale, MAX_MEDIA_MEGABYTES, MediaFiles, MediaProblem};
use zip::write::SimpleFileOptions;
use zip::{CompressionMethod, ZipArchive, ZipWriter};

use crate::opened::{Opened, inner_path, open_yaml};
use crate::prepared::MAX_INPUT_BYTES;

/// How a bundle's name ends.
pub const EXTENSION: &str = "twokeys";
/// Room for all that a game's media may take, and its YAML.
pub const MAX_BUNDLE_BYTES: usize = (MAX_MEDIA_MEGABYTES + 2) * 1_000_000;
const MAX_ENTRIES: usize = 1000;
/// Photos and recordings hardly shrink in a zip, so a bundle that unpacks to more is no honest one.
const MAX_UNPACKED_BYTES: usize = 2 * MAX_BUNDLE_BYTES;
const GAME_FILE: &str = "game.yaml";
const SEND_AGAIN: &str = "Ask for it to be sent again, or make it again with `two-keys-cli pack`.";

/// Whether a file of this name and start is meant as one. A document may be a zip too, so the name must not be another's.
pub fn is_bundle(name: &str, bytes: &[u8]) -> bool {
    let is_zip = infer::get(bytes).is_some_and(|kind| kind.extension() == "zip");
    is_zip || name.to_lowercase().ends_with(&format!(".{EXTENSION}"))
}

/// Loads a bundle. Only the entries that its game names are unpacked, and never to a disk.
pub fn open_bundle(bytes: &[u8]) -> Opened {
    if bytes.len() > MAX_BUNDLE_BYTES {
        let message = format!("The bundle is larger than the limit of {} MB.", MAX_BUNDLE_BYTES / 1_000_000);
        return Opened::refused(
            message,
            "Make it with `two-keys-cli pack`, which scales photos down, or leave some out.",
        );
    }
    let refuse = |message: &str| Opened::refused(message.to_owned(), SEND_AGAIN);
    let damaged = || refuse("The bundle is damaged, or only part of it is there.");
    let Ok(zip) = ZipArchive::new(Cursor::new(bytes)) else { return damaged() };
    if zip.len() > MAX_ENTRIES {
        return refuse(&format!("The bundle has more than the limit of {MAX_ENTRIES} files."));
    }
    let Some(mut entries) = Entries::of(zip) else { return refuse("The bundle has a path that leads outside it.") };
    // Zipping a folder puts everything one level down.
    let games = entries.by_path.keys().filter_map(|path| path.strip_suffix(GAME_FILE));
    let folders = games.filter(|folder| folder.is_empty() || folder.ends_with('/'));
    let Some(folder) = folders.min_by_key(|folder| (folder.len(), *folder)).map(str::to_owned) else {
        return refuse("This is an archive with no `game.yaml` in it, not a game.");
    };
    match entries.read(&format!("{folder}{GAME_FILE}"), MAX_FILE_BYTES) {
        Ok(yaml) => open_yaml(GAME_FILE, &yaml, &mut |path| entries.read(&format!("{folder}{path}"), MAX_INPUT_BYTES)),
        Err(_) => damaged(),
    }
}

/// Writes a bundle. The same game always gives the same bytes.
pub fn pack(
    text: &str,
    translations: &BTreeMap<Locale, String>,
    files: &MediaFiles,
    attachments: &Attachments,
) -> io::Result<Vec<u8>> {
    let mut zip = ZipWriter::new(Cursor::new(Vec::new()));
    let stored = SimpleFileOptions::default().compression_method(CompressionMethod::Stored);
    zip.start_file(GAME_FILE, stored)?;
    zip.write_all(text.as_bytes())?;
    for (&locale, translation) in translations {
        zip.start_file(translation_name(GAME_FILE, locale), stored)?;
        zip.write_all(translation.as_bytes())?;
    }
    let by_path: BTreeMap<_, _> = files.iter().filter_map(|(path, file)| Some((inner_path(path)?, &file.id))).collect();
    for (path, id) in by_path {
        zip.start_file(path, stored)?;
        zip.write_all(attachments.get(id).ok_or(io::ErrorKind::NotFound)?)?;
    }
    Ok(zip.finish()?.into_inner())
}

struct Entries<'a> {
    zip: ZipArchive<Cursor<&'a [u8]>>,
    /// In lower case, since a path that works on a Mac or on Windows may differ in case from its file.
    by_path: HashMap<String, Vec<(String, usize)>>,
    unpacked: usize,
}

impl<'a> Entries<'a> {
    fn of(zip: ZipArchive<Cursor<&'a [u8]>>) -> Option<Self> {
        let mut by_path = HashMap::<_, Vec<_>>::new();
        for index in 0..zip.len() {
            let path = inner_path(&zip.name_for_index(index)?.ok()?)?;
            by_path.entry(path.to_lowercase()).or_default().push((path, index));
        }
        Some(Self { zip, by_path, unpacked: 0 })
    }

    /// No more than one byte past the limit, whatever size the entry claims.
    fn read(&mut self, path: &str, limit: usize) -> Result<Vec<u8>, MediaProblem> {
        let alike = self.by_path.get(&path.to_lowercase()).ok_or(MediaProblem::Missing)?;
        let (_, index) =
            alike.iter().find(|(own, _)| own.ends_with(path)).or(alike.first()).ok_or(MediaProblem::Missing)?;
        if self.unpacked > MAX_UNPACKED_BYTES {
            return Err(MediaProblem::TooMuch { megabytes: MAX_MEDIA_MEGABYTES });
        }
        let mut bytes = Vec::new();
        let entry = self.zip.by_index(*index).map_err(|_| MediaProblem::Damaged)?;
        let outcome = entry.take(limit as u64 + 1).read_to_end(&mut bytes);
        self.unpacked += bytes.len();
        outcome.map(|_| bytes).map_err(|_| MediaProblem::Damaged)
    }
}
