//! `translate`: starts a game's translation, or brings it up to date with the game.

use std::fs;
use std::io::{self, ErrorKind, Write};
use std::path::Path;

use anyhow::{Context, Result, anyhow, bail, ensure};
use two_keys_rules::Locale;
use two_keys_rules::load::{is_a_game, updated_translation};

use crate::files;

/// For `--language`.
pub fn language(tag: &str) -> Result<Locale> {
    let known = || Vec::from_iter(Locale::all().map(Locale::tag)).join(", ");
    Locale::named(tag).ok_or_else(|| anyhow!("use one of: {}", known()))
}

/// It writes the file itself, since `>` would empty a translation before it was read.
pub fn run(game: &Path, locale: Locale) -> Result<()> {
    ensure!(locale != Locale::ENGLISH, "a game's own file is its English");
    let source = files::read_text(game).with_context(|| format!("cannot read {}", game.display()))?;
    ensure!(is_a_game(&source), "{} is not a game's YAML file: `two-keys-cli check` says why", game.display());
    let path = files::translation_of(game, locale);
    let existing = match files::read_text(&path) {
        Err(error) if error.kind() == ErrorKind::NotFound => None,
        outcome => Some(outcome.with_context(|| format!("cannot read {}", path.display()))?),
    };
    let text = match updated_translation(&source, existing.as_deref()) {
        Ok(text) => text,
        Err(problems) => {
            for problem in &problems {
                eprintln!("{}", files::describe(&path.display().to_string(), problem));
            }
            bail!("{} has errors, so it was left as it is", path.display());
        }
    };
    let new = path.with_extension("new");
    let written = fs::write(&new, text).and_then(|()| fs::rename(&new, &path));
    written.with_context(|| format!("cannot write {}", path.display()))?;
    Ok(writeln!(io::stdout(), "{}", path.display())?)
}
