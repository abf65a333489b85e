//! Reads the data folder at start-up. Whatever is missing or damaged, the app starts with the rest.

use std::collections::HashSet;
use std::sync::Arc;
use std::{fs, io};

use two_keys_link::Identity;
use two_keys_rules::{Game, Library};
use two_keys_table::{Belongings, Player, PlayerId};

use super::folder::Folder;
use super::{ADDED_PREFIX, CONTENT_PREFIX, KEYRING, PROFILE, PROGRESS, Profile, Progress, Remembered, Saver};
use crate::{Config, Notice, Settings, StartError};

pub(crate) struct Stored {
    pub identity: Identity,
    pub profile: Profile,
    pub belongings: Belongings,
    pub last_table: Option<Remembered>,
    pub notices: Vec<Notice>,
    pub saver: Saver,
}

pub(crate) fn load(config: &Config) -> Result<Stored, StartError> {
    let folder = Folder::open(&config.data_folder, Arc::clone(&config.medium))?;
    let mut notices = Vec::new();
    let identity = identity(&folder, &mut notices)?;
    let saved_profile: Option<Profile> = folder.read(PROFILE, "your name and settings", &mut notices)?;
    let profile = saved_profile.clone().unwrap_or_else(|| Profile {
        player: Player { id: PlayerId::from_entropy(rand::random()), name: String::new() },
        settings: Settings::default(),
        quic_port: 0,
        web_port: 0,
    });

    let mut library = Library::built_in();
    for name in folder.list(ADDED_PREFIX) {
        read_game(&folder, &name, "a game that you added", &mut notices)?
            .into_iter()
            .for_each(|game| library.add(game));
    }
    let mut belongings = Belongings::new(library, folder.read(KEYRING, "your keys", &mut notices)?.unwrap_or_default());

    let progress: Progress = folder.read(PROGRESS, "your unfinished games", &mut notices)?.unwrap_or_default();
    let mut contents = HashSet::new();
    let mut unplayable = Vec::new();
    for saved in progress.games {
        let name = format!("{CONTENT_PREFIX}{}", saved.id());
        let game = read_game(&folder, &name, "an unfinished game", &mut notices)?;
        if game.is_none_or(|game| belongings.restore_game(&saved, game).is_err()) {
            notices.push(damaged(
                "An unfinished game cannot be opened. You can go on from the last key that you won in it.",
            ));
            // A later release may be able to read it, as long as its content is there.
            unplayable.extend(folder.file(&name, "json").exists().then_some(saved));
        }
        contents.insert(name);
    }
    remove_unused_content(&folder, &contents);

    // After a repair, everything is written again so that each file has a good copy.
    let saver = Saver::new(folder, saved_profile, contents, unplayable, !notices.is_empty());
    Ok(Stored { identity, profile, belongings, last_table: progress.table, notices, saver })
}

/// Content also stays for as long as a file that was set aside names it, since that file may yet be put back.
fn remove_unused_content(folder: &Folder, used: &HashSet<String>) {
    let Ok(set_aside) = folder.set_aside_text() else { return };
    for name in folder.list(CONTENT_PREFIX) {
        if !used.contains(&name) && !set_aside.contains(name.trim_start_matches(CONTENT_PREFIX)) {
            drop(folder.remove(&name));
        }
    }
}

fn read_game(
    folder: &Folder,
    name: &str,
    what: &str,
    notices: &mut Vec<Notice>,
) -> Result<Option<Arc<Game>>, StartError> {
    let Some(snapshot) = folder.read(name, what, notices)? else { return Ok(None) };
    let game = Game::restore(snapshot).inspect_err(|error| {
        notices.push(damaged(&format!("The file with {what} needs another version of Two Keys: {error}.")));
    });
    Ok(game.ok().map(Arc::new))
}

fn identity(folder: &Folder, notices: &mut Vec<Notice>) -> Result<Identity, StartError> {
    let path = folder.file("identity", "key");
    match fs::read(&path).map(|bytes| Identity::from_text(&String::from_utf8_lossy(&bytes))) {
        Ok(Ok(identity)) => return Ok(identity),
        Ok(Err(_)) => {
            folder.set_aside(&path)?;
            notices.push(damaged("This device's certificate was damaged, so it has a new one. Pair by code again."));
        }
        Err(error) if error.kind() == io::ErrorKind::NotFound => {}
        Err(cause) => return Err(StartError::Storage { path, cause }),
    }
    let identity = Identity::generate()?;
    // On a full disk the game can still be played tonight. It takes a new scan next time.
    if let Err(error) = folder.write_private(&path, &identity.to_text()) {
        tracing::warn!(%error, "the certificate was not saved");
    }
    Ok(identity)
}

fn damaged(message: &str) -> Notice {
    Notice { kind: "damaged".to_owned(), message: message.to_owned() }
}
