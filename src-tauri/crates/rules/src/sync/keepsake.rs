//! A kept prompt in plain words, for the pair's journal.

use pulldown_cmark::{Event, Parser, TagEnd};

use super::answer::Answer;
use super::clue::{Clue, Guessed};
use super::exchange::Exchange;
use super::messages::SyncKept;
use super::round_type::RoundType;
use crate::words::worded;
use crate::{Argument, ByRole, Conjunction, Keepsake, Message, Names};

pub(super) fn of(exchange: &Exchange, names: &Names) -> Keepsake {
    let choices = exchange.prompt.choices_about(exchange.subject, names);
    let answers = ByRole::from_fn(|role| match &exchange.clues {
        Some(clues) => word_clue(exchange.kind, &clues[role], &choices),
        None => word_answer(exchange.kind, &exchange.answers[role], &choices),
    });
    // The names go in last, so that none is read as Markdown.
    Keepsake { prompt: names.fill_plain(&without_markup(&exchange.prompt.text_about(exchange.subject))), answers }
}

fn word_answer(kind: RoundType, answer: &Answer, choices: &[String]) -> String {
    match answer {
        Answer::Word(word) => word.clone(),
        Answer::Number(place) if kind == RoundType::Spectrum => {
            let (left, right) = (choice(choices, 1), choice(choices, 2));
            worded(SyncKept::Place { lean: lean(*place, choices), left, right })
        }
        Answer::Number(position) => choice(choices, *position),
        Answer::Order(order) => {
            let items = (1..).zip(order).map(|(rank, &at)| SyncKept::Ranked { rank, item: choice(choices, at) });
            Argument::list(items, Conjunction::Comma).to_string()
        }
    }
}

fn word_clue(kind: RoundType, guessed: &Guessed, choices: &[String]) -> String {
    let Guessed { target, guess, .. } = *guessed;
    let label = |position| choice(choices, position);
    let message = match &guessed.clue {
        Clue::Words(clue) if kind == RoundType::Dial => SyncKept::Dial {
            clue: clue.clone(),
            left: label(1),
            right: label(2),
            meant: lean(target, choices),
            placed: lean(guess, choices),
        },
        Clue::Words(clue) => SyncKept::Described { clue: clue.clone(), thing: label(target), guess: label(guess) },
        Clue::Strokes(_) => SyncKept::Drawn { thing: label(target), guess: label(guess) },
    };
    worded(message)
}

fn lean(place: usize, ends: &[String]) -> Message {
    let strength = match place.abs_diff(50) {
        0..8 => "none",
        8..23 => "slight",
        23..43 => "firm",
        _ => "full",
    };
    SyncKept::Lean { strength, end: choice(ends, if place < 50 { 1 } else { 2 }), place }.into()
}

fn choice(choices: &[String], position: usize) -> String {
    position.checked_sub(1).and_then(|index| choices.get(index)).cloned().unwrap_or_default()
}

fn without_markup(markdown: &str) -> String {
    let mut text = String::new();
    for event in Parser::new(markdown) {
        match event {
            Event::Text(words) | Event::Code(words) | Event::Html(words) | Event::InlineHtml(words) => {
                text.push_str(&words);
            }
            Event::End(TagEnd::Emphasis | TagEnd::Strong | TagEnd::Link) => {}
            Event::End(_) | Event::SoftBreak | Event::HardBreak => text.push(' '),
            _ => {}
        }
    }
    text.split_whitespace().collect::<Vec<_>>().join(" ")
}
