//! What the app needs from whoever starts it.

use std::net::IpAddr;
use std::path::PathBuf;
use std::sync::Arc;
use std::{env, io};

use tracing_subscriber::filter::{LevelFilter, Targets};
use tracing_subscriber::prelude::*;
use two_keys_rules::Game;

use crate::{PlainFiles, StartError, Store};

/// The bundle identifier, which also names the data folder.
pub const APP_ID: &str = "app.twokeys.game";

/// How to start the app.
pub struct Config {
    /// It is made if it is missing.
    pub data_folder: PathBuf,
    /// The one address to listen on, advertise and dial from. Without it, all of them.
    pub bind: Option<IpAddr>,
    /// The UI, for browser seats.
    pub assets: two_keys_web::Assets,
    /// What reads and writes the documents in it.
    pub medium: Arc<dyn Store>,
    /// Games for this run only. Each hides any other with its id.
    pub games: Vec<Game>,
}

impl Config {
    /// Reads `TWO_KEYS_DATA` and `TWO_KEYS_BIND`. The data goes in `usual_folder`, or the system's, if not set there.
    pub fn from_environment(usual_folder: Option<PathBuf>, assets: two_keys_web::Assets) -> Result<Self, StartError> {
        let variable = |name| env::var_os(name).filter(|value| !value.is_empty());
        let chosen = variable("TWO_KEYS_DATA").map(PathBuf::from).or(usual_folder);
        let data_folder = chosen.or_else(|| Some(dirs::data_dir()?.join(APP_ID))).ok_or(StartError::NoDataFolder)?;
        let bind = variable("TWO_KEYS_BIND").map(|text| {
            let text = text.to_string_lossy();
            text.trim().trim_matches(['[', ']']).parse().map_err(|_| StartError::BadBind(text.to_string()))
        });
        Ok(Self { data_folder, bind: bind.transpose()?, assets, medium: Arc::new(PlainFiles), games: Vec::new() })
    }
}

/// Sends warnings to standard error, and with `TWO_KEYS_LOG` set, what happens on the link too.
pub fn log_to_stderr() {
    let level = if env::var_os("TWO_KEYS_LOG").is_some() { tracing::Level::DEBUG } else { tracing::Level::WARN };
    // iroh warns of each try at a relay that is out of reach, which the screen already says.
    let others = if level == tracing::Level::DEBUG { LevelFilter::DEBUG } else { LevelFilter::OFF };
    let filter = Targets::new().with_target("two_keys", level).with_default(others);
    let _ = tracing_subscriber::fmt().with_writer(io::stderr).with_max_level(level).finish().with(filter).try_init();
}
