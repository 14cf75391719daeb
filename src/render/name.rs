//! Players' names, as far as the built-in font can draw them.

use std::sync::LazyLock;

use ar_reshaper::{ArabicReshaper, ReshaperConfig, prelude::LigatureNames};
use icu_normalizer::ComposingNormalizerBorrowed;
use icu_properties::{
    CodePointMapData, CodePointSetData,
    props::{DefaultIgnorableCodePoint, GraphemeExtend, Script},
};
use unicode_bidi::ParagraphBidiInfo;

use crate::drawing::text::has_glyph;

/// The scripts that need no shaping but the joining of Arabic letters.
const SCRIPTS: [Script; 8] = [
    Script::Common,
    Script::Latin,
    Script::Greek,
    Script::Cyrillic,
    Script::Armenian,
    Script::Georgian,
    Script::Hebrew,
    Script::Arabic,
];
const NON_JOINER: char = '\u{200c}';
/// The Arabic stroke that only stretches a word.
const TATWEEL: char = '\u{640}';
/// No cell has room for more characters.
const LONGEST: usize = 32;
/// The narrowest cell shows about so many characters.
const ALWAYS_SHOWN: usize = 6;

static RESHAPER: LazyLock<ArabicReshaper> = LazyLock::new(|| {
    let mut config = ReshaperConfig::default();
    // The font lacks this ligature.
    config.update_ligature(LigatureNames::ARABIC_LIGATURE_ALLAH, false);
    ArabicReshaper::new(config)
});

/// A name that can be drawn properly.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Name(String);

impl Name {
    /// Makes ornamental letters plain, and drops emoji, symbols and loose marks. Returns `None` if
    /// a letter cannot be drawn, or if too little is left to recognise the name by.
    pub fn new(name: &str) -> Option<Self> {
        let plain = ComposingNormalizerBorrowed::new_nfkc().normalize(name);
        let mut kept = String::new();
        for c in plain.chars().filter(|&c| c == NON_JOINER || !is_ornament(c)).take(LONGEST) {
            if c.is_alphanumeric() && !is_drawable(c) {
                return None;
            }
            let is_kept = c.is_alphanumeric() || c.is_ascii_graphic() || "’\u{200c}".contains(c);
            kept.push(if is_kept { c } else { ' ' });
        }
        let kept = Self(kept.split_whitespace().collect::<Vec<_>>().join(" "));
        let fewest = if kept.0 == name { 1 } else { 2 };
        let is_recognisable = kept.0.chars().filter(|c| c.is_alphanumeric()).count() >= fewest;
        (is_recognisable && shape(&kept.0).is_some()).then_some(kept)
    }

    /// Whether two names may look the same once they are clipped.
    pub fn resembles(&self, other: &Self) -> bool {
        self.0.chars().take(ALWAYS_SHOWN).eq(other.0.chars().take(ALWAYS_SHOWN))
    }

    /// The whole name and then ever shorter beginnings, each ready to be set from left to right.
    pub(crate) fn clippings(&self) -> impl Iterator<Item = String> {
        let ends = self.0.char_indices().rev().map(|(end, _)| end);
        let clipped = ends.map(|end| format!("{}…", self.0[..end].trim_end()));
        [self.0.clone()].into_iter().chain(clipped).filter_map(|text| shape(&text))
    }
}

fn script(c: char) -> Script {
    CodePointMapData::<Script>::new().get(c)
}

/// Whether a word reads the same without this character. The marks of other scripts are vowels.
fn is_ornament(c: char) -> bool {
    let is_optional = script(c) == Script::Inherited || SCRIPTS.contains(&script(c));
    c == TATWEEL
        || CodePointSetData::new::<DefaultIgnorableCodePoint>().contains(c)
        || CodePointSetData::new::<GraphemeExtend>().contains(c) && is_optional
}

fn is_drawable(c: char) -> bool {
    let joins = || RESHAPER.need_reshape(c.to_string());
    let needs_joining = script(c) == Script::Arabic && c.is_alphabetic();
    SCRIPTS.contains(&script(c)) && has_glyph(c) && (!needs_joining || joins())
}

/// Joins Arabic letters, and puts the characters in the order in which they are seen. Returns
/// `None` if the font lacks one of the joined forms.
fn shape(text: &str) -> Option<String> {
    let joined = RESHAPER.reshape(text).replace(NON_JOINER, "");
    let bidi = ParagraphBidiInfo::new(&joined, None);
    let (levels, runs) = bidi.visual_runs(0..joined.len());
    let mut seen = String::new();
    for run in runs {
        match levels[run.start].is_rtl() {
            true => seen.extend(joined[run].chars().rev().map(mirrored)),
            false => seen.push_str(&joined[run]),
        }
    }
    seen.chars().all(has_glyph).then_some(seen)
}

fn mirrored(c: char) -> char {
    const PAIRS: &str = "()[]{}<>";
    PAIRS.find(c).map_or(c, |index| PAIRS.as_bytes()[index ^ 1].into())
}
