//! Line plots.

use crate::{
    colours::{Colour, Palette, Theme},
    drawing::{
        canvas::{Canvas, Sprite},
        layout::Point,
        sketch::Sketch,
    },
};

const SIZE: Point = Point(360, 170);
// The area inside the axes.
const LEFT: i32 = -270;
const RIGHT: i32 = 335;
const TOP: i32 = -145;
const BOTTOM: i32 = 145;
const DIGIT_HEIGHT: i32 = 24;

/// Values at even steps from left to right.
#[derive(Clone, Debug, PartialEq)]
pub struct Plot {
    values: Vec<f64>,
    low: f64,
    high: f64,
    /// Whether the area over the line belongs to the second seat.
    two_sided: bool,
    /// The indices of the values that get a dot.
    marked: Vec<usize>,
}

impl Plot {
    /// The course of a rating, on a scale of round numbers that fits it.
    pub fn rating(ratings: Vec<f64>) -> Self {
        let (low, high) =
            ratings.iter().fold((f64::MAX, f64::MIN), |(low, high), &r| (low.min(r), high.max(r)));
        let low = (low.min(high) / 100.0).floor() * 100.0;
        let high = low + ((high - low) / 200.0).ceil().max(1.0) * 200.0;
        let marked = Vec::from_iter(ratings.len().checked_sub(1));
        Self { values: ratings, low, high, two_sided: false, marked }
    }

    /// The first seat's chance of winning in percent, with dots on the `marked` values. The more
    /// of the height a seat's colour fills, the better it stood.
    pub fn contest(percentages: Vec<f64>, marked: Vec<usize>) -> Self {
        Self { values: percentages, low: 0.0, high: 100.0, two_sided: true, marked }
    }

    fn x(&self, index: usize) -> i32 {
        LEFT + ((RIGHT - LEFT) as usize * index / self.values.len().saturating_sub(1).max(1)) as i32
    }

    fn y(&self, value: f64) -> i32 {
        let share = ((value - self.low) / (self.high - self.low)).clamp(0.0, 1.0);
        BOTTOM - (share * f64::from(BOTTOM - TOP)).round() as i32
    }

    /// A point for every pixel along the line.
    fn trace(&self) -> Vec<Point> {
        let corner = |(index, &value)| Point(self.x(index), self.y(value));
        let corners: Vec<Point> = self.values.iter().enumerate().map(corner).collect();
        let leg = |(&from, &to): (&Point, &Point)| {
            let steps = (to.0 - from.0).max((to.1 - from.1).abs()).max(1);
            (0..=steps).map(move |step| (from * (steps - step) + to * step) / steps)
        };
        corners.iter().zip(corners.iter().skip(1)).flat_map(leg).collect()
    }

    pub(crate) fn draw(&self, theme: &Theme, palette: &Palette) -> Canvas {
        let mut canvas = Canvas::plain(SIZE, theme.border, palette);
        let trace = self.trace();
        let (shade, ink) = if self.two_sided { (50, Colour::WHITE) } else { (190, theme.seats[0]) };
        let [below, above] = [0, 1].map(|seat| theme.seats[seat].mix(theme.border, shade));
        for &point in &trace {
            canvas.fill(point, Point(point.0, BOTTOM), below, palette);
            if self.two_sided {
                canvas.fill(Point(point.0, TOP), point, above, palette);
            }
        }
        let grid = theme.lettering.mix(theme.border, 170);
        for value in [self.low, self.low.midpoint(self.high), self.high] {
            let y = self.y(value);
            canvas.fill(Point(LEFT, y), Point(RIGHT, y), grid, palette);
            canvas.stamp(&number(value as i64, theme), Point(LEFT - 46, y), palette);
        }
        let pen = disc(2.5, ink);
        trace.iter().for_each(|&point| canvas.stamp(&pen, point, palette));
        for (index, &value) in
            self.values.iter().enumerate().filter(|(i, _)| self.marked.contains(i))
        {
            for dot in [disc(11.0, theme.border), disc(8.0, Colour::WHITE)] {
                canvas.stamp(&dot, Point(self.x(index), self.y(value)), palette);
            }
        }
        canvas
    }
}

fn disc(radius: f32, colour: Colour) -> Sprite {
    let mut sketch = Sketch::new(Point(1, 1) * (radius as i32 + 2));
    sketch.polygon(&[(0.0, 0.0)], radius, colour);
    sketch.into()
}

fn number(value: i64, theme: &Theme) -> Sprite {
    let digits = value.to_string();
    let (count, half_step) = (digits.len() as i32, DIGIT_HEIGHT * 3 / 10);
    let mut sketch = Sketch::new(Point(count * half_step + DIGIT_HEIGHT, DIGIT_HEIGHT));
    for (digit, index) in digits.chars().zip(0..) {
        sketch.letter(
            Point(half_step * (2 * index + 1 - count), 0),
            DIGIT_HEIGHT,
            digit,
            theme.lettering,
        );
    }
    sketch.into()
}
