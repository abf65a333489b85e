//! Finds the files that a game's `image` and `audio` keys name, within the limits for one game.

use std::collections::HashSet;

use schemars::JsonSchema;
use serde::Deserialize;

use super::node::{Content, Node, same_word};
use super::remark::Remark;
use super::report::{FoundMedia, Path, Report};
use crate::words::in_english;
use crate::{MAX_MEDIA_FILES, MAX_MEDIA_MEGABYTES, Media, MediaFile, MediaProblem};

/// Gives the file at a path beside the YAML. It is asked once for each path.
pub type FindMedia<'a> = &'a mut dyn FnMut(&str) -> Result<MediaFile, MediaProblem>;

/// The keys of anything that can have a photo and a recording.
#[derive(Debug, Default, PartialEq, Deserialize, JsonSchema)]
pub struct MediaKeys {
    /// The path of a JPEG or PNG beside this file. It needs a `description`.
    #[schemars(length(min = 1, max = 200))]
    image: Option<String>,
    /// The path of a recording beside this file. It needs a `description`.
    #[schemars(length(min = 1, max = 200))]
    audio: Option<String>,
}

impl MediaKeys {
    pub(crate) fn is_empty(&self) -> bool {
        self.image.is_none() && self.audio.is_none()
    }

    /// The photo and the recording of whatever is at `holder`.
    pub(crate) fn check(&self, description: &str, holder: &Path, report: &mut Report) -> Vec<Media> {
        if !self.is_empty() && description.trim().is_empty() {
            if self.image.iter().chain(&self.audio).all(|path| report.has_no_file(path)) {
                // As release `5b4fef8` had it, which knew neither key.
                let key = if self.image.is_some() { "image" } else { "audio" };
                let message = format!("`{key}` has no file and no `description`, so it is ignored.");
                report.warning(&holder.join(key), message, "Put the file beside the game file, and describe it.");
                return Vec::new();
            }
            let (what, fix) = if self.image.is_some() { ("photo", "shows") } else { ("recording", "says") };
            let fix = format!("Add `description`, with what it {fix}.");
            report.error(&holder.join("description"), format!("This {what} has no `description`."), fix);
            report.reword(Remark::NoDescription);
        }
        let image = self.image.as_ref().and_then(|path| report.picture(path, &holder.join("image")));
        let audio = self.audio.as_ref().and_then(|path| report.media_file(path, false, &holder.join("audio")));
        image.into_iter().chain(audio).map(|file| file.described(description)).collect()
    }
}

impl Report {
    /// The photo at a path, which the file gives at `at`. Otherwise it reports why there is none.
    pub(crate) fn picture(&mut self, path: &str, at: &Path) -> Option<MediaFile> {
        self.media_file(path, true, at)
    }

    fn has_no_file(&self, path: &str) -> bool {
        matches!(self.media.get(path), None | Some(Err(MediaProblem::Missing | MediaProblem::Outside)))
    }

    fn media_file(&mut self, path: &str, is_picture: bool, at: &Path) -> Option<MediaFile> {
        let wrong_kind = if is_picture { MediaProblem::NotAPicture } else { MediaProblem::NotARecording };
        let problem = match self.media.get(path).cloned().unwrap_or(Err(MediaProblem::Missing)) {
            Ok(file) if file.is_picture() == is_picture => return Some(file),
            Ok(_) | Err(MediaProblem::UnknownKind) => wrong_kind,
            Err(problem) => problem,
        };
        let fix = match problem {
            MediaProblem::Missing | MediaProblem::Outside => {
                "Put it beside the game file, and give its path from there."
            }
            MediaProblem::TooMany { .. } | MediaProblem::TooMuch { .. } => "Leave some out, or split the game in two.",
            _ => "Use another file.",
        };
        self.error(at, format!("`{path}`: {}", in_english(problem.clone())), fix);
        self.reword(problem);
        None
    }
}

/// Nothing more is read once a limit has been passed.
pub(super) fn find_all(root: &Node, find: FindMedia<'_>) -> FoundMedia {
    let (mut found, mut ids, mut bytes) = (FoundMedia::new(), HashSet::new(), 0);
    let mut passed = None;
    for path in paths_in(root) {
        if found.contains_key(path) {
            continue;
        }
        // Paths that lead nowhere, or to one file under many names, are work too.
        if found.len() >= 2 * MAX_MEDIA_FILES {
            passed.get_or_insert(MediaProblem::TooMany { limit: MAX_MEDIA_FILES });
        }
        let file = passed.clone().map_or_else(|| find(path), Err);
        if let Ok(file) = &file
            && ids.insert(file.id.clone())
        {
            bytes = file.bytes.saturating_add(bytes);
            if ids.len() > MAX_MEDIA_FILES {
                passed = Some(MediaProblem::TooMany { limit: MAX_MEDIA_FILES });
            } else if bytes > MAX_MEDIA_MEGABYTES * 1_000_000 {
                passed = Some(MediaProblem::TooMuch { megabytes: MAX_MEDIA_MEGABYTES });
            }
        }
        found.insert(path.to_owned(), passed.clone().map_or(file, Err));
    }
    found
}

fn paths_in(node: &Node) -> Vec<&str> {
    match &node.content {
        Content::Scalar { .. } => Vec::new(),
        Content::List(items) => items.iter().flat_map(paths_in).collect(),
        Content::Map(entries) => {
            let paths = entries.iter().flat_map(|entry| match entry.value.text() {
                Some(path) if same_word(&entry.key, "image") || same_word(&entry.key, "audio") => vec![path],
                _ => paths_in(&entry.value),
            });
            paths.filter(|path| !path.is_empty()).collect()
        }
    }
}
