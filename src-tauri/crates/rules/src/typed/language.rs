//! All that the judge knows of each language. A new language is a variant and a table here.

use std::collections::HashMap;
use std::sync::LazyLock;

use regex_lite::Regex;
use rust_stemmers::{Algorithm, Stemmer};

/// The language that an answer is typed in.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub enum Language {
    #[default]
    English,
    Spanish,
}

/// What a word does to an answer that it stands in or beside.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Class {
    /// Anything that is not listed.
    Content,
    /// May be added or left out.
    Article,
    /// Joins the items of a list, and may be added or left out between them.
    Joiner,
    /// May be added, but not put in place of another: "on the bed" is not "in the bed".
    Preposition,
    /// Likewise: Mr Hale is not Mrs Hale.
    Title,
    /// May be added: pronouns, and forms of "to be".
    Filler,
    /// "Maybe". It names no other candidate, and does not commit to this one.
    Doubt,
    Alternative,
    Negation,
}

/// Words are listed as [`super::fold`] leaves them.
pub(super) struct Lexicon {
    classes: HashMap<&'static str, Class>,
    /// What any question might call its answer.
    pub answer_nouns: &'static str,
    /// In "a bag of chips", the word before this one is not put forward as the answer.
    pub of: &'static str,
    /// The endings that leave a word the same thing, longest first.
    pub endings: &'static [&'static str],
    stemmer: Algorithm,
    numbers: text2num::Language,
    /// For what `numbers` leaves unread.
    number_rewrites: Rewrites,
    /// Towards "20 past 4", "20 to 4", "am" and "pm", which `time_of_day` reads.
    time_rewrites: Rewrites,
}

static ENGLISH: LazyLock<Lexicon> = LazyLock::new(|| Lexicon {
    classes: by_word(&[
        (Class::Article, "a an the"),
        (Class::Joiner, "and then →"),
        (Class::Preposition, "at for from in inside into of on to"),
        (
            Class::Filler,
            "i we you it its he hes she shes they theyre that thats this there my our your his her their some \
             is are was were be must please ok okay yes so just",
        ),
        (Class::Title, "mr mrs ms miss dr"),
        (Class::Doubt, "maybe perhaps probably possibly think guess reckon about around"),
        (Class::Alternative, "or"),
        (
            Class::Negation,
            "not no non never neither nor but except without isnt arent wasnt werent dont doesnt didnt cant wont",
        ),
    ]),
    answer_nouns: "answer password code word number",
    of: "of",
    endings: &["ing", "es", "ed", "s"],
    stemmer: Algorithm::English,
    numbers: text2num::Language::english(),
    number_rewrites: Rewrites::new(&[
        (r"^1st (.*\bthen\b)", "$1"),
        (r"(\d)(?:st|nd|rd|th)\b", "$1"),
        (r"\bdouble (\d)\b", "$1$1"),
        (r"\boh (\d)", "0$1"),
        (r"(\d) oh\b", "$1 0"),
        (r"\ba (100+)\b", "$1"),
        (r"\bno\.? ?(\d)", "$1"),
        (r"\b(?:minus|negative) (\d)", "-$1"),
        (r"\b([a-g]) sharp\b", "$1♯"),
        (r"\b([a-g]) flat\b", "${1}b"),
    ]),
    time_rewrites: Rewrites::new(&[
        (r"\bhalf past\b", "30 past"),
        (r"(?:\ba )?\bquarter (past|to)\b", "15 $1"),
        (r"\bmin(?:ute)?s? (past|to)\b", "$1"),
        (r"\bin the morning\b", "am"),
        (r"\bin the (?:afternoon|evening)\b", "pm"),
        (r"\b(?:12 )?(?:noon|midday)\b", "12pm"),
        (r"\b(?:12 )?midnight\b", "12am"),
    ]),
});

static SPANISH: LazyLock<Lexicon> = LazyLock::new(|| Lexicon {
    classes: by_word(&[
        (Class::Article, "el la los las un una unos unas"),
        (Class::Joiner, "y e luego →"),
        (Class::Preposition, "a al de del en dentro para por"),
        (Class::Filler, "es son era fue esta estan mi su"),
        (Class::Title, "sr sra senor senora don dona"),
        (Class::Doubt, "quiza quizas creo que"),
        (Class::Alternative, "o u"),
        (Class::Negation, "no ni nunca sin salvo excepto"),
    ]),
    answer_nouns: "respuesta contrasena clave codigo palabra numero",
    of: "de",
    endings: &["es", "s"],
    stemmer: Algorithm::Spanish,
    numbers: text2num::Language::spanish(),
    number_rewrites: Rewrites::new(&[(r"(\d),(\d)", "$1.$2"), (r"^menos (\d)", "-$1")]),
    time_rewrites: Rewrites::new(&[
        (r"\by media\b", "y 30"),
        (r"\b(y|menos) cuarto\b", "$1 15"),
        (r"\b(?:a )?las? (\d)", "$1"),
        (r"(\d+) y (\d+)", "$2 past $1"),
        (r"(\d+) menos (\d+)", "$2 to $1"),
        (r"\bde la (?:mañana|madrugada)\b", "am"),
        (r"\bde la tarde\b", "pm"),
    ]),
});

fn by_word(classes: &[(Class, &'static str)]) -> HashMap<&'static str, Class> {
    classes.iter().flat_map(|&(class, words)| words.split(' ').map(move |word| (word, class))).collect()
}

impl Language {
    pub(super) fn lexicon(self) -> &'static Lexicon {
        match self {
            Self::English => &ENGLISH,
            Self::Spanish => &SPANISH,
        }
    }
}

impl Lexicon {
    pub fn class_of(&self, word: &str) -> Class {
        self.classes.get(word).copied().unwrap_or(Class::Content)
    }

    pub fn stem(&self, word: &str) -> String {
        Stemmer::create(self.stemmer).stem(word).into_owned()
    }

    /// In lower case, with its numbers in digits.
    pub fn with_digits(&self, text: &str) -> String {
        // Hyphens join "five-six-two" as readily as "twenty-one", and the library reads both when they are apart.
        static HYPHENS: LazyLock<Rewrites> = LazyLock::new(|| Rewrites::new(&[("([a-z])-([a-z])", "$1 $2")]));
        let apart = HYPHENS.apply(text.to_lowercase());
        self.number_rewrites.apply(text2num::replace_numbers_in_text(&apart, &self.numbers, 0.0))
    }

    pub fn with_plain_times(&self, text: &str) -> String {
        // Before the digits too, since a word for "quarter" may also be one for "fourth".
        self.time_rewrites.apply(self.with_digits(&self.time_rewrites.apply(text.to_lowercase())))
    }
}

/// Patterns and their replacements, applied in turn.
pub(super) struct Rewrites(Vec<(Regex, &'static str)>);

impl Rewrites {
    pub fn new(rules: &[(&str, &'static str)]) -> Self {
        Self(rules.iter().map(|&(source, replacement)| (pattern(source), replacement)).collect())
    }

    pub fn apply(&self, text: String) -> String {
        self.0.iter().fold(text, |text, (pattern, replacement)| pattern.replace_all(&text, *replacement).into_owned())
    }
}

pub(super) fn pattern(source: &str) -> Regex {
    Regex::new(source).expect("the judge's tests compile every pattern")
}
