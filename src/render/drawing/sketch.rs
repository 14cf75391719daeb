//! Paints smooth shapes in full colour. This is slow, and so only used to prepare the artwork.

use std::f32::consts::TAU;

use ab_glyph::{Font, ScaleFont};
use image::{GrayImage, Luma, Rgba, RgbaImage};
use imageproc::{
    drawing::{draw_polygon_mut, draw_text_mut},
    point::Point as Corner,
};

use crate::{
    colours::Colour,
    drawing::{layout::Point, text::FONT},
};

/// Shapes are drawn this many times too large, then averaged down.
const OVERSAMPLING: i32 = 6;

/// A place between pixels, measured like a [`Point`].
pub(crate) type Subpixel = (f32, f32);

/// A colour with an opacity from 0 to 255.
#[derive(Clone, Copy)]
pub(crate) struct Paint(pub Colour, pub u8);

impl From<Colour> for Paint {
    fn from(colour: Colour) -> Self {
        Self(colour, u8::MAX)
    }
}

/// A picture that starts out transparent, with the origin at its centre.
pub(crate) struct Sketch(RgbaImage);

impl Sketch {
    pub fn new(size: Point) -> Self {
        Self(RgbaImage::new(2 * size.0 as u32, 2 * size.1 as u32))
    }

    pub fn image(&self) -> &RgbaImage {
        &self.0
    }

    /// Fills a rectangle with rounded corners.
    pub fn rounded_rect(
        &mut self,
        centre: Point,
        size: Point,
        radius: i32,
        paint: impl Into<Paint>,
    ) {
        let (paint, radius) = (paint.into(), radius.min(size.0).min(size.1));
        // The corners are the quarters of one disc, which is far cheaper than a mask of the whole
        // shape.
        let disc = mask(&[(0.0, 0.0)], radius as f32, Point(radius, radius));
        let fold = |at: i32, half: i32| {
            let inset = half - 1 - at.max(-1 - at);
            (inset < radius).then_some(inset as u32)
        };
        for y in -size.1..size.1 {
            for x in -size.0..size.0 {
                let corner = fold(x, size.0).zip(fold(y, size.1));
                self.blend_pixel(
                    centre + Point(x, y),
                    paint,
                    corner.map_or(u8::MAX, |at| disc[at][0]),
                );
            }
        }
    }

    /// Fills a polygon grown by `radius`: one corner makes a disc, and two a rounded stroke.
    pub fn polygon(&mut self, corners: &[Subpixel], radius: f32, paint: impl Into<Paint>) {
        let reach = |(x, y): Subpixel| Point((x.abs() + radius) as i32, (y.abs() + radius) as i32);
        let furthest = |a: Point, b: Point| Point(a.0.max(b.0), a.1.max(b.1));
        let size = corners.iter().copied().map(reach).fold(Point::CENTRE, furthest) + Point(1, 1);
        self.paint_mask(&mask(corners, radius, size), Point::CENTRE, paint.into());
    }

    /// Writes one character, centred on the height of a digit.
    pub fn letter(&mut self, centre: Point, height: i32, letter: char, paint: impl Into<Paint>) {
        let font = &*FONT;
        let width = font.as_scaled(height as f32).h_advance(font.glyph_id(letter));
        let mut mask = GrayImage::new(2 * height as u32, 2 * height as u32);
        let (left, top) = (height - (width / 2.0).round() as i32, height / 2);
        let text = letter.to_string();
        draw_text_mut(&mut mask, Luma([u8::MAX]), left, top, height as f32, font, &text);
        // Three levels of opacity look as smooth as 256 at this size, and compress much better.
        for cover in mask.iter_mut() {
            *cover = [0, 128, u8::MAX][(usize::from(*cover) + 64) / 128];
        }
        self.paint_mask(&mask, centre, paint.into());
    }

    /// Changes one colour to another within a rectangle, and leaves the rest.
    pub fn recolour(&mut self, centre: Point, size: Point, from: Colour, to: Colour) {
        for y in -size.1..size.1 {
            for x in -size.0..size.0 {
                if let Some(Rgba([rgb @ .., _])) = self.pixel(centre + Point(x, y))
                    && *rgb == from.0
                {
                    *rgb = to.0;
                }
            }
        }
    }

    /// Erases all but the half that a direction from the centre points into.
    pub fn keep_half(&mut self, toward: Point) {
        let (width, height) = (self.0.width() as i32, self.0.height() as i32);
        for (x, y, pixel) in self.0.enumerate_pixels_mut() {
            let depth =
                (2 * x as i32 + 1 - width) * toward.0 + (2 * y as i32 + 1 - height) * toward.1;
            pixel[3] = (i32::from(pixel[3]) * (depth.signum() + 1) / 2) as u8;
        }
    }

    fn pixel(&mut self, at: Point) -> Option<&mut Rgba<u8>> {
        let (x, y) = (at.0 + self.0.width() as i32 / 2, at.1 + self.0.height() as i32 / 2);
        self.0.get_pixel_mut_checked(x.try_into().ok()?, y.try_into().ok()?)
    }

    /// Paints as much of each pixel as a mask covers.
    pub fn paint_mask(&mut self, mask: &GrayImage, centre: Point, paint: Paint) {
        let corner = centre + Point(mask.width() as i32 / -2, mask.height() as i32 / -2);
        for (x, y, &Luma([cover])) in mask.enumerate_pixels() {
            self.blend_pixel(corner + Point(x as i32, y as i32), paint, cover);
        }
    }

    fn blend_pixel(&mut self, at: Point, Paint(colour, opacity): Paint, cover: u8) {
        let added = u32::from(opacity) * u32::from(cover) / 255;
        if added > 0
            && let Some(pixel) = self.pixel(at)
        {
            let Rgba([under @ .., had]) = *pixel;
            let total = added + u32::from(had) * (255 - added) / 255;
            let Colour([red, green, blue]) = Colour(under).mix(colour, (255 * added / total) as u8);
            *pixel = Rgba([red, green, blue, total as u8]);
        }
    }
}

/// How much of each pixel a grown polygon covers.
fn mask(corners: &[Subpixel], radius: f32, size: Point) -> GrayImage {
    let (width, height) = (2 * size.0 as u32, 2 * size.1 as u32);
    let mut fine = GrayImage::new(width * OVERSAMPLING as u32, height * OVERSAMPLING as u32);
    let mut fill = |outline: &[Subpixel]| {
        let scale = |at: f32, half: i32| ((at + half as f32) * OVERSAMPLING as f32).floor() as i32;
        let mut polygon: Vec<_> =
            outline.iter().map(|&(x, y)| Corner::new(scale(x, size.0), scale(y, size.1))).collect();
        // imageproc refuses an outline that ends where it starts.
        while polygon.len() > 1 && polygon.first() == polygon.last() {
            polygon.pop();
        }
        if polygon.len() > 2 {
            draw_polygon_mut(&mut fine, &polygon, Luma([u8::MAX]));
        }
    };
    fill(corners);
    for (&from, &to) in corners.iter().zip(corners.iter().cycle().skip(1)) {
        fill(&capsule(from, to, radius));
    }
    GrayImage::from_fn(width, height, |x, y| {
        let block = |at: u32| at * OVERSAMPLING as u32..(at + 1) * OVERSAMPLING as u32;
        let samples = block(y).flat_map(|y| block(x).map(move |x| (x, y)));
        Luma([(samples.map(|at| i32::from(fine[at][0])).sum::<i32>() / OVERSAMPLING.pow(2)) as u8])
    })
}

/// The outline of everything within `radius` of a line segment.
fn capsule(from: Subpixel, to: Subpixel, radius: f32) -> [Subpixel; 96] {
    std::array::from_fn(|step| {
        let (sin, cos) = (TAU * (step as f32 + 0.5) / 96.0).sin_cos();
        let end = if cos * (to.0 - from.0) + sin * (to.1 - from.1) > 0.0 { to } else { from };
        (end.0 + radius * cos, end.1 + radius * sin)
    })
}
