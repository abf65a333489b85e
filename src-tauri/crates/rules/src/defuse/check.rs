//! Holds a design to its promise: every device that it can deal has exactly one answer.

use std::collections::BTreeSet;
use std::fmt::Display;

use super::device::{KEYS, Kind, LETTERS_ON_A_WHEEL, WHEELS};
use super::game::{Design, Level};
use super::parts::{PAINTS, Span};
use super::ruleset::{OTHER_STRIPS, Push};
use super::survey::{self, Survey};
use super::wording::wire_named;
use crate::load::advice::choices;
use crate::load::{Path, Report};
use crate::words::joined;
use crate::{Clock, path};

const MAX_MORSE_WORDS: usize = 40;
const MAX_CAPTION: usize = 40;
const MAX_SUGGESTIONS: usize = 40;

/// Where a file keeps its rules, so that a problem is reported at something that its author wrote.
#[derive(Clone, Copy)]
pub struct Places {
    pub is_inline: bool,
    pub has_own_columns: bool,
}

pub fn check(design: &Design, levels: &[Level], kinds: &BTreeSet<Kind>, places: Places, report: &mut Report) {
    let mut checker = Checker { design, places, report };
    checker.parts();
    for &kind in kinds {
        match kind {
            _ if checker.lacks_rules(kind) => checker.report_no_rules(kind, levels),
            Kind::Wires => checker.wires(),
            Kind::Button => checker.button(levels),
            Kind::Keypad => checker.keypad(),
            Kind::Passwords => checker.passwords(),
            Kind::Morse => checker.morse(),
            Kind::SayItBack => checker.rules(kind, design.ruleset.say_it_back.len(), &[survey::say_it_back(design)]),
        }
    }
}

struct Checker<'a> {
    design: &'a Design,
    places: Places,
    report: &'a mut Report,
}

impl Checker<'_> {
    fn parts(&mut self) {
        let Design { casing, modules, .. } = self.design;
        self.span(&path!("device", "batteries"), casing.batteries);
        self.span(&path!("device", "indicators", "count"), casing.indicators.count);
        self.span(&path!("modules", "wires", "count"), modules.wires.count);
        self.span(&path!("modules", "sayItBack", "length"), modules.say_it_back.length);
        self.repeats(&path!("device", "indicators", "labels"), &casing.indicators.labels);
        if casing.indicators.count.max > casing.indicators.labels.len() {
            let at = path!("device", "indicators", "count");
            self.report.error(&at, "There can be more lights than labels.", "Add labels, or lower `max`.");
        }
        for (at, colors) in [
            (path!("modules", "wires", "colors"), &modules.wires.colors),
            (path!("modules", "button", "colors"), &modules.button.colors),
            (path!("modules", "button", "stripColors"), &modules.button.strip_colors),
        ] {
            for (index, color) in
                colors.iter().enumerate().filter(|(_, color)| !PAINTS.split(' ').any(|paint| paint == color.0))
            {
                let message = format!("There is no paint for `{color}`, so it is drawn grey beside its name.");
                self.report.warning(&at.join(index), message, choices(Some(&color.0), PAINTS.split(' ')));
            }
        }
    }

    fn lacks_rules(&self, kind: Kind) -> bool {
        let ruleset = &self.design.ruleset;
        match kind {
            Kind::Wires => ruleset.wires.is_empty(),
            Kind::Button => ruleset.button.is_empty(),
            Kind::Keypad => ruleset.keypad.is_empty(),
            Kind::Passwords => ruleset.passwords.is_empty(),
            Kind::Morse => ruleset.morse.is_empty(),
            Kind::SayItBack => ruleset.say_it_back.is_empty(),
        }
    }

    fn report_no_rules(&mut self, kind: Kind, levels: &[Level]) {
        let key = kind.key();
        let first_use = levels.iter().enumerate().find_map(|(at, level)| {
            Some(path!("levels", at, "modules", level.modules.iter().position(|used| *used == kind)?))
        });
        if let Some(at) = first_use.filter(|_| !self.report.is_stand_in(&path!("ruleset", key))) {
            let fix =
                format!("Write `{key}:` under `ruleset:`, or use `ruleset: overtime`, which covers every module.");
            self.report.error(&at, format!("The ruleset has nothing for `{key}`, so this module has no answer."), fix);
        }
    }

    /// A module's rules, or its parts if the rules are borrowed.
    fn rules_path(&self, kind: Kind) -> Path {
        path!(if self.places.is_inline { "ruleset" } else { "modules" }, kind.key())
    }

    fn rules(&mut self, kind: Kind, rule_count: usize, surveys: &[Survey]) {
        let (at, key) = (self.rules_path(kind), kind.key());
        if let Some(device) = surveys.iter().find_map(|survey| survey.unanswered.as_ref()) {
            let message = format!("No `{key}` rule fits this device, so it has no answer: {device}.");
            self.report.error(&at, message, "End the list with a rule that has no `if`.");
        }
        for rule in (0..rule_count).filter(|rule| surveys.iter().all(|survey| !survey.by_rule.contains_key(rule))) {
            let message = format!("Rule {} for `{key}` can never apply.", rule + 1);
            let fix = "Earlier rules take every device that it fits, or no such device is dealt. Move it up, remove it, \
                       or change what `device` and `modules` deal.";
            self.report.warning(&at.join(rule), message, fix);
        }
    }

    fn wires(&mut self) {
        let (at, rules) = (self.rules_path(Kind::Wires), &self.design.ruleset.wires);
        let counts = self.design.modules.wires.count.values();
        let Some(surveys) = counts.map(|count| survey::wires(self.design, count)).collect::<Option<Vec<_>>>() else {
            let message = "These rules tell too many devices apart for all of them to be checked.";
            return self.report.error(&at, message, "Deal fewer wires, or name fewer colours for each `count`.");
        };
        self.rules(Kind::Wires, rules.len(), &surveys);
        for (index, rule) in rules.iter().enumerate() {
            if let Some(device) = surveys.iter().find_map(|survey| survey.missing_wire.get(&index)) {
                let wire = wire_named(&rule.cut);
                let message = format!("Rule {} cuts the {wire} wire, which may not exist: {device}.", index + 1);
                self.report.error(&at.join(index), message, "Make its `if` ensure that wire, or cut another.");
            }
        }
    }

    fn button(&mut self, levels: &[Level]) {
        let Design { ruleset, modules, .. } = self.design;
        let survey = survey::button(self.design);
        let is_ever_held = survey.by_rule.keys().any(|&rule| ruleset.button[rule].then == Push::Hold);
        self.rules(Kind::Button, ruleset.button.len(), &[survey]);
        if !is_ever_held {
            return;
        }
        let (at, strips) = (path!("ruleset", "release"), &modules.button.strip_colors);
        if let Some(strip) = strips.iter().find(|strip| ruleset.release_digit(strip).is_none()) {
            let message = format!("A held button with a {strip} strip has no answer.");
            self.report.error(&at, message, format!("Give `release` a digit for `{strip}` or for `{OTHER_STRIPS}`."));
        }
        let never_dealt = ruleset.release.keys().filter(|strip| strip.0 != OTHER_STRIPS && !strips.contains(strip));
        for strip in never_dealt.filter(|_| self.places.is_inline) {
            let fix = choices(Some(&strip.0), strips.iter().map(|strip| &*strip.0));
            self.report.warning(&at.join(strip), format!("The digit for `{strip}` can never apply."), fix);
        }
        let highest = strips.iter().filter_map(|strip| ruleset.release_digit(strip)).max().unwrap_or(0);
        for (index, level) in levels.iter().enumerate().filter(|(_, level)| level.modules.contains(&Kind::Button)) {
            if let Some(time) = level.time_ms().filter(|&time| time <= u64::from(highest) * 1000) {
                let message = format!("From {}, the timer has no {highest} left to let go on.", Clock::text(time));
                self.report.error(&path!("levels", index, "timeSeconds"), message, "Allow at least 10 seconds.");
            }
        }
    }

    fn keypad(&mut self) {
        let (columns, symbols) = (&self.design.ruleset.keypad, &self.design.modules.keypad.symbols);
        let symbols_at = path!("modules", "keypad", "symbols");
        let at = if self.places.has_own_columns {
            path!("modules", "keypad", "columns")
        } else {
            self.rules_path(Kind::Keypad)
        };
        let mut captions = BTreeSet::new();
        for (id, caption) in symbols {
            if !(1..=MAX_CAPTION).contains(&caption.trim().chars().count()) || !captions.insert(caption) {
                let message = format!("`{id}` needs a caption of its own, of up to {MAX_CAPTION} characters.");
                self.report.error(&symbols_at.join(id), message, "Write a picture and a name, such as \"♥ Heart\".");
            }
        }
        let sets: Vec<BTreeSet<_>> = columns.iter().map(|column| column.iter().collect()).collect();
        for (index, column) in columns.iter().enumerate() {
            let (at, number) = (at.join(index), index + 1);
            self.repeats(&at, column);
            if column.len() < KEYS {
                self.report.error(
                    &at,
                    format!("Column {number} cannot fill a keypad."),
                    "Give it four symbols or more.",
                );
            }
            let unknown = column.iter().enumerate().filter(|(_, symbol)| !symbols.contains_key(*symbol));
            for (row, symbol) in unknown.take(MAX_SUGGESTIONS) {
                if !self.report.is_stand_in(&symbols_at) {
                    let fix = choices(Some(&symbol.0), symbols.keys().take(MAX_SUGGESTIONS).map(|known| &*known.0));
                    self.report.error(&at.join(row), format!("`{symbol}` is not one of the keypad's `symbols`."), fix);
                }
            }
            for (earlier, other) in sets.iter().enumerate().take(index) {
                let shared: Vec<_> = other.intersection(&sets[index]).take(KEYS).collect();
                if shared.len() == KEYS {
                    let (earlier, shared) = (earlier + 1, joined(shared, ", "));
                    let message =
                        format!("Columns {earlier} and {number} both have {shared}, so that keypad is ambiguous.");
                    self.report.error(&at, message, "Let no two columns share more than three symbols.");
                }
            }
        }
    }

    /// With five letters to spare at each position, a wheel can always be filled without spelling a second word.
    fn passwords(&mut self) {
        let (at, words) = (self.rules_path(Kind::Passwords), &self.design.ruleset.passwords);
        self.repeats(&at, words);
        let most = ('A'..='Z').count() - (LETTERS_ON_A_WHEEL - 1);
        for wheel in 0..WHEELS {
            if words.iter().filter_map(|word| word.0.chars().nth(wheel)).collect::<BTreeSet<_>>().len() > most {
                let message = format!("The words leave too few spare letters to fill wheel {}.", wheel + 1);
                self.report.error(&at, message, format!("Use at most {most} different letters in that position."));
            }
        }
    }

    fn morse(&mut self) {
        let (at, table) = (self.rules_path(Kind::Morse), &self.design.ruleset.morse);
        if table.len() > MAX_MORSE_WORDS {
            return self.report.error(
                &at,
                "The dial has too many settings.",
                format!("Keep to {MAX_MORSE_WORDS} words."),
            );
        }
        for (index, (word, setting)) in table.iter().enumerate() {
            if !(2..=8).contains(&word.0.len()) || !word.0.chars().all(|letter| letter.is_ascii_uppercase()) {
                self.report.error(
                    &at.join(word),
                    format!("The lamp cannot blink `{word}`."),
                    "Use two to eight letters from A to Z.",
                );
            }
            if let Some((other, _)) = table.iter().take(index).find(|(_, other)| other.number() == setting.number()) {
                let message = format!("{other} and {word} are both at {setting} on the dial.");
                self.report.error(&at.join(word), message, "Give each word a setting of its own.");
            }
        }
    }

    fn span<const LEAST: usize, const MOST: usize>(&mut self, at: &Path, Span { min, max }: Span<LEAST, MOST>) {
        if min > max && !["min", "max"].iter().any(|end| self.report.is_stand_in(&at.join(end))) {
            self.report.error(at, format!("`min` ({min}) is more than `max` ({max})."), "Swap them.");
        }
    }

    fn repeats<T: Ord + Display>(&mut self, at: &Path, items: &[T]) {
        let mut seen = BTreeSet::new();
        for (index, item) in items.iter().enumerate().filter(|(_, item)| !seen.insert(*item)) {
            self.report.error(&at.join(index), format!("`{item}` is in this list twice."), "Remove one.");
        }
    }
}
