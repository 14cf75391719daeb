//! Cross tables and brackets: short labels in the cells of a grid.

use std::collections::HashMap;

use crate::{
    colours::{Colour, Palette, Theme},
    drawing::{
        canvas::{Canvas, Sprite},
        layout::Point,
        sketch::Sketch,
    },
};

const HALF_WIDTH: i32 = 360;
const MARGIN: i32 = 10;
const ROW_HEIGHT: i32 = 50;
const LETTER_HEIGHT: i32 = 34;

/// A grid whose columns share the picture's width.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Chart {
    cells: Vec<(Spot, String, Tone)>,
    links: Vec<[Spot; 2]>,
}

/// Where a cell is. A bracket's cells lie between two others, so rows are counted in halves.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Spot {
    /// From 0, at the left.
    pub column: u8,
    /// From 0, at the top.
    pub half_rows: u8,
}

/// How a cell is coloured. Its label should say the same, for those who cannot tell them apart.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Tone {
    /// A label with no ground.
    Heading,
    /// A game that is drawn or undecided.
    Plain,
    /// A win.
    Won,
    /// A loss.
    Lost,
}

impl Chart {
    /// Adds a cell. Up to four characters fit the cells of a dozen columns.
    pub fn cell(&mut self, at: Spot, label: impl Into<String>, tone: Tone) {
        self.cells.push((at, label.into(), tone));
    }

    /// Joins a cell to one on its right.
    pub fn link(&mut self, from: Spot, to: Spot) {
        self.links.push([from, to]);
    }

    pub(crate) fn draw(&self, theme: &Theme, palette: &Palette) -> Canvas {
        let extent = |of: fn(&Spot) -> u8| self.cells.iter().map(|cell| of(&cell.0)).max();
        let columns = i32::from(extent(|at| at.column).unwrap_or(0)) + 1;
        let half_height = (i32::from(extent(|at| at.half_rows).unwrap_or(0)) + 2) * ROW_HEIGHT / 4;
        let width = 2 * (HALF_WIDTH - MARGIN) / columns;
        let centre = |at: Spot| {
            let x = (2 * i32::from(at.column) + 1 - columns) * width / 2;
            Point(x, (i32::from(at.half_rows) + 1) * ROW_HEIGHT / 2 - half_height)
        };
        let size = Point(HALF_WIDTH, half_height + MARGIN);
        let mut canvas = Canvas::plain(size, theme.border, palette);
        for [from, to] in self.links.iter().map(|link| link.map(centre)) {
            let bend = from.0.midpoint(to.0);
            let path = [from, Point(bend, from.1), Point(bend, to.1), to];
            for leg in path.windows(2) {
                canvas.fill(leg[0], leg[1] + Point(2, 2), theme.lettering, palette);
            }
        }
        let gap = if self.links.is_empty() { 2 } else { width / 6 };
        let half = Point(width / 2 - gap, ROW_HEIGHT / 2 - 3);
        // Letters are cached, since they are slow to paint and a chart has few different ones.
        let mut letters = HashMap::new();
        for (at, label, tone) in &self.cells {
            let ground = match tone {
                Tone::Heading => theme.border,
                Tone::Plain => theme.lettering.mix(theme.border, 200),
                Tone::Won => theme.seats[0].mix(theme.border, 60),
                Tone::Lost => theme.seats[1].mix(theme.border, 160),
            };
            canvas.fill(centre(*at) + half * -1, centre(*at) + half, ground, palette);
            let count = label.chars().count() as i32;
            let height = LETTER_HEIGHT.min(3 * half.0 / count.max(1)).max(1);
            for (letter, index) in label.chars().zip(0..) {
                let sprite =
                    letters.entry((letter, height)).or_insert_with(|| paint(letter, height));
                let offset = Point((2 * index + 1 - count) * height * 3 / 10, 0);
                canvas.stamp(sprite, centre(*at) + offset, palette);
            }
        }
        canvas
    }
}

fn paint(letter: char, height: i32) -> Sprite {
    let mut sketch = Sketch::new(Point(height, height));
    sketch.letter(Point::CENTRE, height, letter, Colour::WHITE);
    sketch.into()
}
