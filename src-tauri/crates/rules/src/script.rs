//! What Unicode knows of how text is shown: which way it runs, and whether it shows at all.

use icu_properties::props::{BidiClass, DefaultIgnorableCodePoint, GeneralCategory, GeneralCategoryGroup};
use icu_properties::{CodePointMapData, CodePointSetData};

const FIRST_STRONG_ISOLATE: char = '\u{2068}';
const POP_DIRECTIONAL_ISOLATE: char = '\u{2069}';
const BLANK_BRAILLE_PATTERN: char = '\u{2800}';

/// Whether nothing of this text would show: it has only spaces, fillers, and marks with no letter to sit on.
pub fn is_blank(text: &str) -> bool {
    text.chars().all(|letter| {
        let category = CodePointMapData::<GeneralCategory>::new().get(letter);
        letter.is_whitespace()
            || letter.is_control()
            || letter == BLANK_BRAILLE_PATTERN
            || GeneralCategoryGroup::Mark.contains(category)
            || CodePointSetData::new::<DefaultIgnorableCodePoint>().contains(letter)
    })
}

pub(crate) fn has_right_to_left(text: &str) -> bool {
    let class = |letter| CodePointMapData::<BidiClass>::new().get(letter);
    !text.is_ascii()
        && text.chars().any(|letter| matches!(class(letter), BidiClass::RightToLeft | BidiClass::ArabicLetter))
}

/// Fenced off, so that it runs its own way and leaves the sentence around it in order.
pub(crate) fn isolated(text: &str) -> String {
    format!("{FIRST_STRONG_ISOLATE}{text}{POP_DIRECTIONAL_ISOLATE}")
}
