//! `two-keys-cli`: check, print and play Two Keys games without a window.

mod check;
mod files;
mod pack;
mod pipe;
mod print;
mod serve;
mod stdio;
mod terminal;
mod translate;

use std::io::{self, Write};
use std::path::PathBuf;
use std::process::ExitCode;

use anyhow::{Context, Result, ensure};
use clap::builder::PossibleValuesParser;
use clap::{Parser, Subcommand};
use serde_json::json;
use two_keys_app::{App, Config, Update};
use two_keys_rules::{ENGINES, Library, Locale, engine_named};

#[derive(Parser)]
#[command(version, about, after_help = "TWO_KEYS_DATA sets the data folder, and TWO_KEYS_BIND the one address to use.")]
struct Arguments {
    #[command(subcommand)]
    command: Command,
}

#[derive(Subcommand)]
enum Command {
    /// List the built-in games
    List {
        /// As a JSON array
        #[arg(long)]
        json: bool,
    },
    /// Report every problem in game files, and run their fixtures
    Check {
        /// Files, or folders of them [default: the built-in games]
        paths: Vec<PathBuf>,
    },
    /// Show what one role sees at the start of a stage, as Markdown
    Print(print::Arguments),
    /// Write a commented, playable starter file to standard output
    New {
        #[arg(ignore_case = true, value_parser = PossibleValuesParser::new(ENGINES.iter().map(|engine| engine.name)))]
        engine: String,
        /// The new game's id, such as birthday-mystery
        id: String,
    },
    /// Write a game and its photos and recordings to standard output, as a .twokeys bundle
    Pack {
        /// A folder with game.yaml and its media, or a game file
        folder: PathBuf,
    },
    /// Start a translation beside a game's file, or add to it what the game has gained
    Translate {
        /// A game's YAML file
        file: PathBuf,
        /// Such as es
        #[arg(long, value_parser = translate::language)]
        language: Locale,
    },
    /// Host for two browsers, with their QR codes in the terminal
    Serve {
        /// A folder of more games
        #[arg(long, value_name = "DIR")]
        games: Option<PathBuf>,
    },
    /// Run the whole app on standard input and output, one JSON object a line
    Pipe {
        /// A folder of more games; each replaces a built-in game with its id
        #[arg(long, value_name = "DIR")]
        games: Option<PathBuf>,
    },
}

fn main() -> ExitCode {
    two_keys_app::log_to_stderr();
    match run(Arguments::parse().command) {
        Ok(code) => code,
        // The reader has seen enough, as `head` does.
        Err(error)
            if error.downcast_ref::<io::Error>().is_some_and(|error| error.kind() == io::ErrorKind::BrokenPipe) =>
        {
            ExitCode::SUCCESS
        }
        Err(error) => {
            eprintln!("error: {}", terminal::line(&format!("{error:#}")));
            ExitCode::FAILURE
        }
    }
}

fn run(command: Command) -> Result<ExitCode> {
    match command {
        Command::List { json } => list(json)?,
        Command::Check { paths } => return check::run(&paths),
        Command::Print(arguments) => print::run(&arguments)?,
        Command::New { engine, id } => new(&engine, &id)?,
        Command::Pack { folder } => pack::run(&folder)?,
        Command::Translate { file, language } => translate::run(&file, language)?,
        Command::Serve { games } => with_app(games, serve::run)?,
        Command::Pipe { games } => with_app(games, pipe::run)?,
    }
    Ok(ExitCode::SUCCESS)
}

fn list(as_json: bool) -> Result<()> {
    let library = Library::built_in();
    let headers = library.games().into_iter().map(|game| game.header());
    let mut out = io::stdout().lock();
    if as_json {
        let entry = |game: &two_keys_rules::Header| {
            json!({
                "id": game.id, "engine": game.engine, "title": game.title,
                "difficulty": game.difficulty, "estimatedMinutes": game.estimated_minutes,
            })
        };
        return Ok(writeln!(out, "{:#}", headers.map(entry).collect::<serde_json::Value>())?);
    }
    writeln!(out, "{:<30} {:<10} {:<10} {:<7} TITLE", "ID", "ENGINE", "DIFFICULTY", "MINUTES")?;
    for game in headers {
        writeln!(
            out,
            "{:<30} {:<10} {:<10} {:<7} {}",
            game.id, game.engine, game.difficulty, game.estimated_minutes, game.title
        )?;
    }
    Ok(())
}

fn new(engine: &str, id: &str) -> Result<()> {
    let starter = engine_named(engine).context("no such engine")?.starter(id);
    let is_usable = two_keys_rules::load::load(starter.as_bytes()).game.is_some_and(|game| game.id() == id);
    ensure!(is_usable, "`{id}` cannot be an id: use up to 64 letters, digits and hyphens, such as my-game");
    Ok(io::stdout().write_all(starter.as_bytes())?)
}

/// Starts the app with the games in a folder, and runs `drive` on it.
fn with_app(
    games: Option<PathBuf>,
    drive: impl AsyncFnOnce(App, tokio::sync::mpsc::UnboundedReceiver<Update>) -> Result<()>,
) -> Result<()> {
    let games = games.map(|folder| files::games_in(&folder)).transpose()?.unwrap_or_default();
    let config = Config { games, ..Config::from_environment(None, two_keys_assets::get)? };
    let runtime = tokio::runtime::Builder::new_current_thread().enable_all().build()?;
    let outcome = runtime.block_on(async {
        let (app, updates) = App::start_sparing(config)?;
        let outcome = drive(app.clone(), updates).await;
        app.shut_down().await;
        outcome
    });
    // A thread may still be waiting for a line from a terminal.
    runtime.shutdown_background();
    outcome
}
