//! Writes one role's view as Markdown, for proofreading and for the blind test.

use super::lock::Choice;
use super::picture::Grid;
use super::play::Outcome;
use super::props::ControlView;
use super::view::{ChapterView, ClueView, Input, LockView, View};
use crate::markdown::{bullets, page};
use crate::words::{variant_name, worded};
use crate::{Media, messages};

messages! {
    enum StoryPrint {
        Finding => "story-print-finding",
        Hint { hint: String } => "story-print-hint",
        Solved => "story-print-solved",
        SolvedChapter { heading: String } => "story-print-solved-chapter",
        Look { look: String } => "story-print-look",
        Picture { description: String } => "story-print-picture",
        Photo { description: String } => "story-print-photo",
        Recording { description: String } => "story-print-recording",
        Control { kind: String } => "story-print-control",
        Setting { control: String, values: String, value: String } => "story-print-setting",
        Keypad { control: String, length: usize, keys: String } => "story-print-keypad",
        ShownAs { meaning: String, label: String } => "story-print-shown-as",
        Lock => "story-print-lock",
        Format { format: String } => "story-print-format",
        OpensByItself => "story-print-opens-by-itself",
        Choose => "story-print-choose",
        Order => "story-print-order",
        Dial { number: usize, label: String } => "story-print-dial",
        Split { prompt: String } => "story-print-split",
        TriesLeft { left: u32 } => "story-print-tries-left",
    }
}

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
        blocks.extend(chapter(earlier, true));
        blocks.extend([format!("### {}", worded(StoryPrint::Finding)), earlier.finding.clone()]);
    }
    blocks.extend(chapter(&view.chapter, false));
    blocks.extend(lock(&view.lock));
    blocks.extend(view.hints.shown.iter().map(|hint| worded(StoryPrint::Hint { hint: hint.clone() })));
    if let Some(ending) = &view.ending {
        blocks.extend((ending.outcome == Outcome::Solved).then(|| format!("### {}", worded(StoryPrint::Solved))));
        blocks.extend([view.chapter.finding.clone(), ending.text.clone()]);
        blocks.extend(ending.attached.iter().map(attached));
        blocks.extend(ending.reveal.clone());
    }
    page(blocks)
}

fn chapter(chapter: &ChapterView, is_solved: bool) -> Vec<String> {
    let heading = format!("{}: {}", chapter.label, chapter.title);
    let heading = if is_solved { worded(StoryPrint::SolvedChapter { heading }) } else { heading };
    let mut blocks = vec![format!("## {heading}"), chapter.narrative.clone()];
    for ClueView { clue, controls, remark, .. } in &chapter.clues {
        let look = worded(StoryPrint::Look { look: variant_name(clue.look) });
        blocks.push(format!("### {} ({look})", clue.title));
        if let Some(drawing) = &clue.drawing {
            blocks.push(worded(StoryPrint::Picture { description: drawing.description.clone() }));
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
    let kind = worded(StoryPrint::Control { kind: variant_name(kind) });
    let name = format!("{label} ({kind} `{id}`)");
    match (&control.value, control.length) {
        (Some(value), _) => {
            worded(StoryPrint::Setting { control: name, values: values.join(", "), value: value.clone() })
        }
        (_, Some(length)) => worded(StoryPrint::Keypad { control: name, length, keys: values.join(" ") }),
        _ => name,
    }
}

fn attached(media: &Media) -> String {
    let description = media.description.clone();
    let is_photo = media.mime.starts_with("image/");
    worded(if is_photo { StoryPrint::Photo { description } } else { StoryPrint::Recording { description } })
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
        let entry = format!("`{}` {}", shown(&meaning.symbol), meaning.means);
        if has_own_label { worded(StoryPrint::ShownAs { meaning: entry, label: meaning.label.clone() }) } else { entry }
    });
    [format!("```\n{}\n```", lines.join("\n")), bullets(key)]
}

fn lock(lock: &LockView) -> Vec<String> {
    let options = |options: &[Choice]| bullets(options.iter().map(|option| option.label.clone()));
    let shape = |format: &str| {
        if format.is_empty() { String::new() } else { worded(StoryPrint::Format { format: format.to_owned() }) }
    };
    let mut blocks = vec![format!("### {}", worded(StoryPrint::Lock)), lock.prompt.clone(), shape(&lock.format)];
    match &lock.input {
        Input::Text | Input::Code { .. } => {}
        Input::State => blocks.push(worded(StoryPrint::OpensByItself)),
        Input::Choice { options: all } => blocks.extend([worded(StoryPrint::Choose), options(all)]),
        Input::Order { options: all } => blocks.extend([worded(StoryPrint::Order), options(all)]),
        Input::Dial { dials } => {
            let dials = dials.iter().zip(1..).map(|(dial, number)| {
                let name = worded(StoryPrint::Dial { number, label: dial.label.clone() });
                format!("{}: {}", name.trim_end(), dial.positions.join(", "))
            });
            blocks.push(bullets(dials));
        }
        Input::Split { prompt, format, .. } => {
            blocks.extend([worded(StoryPrint::Split { prompt: prompt.clone() }), shape(format)]);
        }
        Input::Accusation { questions } => {
            for question in questions {
                blocks.extend([format!("**{}**", question.label), options(&question.options)]);
            }
        }
    }
    blocks.extend(lock.attempts_left.map(|left| worded(StoryPrint::TriesLeft { left })));
    blocks.extend(lock.warning.clone());
    blocks
}
