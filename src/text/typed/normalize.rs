//! Text as keyboards and editors really produce it.

use icu_properties::{
    CodePointSetData,
    props::{DefaultIgnorableCodePoint, GraphemeExtend},
};

/// Converts text to lower case, Latin digits, Persian letter forms and single spaces, and removes
/// invisible characters.
pub fn normalize(typed: &str) -> String {
    let shifted = |c: char, zero: char| char::from_digit(c as u32 - zero as u32, 10);
    let cleaned: String = typed
        .chars()
        .filter_map(|c| match c {
            '۰'..='۹' => shifted(c, '۰'),
            '٠'..='٩' => shifted(c, '٠'),
            'ي' | 'ى' => Some('ی'),
            'ك' => Some('ک'),
            'ئ' => Some('ی'),
            '`' | '"' | '\'' | '“' | '”' | '‘' | '’' | '«' | '»' | '*' => Some(' '),
            // Emoji selectors, skin tones, keycaps, and the Arabic stretch and vowel marks.
            '\u{fe0e}' | '\u{fe0f}' | '\u{1f3fb}'..='\u{1f3ff}' | '\u{20e3}' => None,
            '\u{640}' | '\u{64b}'..='\u{652}' => None,
            _ if is_invisible(c) => None,
            _ => Some(c),
        })
        .flat_map(char::to_lowercase)
        .collect();
    cleaned.split_whitespace().collect::<Vec<_>>().join(" ")
}

/// Whether a character is a direction mark, a joiner or the like.
pub fn is_invisible(c: char) -> bool {
    matches!(c, '\u{ad}' | '\u{61c}' | '\u{feff}')
        || matches!(c, '\u{200b}'..='\u{200f}' | '\u{202a}'..='\u{202e}' | '\u{2060}'..='\u{2069}')
}

/// The value in a completion's label, which phones sometimes send whole. A label is the value, a
/// dot and a description. After a Persian number it has a dash instead, since the dot would read as
/// a zero.
pub fn without_description(typed: &str) -> String {
    normalize(typed.split(['·', '—']).next().unwrap_or(typed))
}

/// Whether a text shows nothing: it has only spaces, fillers, and marks with no letter under them.
pub fn is_blank(text: &str) -> bool {
    const BLANK_BRAILLE: char = '\u{2800}';
    let unseen = [
        CodePointSetData::new::<DefaultIgnorableCodePoint>(),
        CodePointSetData::new::<GraphemeExtend>(),
    ];
    text.chars().all(|c| {
        c.is_whitespace() || c == BLANK_BRAILLE || unseen.iter().any(|set| set.contains(c))
    })
}
