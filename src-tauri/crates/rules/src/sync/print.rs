//! A view as Markdown, complete enough to play from.

use super::answer::LONGEST_WORD;
use super::clue::{Clue, Guessed, LONGEST_DESCRIPTION};
use super::messages::SyncPrint;
use super::round_type::RoundType;
use super::sketch;
use super::view::{Asking, Clues, View};
use crate::words::worded;
use crate::{Role, markdown};

pub(super) fn print(view: &View) -> String {
    let total = view.scores.iter().fold(0.0, |total, score| total + score);
    let standing = SyncPrint::Standing { total: format!("{total:.1}"), bar: view.bar.to_string(), ask: view.ask };
    let standing = worded(standing) + "\n";
    let Some(asking @ Asking { number, question, .. }) = &view.prompt else { return standing };
    let how = worded(match question.round_type {
        RoundType::Match => SyncPrint::Match,
        RoundType::Predict => SyncPrint::Predict,
        RoundType::Spectrum => SyncPrint::Spectrum,
        RoundType::Telepathy => SyncPrint::Telepathy,
        RoundType::Ranking => SyncPrint::Ranking,
        RoundType::Dial => SyncPrint::Dial,
        RoundType::Sketch => SyncPrint::Sketch,
    });
    let choices = [&question.options, &question.ends, &question.items].into_iter().flatten().flatten();
    let list: String = (1..).zip(choices).map(|(position, choice)| format!("\n{position}. {choice}")).collect();
    let step = asking.clues.as_ref().map(|clues| clue_step(asking, clues) + "\n").unwrap_or_default();
    let heading = worded(SyncPrint::Heading { number: *number, ask: view.ask });
    format!("## {heading}\n\n{}\n\n{how}\n{list}\n\n{step}{standing}", question.text)
}

fn clue_step(asking: &Asking, clues: &Clues) -> String {
    let is_dial = asking.question.round_type == RoundType::Dial;
    if let Some(guessed) = asking.reveal.as_ref().and_then(|reveal| reveal.clues.as_ref()) {
        return markdown::page(Role::BOTH.map(|role| {
            let Guessed { target, clue, guess, score } = &guessed[role];
            let (role, score) = (role.to_string(), score.to_string());
            let result = worded(SyncPrint::Guessed { role, target: *target, guess: *guess, score });
            format!("{result}\n\n{}", show(clue))
        }));
    }
    if let Some(clue) = &clues.partners {
        let task = match (&asking.mine, is_dial) {
            (Some(_), _) => SyncPrint::AnswerIsIn,
            (None, true) => SyncPrint::AnswerTheDial,
            (None, false) => SyncPrint::AnswerTheSketch,
        };
        return markdown::page([worded(SyncPrint::PartnersClue), show(clue), worded(task)]);
    }
    let Clues { target, max_strokes, max_points, .. } = *clues;
    let task = if is_dial {
        SyncPrint::YourMark { target, letters: LONGEST_WORD }
    } else {
        SyncPrint::YourSketch { target, strokes: max_strokes, points: max_points, letters: LONGEST_DESCRIPTION }
    };
    let sealed = clues.mine.is_some().then_some(SyncPrint::ClueIsIn);
    let skipping = Role::BOTH.into_iter().filter(|&role| clues.skip[role]);
    let skips = skipping.map(|role| SyncPrint::AsksToSkip { role: role.to_string() });
    markdown::page([task].into_iter().chain(sealed).chain(skips).map(worded))
}

fn show(clue: &Clue) -> String {
    match clue {
        Clue::Words(words) => format!("> {}", markdown::escape(words)),
        Clue::Strokes(strokes) => sketch::to_markdown(strokes),
    }
}
