//! `print`: one role's screen as Markdown, for proofreading and for blind tests.

use std::io::{self, Write};
use std::path::Path;
use std::sync::Arc;

use anyhow::{Context, Result, anyhow, ensure};
use serde_json::{Value, json};
use two_keys_rules::load::nearest;
use two_keys_rules::story::Move;
use two_keys_rules::{ByRole, Game, Library, Locale, Message, Moment, Role, Terms, engine_named, messages};

use crate::{files, terminal};

messages! {
    enum PrintLine {
        Heading { game: String, number: usize, stage: String } => "print-heading",
        YouAre { role: String } => "print-you-are",
    }
}

#[derive(clap::Args)]
pub struct Arguments {
    /// A built-in game's id, or the path of a game file
    #[arg(required_unless_present = "engine")]
    game: Option<String>,
    #[arg(long, ignore_case = true, value_parser = ["A", "B"])]
    role: String,
    /// From 1
    #[arg(long, default_value_t = 1, value_name = "N")]
    stage: usize,
    /// Deals the same as this seed does in `start`
    #[arg(long, default_value_t = 0, value_name = "N")]
    seed: u64,
    /// Moves to make first: on a story's props, such as A:valve=open B:bell, or in any other game an action's type
    /// and fields, such as B:ping,square=C2
    #[arg(long, num_args = 1.., value_name = "MOVE")]
    work: Vec<Move>,
    /// Print a generated game of this engine instead
    #[arg(long, conflicts_with = "game", requires = "options")]
    engine: Option<String>,
    /// The generated game's options
    #[arg(long, requires = "engine", value_name = "JSON")]
    options: Option<String>,
    /// The language to print in, such as es
    #[arg(long, default_value = "en", value_parser = crate::translate::language)]
    language: Locale,
}

pub fn run(arguments: &Arguments) -> Result<()> {
    arguments.language.scope(|| print(arguments))
}

fn print(arguments: &Arguments) -> Result<()> {
    let game = game(arguments)?;
    let (header, count) = (game.shown_header(), game.stages().len());
    let exists = arguments.stage >= 1 && (arguments.stage <= count || game.is_endless());
    ensure!(exists, "there is no stage {}: {} has stages 1 to {count}", arguments.stage, header.id);
    if arguments.engine.is_none() && !game.is_in(arguments.language) {
        let (id, tag) = (terminal::line(game.id()), arguments.language.tag());
        eprintln!("warning: {id} has no `{tag}` translation, so its own words are in English");
    }

    let stage = arguments.stage - 1;
    let role = if arguments.role.eq_ignore_ascii_case("A") { Role::A } else { Role::B };
    let names = ByRole::from_fn(|role| header.roles[role].name.clone());
    let shown = game.shown_stage(stage);
    let title = shown.title_text.as_ref().map_or_else(|| shown.title.clone(), Message::to_string);
    let heading = PrintLine::Heading { game: header.title.clone(), number: arguments.stage, stage: title };
    let heading = Message::from(heading).to_string();
    let you_are = Message::from(PrintLine::YouAre { role: names[role].clone() });
    let mut attempt = game.deal(Terms::fresh(arguments.seed, stage));
    for made in &arguments.work {
        let done = attempt.act(made.role, &action(&header.engine, made)?, Moment::default());
        done.map_err(|refusal| anyhow!("{made} cannot be done: {}", refusal.message))?;
    }
    let parts = [
        format!("# {}", names.fill_plain(&heading)),
        format!("**{you_are}** {}", names.fill_markdown(&header.roles[role].blurb)),
        names.fill_markdown(if stage == 0 { &header.intro } else { "" }),
        attempt.print(role, &names),
    ];
    let parts: Vec<&str> = parts.iter().map(|part| part.trim_end()).filter(|part| !part.is_empty()).collect();
    let page = terminal::page(&parts.join("\n\n"));
    Ok(writeln!(io::stdout(), "{page}")?)
}

/// A story has a notation of its own. Elsewhere a field's value is JSON if it can be, and text if not.
fn action(engine: &str, made: &Move) -> Result<Value> {
    if engine == "story" {
        return Ok(made.action());
    }
    let text = made.value.as_ref().map_or_else(|| made.control.clone(), |value| format!("{}={value}", made.control));
    let mut parts = text.split(',');
    let mut action = json!({ "type": parts.next() });
    for field in parts {
        let (name, value) = field
            .split_once('=')
            .with_context(|| format!("{made} cannot be read: write a type and its fields, as in `B:ping,square=C2`"))?;
        action[name] = serde_json::from_str(value).unwrap_or_else(|_| Value::from(value));
    }
    Ok(action)
}

fn game(arguments: &Arguments) -> Result<Arc<Game>> {
    if let Some((engine, options)) = arguments.engine.as_ref().zip(arguments.options.as_ref()) {
        let engine = engine_named(engine).with_context(|| format!("there is no `{engine}` engine"))?;
        let options = serde_json::from_str(options).context("--options is not JSON")?;
        return (engine.generate)(&options, arguments.seed).map(Arc::new).map_err(|refusal| anyhow!(refusal.message));
    }
    let name = arguments.game.as_deref().unwrap_or_default();
    if name.contains(['.', '/', '\\']) {
        return files::game_at(Path::new(name)).map(Arc::new);
    }
    let library = Library::built_in();
    match library.get(name) {
        Some(game) => Ok(Arc::clone(game)),
        None if Path::new(name).is_file() => files::game_at(Path::new(name)).map(Arc::new),
        None => {
            let guess = nearest(name, library.games().iter().map(|game| game.id()));
            let hint =
                guess.map_or("`two-keys-cli list` shows the ids".to_owned(), |id| format!("did you mean `{id}`?"));
            Err(anyhow!("`{name}` is neither a built-in game nor a file: {hint}"))
        }
    }
}
