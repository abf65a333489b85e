//! Loads a game's YAML together with the files that it names.

use std::collections::BTreeMap;

use two_keys_rules::load::{
    Checked, Diagnostic, Problem, Severity, Translated, is_a_game, load_translated, text_of, translation_name,
};
use two_keys_rules::{Attachments, Locale, MediaFiles, MediaProblem};

use crate::prepared::prepare;

/// Gives the bytes at a path with `/` between its parts, none of which is `..`. It need read no more than one byte past
/// [`MAX_INPUT_BYTES`](crate::MAX_INPUT_BYTES).
pub type ReadBeside<'a> = &'a mut dyn FnMut(&str) -> Result<Vec<u8>, MediaProblem>;

/// A game file and its media.
#[derive(Debug)]
pub struct Opened {
    /// The game or its problems.
    pub checked: Checked,
    /// The YAML, if it loaded.
    pub text: String,
    /// Each file that it names.
    pub files: MediaFiles,
    /// Their bytes.
    pub attachments: Attachments,
    /// The YAML of each translation beside it.
    pub translations: BTreeMap<Locale, String>,
    /// Their problems. A translation with an error is left out of the game.
    pub translation_problems: Vec<(Locale, Vec<Problem>)>,
}

impl Opened {
    pub(crate) fn refused(message: String, fix: &str) -> Self {
        let diagnostic = Diagnostic { severity: Severity::Error, line: 1, column: 1, message, fix: fix.to_owned() };
        let checked = Checked { game: None, problems: vec![diagnostic.into()] };
        Self {
            checked,
            text: String::new(),
            files: MediaFiles::new(),
            attachments: Attachments::new(),
            translations: BTreeMap::new(),
            translation_problems: Vec::new(),
        }
    }
}

/// Loads YAML whose media and translations lie beside it. `name` is its file's.
pub fn open_yaml(name: &str, yaml: &[u8], read: ReadBeside<'_>) -> Opened {
    let beside = |locale| Some((locale, read(&translation_name(name, locale)).ok().filter(|bytes| !is_a_game(bytes))?));
    let found = Vec::from_iter(Locale::others().filter_map(beside));
    let found = Vec::from_iter(found.iter().map(|(locale, bytes)| (*locale, bytes.as_slice())));
    let (mut files, mut attachments) = (MediaFiles::new(), Attachments::new());
    let Translated { checked, problems } = load_translated(yaml, &found, &mut |path| {
        let prepared = prepare(&read(&inner_path(path).ok_or(MediaProblem::Outside)?)?)?;
        files.insert(path.to_owned(), prepared.file.clone());
        attachments.insert(prepared.file.id.clone(), prepared.bytes);
        Ok(prepared.file)
    });
    let text = if checked.game.is_some() { text_of(yaml) } else { String::new() };
    let translations = found.into_iter().map(|(locale, bytes)| (locale, text_of(bytes))).collect();
    Opened { checked, text, files, attachments, translations, translation_problems: problems }
}

/// A path in one spelling, as any system writes it. `None` if it could lead outside its folder.
pub(crate) fn inner_path(path: &str) -> Option<String> {
    let parts: Vec<_> = path.trim().split(['/', '\\']).filter(|part| !["", "."].contains(part)).collect();
    let is_inside = !path.trim().starts_with(['/', '\\']) && !path.contains(':') && !parts.contains(&"..");
    is_inside.then(|| parts.join("/"))
}
