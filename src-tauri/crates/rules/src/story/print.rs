//! Writes one role's view as Markdown, for proofreading and for the blind test.

use super::lock::Choice;
use super::picture::Grid;
use super::play::Outcome;
use super::props::ControlView;
use super::view::{ChapterView, ClueView, Input, LockView, View};
use crate::Media;
use crate::markdown::{bullets, page};

pub(super) fn print(view: &View) -> String {
    let mut blocks = Vec::new();
    if !view.suspects.is_empty() {
        blocks.push(format!("## {}", view.suspects_title));
        blocks.push(bullets(view.suspects.iter().map(|suspect| {
            let role = if suspect.role.is_empty() { String::new() } else { format!(" ({})", suspect.role) };
            format!("**{}**{role}. {}", suspect.name, suspect.description.trim())
        })));
    }
    for earlier in &view.earlier {
        blocks.extend(chapter(earlier, " (solved)"));
        blocks.extend(["### What you found".to_owned(), earlier.finding.clone()]);
    }
    blocks.extend(chapter(&view.chapter, ""));
    blocks.extend(lock(&view.lock));
    blocks.extend(view.hints.shown.iter().map(|hint| format!("Hint: {hint}")));
    if let Some(ending) = &view.ending {
        blocks.extend((ending.outcome == Outcome::Solved).then(|| "### Solved".to_owned()));
        blocks.extend([view.chapter.finding.clone(), ending.text.clone()]);
        blocks.extend(ending.attached.iter().map(attached));
        blocks.extend(ending.reveal.clone());
    }
    page(blocks)
}

fn chapter(chapter: &ChapterView, note: &str) -> Vec<String> {
    let mut blocks = vec![format!("## {}: {}{note}", chapter.label, chapter.title), chapter.narrative.clone()];
    for ClueView { clue, controls, remark, .. } in &chapter.clues {
        blocks.push(format!("### {} ({})", clue.title, format!("{:?}", clue.look).to_lowercase()));
        if let Some(drawing) = &clue.drawing {
            blocks.push(format!("Picture: {}", drawing.description));
        }
        blocks.extend(clue.attached.iter().map(attached));
        blocks.push(bullets(clue.scraps.iter().map(|scrap| format!("{}: {}", scrap.label, scrap.photo.description))));
        if let Some(cells) = &clue.grid {
            blocks.extend(grid(cells));
        }
        blocks.extend([clue.body.clone(), bullets(controls.iter().map(control))]);
        blocks.extend(remark.iter().map(|remark| format!("> {remark}")));
    }
    blocks
}

fn control(control: &ControlView) -> String {
    let ControlView { id, kind, label, values, .. } = control;
    let how = match (&control.value, control.length) {
        (Some(value), _) => format!(": {}. Now: {value}", values.join(", ")),
        (_, Some(length)) => format!(": {length} of {}", values.join(" ")),
        _ => String::new(),
    };
    format!("{label} ({} `{id}`){how}", format!("{kind:?}").to_lowercase())
}

fn attached(media: &Media) -> String {
    format!("{}: {}", if media.mime.starts_with("image/") { "Photo" } else { "Recording" }, media.description)
}

/// The cells in columns of equal width, then the key.
fn grid(grid: &Grid) -> [String; 2] {
    let shown = |cell: &str| if cell.is_empty() { ".".to_owned() } else { cell.replace(' ', "_") };
    let mut rows: Vec<Vec<String>> = Vec::new();
    let corner = grid.rows.first().map(|_| String::new());
    if !grid.columns.is_empty() {
        rows.push(corner.into_iter().chain(grid.columns.iter().cloned()).collect());
    }
    for (index, cells) in grid.cells.iter().enumerate() {
        let label = grid.rows.get(index).map(|label| format!("{label}:"));
        rows.push(label.into_iter().chain(cells.iter().map(|cell| shown(cell))).collect());
    }
    let width = rows.iter().flatten().map(|cell| cell.chars().count()).max().unwrap_or(0);
    let line = |row: &Vec<String>| row.iter().map(|cell| format!("{cell:width$} ")).collect::<String>();
    let lines: Vec<String> = rows.iter().map(|row| line(row).trim_end().to_owned()).collect();
    let key = grid.key.iter().map(|meaning| {
        let has_own_label = !meaning.label.is_empty() && meaning.label != meaning.symbol;
        let label = if has_own_label { format!(" (shown as {})", meaning.label) } else { String::new() };
        format!("`{}` {}{label}", shown(&meaning.symbol), meaning.means)
    });
    [format!("```\n{}\n```", lines.join("\n")), bullets(key)]
}

fn lock(lock: &LockView) -> Vec<String> {
    let options = |options: &[Choice]| bullets(options.iter().map(|option| option.label.clone()));
    let shape = |format: &str| if format.is_empty() { String::new() } else { format!("Format: {format}") };
    let mut blocks = vec!["### To solve".to_owned(), lock.prompt.clone(), shape(&lock.format)];
    match &lock.input {
        Input::Text | Input::Code { .. } => {}
        Input::State => blocks.push("It opens by itself, once things are as they should be.".to_owned()),
        Input::Choice { options: all } => blocks.extend(["Choose one:".to_owned(), options(all)]),
        Input::Order { options: all } => blocks.extend(["Put these in order:".to_owned(), options(all)]),
        Input::Dial { dials } => {
            let dials = dials.iter().zip(1..).map(|(dial, number)| {
                format!("{}: {}", format!("Dial {number} {}", dial.label).trim_end(), dial.positions.join(", "))
            });
            blocks.push(bullets(dials));
        }
        Input::Split { prompt, format, .. } => {
            blocks.extend([format!("Each of you enters a half. Yours: {prompt}"), shape(format)]);
        }
        Input::Accusation { questions } => {
            for question in questions {
                blocks.extend([format!("**{}**", question.label), options(&question.options)]);
            }
        }
    }
    blocks.extend(lock.attempts_left.map(|left| format!("Tries left: {left}")));
    blocks.extend(lock.warning.clone());
    blocks
}
