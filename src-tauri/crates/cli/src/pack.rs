//! `pack`: a game and its media as one `.twokeys` bundle.

use std::io::{self, IsTerminal, Write};
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, bail, ensure};
use two_keys_bundle::{EXTENSION, Opened, pack};

use crate::files;

pub fn run(path: &Path) -> Result<()> {
    ensure!(!io::stdout().is_terminal(), "a bundle is not text: add `> my-game.{EXTENSION}` to write it to a file");
    let file = game_file(path)?;
    let opened = files::open(&file).with_context(|| format!("cannot read {}", file.display()))?;
    for (name, diagnostic) in files::problems_of(&file, &opened) {
        eprintln!("{}", files::describe(&name, diagnostic));
    }
    let Opened { checked, text, files, attachments, translations, .. } = opened;
    ensure!(checked.game.is_some(), "{} has errors", file.display());
    Ok(io::stdout().write_all(&pack(&text, &translations, &files, &attachments)?)?)
}

/// The path itself if it is a file. In a folder: `game.yaml`, or else its only YAML file.
fn game_file(path: &Path) -> Result<PathBuf> {
    let mut found = files::find(path).with_context(|| format!("cannot read {}", path.display()))?;
    // The bundle being written may be in the folder already, and empty.
    found.retain(|file| {
        file == path || file.parent() == Some(path) && file.extension().is_some_and(|end| end != EXTENSION)
    });
    match (found.iter().find(|file| file.ends_with("game.yaml")), &found[..]) {
        (Some(file), _) | (None, [file]) => Ok(file.clone()),
        (None, []) => bail!("{} has no YAML file", path.display()),
        (None, _) => bail!("{} has several YAML files: name the one to pack, or call it game.yaml", path.display()),
    }
}
