//! Lines of text in the built-in font.

use std::sync::LazyLock;

use ab_glyph::{Font, FontRef, Glyph, PxScale, ScaleFont, point};
use image::GrayImage;

pub(crate) static FONT: LazyLock<FontRef> =
    LazyLock::new(|| FontRef::try_from_slice(dejavu::sans::bold()).expect("the font is built in"));

pub(crate) fn has_glyph(character: char) -> bool {
    FONT.glyph_id(character).0 != 0
}

/// Characters that are set from left to right, as they are.
pub(crate) struct Line {
    glyphs: Vec<Glyph>,
    width: f32,
    height: f32,
}

impl Line {
    pub fn new(text: &str, scale: PxScale) -> Self {
        let font = FONT.as_scaled(scale);
        let (mut glyphs, mut width) = (Vec::<Glyph>::new(), 0.0);
        for id in text.chars().map(|character| font.glyph_id(character)) {
            width += glyphs.last().map_or(0.0, |last| font.kern(last.id, id));
            glyphs.push(id.with_scale_and_position(scale, point(width, font.ascent().round())));
            width += font.h_advance(id);
        }
        Self { glyphs, width, height: scale.y }
    }

    pub fn width(&self) -> f32 {
        self.width
    }

    /// How much of each pixel the line covers. The line is centred, with a margin for overhangs.
    pub fn mask(&self) -> GrayImage {
        let half_height = self.height.ceil() as u32;
        let half_width = (self.width / 2.0).ceil() as u32 + half_height;
        let mut mask = GrayImage::new(2 * half_width, 2 * half_height);
        let (left, top) = (half_height as f32, (half_height / 2) as f32);
        for outline in self.glyphs.iter().filter_map(|glyph| FONT.outline_glyph(glyph.clone())) {
            let corner = outline.px_bounds().min + point(left, top);
            outline.draw(|x, y, cover| {
                // Coverage adds up, so that no seam shows where two letters join.
                let pixel = mask.get_pixel_mut_checked(corner.x as u32 + x, corner.y as u32 + y);
                if let Some(pixel) = pixel {
                    pixel[0] = pixel[0].saturating_add((255.0 * cover) as u8);
                }
            });
        }
        // Four levels of opacity look smooth, and compress much better than 256.
        for cover in mask.iter_mut() {
            *cover = cover.saturating_add(42) / 85 * 85;
        }
        mask
    }
}
