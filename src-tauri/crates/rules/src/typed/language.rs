//! All that the judge knows of each language. A new language is a variant and a table here.

use std::collections::HashMap;
use std::sync::LazyLock;

use regex_lite::Regex;
use rust_stemmers::{Algorithm, Stemmer};

use crate::Locale;
use crate::words::is_listed;

/// The language that an answer is typed in.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub enum Language {
    /// That of every game file.
    #[default]
    English,
    /// It has fewer rules than English for contractions and irregular plurals.
    Spanish,
}

impl Language {
    /// One with no table here is judged by the English rules, which still allow for case, accents and slips.
    pub fn of(locale: Locale) -> Self {
        if locale.tag() == "es" { Self::Spanish } else { Self::English }
    }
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
    /// Likewise: Mr Hale is not Mrs Hale, nor his brother hers.
    Determiner,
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
    question_words: &'static str,
    /// Single letters that stand for a unit after a number.
    pub units: &'static str,
    /// The numbers that are long enough to be misspelt.
    pub long_numbers: &'static str,
    /// "First", "second" and so on, as they number the items of a list.
    order_words: Regex,
    /// A format that asks for three digits or more, once its number is in digits.
    row_of_digits: Regex,
    /// In "the dairy by the mill", what follows one of these is not put forward as the answer.
    pub describers: &'static str,
    /// In "a bag of chips", nor is the word before this one.
    pub of: &'static str,
    /// The endings that leave a word the same thing, longest first.
    pub endings: &'static [&'static str],
    stemmer: Algorithm,
    numbers: text2num::Language,
    /// For what `numbers` leaves unread, for contractions and abbreviations, and for plurals that have no stem.
    rewrites: Rewrites,
    /// Towards "20 past 4", "20 to 4", "am" and "pm", which `time_of_day` reads.
    time_rewrites: Rewrites,
}

static ENGLISH: LazyLock<Lexicon> = LazyLock::new(|| Lexicon {
    classes: by_word(&[
        (Class::Article, "a an the"),
        (Class::Joiner, "and then next finally lastly →"),
        (Class::Preposition, "at for from in inside into of on to"),
        (
            Class::Filler,
            "i we you it its he hes she shes they theyre that thats this there some \
             is are was were be must please ok okay so just obviously surely definitely oh ah aha",
        ),
        (Class::Determiner, "mr mrs ms miss doctor professor my our your his her their"),
        (Class::Doubt, "yes maybe perhaps probably possibly think guess reckon about around"),
        (Class::Alternative, "or"),
        (
            Class::Negation,
            "not no non never neither nor but except without isnt arent wasnt werent dont doesnt didnt cant wont",
        ),
    ]),
    answer_nouns: "answer password code word number",
    question_words: "which what whose much many",
    units: "g l m p s",
    long_numbers: "three seven eight eleven twelve thirteen fourteen fifteen sixteen seventeen eighteen nineteen twenty \
                   thirty forty fifty sixty seventy eighty ninety hundred thousand twelfth nineteenth twentieth",
    order_words: pattern(r"(?i)\b(?:first|second|third|fourth|fifth|last)(?:ly)?\b"),
    row_of_digits: pattern(r"\b(?:[3-9]|\d\d)[ -](?:digit|figure|number)"),
    describers: "at beside by from in near on to with",
    of: "of",
    endings: &["ing", "es", "ed", "s"],
    stemmer: Algorithm::English,
    numbers: text2num::Language::english(),
    rewrites: Rewrites::new(&[
        (r"(\d)(?:st|nd|rd|th)\b", "$1"),
        (r"\bdouble (\d)\b", "$1$1"),
        (r"\bdouble oh?\b", "00"),
        (r"\boh (\d)", "0$1"),
        (r"(\d) and a half\b", "$1.5"),
        (r"^(?:a )?half$", "0.5"),
        // 1.500 keeps its noughts, since it may be 1,500.
        (r"(^|[^\d.])(\d+)\.00?($|[^\d.])", "$1$2$3"),
        (r"(^|[^\d.])(\d+\.[1-9]|0\.\d*[1-9]0*?)0($|[^\d.])", "$1$2$3"),
        (r"(\d) oh\b", "$1 0"),
        (r"\ba (100+)\b", "$1"),
        (r"\bno\.? ?(\d)", "$1"),
        (r"\b(?:minus|negative) (\d)", "-$1"),
        (r"\b([abo]|ab) (?:negative|minus)$", "$1➖"),
        (r"\b([abo]|ab) (?:positive|plus)$", "$1➕"),
        (r"\b([a-g]) ?sharp\b", "$1♯"),
        (r"\b([a-g]) flat\b", "${1}b"),
        (r"^no, |,? no doubt\b", ""),
        (r"\b(?:can['’]?t|cannot)\b", "can not"),
        (r"\bwon['’]t\b", "will not"),
        (r"\b(is|are|was|were|do|does|did)n['’]?t\b", "$1 not"),
        (r"\bdr\b", "doctor"),
        (r"\bprof\b", "professor"),
        (r"\b(?:saint|street)\b", "st"),
        (r"\b(kni|wi|li)ves\b", "${1}fe"),
        (r"\b(wol|cal|hal|el|shel|lea|loa|thie|scar|hoo)ves\b", "${1}f"),
        (r"\b(bus|gas|lens|quiz)z?es\b", "$1"),
        (r"\bmice\b", "mouse"),
        (r"\b(g|f|t)ee(se|t|th)\b", "${1}oo$2"),
        (r"\b(wo)?men\b", "${1}man"),
        (r"\bchildren\b", "child"),
    ]),
    time_rewrites: Rewrites::new(&[
        (r"\bhalf past\b", "30 past"),
        (r"(?:\ba )?\bquarter (past|to)\b", "15 $1"),
        (r"\bmin(?:ute)?s? (past|to)\b", "$1"),
        (r"\bin the morning\b", "am"),
        (r"\bin the (?:afternoon|evening)\b", "pm"),
        (r"((?:^|[^\d:.])(?:[6-9]|1[01])(?:[:. ]\d\d)?) (?:at night|tonight)\b", "$1 pm"),
        (r"\b(?:12 )?(?:noon|midday)\b", "12pm"),
        (r"\b(?:12 )?midnight\b", "12am"),
    ]),
});

static SPANISH: LazyLock<Lexicon> = LazyLock::new(|| Lexicon {
    classes: by_word(&[
        (Class::Article, "el la los las un una unos unas"),
        (Class::Joiner, "y e luego →"),
        (Class::Preposition, "a al de del en dentro para por"),
        (Class::Filler, "es son era fue esta estan"),
        (Class::Determiner, "sr sra senor senora don dona mi su"),
        (Class::Doubt, "quiza quizas creo que"),
        (Class::Alternative, "o u"),
        (Class::Negation, "no ni nunca sin salvo excepto"),
    ]),
    answer_nouns: "respuesta contrasena clave codigo palabra numero",
    question_words: "que cual cuales cuanto cuanta cuantos cuantas",
    units: "g l m s",
    long_numbers: "cuatro cinco siete nueve catorce quince dieciseis diecisiete dieciocho diecinueve veinte treinta",
    order_words: pattern(r"(?i)\b(?:primero|segundo|tercero|cuarto|quinto)\b"),
    row_of_digits: pattern(r"\b(?:[3-9]|\d\d) (?:d[ií]gito|cifra)"),
    describers: "con en junto cerca",
    of: "de",
    endings: &["es", "s"],
    stemmer: Algorithm::Spanish,
    numbers: text2num::Language::spanish(),
    rewrites: Rewrites::new(&[(r"(\d),(\d)", "$1.$2"), (r"^menos (\d)", "-$1")]),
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

    pub fn opens_a_question(&self, word: &str) -> bool {
        is_listed(word, self.question_words)
    }

    pub fn asks_for_a_row_of_digits(&self, format: &str) -> bool {
        self.row_of_digits.is_match(&self.as_said(format))
    }

    /// "First 5, then 6" without its "first". One such word with no list after it is part of the answer.
    pub fn without_order_words(&self, text: &str) -> Option<String> {
        let count = self.order_words.find_iter(text).count();
        let is_a_list = count > 1 || text.split_whitespace().any(|word| self.class_of(word) == Class::Joiner);
        (count > 0 && is_a_list).then(|| self.order_words.replace_all(text, " ").into_owned())
    }

    pub fn stem(&self, word: &str) -> String {
        Stemmer::create(self.stemmer).stem(word).into_owned()
    }

    /// In lower case, with its numbers in digits, and one spelling for what can be said in several ways.
    pub fn as_said(&self, text: &str) -> String {
        // Hyphens join "five-six-two" as readily as "twenty-one", and the library reads both when they are apart.
        static HYPHENS: LazyLock<Rewrites> = LazyLock::new(|| Rewrites::new(&[("([a-z])-([a-z])", "$1 $2")]));
        let apart = HYPHENS.apply(text.to_lowercase());
        self.rewrites.apply(text2num::replace_numbers_in_text(&apart, &self.numbers, 0.0))
    }

    pub fn with_plain_times(&self, text: &str) -> String {
        // Before the digits too, since a word for "quarter" may also be one for "fourth".
        self.time_rewrites.apply(self.as_said(&self.time_rewrites.apply(text.to_lowercase())))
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
