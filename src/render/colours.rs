//! Colours, the theme that chooses them, and the palette that is mixed from a theme.

use std::{
    array,
    sync::atomic::{AtomicU8, Ordering::Relaxed},
};

use serde::Deserialize;

/// Red, green and blue; written `#rrggbb`.
#[derive(Clone, Copy, Deserialize, PartialEq)]
#[serde(try_from = "String")]
pub(crate) struct Colour(pub [u8; 3]);

impl Colour {
    pub const BLACK: Self = Self([0; 3]);
    pub const WHITE: Self = Self([255; 3]);

    /// This colour moved `share` 255ths of the way to another.
    pub fn mix(self, other: Self, share: u8) -> Self {
        let share = u16::from(share);
        Self(array::from_fn(|channel| {
            let (from, to) = (u16::from(self.0[channel]), u16::from(other.0[channel]));
            ((from * (255 - share) + to * share + 127) / 255) as u8
        }))
    }

    pub fn lighter(self, share: u8) -> Self {
        self.mix(Self::WHITE, share)
    }

    pub fn darker(self, share: u8) -> Self {
        self.mix(Self::BLACK, share)
    }

    /// The squared distance to another colour, weighted roughly as the eye weighs the channels.
    pub fn distance(self, other: Self) -> u32 {
        let gap = |channel: usize| u32::from(self.0[channel].abs_diff(other.0[channel])).pow(2);
        3 * gap(0) + 4 * gap(1) + 2 * gap(2)
    }
}

impl TryFrom<String> for Colour {
    type Error = String;

    fn try_from(text: String) -> Result<Self, String> {
        let [_, rgb @ ..] = text
            .strip_prefix('#')
            .filter(|hex| hex.len() == 6 && hex.bytes().all(|digit| digit.is_ascii_hexdigit()))
            .and_then(|hex| u32::from_str_radix(hex, 16).ok())
            .ok_or_else(|| format!("{text:?} is not a colour like \"#80522f\""))?
            .to_be_bytes();
        Ok(Self(rgb))
    }
}

/// How strongly a goal square takes its owner's colour, in 255ths.
pub(crate) const GOAL_TINT: u8 = 140;

/// Why a theme file cannot be used.
#[derive(Debug, thiserror::Error)]
#[error("the theme is not valid: {0}")]
pub struct ThemeError(serde_json::Error);

/// A theme's colours. Every other colour in the picture is a mixture of these with each other,
/// black or white.
#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct Theme {
    pub frame: Colour,
    pub square: Colour,
    pub groove: Colour,
    pub border: Colour,
    pub wall: Colour,
    pub lettering: Colour,
    pub crown: Colour,
    pub seats: [Colour; 4],
}

impl Theme {
    pub fn parse(json: &str) -> Result<Self, ThemeError> {
        serde_json::from_str(json).map_err(ThemeError)
    }
}

/// The index that no colour has, so that animations can use it for transparency.
pub(crate) const UNUSED_INDEX: u8 = 255;
/// Colours that agree in this many leading bits of each channel share their nearest entry.
const BITS: usize = 6;

/// The one set of colours that every picture of a theme uses.
pub(crate) struct Palette {
    colours: Vec<Colour>,
    /// The cached answers of [`Palette::nearest`], or [`UNUSED_INDEX`] where nobody has asked yet.
    known: Vec<AtomicU8>,
}

impl Palette {
    /// Builds gradients between the colours that meet at an edge, which keeps edges smooth.
    pub fn new(theme: &Theme) -> Self {
        let &Theme { frame, square, groove, border, wall, lettering, crown, seats } = theme;
        let mut ramps = vec![
            (frame, frame.darker(48), 6),
            (frame.darker(48), border, 7),
            (frame, wall, 5),
            (square, square.darker(48), 6),
            (square.darker(48), groove, 5),
            (groove, border, 4),
            (square, lettering, 16),
            (border, lettering, 9),
            (groove, wall, 7),
            (wall, Colour::WHITE, 3),
            (border, crown, 7),
            (square, crown, 4),
        ];
        for seat in seats {
            let goal = square.mix(seat, GOAL_TINT);
            ramps.extend([
                (seat, border, 12),
                (seat, Colour::WHITE, 7),
                (square, goal, 5),
                (goal, seat, 4),
                (goal, border, 6),
                (goal, groove, 6),
            ]);
        }
        let mut colours = Vec::new();
        for (from, to, steps) in ramps {
            for step in 0..=steps {
                let colour = from.mix(to, (255 * step / steps) as u8);
                if !colours.contains(&colour) {
                    colours.push(colour);
                }
            }
        }
        colours.truncate(UNUSED_INDEX.into());
        Self { colours, known: (0..1 << (3 * BITS)).map(|_| AtomicU8::new(UNUSED_INDEX)).collect() }
    }

    /// Red, green and blue of each entry in turn, as image formats store them.
    pub fn bytes(&self) -> Vec<u8> {
        self.colours.iter().flat_map(|colour| colour.0).collect()
    }

    pub fn colour(&self, index: u8) -> Colour {
        self.colours[usize::from(index)]
    }

    pub fn nearest(&self, colour: Colour) -> u8 {
        let coarse = colour.0.map(|channel| channel >> (8 - BITS));
        let slot = &self.known[coarse.iter().fold(0, |key, &bits| key << BITS | usize::from(bits))];
        let mut index = slot.load(Relaxed);
        if index == UNUSED_INDEX {
            // Searching from the middle of the slot makes the answer the same whoever asks first.
            index = self.search(Colour(coarse.map(|bits| (2 * bits + 1) << (7 - BITS))));
            slot.store(index, Relaxed);
        }
        index
    }

    #[cold]
    fn search(&self, wanted: Colour) -> u8 {
        let entries = self.colours.iter().zip(0..UNUSED_INDEX);
        entries.min_by_key(|(colour, _)| colour.distance(wanted)).map_or(0, |(_, index)| index)
    }
}
