//! Cross tables and brackets: names and short labels in the cells of a grid.

use std::collections::HashMap;

use ab_glyph::PxScale;

use crate::{
    colours::{Colour, Palette, Theme},
    drawing::{
        canvas::{Canvas, Sprite},
        layout::Point,
        sketch::Sketch,
        text::Line,
    },
    name::Name,
};

const HALF_WIDTH: i32 = 360;
const MARGIN: i32 = 10;
const ROW_HEIGHT: i32 = 50;
const LABEL_HEIGHT: f32 = 32.0;
const NAME_HEIGHT: f32 = 30.0;
/// Text that is too wide is first narrowed, down to this share of its width. Beyond that, a label
/// shrinks and a name is clipped.
const NARROWEST: f32 = 0.75;
/// The space between a cell's text and its edge.
const PADDING: i32 = 3;

/// A grid of cells.
#[derive(Clone, Debug, PartialEq)]
pub struct Chart {
    widths: Vec<i32>,
    cells: Vec<(Spot, Content, Tone)>,
    links: Vec<[Spot; 2]>,
}

#[derive(Clone, Debug, PartialEq)]
enum Content {
    Label(String),
    Name(Name),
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
    /// The pixels that the columns may share.
    pub const WIDTH: usize = 2 * (HALF_WIDTH - MARGIN) as usize;

    /// An empty chart whose columns have these widths, in pixels.
    pub fn new(widths: impl IntoIterator<Item = usize>) -> Self {
        let widths = widths.into_iter().map(|width| width as i32).collect();
        Self { widths, cells: Vec::new(), links: Vec::new() }
    }

    /// Adds a cell with a few characters in its middle.
    pub fn cell(&mut self, at: Spot, label: impl Into<String>, tone: Tone) {
        self.cells.push((at, Content::Label(label.into()), tone));
    }

    /// Adds a cell with a name, which is clipped to fit. A heading's name begins at its left edge.
    pub fn name(&mut self, at: Spot, name: Name, tone: Tone) {
        self.cells.push((at, Content::Name(name), tone));
    }

    /// Joins a cell to one on its right.
    pub fn link(&mut self, from: Spot, to: Spot) {
        self.links.push([from, to]);
    }

    fn width(&self, at: Spot) -> i32 {
        self.widths.get(usize::from(at.column)).copied().unwrap_or(0)
    }

    pub(crate) fn draw(&self, theme: &Theme, palette: &Palette) -> Canvas {
        let lowest = self.cells.iter().map(|cell| cell.0.half_rows).max().unwrap_or(0);
        let half_height = (i32::from(lowest) + 2) * ROW_HEIGHT / 4;
        let left = -self.widths.iter().sum::<i32>() / 2;
        let centre = |at: Spot| {
            let before: i32 = self.widths.iter().take(at.column.into()).sum();
            let y = (i32::from(at.half_rows) + 1) * ROW_HEIGHT / 2 - half_height;
            Point(left + before + self.width(at) / 2, y)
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
        let gap = if self.links.is_empty() { 2 } else { 8 };
        // Labels are cached, since they are slow to paint and a chart has few different ones.
        let mut labels = HashMap::new();
        for (at, content, tone) in &self.cells {
            let ground = match tone {
                Tone::Heading => theme.border,
                Tone::Plain => theme.lettering.mix(theme.border, 200),
                Tone::Won => theme.seats[0].mix(theme.border, 60),
                Tone::Lost => theme.seats[1].mix(theme.border, 160),
            };
            let half = Point(self.width(*at) / 2 - gap, ROW_HEIGHT / 2 - 3);
            canvas.fill(centre(*at) + half * -1, centre(*at) + half, ground, palette);
            let room = 2 * (half.0 - PADDING).max(1);
            match content {
                Content::Label(label) => {
                    let sprite = labels
                        .entry((label, room))
                        .or_insert_with(|| paint(&set_label(label, room as f32)));
                    canvas.stamp(sprite, centre(*at), palette);
                }
                Content::Name(name) => {
                    let Some(line) = set_name(name, room as f32) else { continue };
                    let spare = room - line.width() as i32;
                    let shift = if *tone == Tone::Heading { -spare / 2 } else { 0 };
                    canvas.stamp(&paint(&line), centre(*at) + Point(shift, 0), palette);
                }
            }
        }
        canvas
    }
}

/// The share of its natural width at which a text fits.
fn share(text: &str, height: f32, room: f32) -> f32 {
    (room / Line::new(text, height.into()).width()).min(1.0)
}

fn set_label(label: &str, room: f32) -> Line {
    let x = LABEL_HEIGHT * share(label, LABEL_HEIGHT, room);
    Line::new(label, PxScale { x, y: LABEL_HEIGHT.min(x / NARROWEST) })
}

fn set_name(name: &Name, room: f32) -> Option<Line> {
    name.clippings().find_map(|text| {
        let share = share(&text, NAME_HEIGHT, room);
        let scale = PxScale { x: NAME_HEIGHT * share, y: NAME_HEIGHT };
        (share >= NARROWEST).then(|| Line::new(&text, scale))
    })
}

fn paint(line: &Line) -> Sprite {
    let mask = line.mask();
    let mut sketch = Sketch::new(Point(mask.width() as i32 / 2, mask.height() as i32 / 2));
    sketch.paint_mask(&mask, Point::CENTRE, Colour::WHITE.into());
    sketch.into()
}
