//! Pictures in palette indices, and the sprites that are stamped on them.

use image::{GrayImage, Luma, Rgba};

use crate::{
    colours::{Colour, Palette},
    drawing::{layout::Point, sketch::Sketch},
};

/// An opaque picture, one palette index a pixel, with the origin at its centre.
#[derive(Clone)]
pub(crate) struct Canvas(GrayImage);

impl Canvas {
    pub fn new(sketch: &Sketch, palette: &Palette) -> Self {
        let image = sketch.image();
        Self(GrayImage::from_fn(image.width(), image.height(), |x, y| {
            let Rgba([rgb @ .., _]) = image[(x, y)];
            Luma([palette.nearest(Colour(rgb))])
        }))
    }

    pub fn plain(size: Point, colour: Colour, palette: &Palette) -> Self {
        Self(GrayImage::from_pixel(
            2 * size.0 as u32,
            2 * size.1 as u32,
            Luma([palette.nearest(colour)]),
        ))
    }

    /// Fills the rectangle between two corners, both included.
    pub fn fill(&mut self, a: Point, b: Point, colour: Colour, palette: &Palette) {
        let (width, height) = (self.0.width() as i32, self.0.height() as i32);
        let span = |a: i32, b: i32, length: i32| {
            let within = |at: i32| (at + length / 2).clamp(0, length) as usize;
            within(a.min(b))..within(a.max(b) + 1)
        };
        let (columns, index) = (span(a.0, b.0, width), palette.nearest(colour));
        let indices: &mut [u8] = &mut self.0;
        for row in span(a.1, b.1, height) {
            indices[row * width as usize..][columns.clone()].fill(index);
        }
    }

    pub fn dimensions(&self) -> (u32, u32) {
        self.0.dimensions()
    }

    /// The palette index of each pixel, row after row from the top left.
    pub fn indices(&self) -> &[u8] {
        &self.0
    }

    /// Lays a sprite on the picture, centred on a point. What overhangs the edge is dropped.
    pub fn stamp(&mut self, sprite: &Sprite, centre: Point, palette: &Palette) {
        let (width, height) = (self.0.width() as i32, self.0.height() as i32);
        let origin = centre + Point(width / 2, height / 2);
        let indices: &mut [u8] = &mut self.0;
        for run in &sprite.0 {
            let (x, y) = (origin.0 + i32::from(run.x), origin.1 + i32::from(run.y));
            let (left, right) = (x.max(0), (x + i32::from(run.length)).min(width));
            if left >= right || !(0..height).contains(&y) {
                continue;
            }
            let under = &mut indices[(y * width + left) as usize..(y * width + right) as usize];
            let Rgba([rgb @ .., opacity]) = run.paint;
            if opacity == u8::MAX {
                under.fill(palette.nearest(Colour(rgb)));
                continue;
            }
            for alike in under.chunk_by_mut(|a, b| a == b) {
                alike.fill(palette.nearest(palette.colour(alike[0]).mix(Colour(rgb), opacity)));
            }
        }
    }
}

/// A piece or a mark. It keeps its opacity, so that one sprite suits every background.
pub(crate) struct Sprite(Box<[Run]>);

/// Equal pixels side by side, placed relative to the sprite's centre.
struct Run {
    x: i16,
    y: i16,
    length: u16,
    paint: Rgba<u8>,
}

impl From<Sketch> for Sprite {
    fn from(sketch: Sketch) -> Self {
        let image = sketch.image();
        let mut runs = Vec::new();
        for (row, y) in image.rows().zip(-(image.height() as i16) / 2..) {
            let mut x = -(image.width() as i16) / 2;
            for alike in row.collect::<Vec<_>>().chunk_by(|a, b| a == b) {
                if alike[0][3] > 0 {
                    runs.push(Run { x, y, length: alike.len() as u16, paint: *alike[0] });
                }
                x += alike.len() as i16;
            }
        }
        Self(runs.into())
    }
}
