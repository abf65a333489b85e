//! A view as Markdown, complete enough to play from.

use super::answer::LONGEST_WORD;
use super::clue::{Clue, Guessed, LONGEST_DESCRIPTION};
use super::round_type::RoundType;
use super::sketch;
use super::view::{Asking, Clues, View};
use crate::{Role, markdown};

pub(super) fn print(view: &View) -> String {
    let total = view.scores.iter().fold(0.0, |total, score| total + score);
    let standing = format!("Score so far: {total:.1}. The key takes a mean of {} over {}.\n", view.bar, view.ask);
    let Some(asking @ Asking { number, question, .. }) = &view.prompt else { return standing };
    let how = match question.round_type {
        RoundType::Match => "Pick one in secret.",
        RoundType::Predict => "If it is about you, pick the truth. If not, guess what your partner picks.",
        RoundType::Spectrum => "Place it from 0 (the first end) to 100 (the second), but not from 41 to 59.",
        RoundType::Telepathy => "Type the word that you think your partner will type.",
        RoundType::Ranking => "Put these in order.",
        RoundType::Dial => "The dial runs from 0 (the first end) to 100 (the second).",
        RoundType::Sketch => "Each of you has one of these to draw. It may be the same one.",
    };
    let choices = [&question.options, &question.ends, &question.items].into_iter().flatten().flatten();
    let list: String = (1..).zip(choices).map(|(position, choice)| format!("\n{position}. {choice}")).collect();
    let step = asking.clues.as_ref().map(|clues| clue_step(asking, clues) + "\n").unwrap_or_default();
    format!("## Prompt {number} of {}\n\n{}\n\n{how}\n{list}\n\n{step}{standing}", view.ask, question.text)
}

fn clue_step(asking: &Asking, clues: &Clues) -> String {
    let is_dial = asking.question.round_type == RoundType::Dial;
    if let Some(guessed) = asking.reveal.as_ref().and_then(|reveal| reveal.clues.as_ref()) {
        return markdown::page(Role::BOTH.map(|role| {
            let Guessed { target, clue, guess, score } = &guessed[role];
            format!(
                "{role}'s clue was for {target}, and was taken for {guess}, which scores {score}.\n\n{}",
                show(clue)
            )
        }));
    }
    if let Some(clue) = &clues.partners {
        let task = match (&asking.mine, is_dial) {
            (Some(_), _) => "Your answer is in.",
            (None, true) => "Send an `answer` from 0 to 100, for where it belongs.",
            (None, false) => "Send an `answer` with the number of what it shows.",
        };
        return markdown::page(["Your partner's clue:", &show(clue), task]);
    }
    let Clues { target, max_strokes, max_points, .. } = clues;
    let task = if is_dial {
        format!(
            "Your mark is at {target}. Send a `clue` of up to {LONGEST_WORD} letters: something that belongs there."
        )
    } else {
        format!(
            "Yours is number {target}. Send a `clue` of up to {max_strokes} strokes and {max_points} points, such as \
             `[[10,90,50,10,90,90]]`, with x and y from 0 to 99. Or describe its shapes in up to \
             {LONGEST_DESCRIPTION} letters."
        )
    };
    let sealed = if clues.mine.is_some() { "Your clue is in." } else { "" };
    let skips = Role::BOTH.into_iter().filter(|&role| clues.skip[role]).map(|role| format!("{role} asks to `skip`."));
    markdown::page([task, sealed.to_owned()].into_iter().chain(skips))
}

fn show(clue: &Clue) -> String {
    match clue {
        Clue::Words(words) => format!("> {}", markdown::escape(words)),
        Clue::Strokes(strokes) => sketch::to_markdown(strokes),
    }
}
