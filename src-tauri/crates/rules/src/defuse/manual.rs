//! Writes the Expert's manual from a ruleset: Markdown, with a `##` heading for each module.

use std::collections::BTreeSet;

use super::device::{Kind, Pad};
use super::game::Design;
use super::morse;
use super::ruleset::{OTHER_STRIPS, PadRule, Ruleset};
use super::wording::{button_sentence, capitalised, casing_heading, literal, wire_lists};
use crate::markdown;
use crate::words::{counted, joined};

const FIRST_THAT_FITS: &str = "Go down the list and obey only the **first** rule that fits.";

pub fn render(design: &Design, kinds: &BTreeSet<Kind>) -> String {
    let mut blocks = Vec::new();
    for &kind in kinds {
        let page = match kind {
            Kind::Wires => wires(&design.ruleset),
            Kind::Button => button(&design.ruleset),
            Kind::Keypad => keypad(design),
            Kind::Passwords => passwords(&design.ruleset),
            Kind::Morse => morse_light(&design.ruleset),
            Kind::SayItBack => say_it_back(&design.ruleset),
        };
        let notes = notes(&page, &design.casing.serial.characters());
        blocks.push(format!("## {}", kind.title()));
        blocks.extend(page.into_iter().chain(notes));
    }
    markdown::page(blocks)
}

fn wires(ruleset: &Ruleset) -> Vec<String> {
    let lists = wire_lists(ruleset);
    let choose = if lists.len() > 1 { " Ask how many there are, and find that list." } else { "" };
    let mut page = vec![format!("Cut just one. Wires are numbered from the **top**.{choose} {FIRST_THAT_FITS}")];
    for list in lists {
        page.extend(list.heading().map(|heading| format!("### {heading}")));
        page.push(numbered(list.rules.iter().map(|(_, rule)| list.sentence(rule))));
    }
    page
}

fn button(ruleset: &Ruleset) -> Vec<String> {
    let mut page = vec![
        format!("Ask for the button's colour and what it says. {FIRST_THAT_FITS}"),
        numbered(ruleset.button.iter().map(button_sentence)),
    ];
    if !ruleset.release.is_empty() {
        let mut strips: Vec<_> = ruleset.release.iter().collect();
        strips.sort_by_key(|(strip, _)| strip.0 == OTHER_STRIPS);
        let name = |strip: &str| if strip == OTHER_STRIPS { "Any other".to_owned() } else { capitalised(strip) };
        page.extend([
            "### Holding the button".to_owned(),
            "A strip lights up while it is held. Keep holding, and look up the digit for the strip's colour. Let go when \
             that digit is **anywhere** on the timer."
                .to_owned(),
            table(["Strip colour", "Let go on"], strips.iter().map(|(strip, digit)| vec![name(&strip.0), digit.0.to_string()])),
        ]);
    }
    page
}

fn keypad(Design { ruleset, modules, .. }: &Design) -> Vec<String> {
    let columns = &ruleset.keypad;
    let cell = |symbol| literal(modules.keypad.caption(symbol));
    let row = |at: usize| columns.iter().map(|column| column.get(at).map(cell).unwrap_or_default()).collect();
    vec![
        "Ask for the four symbols. Only **one** column has them all. Press them in that column's order, from the \
         **top down**."
            .to_owned(),
        table(
            (1..=columns.len()).map(|number| format!("Column {number}")),
            (0..columns.iter().map(Vec::len).max().unwrap_or(0)).map(row),
        ),
    ]
}

fn passwords(ruleset: &Ruleset) -> Vec<String> {
    let mut words: Vec<&str> = ruleset.passwords.iter().map(|word| &*word.0).collect();
    words.sort_unstable();
    let rows = words.chunk_by(|a, b| a.chars().next() == b.chars().next());
    vec![
        "Five wheels each give one letter of a word, in order. Only **one** of these words can be spelt. Ask for all \
         six letters of a wheel, and rule words out until one is left. That is the one to enter."
            .to_owned(),
        table(["Starts", "Words"], rows.map(|row| vec![row.concat().chars().take(1).collect(), row.join(", ")])),
    ]
}

fn morse_light(ruleset: &Ruleset) -> Vec<String> {
    let mut words: Vec<_> = ruleset.morse.iter().collect();
    words.sort();
    // The Expert looks letters up by their flashes, so they go in that order, dots first.
    let mut alphabet: Vec<_> = morse::alphabet().collect();
    alphabet.sort_by_key(|(_, code)| code.chars().map(|mark| mark == '-').collect::<Vec<_>>());
    vec![
        "The lamp spells a word over and over. A short flash is a dot and a long one is a dash. It pauses between \
         letters, and for longer before it starts again. Work out the word, and say which setting to send."
            .to_owned(),
        table(
            ["Letter", "Flashes"],
            alphabet.into_iter().map(|(letter, code)| vec![letter.into(), morse::typeset(code)]),
        ),
        "### Dial settings".to_owned(),
        table(["Word", "Setting"], words.iter().map(|(word, setting)| vec![word.to_string(), setting.to_string()])),
    ]
}

fn say_it_back(ruleset: &Ruleset) -> Vec<String> {
    let has_choice = ruleset.say_it_back.len() > 1;
    let mut page = vec![format!(
        "The pads flash a sequence. For **each** flash in turn, find its row and the column for the **strikes so far**: \
         that is the pad to press. Each round adds a flash, and is answered from the beginning.{}",
        if has_choice { " Use only the **first** table that fits." } else { "" }
    )];
    for rule in &ruleset.say_it_back {
        page.extend(has_choice.then(|| format!("### {}", casing_heading(&rule.when))));
        page.push(pad_table(rule));
    }
    page
}

fn pad_table(PadRule { answers, .. }: &PadRule) -> String {
    let heading = |strikes: usize| match (strikes, strikes + 1 == answers.len()) {
        (0, true) => "Press".to_owned(),
        (_, true) => format!("{strikes}+ strikes"),
        _ => counted(strikes, "strike", "strikes"),
    };
    let row = |flash: Pad| {
        let pads = std::iter::once(flash).chain(answers.iter().map(|answers| answers.to(flash)));
        pads.map(|pad| capitalised(pad.name())).collect()
    };
    table(std::iter::once("Flash".to_owned()).chain((0..answers.len()).map(heading)), Pad::ALL.map(row))
}

/// A footnote on each term of the page that two people could take differently.
fn notes(page: &[String], serial_characters: &[char]) -> Option<String> {
    let vowels = if serial_characters.iter().any(|letter| "IO".contains(*letter)) {
        "The vowels are A, E, I, O and U."
    } else {
        "Look for A, E or U. Serial numbers have no I or O, only the digits 1 and 0."
    };
    let terms = [
        ("** digit", "Zero is even."),
        (" vowel**", vowels),
        ("indicator marked", "An indicator that is not on the device is neither lit nor unlit."),
    ];
    let used = terms.iter().filter(|(term, _)| page.iter().any(|block| block.contains(term)));
    Some(joined(used.map(|(_, note)| note), " ")).filter(|notes| !notes.is_empty()).map(|notes| format!("> {notes}"))
}

fn numbered(sentences: impl Iterator<Item = String>) -> String {
    joined(sentences.zip(1..).map(|(sentence, number)| format!("{number}. {sentence}")), "\n")
}

fn table(headings: impl IntoIterator<Item = impl Into<String>>, rows: impl IntoIterator<Item = Vec<String>>) -> String {
    let headings: Vec<String> = headings.into_iter().map(Into::into).collect();
    let rule = vec!["---".to_owned(); headings.len()];
    joined([headings, rule].into_iter().chain(rows).map(|cells| format!("| {} |", cells.join(" | "))), "\n")
}
